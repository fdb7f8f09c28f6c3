"""From an exercise's files to its source, and from its source to an Exercise."""

import math
import re
from pathlib import Path, PurePath

from tutor.exercise.definition import Exercise
from tutor.i18n import UserError, msg
from tutor.i18n.languages import find_language
from tutor.packs.compiling import inspect_document
from tutor.packs.course.layout import translations_of
from tutor.packs.course.manifest import check_inside
from tutor.packs.documents import Document, parse_document, read_text
from tutor.packs.problems import ContentError, Problem, errors_among
from tutor.packs.source import ExerciseSource, PackDefaults, TableColumns

LONE_FILE = PackDefaults()


def read_columns(path: Path, document: Document, text: str, defaults: PackDefaults) -> TableColumns:
    from tutor.tables.reading import read_table

    file = path.parent / document.data["data"]
    if not file.resolve().is_relative_to((defaults.root or path.parent).resolve()):
        message = msg("The data file lies outside the pack. Put it in the exercise's folder.")
        raise ContentError([document.problem(("data",), "outside", message)])
    language = find_language(str(document.data.get("language", ""))) or defaults.language
    try:
        table = read_table(file, language)
        # A column that is neither shown nor named must not cost rows by its missing cells.
        columns = {
            name: [None if math.isnan(cell) else cell for cell in table.numbers(name)]
            for name in table.numeric_names
            if "table" not in document.data or re.search(rf"(?<!\w){re.escape(name)}(?!\w)", text)
        }
        if not any(None not in row for row in zip(*columns.values(), strict=True)):
            raise UserError(msg("The data file has no complete row of numbers. Check its columns."))
    except UserError as error:
        raise ContentError(
            document.problem(("data",), "data", one) for one in error.messages
        ) from None
    return columns


def _translation_texts(path: Path, root: Path, problems: list[Problem]) -> dict[str, str]:
    texts = {}
    for language, translation in translations_of(path).items():
        try:
            check_inside(translation, root)
            texts[language] = read_text(translation)
        except ContentError as error:
            problems += error.problems
    return texts


def read_source(
    path: Path, defaults: PackDefaults = LONE_FILE, problems: list[Problem] | None = None
) -> ExerciseSource:
    """A translation that cannot be read is left out, and its fault added to `problems`."""
    text, table = read_text(path), None
    document = parse_document(str(path), text)
    data = document.data.get("data") if isinstance(document.data, dict) else None
    if data and isinstance(data, str):
        table = read_columns(path, document, text, defaults)
    root = defaults.root or path.parent
    translations = _translation_texts(path, root, [] if problems is None else problems)
    return ExerciseSource(
        path.stem, str(path), text, translations, table, defaults.language, dict(defaults.symbols)
    )


def inspect_source(source: ExerciseSource) -> tuple[Exercise | None, list[Problem]]:
    """The exercise unless its own file has an error, and the problems of all its files."""
    try:
        document = parse_document(source.file, source.text)
    except ContentError as error:
        return None, list(error.problems)
    translations = {}
    problems: list[Problem] = []
    for language, text in source.translations.items():
        file = PurePath(source.file)
        try:
            translations[language] = parse_document(
                str(file.with_suffix(f".{language}.yaml")), text
            )
        except ContentError as error:
            problems += error.problems
    defaults = PackDefaults(source.language, source.symbols)
    exercise, found = inspect_document(source.id, document, translations, defaults, source.table)
    return exercise, found + problems


def inspect_file(
    path: Path, defaults: PackDefaults = LONE_FILE
) -> tuple[Exercise | None, list[Problem]]:
    problems: list[Problem] = []
    try:
        exercise, found = inspect_source(read_source(path, defaults, problems))
    except ContentError as error:
        return None, list(error.problems)
    return exercise, found + problems


def build_exercise(source: ExerciseSource) -> Exercise:
    exercise, problems = inspect_source(source)
    if exercise is None:
        raise ContentError(errors_among(problems))
    return exercise


def load_exercise(path: Path, defaults: PackDefaults = LONE_FILE) -> Exercise:
    return build_exercise(read_source(path, defaults))
