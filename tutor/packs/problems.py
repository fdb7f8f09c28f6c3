"""Faults in content files, each with its place."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from tutor.i18n.messages import Message, UserError, located

Severity = Literal["error", "warning"]


@dataclass(frozen=True)
class Problem:
    file: str
    line: int
    severity: Severity
    code: str
    message: Message

    @property
    def located(self) -> Message:
        return located(self.file, self.line, self.message)


def errors_among(problems: Iterable[Problem]) -> list[Problem]:
    return [problem for problem in problems if problem.severity == "error"]


class ContentError(UserError):
    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(sorted(problems, key=lambda problem: (problem.file, problem.line)))
        super().__init__(*(problem.located for problem in self.problems))
