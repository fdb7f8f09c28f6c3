"""All that an exercise is built from, in a form that can be stored with an attempt or a key."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

TableColumns = Mapping[str, list[float | None]]
"""The numeric columns of a data file. None is a missing cell."""


@dataclass(frozen=True)
class PackDefaults:
    """What an exercise takes from the pack that it lies in."""

    language: str = "en"
    symbols: Mapping[str, str] = field(default_factory=dict)
    root: Path | None = None
    """No file outside this folder is read. None is the exercise's own folder."""


@dataclass(frozen=True)
class ExerciseSource:
    id: str
    file: str
    """The name to give in messages."""
    text: str
    translations: Mapping[str, str] = field(default_factory=dict)
    """The YAML text of each translation, by language."""
    table: TableColumns | None = None
    language: str = "en"
    """The pack's language, for a file that states none."""
    symbols: Mapping[str, str] = field(default_factory=dict)

    def to_json(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> "ExerciseSource":
        return cls(**stored)
