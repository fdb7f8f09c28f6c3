"""Choose each student's hand-in, and mark it again from the key."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from tutor.coursework.collecting import Notice, NoticeKind, Received
from tutor.coursework.handin import HandIn
from tutor.coursework.key import Draw, Key, Seat
from tutor.coursework.students import Student, folded
from tutor.coursework.veiling import unveiled_answer
from tutor.exercise.definition import Exercise
from tutor.exercise.drawing import varies
from tutor.exercise.outcomes import Mark
from tutor.exercise.storing import revive
from tutor.exercise.variant import Variant
from tutor.i18n import msg
from tutor.study.events import Answer
from tutor.study.scoring import QuizResult, Scored, score

# One exercise for many students at a time stays in the processor's caches, and is quicker for it.
BATCH = 100
PartPlace = tuple[int, str]
"""An index into the key's exercises, and a part's id."""


@dataclass(frozen=True)
class Entry:
    """The hand-in that counts for one student."""

    seat: Seat
    handin: HandIn
    flags: tuple[NoticeKind, ...]


@dataclass(frozen=True)
class Grade:
    student: Student
    flags: tuple[NoticeKind, ...]
    marks: Mapping[PartPlace, Mark]
    """Empty for a student with no hand-in."""
    points: Mapping[PartPlace, float]

    @property
    def credit(self) -> float:
        return sum(self.points.values())


def choose_entries(key: Key, received: Iterable[Received]) -> tuple[list[Entry], list[Notice]]:
    by_student: dict[str, list[tuple[Received, Seat]]] = {}
    notices: list[Notice] = []
    for one in received:
        seat = key.seat_of(one.handin.student)
        if refusal := _refusal(key, one, seat):
            notices.append(refusal)
        elif seat:
            by_student.setdefault(folded(seat.student.id), []).append((one, seat))
    entries = []
    for found in by_student.values():
        (chosen, seat), *rest = sorted(found, key=lambda pair: _standing(pair[0]), reverse=True)
        remarks = list(_remarks(seat.student.id, chosen, [one for one, _ in rest]))
        entries.append(Entry(seat, chosen.handin, tuple(dict.fromkeys(n.kind for n in remarks))))
        notices += remarks
    if missing := [
        one.student.id for one in key.roster if folded(one.student.id) not in by_student
    ]:
        message = msg("No hand-in ({n}): {students}", n=len(missing), students=", ".join(missing))
        notices.append(Notice("missing", message))
    return entries, notices


def _standing(one: Received) -> tuple[bool, bool, datetime]:
    """Of several, an unedited one counts; then a finished one; then the last saved."""
    return not one.handin.edited, one.handin.handed_in, one.handin.saved


def _refusal(key: Key, one: Received, seat: Seat | None) -> Notice | None:
    if one.handin.sheet != key.sheet:
        message = msg("{source} ({student}) answers another sheet, and was not marked.")
    elif seat is None:
        message = msg(
            "{source} has the id “{student}”, which the roster lacks, and was not marked."
        )
    elif len(one.handin.answers) != len(key.variants[seat.variant]):
        message = msg("{source} ({student}) has lost or gained an exercise, and was not marked.")
        return Notice("damaged", message.given(source=one.source, student=one.handin.student))
    else:
        return None
    return Notice("foreign", message.given(source=one.source, student=one.handin.student))


def _remarks(student: str, chosen: Received, rest: Sequence[Received]) -> Iterator[Notice]:
    fields = {"student": student, "source": chosen.source}
    if chosen.handin.edited:
        message = msg("{source} ({student}) was edited outside Residuo. It is marked as it stands.")
        yield Notice("edited", message.given(**fields))
    if not chosen.handin.handed_in:
        message = msg("{source} ({student}) was not finished. It is marked as it stands.")
        yield Notice("unfinished", message.given(**fields))
    for other in rest:
        if other.handin.edited:
            message = msg("{other} ({student}) is repeated and edited. {source} counts instead.")
        else:
            message = msg("{other} ({student}) is repeated. {source} counts instead.")
        yield Notice("repeated", message.given(other=other.source, **fields))


def mark_entries(
    key: Key, exercises: Sequence[Exercise], entries: Iterable[Entry]
) -> Iterator[list[tuple[Entry, QuizResult]]]:
    """In batches. Those who share a variant come together, so that it is worked out once."""
    fixed = [not varies(exercise) for exercise in exercises]
    of_fixed_data: dict[object, Variant] = {}

    def revived(draw: Draw) -> Variant:
        if not fixed[draw.exercise]:
            return revive(exercises[draw.exercise], draw.variant)
        identity = draw.exercise, *(part.order for part in draw.variant.parts.values())
        if identity not in of_fixed_data:
            of_fixed_data[identity] = revive(exercises[draw.exercise], draw.variant)
        return of_fixed_data[identity]

    def scored_at(position: int, batch: Sequence[Entry]) -> list[Scored]:
        draws = {one.seat.variant: key.variants[one.seat.variant][position] for one in batch}
        variants = {number: revived(draw) for number, draw in draws.items()}
        scored = []
        for entry in batch:
            draw = draws[entry.seat.variant]
            answers = _unveiled(entry.handin.answers[position], draw)
            points = key.exercises[draw.exercise].points
            scored.append(score(variants[entry.seat.variant], answers, points))
        return scored

    ordered = sorted(entries, key=lambda entry: entry.seat.variant)
    for start in range(0, len(ordered), BATCH):
        batch = ordered[start : start + BATCH]
        by_exercise = [scored_at(position, batch) for position in range(len(key.variants[0]))]
        yield list(zip(batch, map(QuizResult, zip(*by_exercise, strict=True)), strict=True))


def _unveiled(answers: Mapping[str, Answer], draw: Draw) -> dict[str, Answer]:
    orders = {part: one.order for part, one in draw.variant.parts.items() if one.order}
    return {
        part: Answer(unveiled_answer(answer.text, orders[part]), answer.decimal_mark)
        if part in orders
        else answer
        for part, answer in answers.items()
    }


def grade_of(key: Key, entry: Entry, result: QuizResult) -> Grade:
    marks, points = {}, {}
    for draw, scored in zip(key.variants[entry.seat.variant], result.exercises, strict=True):
        for part, mark in scored.marks.items():
            marks[draw.exercise, part] = mark
            points[draw.exercise, part] = mark.credit * scored.out_of / len(scored.marks)
    return Grade(entry.seat.student, entry.flags, marks, points)


def whole_class(key: Key, grades: Iterable[Grade]) -> list[Grade]:
    """In the roster's order, with those who handed in nothing; with no roster, by id."""
    by_id = {folded(grade.student.id): grade for grade in grades}
    return [
        by_id.get(folded(seat.student.id)) or Grade(seat.student, ("missing",), {}, {})
        for seat in key.roster
    ] or [by_id[student] for student in sorted(by_id)]


def part_places(exercises: Sequence[Exercise]) -> list[PartPlace]:
    return [(at, part.id) for at, exercise in enumerate(exercises) for part in exercise.parts]
