"""One sheet of an xlsx workbook into cells."""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterable
from typing import Any

from tutor.i18n import UserError, msg
from tutor.tables.grid import Grid, StoredNumber
from tutor.tables.limits import MOST_UNPACKED_BYTES, check_bytes, check_shape

_PADDED_WITH_ZEROS = re.compile("00+")


def split_workbook(raw: bytes, source: str, sheet: str | None) -> Grid:
    import openpyxl

    try:
        _check_size(zipfile.ZipFile(io.BytesIO(raw)), source)
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(raw), read_only=True, data_only=True)
            return _choose_sheet({page.title: page for page in book.worksheets}, source, sheet)
    except UserError:
        raise
    except Exception as error:  # openpyxl lets through whatever its zip and XML readers raise.
        raise unreadable_format(source) from error


def _check_size(archive: zipfile.ZipFile, source: str) -> None:
    # zipfile never unpacks more than a member declares, so the declared sizes are a bound.
    check_bytes(source, sum(one.file_size for one in archive.infolist()), MOST_UNPACKED_BYTES)
    # Counting tags takes a moment; parsing them would take many seconds before refusing.
    for name in archive.namelist():
        if name.startswith("xl/worksheets/"):
            with archive.open(name) as member:
                xml = member.read(archive.getinfo(name).file_size)
            check_shape(source, rows=xml.count(b"</c></row>") - 1, cells=xml.count(b"</c>"))


def unreadable_format(source: str) -> UserError:
    return UserError(
        msg(
            "{source} is damaged, or is not a CSV, TSV or xlsx file. "
            "Open it in a spreadsheet and save it as xlsx or CSV.",
            source=source,
        )
    )


def _choose_sheet(pages: dict[str, Any], source: str, wanted: str | None) -> Grid:
    visible = [name for name, page in pages.items() if page.sheet_state == "visible"]
    candidates = visible if wanted is None else [_find_sheet(list(pages), source, wanted)]
    best = Grid([], [])
    for name in candidates:
        others = tuple(other for other in visible if other != name)
        grid = Grid(*_read_rows(pages[name], source), sheet=name, other_sheets=others)
        # A cover sheet of notes often comes before the data.
        if sum(any(isinstance(cell, StoredNumber) for cell in row) for row in grid.rows) > 2:
            return grid
        best = max(best, grid, key=lambda one: len(one.rows))
    return best


def _find_sheet(names: list[str], source: str, wanted: str) -> str:
    by_number = {str(number): name for number, name in enumerate(names, start=1)}
    known = by_number | {name.strip().casefold(): name for name in names}
    if found := known.get(wanted.strip().casefold()):
        return found
    raise UserError(
        msg(
            "{source} has no sheet “{sheet}”. Choose one of: {names}.",
            source=source,
            sheet=wanted,
            names=", ".join(names),
        )
    )


def _read_rows(page: Any, source: str) -> tuple[list[list[str]], list[int]]:
    # Programs often declare a wrong size for the sheet.
    page.reset_dimensions()
    sheet_rows: Iterable[tuple[Any, ...]] = page.iter_rows()
    rows: list[list[str]] = []
    lines, seen = [], 0
    for line, row in enumerate(sheet_rows, start=1):
        seen += len(row) or 1
        check_shape(source, rows=len(rows) - 1, cells=seen)
        cells = [_cell_text(cell) for cell in row]
        if any(cells):
            rows.append(cells)
            lines.append(line)
    return rows, lines


def _cell_text(cell: Any) -> str:
    value = cell.value
    if value is None:
        return ""
    if type(value) is int and _PADDED_WITH_ZEROS.fullmatch(cell.number_format or ""):
        return StoredNumber(f"{value:0{len(cell.number_format)}}")
    if type(value) in (int, float):
        # Spreadsheets keep 15 digits; the rest is the noise of binary fractions.
        return StoredNumber(value if type(value) is int else f"{value:.15g}")
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ").removesuffix(" 00:00:00")
    return str(value).strip()
