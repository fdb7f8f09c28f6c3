"""From a table to the rows and columns that a model is fitted to."""

import difflib
import re
import unicodedata
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from tutor.exercise.models import Model, Term, parse_model
from tutor.exercise.syntax import NAME, WORDS, ExpressionError
from tutor.i18n import UserError, msg
from tutor.packs.course.glossary import fold
from tutor.stats.solver import Column
from tutor.tables.table import Table

Rows = NDArray[np.intp]


@dataclass(frozen=True, eq=False)
class Sample:
    """Some columns of a table, in the rows where all of them hold a number."""

    table: Table
    columns: Mapping[str, Column]
    rows: Rows
    """The position of each row in the table."""
    skipped: tuple[tuple[int, str], ...]
    """Each of the table's incomplete rows, with the first column in which it has no number."""
    off: tuple[int, ...] = ()
    """The complete rows that were left out on purpose."""

    def line(self, position: int) -> int:
        return self.table.lines[int(self.rows[position])]

    def position_of(self, table_row: int) -> int | None:
        position = int(np.searchsorted(self.rows, table_row))
        return position if table_row in self.rows[position : position + 1] else None

    def without(self, table_rows: Collection[int]) -> "Sample":
        kept = ~np.isin(self.rows, list(table_rows))
        columns = {name: column[kept] for name, column in self.columns.items()}
        off = tuple(self.rows[~kept].tolist())
        return replace(self, columns=columns, rows=self.rows[kept], off=off)


def take_sample(table: Table, names: Sequence[str]) -> Sample:
    cells = np.array([table.numbers(name) for name in names])
    gaps = np.isnan(cells)
    complete = ~gaps.any(axis=0)
    first_gaps = zip(np.flatnonzero(~complete), gaps[:, ~complete].argmax(axis=0), strict=True)
    return Sample(
        table,
        dict(zip(names, cells[:, complete], strict=True)),
        np.flatnonzero(complete),
        tuple((int(row), names[column]) for row, column in first_gaps),
    )


def choose_model(table: Table, text: str | None = None) -> Model:
    """The model that `text` states, else the last numeric column on the first."""
    numeric = table.numeric_names
    if text is None:
        if len(numeric) < 2:
            raise UserError(
                msg(
                    "{source}: a regression needs two columns of numbers, and this has {count}. "
                    "The columns found are: {names}. If they were split wrongly, use --delimiter.",
                    source=table.source,
                    count=len(numeric),
                    names=quoted_names(table.names),
                )
            )
        return Model(Term(numeric[-1]), (Term(numeric[0]),))
    try:
        model = parse_model(unicodedata.normalize("NFC", text))
    except ExpressionError as error:
        raise UserError(error.message) from None
    if model.kept is not None:
        raise UserError(
            msg("A condition after | works only in exercises. Remove it from the model.")
        )
    response, *terms = (
        replace(term, column=_find_column(table, term.column))
        for term in (model.response, *model.terms)
    )
    return Model(response, tuple(terms), model.intercept)


def _find_column(table: Table, name: str) -> str:
    alike = [one for one in table.names if one == name] or [
        one for one in table.names if one.casefold() == name.casefold()
    ]
    if len(alike) == 1 and alike[0] in table.numeric_names:
        return alike[0]
    names = quoted_names(table.numeric_names)
    if len(alike) == 1:
        raise UserError(
            msg(
                "The column “{name}” does not hold numbers. Those that do are: {names}.",
                name=name,
                names=names,
            )
        )
    if close := _nearest(name, table.numeric_names):
        raise UserError(
            msg(
                "There is no column “{name}”. Did you mean {close}?",
                name=name,
                close=_as_typed(close),
            )
        )
    raise UserError(
        msg(
            "There is no column “{name}”. The columns of numbers are: {names}.",
            name=name,
            names=names,
        )
    )


def _nearest(name: str, columns: Sequence[str]) -> str | None:
    """People leave out a heading's accents and its unit."""
    spellings = {fold(re.split(r"[(\[]", column)[0]): column for column in reversed(columns)}
    spellings |= {fold(column): column for column in columns}
    close = difflib.get_close_matches(fold(name), spellings, n=1)
    return spellings[close[0]] if close else None


def _as_typed(name: str) -> str:
    return name if re.fullmatch(NAME, name) and name not in WORDS else f"`{name}`"


def quoted_names(names: Sequence[str], most: int = 20) -> str:
    """As they are typed in a model."""
    return ", ".join(map(_as_typed, names[:most])) + "…" * (len(names) > most) or "—"


def formula(model: Model) -> str:
    """Text that `parse_model` reads back."""

    def written(term: Term) -> str:
        base = f"log({_as_typed(term.column)})" if term.log else _as_typed(term.column)
        return base if term.power == 1 else f"{base}^{term.power}"

    terms = ["0"] * (not model.intercept) + [written(term) for term in model.terms]
    return f"{written(model.response)} ~ {' + '.join(terms)}"
