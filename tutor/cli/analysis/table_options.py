"""The options that say how a table is read, for `fit` and `new --from`."""

from collections.abc import Callable
from typing import Any, TypeVar

import click

from tutor.cli.learning import WholeNumber
from tutor.i18n import Locale

MARKS = {"point": ".", "comma": ",", ".": ".", ",": ","}
DELIMITERS = {"comma": ",", "semicolon": ";", "tab": "\t", "\\t": "\t", "space": " "}
MOST_HEADER_LINE = 250_000

Function = TypeVar("Function", bound=Callable[..., Any])


def table_options(locale: Locale) -> Callable[[Function], Function]:
    """The command gets `decimal`, `delimiter`, `sheet` and `header`, as ReadOptions takes them."""
    t = locale.t
    options = [
        click.option(
            "--decimal",
            metavar="point|comma",
            callback=_one_of(MARKS, locale),
            help=t("The file's decimal mark, where its numbers leave that open."),
        ),
        click.option(
            "--delimiter",
            metavar=t("SIGN"),
            callback=_one_of(DELIMITERS | {sign: sign for sign in ",;\t |:"}, locale),
            help=t(
                "What separates the cells: {choices}.", choices="comma, semicolon, tab, space, |"
            ),
        ),
        click.option(
            "--sheet", metavar=t("SHEET"), help=t("The workbook's sheet, by name or number.")
        ),
        click.option(
            "--header",
            type=WholeNumber(locale, 0, MOST_HEADER_LINE),
            metavar="N",
            help=t("The line that names the columns; 0 if none does."),
        ),
    ]

    def decorate(command: Function) -> Function:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


def _one_of(meanings: dict[str, str], locale: Locale) -> Callable[..., str | None]:
    def convert(_context: click.Context, _option: click.Parameter, word: str | None) -> str | None:
        if word is not None and word.lower() not in meanings:
            words = ", ".join(filter(str.isalpha, meanings))
            raise click.BadParameter(locale.t("Choose one of: {words}.", words=words))
        return word and meanings[word.lower()]

    return convert
