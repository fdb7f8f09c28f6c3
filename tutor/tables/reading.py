"""Reading a table from a CSV, TSV or xlsx file, or from pasted text."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest
from pathlib import Path

from tutor.i18n import Message, UserError, msg
from tutor.i18n.languages import languages
from tutor.i18n.messages import explain_os_error
from tutor.tables.delimited import split_text
from tutor.tables.grid import Grid
from tutor.tables.layout import Layout, find_layout, is_decoration, is_total, name_columns
from tutor.tables.limits import MOST_BYTES, check_bytes, check_shape
from tutor.tables.table import Table
from tutor.tables.workbook import split_workbook, unreadable_format

ZIP_SIGNATURE = b"PK\x03\x04"
MOST_LINES_LISTED = 8
# Spreadsheets write semicolons because the comma is taken, and commas because it is not.
_MARK_BY_DELIMITER = {",": ".", ";": ","}


@dataclass(frozen=True)
class ReadOptions:
    """What the user has settled. None leaves it to the reader."""

    decimal_mark: str | None = None
    delimiter: str | None = None
    sheet: str | None = None
    header_line: int | None = None
    """0 for a table with no header."""
    has_totals: bool = True
    """False for a list of people, in which Somma and Mean are surnames."""


AUTOMATIC = ReadOptions()


def read_table(path: Path, language: str, options: ReadOptions = AUTOMATIC) -> Table:
    """`language` gives the code page of a file that is not Unicode."""
    import charset_normalizer

    source = str(path)
    try:
        with path.open("rb") as file:
            raw = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise UserError(explain_os_error(error)) from error
    check_bytes(source, len(raw))
    if raw.startswith(ZIP_SIGNATURE):
        return _arrange(split_workbook(raw, source, options.sheet), source, options)
    encodings = ["utf_8", "utf_16", languages()[language].code_page]
    matches = charset_normalizer.from_bytes(raw, cp_isolation=encodings, threshold=1.0)
    # The library's own ranking puts the code page first for UTF-8 with a real minus sign.
    match = min(matches, key=lambda one: encodings.index(one.encoding), default=None)
    if match is None or "\0\0" in str(match):
        raise unreadable_format(source)
    return _arrange(split_text(str(match), source, options.delimiter), source, options)


def read_pasted(
    text: str, source: str, decimal_mark: str, options: ReadOptions = AUTOMATIC
) -> Table:
    """`decimal_mark` is the user's own, and `source` is what messages call the text."""
    check_bytes(source, len(text))
    table = _arrange(split_text(text, source, options.delimiter), source, options)
    return replace(table, likely_mark="." if table.likely_mark == "." else decimal_mark)


def list_lines(lines: Sequence[int]) -> str:
    return ", ".join(map(str, lines[:MOST_LINES_LISTED])) + "…" * (len(lines) > MOST_LINES_LISTED)


def _arrange(grid: Grid, source: str, options: ReadOptions) -> Table:
    width = max(map(len, grid.rows), default=0)
    check_shape(source, columns=width, cells=width * len(grid.rows))
    kept = [index for index, row in enumerate(grid.rows) if not is_decoration(row)]
    rows, lines = [grid.rows[index] for index in kept], [grid.lines[index] for index in kept]
    layout = _layout(rows, lines, source, options.header_line)
    headings = [] if layout.header is None else rows[layout.header]
    if layout.header is not None and layout.start > layout.header + 1:
        units = (unit.strip("()[]-") for unit in rows[layout.header + 1])
        pairs = zip_longest(headings, units, fillvalue="")
        headings = [f"{name} ({unit})" if unit else name for name, unit in pairs]

    below = range(layout.start, len(rows))
    totals = {index for index in below if options.has_totals and is_total(rows[index])}
    body = [index for index in range(layout.start, len(rows)) if index not in totals]
    if not body:
        raise _no_rows(source)
    if headings and grid.delimiter:
        _check_widths([(lines[index], rows[index]) for index in body], len(headings), source)
    columns = list(zip_longest(*(rows[index] for index in body), fillvalue=""))
    columns += [("",) * len(body)] * (len(headings) - len(columns))
    used = [at for at, column in enumerate(columns) if any(column) or any(headings[at : at + 1])]
    names = name_columns(headings, used)

    header_line = None if layout.header is None else lines[layout.header]
    above = lines[: layout.start if layout.header is None else layout.header]
    return Table(
        source=source,
        cells={name: columns[position] for name, position in zip(names, used, strict=True)},
        lines=tuple(lines[index] for index in body),
        header_line=header_line,
        notes=tuple(_notes(grid, header_line, above, [lines[index] for index in sorted(totals)])),
        other_sheets=grid.other_sheets,
        decimal_mark=options.decimal_mark,
        likely_mark=_MARK_BY_DELIMITER.get(grid.delimiter),
    )


def _no_rows(source: str) -> UserError:
    return UserError(
        msg("{source} has no rows of data. Give one row for each case.", source=source)
    )


def _layout(rows: list[list[str]], lines: list[int], source: str, asked: int | None) -> Layout:
    if not rows:
        raise _no_rows(source)
    if asked is None:
        return find_layout(rows)
    if asked == 0:
        return Layout(None, 0)
    header = bisect_left(lines, asked)
    if lines[header : header + 1] != [asked]:
        raise UserError(
            msg(
                "{source}:{line}: this line is empty. Give the line that names the columns.",
                source=source,
                line=asked,
            )
        )
    return Layout(header, header + 1)


def _check_widths(rows: list[tuple[int, list[str]]], width: int, source: str) -> None:
    """`10,1,9` under two names must not be read as 10 and 1."""
    for line, row in rows:
        if len(row) > width and any(row[width:]):
            raise UserError(
                msg(
                    "{source}:{line}: this row has {cells} {cells|cell|cells}, but the header "
                    "has {width}. If commas both separate cells and mark decimals, save the "
                    "file with semicolons; otherwise mend the row, or use --delimiter or --header.",
                    source=source,
                    line=line,
                    cells=len(row),
                    width=width,
                )
            )


def _notes(
    grid: Grid, header_line: int | None, above: list[int], totals: list[int]
) -> Iterator[Message]:
    if grid.other_sheets:
        yield msg(
            "The sheet “{sheet}” was read. --sheet chooses another: {others}.",
            sheet=grid.sheet,
            others=", ".join(grid.other_sheets),
        )
    if above:
        yield msg("Lines left out as titles or notes: {lines}.", lines=list_lines(above))
    if header_line is None:
        yield msg("There is no header, so the columns are named by letters.")
    if totals:
        yield msg("Lines left out as totals or averages: {lines}.", lines=list_lines(totals))
