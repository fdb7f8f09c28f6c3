"""A file's cells before anything is known about titles, headers or numbers."""

from dataclasses import dataclass


class StoredNumber(str):
    """A workbook's numeric cell: it has a decimal point, whatever the cells around it have."""

    __slots__ = ()


@dataclass(frozen=True)
class Grid:
    rows: list[list[str]]
    """Those with something in them, each cell stripped."""
    lines: list[int]
    """The line of the file, or the row of the sheet, on which each starts."""
    delimiter: str = ""
    sheet: str = ""
    other_sheets: tuple[str, ...] = ()
