"""The key that stays with the lecturer: the exercises' own text, and all that chance decided."""

import json
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from tutor.coursework import stored
from tutor.coursework.students import Student, folded, variant_by_lot
from tutor.exercise.storing import StoredVariant
from tutor.packs.course.entries import Titled
from tutor.packs.source import ExerciseSource

MOST_BYTES = 200 * stored.MEGABYTE


@dataclass(frozen=True)
class SetExercise:
    label: str
    """Its id, with a number if the quiz has it more than once."""
    points: float
    source: ExerciseSource


@dataclass(frozen=True)
class Draw:
    exercise: int
    """An index into the key's exercises."""
    variant: StoredVariant
    """Its options are in the order of the sheet's numbers."""


@dataclass(frozen=True)
class Seat:
    student: Student
    variant: int


@dataclass(frozen=True)
class Key(Titled):
    sheet: str
    exercises: tuple[SetExercise, ...]
    roster: tuple[Seat, ...]
    variants: tuple[tuple[Draw, ...], ...]

    @property
    def points(self) -> float:
        return sum(self.exercises[draw.exercise].points for draw in self.variants[0])

    @cached_property
    def _seats(self) -> dict[str, Seat]:
        return {folded(seat.student.id): seat for seat in self.roster}

    def seat_of(self, student: str) -> Seat | None:
        """None for an id that the roster lacks."""
        if self.roster:
            return self._seats.get(folded(student))
        return Seat(Student(student), variant_by_lot(student, self.sheet, len(self.variants)))


def key_bytes(key: Key) -> bytes:
    content = json.dumps(stored.labelled("key", key), ensure_ascii=False).encode()
    if len(content) > MOST_BYTES:
        raise stored.would_be_too_large()
    return content


def read_key(path: Path) -> Key:
    source = str(path)
    written = stored.parse("key", stored.read_bounded(path, MOST_BYTES), source)
    key = stored.shaped(Key, written, "key", source)
    draws = (draw for variant in key.variants for draw in variant)
    if not (
        key.variants
        and all(0 < len(variant) == len(key.variants[0]) for variant in key.variants)
        and all(0 <= draw.exercise < len(key.exercises) for draw in draws)
        and all(0 <= seat.variant < len(key.variants) for seat in key.roster)
    ):
        raise stored.damaged("key", source)
    return key
