"""A table as it was read: its cells as text, and its columns as numbers on request."""

from dataclasses import dataclass
from functools import cached_property

from tutor.i18n import Locale, Message, Rounded, UserError, msg
from tutor.tables.cells import read_amount
from tutor.tables.columns import Survey, read_column, survey_column


@dataclass(frozen=True)
class Table:
    source: str
    """The file's name, for messages."""
    cells: dict[str, tuple[str, ...]]
    """Each column's text, by its name. Nothing is converted: `007` stays `007`."""
    lines: tuple[int, ...]
    """For each row, its line in the file or its row in the sheet."""
    header_line: int | None
    """None if there is no header; the columns are then A, B, C…"""
    notes: tuple[Message, ...] = ()
    """How the file was split, and what was left out."""
    other_sheets: tuple[str, ...] = ()
    decimal_mark: str | None = None
    """The mark that the user insists on."""
    likely_mark: str | None = None
    """The mark that the kind of file implies, where no cell proves one."""

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(self.cells)

    @cached_property
    def _surveys(self) -> dict[str, Survey]:
        return {name: survey_column(cells) for name, cells in self.cells.items()}

    @property
    def numeric_names(self) -> tuple[str, ...]:
        """The columns in which most of the filled cells are numbers."""
        return tuple(name for name, survey in self._surveys.items() if survey.numeric)

    def numbers(self, name: str) -> tuple[float, ...]:
        """With nan for a cell that is missing or is text. Refuses a column that is ambiguous."""
        return read_column(self.cells[name], self._surveys[name], self._mark(name))

    def reading_note(self, name: str) -> Message | None:
        """How a column was read, if none of its own cells settles that."""
        survey = self._surveys[name]
        if survey.doubtful is None or survey.proofs:
            return None
        cell = self.cells[name][survey.doubtful]
        if self._mark(name) in cell:
            return msg("In “{name}”, {cell} is read as having decimals.", name=name, cell=cell)
        return msg("In “{name}”, {cell} is read as thousands.", name=name, cell=cell)

    def _mark(self, name: str) -> str:
        survey, cells = self._surveys[name], self.cells[name]
        if self.decimal_mark:
            if survey.proofs and self.decimal_mark not in survey.proofs:
                return next(iter(survey.proofs))
            return self.decimal_mark
        if len(survey.proofs) == 2:
            raise UserError(
                msg(
                    "{source}: the column “{name}” mixes decimal marks: {point} on line "
                    "{point_line} and {comma} on line {comma_line}. Write them all alike.",
                    source=self.source,
                    name=name,
                    point=cells[survey.proofs["."]],
                    point_line=self.lines[survey.proofs["."]],
                    comma=cells[survey.proofs[","]],
                    comma_line=self.lines[survey.proofs[","]],
                )
            )
        if survey.proofs or survey.doubtful is None:
            return next(iter(survey.proofs), ".")
        elsewhere = {mark for other in self.numeric_names for mark in self._surveys[other].proofs}
        if len(elsewhere) == 1:
            return elsewhere.pop()
        if not elsewhere and self.likely_mark and self.likely_mark in cells[survey.doubtful]:
            return self.likely_mark
        raise AmbiguousColumnError(
            msg(
                "{source}:{line}: {cell} in the column “{name}” could have decimals or a "
                "thousands mark, and no other cell tells which. Name the decimal mark with "
                "--decimal point or --decimal comma, or save the file without thousands marks.",
                source=self.source,
                line=self.lines[survey.doubtful],
                cell=cells[survey.doubtful],
                name=name,
            ),
            name,
            cells[survey.doubtful],
        )


class AmbiguousColumnError(UserError):
    """Only the user can say which decimal mark is meant."""

    def __init__(self, message: Message, column: str, cell: str) -> None:
        super().__init__(message)
        self.column, self.cell = column, cell

    def reading(self, mark: str, locale: Locale) -> str:
        """The doubtful cell, if this is the decimal mark."""
        amount = read_amount(self.cell)
        assert amount
        return locale.number(Rounded.to_digits(amount.value(mark), 12))
