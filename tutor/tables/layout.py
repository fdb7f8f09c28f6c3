"""Where the header and the data are, among titles, notes and totals."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise, zip_longest

from tutor.i18n.messages import printable
from tutor.tables.cells import is_missing, read_amount

SAMPLE_ROWS = 200
NUMBER = "number"

_TOTAL = re.compile(
    r"(?:grand |sub-?)?(?:tota(?:l|ls|le|li|is|lt)|sum|suma|soma|somma|razem|ogółem|łącznie|i alt"
    r"|mean|average|gjennomsnitt|średnia|média)(?: geral| generale| complessivo)?:?",
    re.IGNORECASE,
)
_UNIT = re.compile(
    r"[(\[].*[)\]]|[%€$£-]|R\$|kr|zł|EUR|USD|BRL|NOK|PLN|[kcm]?[gm][²³23]?|°[CF]|units?|"
)
_YEAR = re.compile(r"(19|20)[0-9]{2}")
_RULE = re.compile(r"[-=_:+* ]*[-=_]{3}[-=_:+* ]*|```\w*")


@dataclass(frozen=True)
class Layout:
    """Positions among the rows of a grid."""

    header: int | None
    start: int
    """The first row of data. A row between the header and this one holds units."""


def is_decoration(row: Sequence[str]) -> bool:
    """A ruled line, or a comment that stands alone on its line."""
    first = row[0] or next(filter(None, row))
    if first[0] == "#":
        return first.startswith("# ") and not any(row[1:]) and len(first) > 2
    return first[0] in "-=_:+`" and all(_RULE.fullmatch(cell) for cell in row if cell)


def is_total(row: Sequence[str]) -> bool:
    label = row[0] or next(filter(None, row))
    return bool(_TOTAL.fullmatch(label)) and any(map(read_amount, row))


def _kind(cell: str) -> str:
    """`number`, an address, the pattern of a code such as `s001`, or plain `text`."""
    if is_missing(cell):
        return ""
    if read_amount(cell):
        return NUMBER
    if "@" in cell:
        return "@"
    pattern = re.sub(r"[^\W\d]+", "a", re.sub(r"\d+", "9", cell[:100]))
    return pattern if "9" in pattern else "text"


def _telling_columns(kinds: list[list[str]]) -> dict[int, str]:
    """The columns in which a heading stands out from the data, and the kind of their data."""
    usual = {}
    for position, column in enumerate(zip_longest(*kinds[len(kinds) // 3 :], fillvalue="")):
        counts = Counter(filter(None, reversed(column)))
        for kind, count in counts.most_common(1):
            if kind != "text" and 2 * count >= counts.total():
                usual[position] = kind
    return {position: kind for position, kind in usual.items() if kind == NUMBER} or usual


def _names_years(cells: Sequence[str]) -> bool:
    """`country, 2022, 2023` is a header, although it looks like data."""
    years = [int(cell) for cell in cells if _YEAR.fullmatch(cell)]
    return len(years) == len(cells) > 1 and all(b - a == 1 for a, b in pairwise(years))


def find_layout(rows: Sequence[Sequence[str]]) -> Layout:
    sample = rows[:SAMPLE_ROWS]
    kinds = [[_kind(cell) for cell in row] for row in sample]
    filled = [sum(map(bool, row)) for row in sample]
    telling = _telling_columns(kinds)
    if not telling:
        usual_width = Counter(reversed(filled)).most_common(1)[0][0]
        first_full = next(index for index, count in enumerate(filled) if count >= usual_width)
        return Layout(first_full, first_full + 1)

    def count_cells(index: int) -> tuple[int, int]:
        """In the telling columns: the cells that look like data, and those that do not."""
        found = [(kind, telling[at]) for at, kind in enumerate(kinds[index]) if at in telling]
        like_data = sum(kind == usual for kind, usual in found)
        return like_data, sum(bool(kind) for kind, _ in found) - like_data

    counts = [count_cells(index) for index in range(len(sample))]
    start = next(
        (
            index
            for index, (like_data, unlike) in enumerate(counts)
            if 2 * like_data > len(telling) and not (unlike and index == 0)
        ),
        len(sample),
    )

    def could_be_header(index: int) -> bool:
        """`10, #DIV/0!` is data with a bad cell, but `staff, 2024` is a header."""
        like_data, unlike = counts[index]
        years = sum(bool(_YEAR.fullmatch(cell)) for cell in sample[index])
        return unlike > max(like_data - years, 0)

    headings = list(filter(could_be_header, range(start)))
    full = [index for index in headings if 2 * filled[index] > max(filled)]
    if start < len(sample) and not full:
        if _names_years([cell for at, cell in enumerate(sample[start]) if at in telling]):
            return Layout(start, start + 1)
        titles = [index for index in range(start) if not counts[index][0]]
        # A short row just above the data, as wide as no title is, is a header with too few names.
        if not (titles and filled[titles[-1]] > 1):
            return Layout(None, titles[-1] + 1 if titles else 0)
        full = titles[-1:]
    if not full:
        return Layout(None, 0)
    if full[-2:] == [full[-1] - 1, full[-1]] and _holds_units(sample[full[-1]]):
        return Layout(full[-1] - 1, full[-1] + 1)
    header = max(full, key=lambda index: (counts[index][1], index))
    has_units = header + 1 < start and _holds_units(sample[header + 1])
    return Layout(header, header + 1 + has_units)


def _holds_units(row: Sequence[str]) -> bool:
    return all(_UNIT.fullmatch(cell) for cell in row)


def name_columns(headings: Sequence[str], positions: Sequence[int]) -> tuple[str, ...]:
    """Distinct names on one line each. A column with none gets its letter in a spreadsheet."""
    names: list[str] = []
    for position in positions:
        heading = headings[position] if position < len(headings) else ""
        tidy = " ".join(printable(unicodedata.normalize("NFC", heading)).replace("`", "'").split())
        name = stem = tidy or _letters(position)
        copy = 1
        while name in names:
            copy += 1
            name = f"{stem}_{copy}"
        names.append(name)
    return tuple(names)


def _letters(position: int) -> str:
    return (_letters(position // 26 - 1) if position >= 26 else "") + chr(ord("A") + position % 26)
