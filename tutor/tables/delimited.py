"""Text into cells: CSV, TSV, and rows that are typed or pasted."""

import csv
import io
import re
from collections import Counter
from itertools import islice

from tutor.i18n import UserError, msg
from tutor.tables.grid import Grid
from tutor.tables.limits import check_shape

# The comma comes last, because it is also a decimal mark and common in words.
DELIMITERS = "\t;|,"
SAMPLE_CHARACTERS = 200_000
SAMPLE_LINES = 200
# A delimiter wins over later ones if it splits this share of the lines that the best splits.
CLOSE_ENOUGH = 0.7

_EXCEL_HINT = re.compile(r'"?sep=([^\n"])"?[;,\t ]*(?=\n)', re.IGNORECASE)
_QUOTED = re.compile(r'"[^"]*"')
_SPACED_NUMBERS = re.compile(r"[-−+]?[\d.,]*\d(?: +[-−+]?[\d.,]*\d)+")


def split_text(text: str, source: str, delimiter: str | None) -> Grid:
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")
    if hint := _EXCEL_HINT.match(text):
        delimiter, text = delimiter or hint.group(1), text[hint.end() :]
    delimiter = delimiter or _find_delimiter(text)
    line_count = text.count("\n")
    # One line more than the limit on rows, for the header.
    check_shape(source, rows=line_count - 1, cells=text.count(delimiter) + line_count)
    if delimiter == " ":
        text = "\n".join(line.strip() for line in text.split("\n"))
    elif '" ' in text:
        text = re.sub(f'" +(?={re.escape(delimiter)}|$)', '"', text, flags=re.MULTILINE)

    # Unless it is strict, the reader lets one stray quotation mark swallow the rows after it.
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    rows, lines, line = [], [], 1
    try:
        for row in reader:
            cells = [cell.strip() for cell in row]
            if any(cells):
                rows.append(cells)
                lines.append(line)
            line = reader.line_num + 1
    except csv.Error:
        raise UserError(
            msg(
                "{source}:{line}: a quotation mark is left open, or a cell is far too long. "
                "Mend that line, or save the file again from a spreadsheet.",
                source=source,
                line=line,
            )
        ) from None
    return Grid(rows, lines, delimiter)


def _find_delimiter(text: str) -> str:
    unquoted = _QUOTED.sub("q", text[:SAMPLE_CHARACTERS]).split("\n")
    lines = list(islice((line for line in unquoted if line.strip()), SAMPLE_LINES))

    def lines_split_alike(delimiter: str) -> int:
        counts = Counter(line.count(delimiter) for line in lines if delimiter in line)
        return max(counts.values(), default=0)

    scores = {delimiter: lines_split_alike(delimiter) for delimiter in DELIMITERS}
    best = max(scores.values())
    found = next(one for one in DELIMITERS if scores[one] >= CLOSE_ENOUGH * best)
    if found != "," and 2 * best >= len(lines):
        return found
    # `10 1,9`, as people type rows. A header with a comma in it says otherwise.
    others = [line for line in lines if not _SPACED_NUMBERS.fullmatch(line.strip())]
    if 2 * len(others) <= len(lines) and not any("," in line for line in others):
        return " "
    # In a single column, a title's comma must not split anything.
    return found if 3 * best >= len(lines) else "\t"
