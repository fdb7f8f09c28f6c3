"""The class list: which column of a table has the ids, and whose they are."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from tutor.coursework.students import Student, folded, is_usable, tidy_id
from tutor.i18n import Message, UserError, msg
from tutor.i18n.messages import printable
from tutor.tables.layout import is_total
from tutor.tables.reading import ReadOptions, list_lines, read_table
from tutor.tables.table import Table

MOST_STUDENTS = 5000
MOST_TITLE_ROWS = 20
SHOWN_IDS = 3

_STUDENT = "(student(e|a|s|i)?|aluno|estudante|elev|kandidat|candidat[eo]|uczen|ucznia)"
_NUMBER = "(id|number|numero|nummer|numer|num|nr|no|n|code|codice|codigo|kod)(d[aeio])?"
_REGISTER = "(matricola|matricula|matriculation|albumu?|indeksu?|index|identificacao|ra)"
# Headings in the five languages, without spaces or accents. The surest come first.
_ID_HEADINGS = (
    f"{_STUDENT}{_NUMBER}|{_NUMBER}{_STUDENT}|{_NUMBER}{_REGISTER}|matric[ou]la|ra|id{_NUMBER}",
    f"id|{_REGISTER}|identifier|identificativo|identyfikator|(sis)?(user|login)id",
    "username|user|login|brukernavn|nomeutente|utente|(nomede)?usuario|nazwauzytkownika",
    _STUDENT,
    "(indirizzo|enderecode|adres)?e(mail|post)(address|adresse)?",
)
_NAME_HEADING = re.compile(
    "(first|last|full|sur|family|given|student)?name|(cog|sobre)?nome(completo)?|cognomeenome"
    "|nomeecognome|(for|etter|fullt)?navn|imie|nazwisko|imieinazwisko|nazwiskoiimie"
)
# How a spreadsheet is told to keep leading zeros, and what it does to a long number.
_KEPT_AS_TEXT = re.compile(r"""="(.*)"|'([0-9=+@-].*)""")
_SHORTENED = re.compile(r"[0-9]([.,][0-9]+)?[Ee]\+[0-9]+")


@dataclass(frozen=True)
class Roster:
    students: tuple[Student, ...]
    notes: tuple[Message, ...]
    """What was read, for the lecturer to check."""


@dataclass(frozen=True)
class _Rows:
    headings: tuple[str, ...]
    rows: Sequence[tuple[int, tuple[str, ...]]]
    """Each with its line."""


def read_roster(
    path: Path, language: str, column: str | None = None, header_line: int | None = None
) -> Roster:
    source = str(path)
    # Ids need not look like numbers, so the header is first sought by its words.
    table = read_table(path, language, ReadOptions(header_line=header_line or 0, has_totals=False))
    found = _rows_of(table)
    if header_line is None and (named := _under_known_heading(found, column)):
        found = named
    elif header_line is None:
        table = read_table(path, language, ReadOptions(has_totals=False))
        found = _rows_of(table)
        _check_header_is_plain(table)
    at = _asked_column(found, column, source) if column else _id_column(found, source)
    students = _students(found, at, source)
    notes = [
        msg(
            "{source}: {n} {n|student|students}, with ids from the column “{column}”: {ids}",
            source=source,
            n=len(students),
            column=found.headings[at],
            ids=", ".join(one.id for one in students[:SHOWN_IDS])
            + "…" * (len(students) > SHOWN_IDS),
        ),
        *(note for note in table.notes if "lines" in note.fields),
    ]
    if without := [line for line, row in found.rows if not _id_in(row, at)]:
        notes.append(msg("Lines left out for lack of an id: {lines}.", lines=list_lines(without)))
    return Roster(students, tuple(notes))


def _rows_of(table: Table) -> _Rows:
    rows = zip(*table.cells.values(), strict=True)
    return _Rows(table.names, list(zip(table.lines, rows, strict=True)))


def _bare(heading: str) -> str:
    letters = unicodedata.normalize("NFKD", heading[:100].casefold())
    return "".join(filter(str.isalnum, letters))


def _rank(heading: str) -> int | None:
    ranks = (at for at, words in enumerate(_ID_HEADINGS) if re.fullmatch(words, _bare(heading)))
    return next(ranks, None)


def _under_known_heading(everything: _Rows, column: str | None) -> _Rows | None:
    top = [row for _, row in everything.rows[:MOST_TITLE_ROWS]]
    widest = max(sum(map(bool, row)) for row in top)

    def rank(cell: str) -> int | None:
        return (0 if folded(cell) == folded(column) else None) if column else _rank(cell)

    # A title such as “Students” stands alone on its row, and a student named Ra has digits.
    candidates = [
        (2 * sum(map(bool, row)) <= widest, bool(re.search("[0-9@]", "".join(row))), found, index)
        for index, row in enumerate(top)
        for found in map(rank, row)
        if found is not None
    ]
    if not candidates:
        return None
    index = min(candidates)[-1]
    return _Rows(top[index], everything.rows[index + 1 :])


def _check_header_is_plain(table: Table) -> None:
    """In a list of words alone, the first may be a heading or somebody's id."""
    cells = [cell for column in table.cells.values() for cell in column]
    if table.header_line and not any(re.search("[0-9@]", cell) for cell in cells):
        raise UserError(
            msg(
                "{source}:{line}: “{cell}” could be a heading or a student. Add --header {line} "
                "if it is a heading, or --header 0 if it is not.",
                source=table.source,
                line=table.header_line,
                cell=table.names[0],
            )
        )


def _asked_column(found: _Rows, column: str, source: str) -> int:
    for at, heading in enumerate(found.headings):
        if folded(heading) == folded(column):
            return at
    raise _choose_a_column(found, source)


def _id_column(found: _Rows, source: str) -> int:
    columns = {at: [row[at] for _, row in found.rows] for at in range(len(found.headings))}
    filled = [at for at, cells in columns.items() if any(cells)]
    if not filled:
        raise UserError(msg("{source} lists no students. Give one row for each.", source=source))
    ranks = {at: rank for at in filled if (rank := _rank(found.headings[at])) is not None}
    counting = [str(number + 1) for number in range(len(found.rows))]
    coded = [
        at
        for at in filled
        if len(set(columns[at])) == len(counting)
        and all(re.search("[0-9]", cell) and "@" not in cell for cell in columns[at])
        and [cell.rstrip(".") for cell in columns[at]] != counting
    ]
    best = [at for at, rank in ranks.items() if rank == min(ranks.values())]
    if len(candidates := best or coded or filled) > 1:
        raise _choose_a_column(found, source)
    return candidates[0]


def _choose_a_column(found: _Rows, source: str) -> UserError:
    return UserError(
        msg(
            "{source}: it is not clear which column has the students' ids. "
            "Name one of these with --column: {names}.",
            source=source,
            names=", ".join(filter(None, found.headings)),
        )
    )


def _id_in(row: Sequence[str], at: int) -> str:
    """Nothing in a row of totals. Only the id's own cell can tell, since Somma is a surname."""
    student = tidy_id(row[at])
    if kept := _KEPT_AS_TEXT.fullmatch(student):
        student = tidy_id(kept[1] or kept[2] or "")
    return "" if not student or is_total([student, *row]) else student


def _listed(found: _Rows, at: int, source: str) -> Iterator[tuple[int, Student]]:
    names = [
        index
        for index, heading in enumerate(found.headings)
        if index != at and _NAME_HEADING.fullmatch(_bare(heading))
    ]
    for line, row in found.rows:
        student = _id_in(row, at)
        if not student or row == found.headings:
            continue
        if not is_usable(student) or _SHORTENED.fullmatch(student):
            raise UserError(
                msg(
                    "{source}:{line}: “{cell}” cannot be an id. Format the column as text, "
                    "and write the id out again.",
                    source=source,
                    line=line,
                    cell=student[:40],
                )
            )
        yield line, Student(student, tidy_id(printable(" ".join(row[one] for one in names))))


def _students(found: _Rows, at: int, source: str) -> tuple[Student, ...]:
    if len(found.rows) > MOST_STUDENTS:
        raise UserError(
            msg(
                "{source} lists more than {limit} students. Split the class into groups.",
                source=source,
                limit=MOST_STUDENTS,
            )
        )
    seen: dict[str, tuple[int, Student]] = {}
    for line, student in _listed(found, at, source):
        first, _ = seen.setdefault(folded(student.id), (line, student))
        if first != line:
            raise UserError(
                msg(
                    "{source}:{line}: the id “{student}” is also on line {first}. "
                    "Remove one of them, or name another column with --column.",
                    source=source,
                    line=line,
                    student=student.id,
                    first=first,
                )
            )
    if not seen:
        raise UserError(msg("{source} lists no students. Give one row for each.", source=source))
    return tuple(student for _, student in seen.values())
