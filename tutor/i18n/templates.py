"""`{name}`, `{level%}` and `{n|flat|flats}`. Unlike str.format, this follows no attributes."""

import re
from functools import lru_cache
from typing import NamedTuple

_PIECE = re.compile(r"\{\{|\}\}|\{\s*([\w.]+)\s*(%|(?:\|[^{}|]*)+)?\}|\{")


class TemplateError(ValueError):
    """A `{` that opens no placeholder."""

    def __init__(self, excerpt: str) -> None:
        super().__init__(excerpt)
        self.excerpt = excerpt


class Placeholder(NamedTuple):
    name: str
    percent: bool = False
    forms: tuple[str, ...] = ()


@lru_cache(maxsize=4096)
def parse_template(template: str) -> tuple[str | Placeholder, ...]:
    pieces: list[str | Placeholder] = []
    position = 0
    for match in _PIECE.finditer(template):
        pieces.append(template[position : match.start()])
        position = match.end()
        name, suffix = match.group(1), match.group(2) or ""
        if name:
            pieces.append(Placeholder(name, suffix == "%", tuple(suffix.split("|")[1:])))
        elif match.group() == "{":
            raise TemplateError(template[match.start() :].splitlines()[0][:20])
        else:
            pieces.append(match.group()[0])
    return (*pieces, template[position:])


def placeholders(template: str) -> list[Placeholder]:
    return [piece for piece in parse_template(template) if isinstance(piece, Placeholder)]
