"""Whether a column holds numbers, and with which decimal mark."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from tutor.tables.cells import Amount, is_missing, read_amount
from tutor.tables.grid import StoredNumber

# Cells that differ only in their nonzero digits are read alike, so each shape is examined once.
_SHAPE = str.maketrans("23456789", "1" * 8)
_STORED = "\0stored"
_PLAIN = {mark: re.compile(rf"-?[0-9]+(?:[{mark}][0-9]+)?") for mark in ".,"}


@dataclass(frozen=True)
class Survey:
    """What a column's cells look like."""

    numeric: bool
    unit: str
    proofs: dict[str, int]
    """For each decimal mark, the first row that can be read with no other."""
    doubtful: int | None
    """The first row like `1.234`, whose value depends on the mark."""
    amounts: dict[str, Amount]
    """By shape, for the shapes that are numbers in the column's unit."""


def _shapes(cells: Sequence[str]) -> list[str]:
    # One long translation is several times faster than many short ones.
    shapes = "\0".join(cells).translate(_SHAPE).split("\0")
    if len(shapes) == len(cells) and StoredNumber not in set(map(type, cells)):
        return shapes
    return [_STORED if type(cell) is StoredNumber else cell.translate(_SHAPE) for cell in cells]


def survey_column(cells: Sequence[str]) -> Survey:
    shapes = _shapes(cells)
    counts = Counter(shapes)
    stored = counts.pop(_STORED, 0)
    amounts = {shape: amount for shape in counts if (amount := read_amount(shape))}
    units = Counter({"": stored})
    for shape, amount in amounts.items():
        units[amount.unit] += counts[shape]
    # `500 g` among kilograms is not read at all, rather than read as 500.
    unit, numbers = units.most_common(1)[0]
    amounts = {shape: amount for shape, amount in amounts.items() if amount.unit == unit}
    filled = stored + sum(count for shape, count in counts.items() if not is_missing(shape))

    first_rows: dict[str, int] = {}
    for shape, amount in amounts.items():
        if amount.depends_on_mark and amount.marks not in first_rows:
            first_rows[amount.marks] = shapes.index(shape)
    doubtful = first_rows.pop(".,", None)
    return Survey(2 * numbers > filled, unit, first_rows, doubtful, amounts)


def read_column(cells: Sequence[str], survey: Survey, mark: str) -> tuple[float, ...]:
    """nan stands for a cell that is missing or is not a number."""
    readable = {shape for shape, amount in survey.amounts.items() if mark in amount.marks}
    plain = {shape for shape in readable if _PLAIN[mark].fullmatch(shape)} | {_STORED}

    def unusual(cell: str, shape: str) -> float:
        amount = read_amount(cell) if shape in readable else None
        return amount.value(mark) if amount else math.nan

    values = (
        float(cell.replace(",", ".")) if shape in plain else unusual(cell, shape)
        for cell, shape in zip(cells, _shapes(cells), strict=True)
    )
    return tuple(value if math.isfinite(value) else math.nan for value in values)
