"""All that follows from the log, folded into a summary that stays small however long it grows."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from tutor.study.mastery import Standing
from tutor.study.rows import Row

RULES = 1
"""Raise this when the folding or the mastery rules change: stored summaries are then rebuilt."""


@dataclass(frozen=True)
class Track:
    """One exercise's past."""

    attempts: int = 0
    finished: int = 0
    """Attempts taken to their end with something right, and not only skipped or revealed."""
    turn: int = 0
    """Which of the learner's attempts, counted from 1, was the latest at it."""
    slipped: bool = False
    """Whether a known mistake was diagnosed in that attempt."""
    scored: bool = False
    """Whether an answer earned credit in that attempt."""
    open_attempt: str = ""


@dataclass(frozen=True)
class Unfinished:
    id: str
    titles: Mapping[str, str]
    exercise: str = ""

    def title(self, language: str) -> str:
        return self.titles.get(language) or next(iter(self.titles.values()), self.exercise)


@dataclass(frozen=True)
class LessonPlace:
    step: str = ""
    finished: bool = False


class Mastery(NamedTuple):
    """Of a set of skills, such as a unit's."""

    skills: int
    started: int
    mastered: int
    due: int
    rating: float
    """The mean, from 0 to 1."""


@dataclass
class Progress:
    today: int = 0
    answers: int = 0
    """Marked answers."""
    turns: int = 0
    """Attempts started."""
    skills: dict[str, Standing] = field(default_factory=dict)
    exercises: dict[str, Track] = field(default_factory=dict)
    lessons: dict[str, LessonPlace] = field(default_factory=dict)
    """By unit; the one read most recently is last."""
    mistakes: dict[str, int] = field(default_factory=dict)
    mistake_places: dict[str, tuple[str, str]] = field(default_factory=dict)
    """The attempt and the exercise in which each mistake was last made."""
    reason_turns: dict[str, int] = field(default_factory=dict)
    """When each of the scheduler's reasons last had its turn."""
    reason_days: dict[str, int] = field(default_factory=dict)
    unfinished: Unfinished | None = None
    """The latest practice attempt, if it was left open."""
    unfinished_quiz: Unfinished | None = None

    def standing(self, skill: str) -> Standing:
        return self.skills.get(skill) or Standing()

    def track(self, exercise_id: str) -> Track:
        return self.exercises.get(exercise_id) or Track()

    def lesson(self, unit_id: str) -> LessonPlace:
        return self.lessons.get(unit_id) or LessonPlace()

    def next_lesson(self, unit_ids: Sequence[str]) -> str | None:
        """The latest one if it is unfinished, else the first unfinished one after it."""
        latest = next((unit for unit in reversed(self.lessons) if unit in unit_ids), None)
        start = unit_ids.index(latest) if latest else 0
        in_turn = [*unit_ids[start:], *unit_ids[:start]]
        unfinished = [unit for unit in in_turn if not self.lesson(unit).finished]
        return next(iter(unfinished or unit_ids), None)

    def due(self, among: Iterable[str]) -> list[str]:
        """Those of these skills that are due for review, the longest overdue first."""
        due = [skill for skill in dict.fromkeys(among) if self.standing(skill).is_due(self.today)]
        return sorted(due, key=lambda skill: self.skills[skill].due_day)

    def mastery(self, skills: Iterable[str]) -> Mastery:
        standings = [self.standing(skill) for skill in dict.fromkeys(skills)]
        return Mastery(
            skills=len(standings),
            started=sum(one.tries > 0 for one in standings),
            mastered=sum(one.mastered for one in standings),
            due=sum(one.is_due(self.today) for one in standings),
            rating=sum(one.rating for one in standings) / max(len(standings), 1),
        )

    def commonest_mistakes(self, count: int) -> list[tuple[str, int]]:
        return Counter(self.mistakes).most_common(count)

    def absorb(self, row: Row) -> None:
        if row.kind == "start":
            self._start(row)
        elif row.kind == "answer":
            self._answer(row)
        elif row.kind in ("finish", "abandon"):
            self._finish(row)
        elif row.kind == "lesson":
            earlier = self.lessons.pop(row.subject, LessonPlace())
            finished = earlier.finished or row.details["finished"]
            self.lessons[row.subject] = LessonPlace(row.part, finished)
        elif row.kind == "quiz":
            self.unfinished_quiz = Unfinished(row.subject, row.details["titles"])
        elif row.kind == "hand_in" and _is(self.unfinished_quiz, row.subject):
            self.unfinished_quiz = None
        if evidence := row.details.get("evidence"):
            for skill in evidence["skills"]:
                self.skills[skill] = self.standing(skill).after(
                    success=evidence["success"], chance=evidence["chance"], day=row.day
                )

    def to_json(self) -> str:
        return json.dumps([RULES, self], default=vars, separators=(",", ":"))

    @classmethod
    def from_json(cls, text: str) -> "Progress | None":
        """None if it was made under other rules."""
        rules, stored = json.loads(text)
        if rules != RULES:
            return None
        for name, kind in (("skills", Standing), ("exercises", Track), ("lessons", LessonPlace)):
            stored[name] = {key: kind(**values) for key, values in stored[name].items()}
        for name in ("unfinished", "unfinished_quiz"):
            stored[name] = stored[name] and Unfinished(**stored[name])
        stored["mistake_places"] = {id: tuple(at) for id, at in stored["mistake_places"].items()}
        return cls(**stored)

    def _start(self, row: Row) -> None:
        if row.details["mode"] == "lesson":
            return
        self.turns += 1
        track = self.track(row.exercise)
        track = replace(
            track, attempts=track.attempts + 1, turn=self.turns, slipped=False, scored=False
        )
        if row.details["mode"] == "practice" and row.details["source"]:
            track = replace(track, open_attempt=row.subject)
            self.unfinished = Unfinished(row.subject, row.details["titles"], row.exercise)
            self.reason_turns[row.details["reason"]] = self.turns
            self.reason_days[row.details["reason"]] = row.day
        self.exercises[row.exercise] = track

    def _answer(self, row: Row) -> None:
        self.answers += 1
        if row.details.get("credit") and (track := self.exercises.get(row.exercise)):
            self.exercises[row.exercise] = replace(track, scored=True)
        if mistake := row.details["mistake"]:
            self.mistakes[mistake] = self.mistakes.get(mistake, 0) + 1
            self.mistake_places[mistake] = (row.subject, row.exercise)
            if track := self.exercises.get(row.exercise):
                self.exercises[row.exercise] = replace(track, slipped=True)

    def _finish(self, row: Row) -> None:
        if track := self.exercises.get(row.exercise):
            self.exercises[row.exercise] = replace(
                track,
                finished=track.finished + (row.kind == "finish" and track.scored),
                open_attempt="" if track.open_attempt == row.subject else track.open_attempt,
            )
        if _is(self.unfinished, row.subject):
            self.unfinished = None


def _is(unfinished: Unfinished | None, subject: str) -> bool:
    return unfinished is not None and unfinished.id == subject
