"""A question bank in Moodle's XML: a category for each exercise, a cloze question a variant."""

from base64 import b64encode
from collections.abc import Callable, Iterator, Mapping
from functools import partial

from tutor.coursework import cloze, markup
from tutor.coursework.markup import escaped
from tutor.exercise.definition import Exercise
from tutor.exercise.drawing import draw
from tutor.exercise.page import Page, Question, Solution
from tutor.exercise.presenting import present
from tutor.exercise.teaching import solution
from tutor.exercise.variant import Variant
from tutor.i18n import Locale
from tutor.plots.svg import to_svg
from tutor.plots.words import describe

# One stage for many variants at a time stays in the processor's caches, and is quicker for it.
BATCH = 50


def question_bank(
    exercises: Mapping[Exercise, str],
    seeds: range,
    locale: Locale,
    advance: Callable[[], object] = lambda: None,
) -> bytes:
    """`exercises` gives the title of each one's pack."""
    pieces = [b'<?xml version="1.0" encoding="UTF-8"?>\n<quiz>\n']
    for exercise, pack in exercises.items():
        pieces.append(_category(pack, f"{exercise.id}-{locale.language}").encode())
        for start in range(0, len(seeds), BATCH):
            variants = [draw(exercise, seed) for seed in seeds[start : start + BATCH]]
            pages = [present(variant, locale) for variant in variants]
            solutions = [_worked(solution(variant, locale)) for variant in variants]
            for question in map(partial(_question, locale), variants, pages, solutions):
                # Moodle cannot read U+2212, which a student might copy from the question.
                pieces.append(question.replace("−", "-").encode())
                advance()
    return b"".join([*pieces, b"</quiz>\n"])


def _category(*names: str) -> str:
    # In a path, Moodle takes a doubled slash for the sign itself.
    path = "/".join(escaped(name.strip("/ ").replace("/", "//")) for name in names)
    return (
        f'<question type="category"><category><text>$course$/top/{path}</text></category>'
        "</question>\n"
    )


def _question(locale: Locale, variant: Variant, page: Page, worked: str) -> str:
    worded = variant.exercise.wording_locale(locale)
    plots = {f"plot-{at}.svg": plot for at, plot in enumerate(page.plots, start=1)}
    pictures = [
        f'<img src="@@PLUGINFILE@@/{name}" alt="{escaped(describe(plot, worded))}" '
        'style="max-width:100%">'
        for name, plot in plots.items()
    ]
    files = "".join(
        f'<file name="{name}" path="/" encoding="base64">'
        f"{b64encode(to_svg(plot, worded).encode()).decode()}</file>"
        for name, plot in plots.items()
    )
    text = (
        f"<h4>{escaped(page.title)}</h4>{markup.situation(page, pictures)}"
        f"<ol>{''.join(_parts(variant, page, locale))}</ol>"
    )
    # Every `>` of an author's is an entity by now, so nothing can end the CDATA early.
    return (
        f'<question type="cloze"><name><text>{escaped(variant.exercise.id)} {variant.seed}</text>'
        f'</name>\n<questiontext format="html"><text><![CDATA[{text}]]></text>{files}'
        '</questiontext>\n<generalfeedback format="html"><text><![CDATA['
        f"{worked}]]></text></generalfeedback></question>\n"
    )


def _parts(variant: Variant, page: Page, locale: Locale) -> Iterator[str]:
    # Weights are whole numbers, and an interval's two gaps must weigh as much as another part.
    weight = 2 if any(question.kind == "interval" for question in page.questions) else 1
    for question in page.questions:
        gaps = _gaps(variant, question, weight, locale)
        yield f"<li>{markup.paragraphs(question.ask)}{gaps}</li>"


def _gaps(variant: Variant, question: Question, weight: int, locale: Locale) -> str:
    if question.kind == "choice":
        return f"<div>{cloze.choice_gap(variant, question, weight, locale)}</div>"
    if question.kind == "number":
        label = f"{escaped(question.label)} = " if question.label else ""
        return f"<p>{label}{cloze.number_gaps(variant, question.id, weight, locale)[0]}</p>"
    low, high = cloze.number_gaps(variant, question.id, 1, locale)
    worded = variant.exercise.wording_locale(locale)
    return f"<p>{worded.t('From {low} to {high}', low=low, high=high)}</p>"


def _worked(worked: Solution) -> str:
    parts = "".join(
        f"<li>{markup.paragraphs(part.ask)}{markup.working(part)}</li>" for part in worked.parts
    )
    return f"<ol>{parts}</ol>{markup.paragraphs(worked.closing)}"
