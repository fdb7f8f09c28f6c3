"""`residuo fit`: the solver on a user's table."""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click

from tutor.i18n import Locale, UserError

MARKS = {"point": ".", "comma": ",", ".": ".", ",": ","}
DELIMITERS = {"comma": ",", "semicolon": ";", "tab": "\t", "\\t": "\t", "space": " "}


def fit_command(locale: Locale) -> click.Command:
    t = locale.t

    @click.command(
        short_help=t("Fit, check and forecast with your own data."),
        help=t(
            "Fit a regression to a CSV, TSV or xlsx file, and explain it. With no file, open a "
            "screen where you can choose one, or type or paste rows."
        ),
    )
    @click.argument("file", required=False, type=Path, metavar=t("[FILE]"))
    @click.option(
        "--model",
        metavar=t("MODEL"),
        help=t(
            "Such as 'y ~ a + b' or 'log(y) ~ x', with a name that has spaces between backticks. "
            "The default is the last numeric column on the first."
        ),
    )
    @click.option(
        "--at",
        multiple=True,
        metavar="X",
        help=t("Predict at this value. For several variables, write 'a=1; b=2'."),
    )
    @click.option(
        "--level",
        metavar=t("LEVEL"),
        help=t("The confidence level. The default is {level}.", level=0.95),
    )
    @click.option("--compare", is_flag=True, help=t("Set six curves side by side."))
    @click.option("--json", "as_json", is_flag=True, help=t("Print the figures as JSON."))
    @click.option("--screen", is_flag=True, help=t("Open the file in the interactive screen."))
    @click.option(
        "--decimal",
        metavar="point|comma",
        callback=_one_of(MARKS, locale),
        help=t("The file's decimal mark, where its numbers leave that open."),
    )
    @click.option(
        "--delimiter",
        metavar=t("SIGN"),
        callback=_one_of(DELIMITERS | {sign: sign for sign in ",;\t |:"}, locale),
        help=t("What separates the cells: {choices}.", choices="comma, semicolon, tab, space, |"),
    )
    @click.option("--sheet", metavar=t("SHEET"), help=t("The workbook's sheet, by name or number."))
    @click.option(
        "--header",
        type=click.IntRange(min=0),
        metavar="N",
        help=t("The line that names the columns; 0 if none does."),
    )
    def fit(
        file: Path | None,
        model: str | None,
        at: tuple[str, ...],
        level: str | None,
        compare: bool,
        as_json: bool,
        screen: bool,
        decimal: str | None,
        delimiter: str | None,
        sheet: str | None,
        header: int | None,
    ) -> None:
        from tutor.analysis.curves import compare_curves
        from tutor.analysis.figures import figures
        from tutor.analysis.forecast import forecast_at
        from tutor.analysis.regression import DEFAULT_LEVEL, regress
        from tutor.analysis.report import build_report
        from tutor.analysis.sample import choose_model, take_sample
        from tutor.analysis.sentences import reading_sentences
        from tutor.analysis.typed import read_level, read_point
        from tutor.cli.analysis.printing import print_report
        from tutor.tables.reading import ReadOptions, read_table

        options = ReadOptions(decimal, delimiter, sheet, header)
        if file is None or screen:
            if model or at or level or compare or as_json:
                raise click.UsageError(
                    t("These options are for the printed report. Give a file, and no --screen.")
                )
            if not (sys.stdin.isatty() and sys.stdout.isatty()):
                raise click.UsageError(
                    t("The screen needs a terminal. Give a file to get a printed report.")
                )
            from tutor.tui.app import run
            from tutor.tui.fit.screen import FitScreen

            run(locale, lambda: FitScreen(file, options))
            return

        with _usage_of("--level", locale):
            confidence = DEFAULT_LEVEL if level is None else read_level(level, locale.decimal_mark)
        table = read_table(file, locale.language, options)
        chosen = choose_model(table, model)
        with _usage_of("--at", locale):
            point = read_point(";".join(at), chosen.predictors, locale.decimal_mark) if at else None
        sample = take_sample(table, chosen.columns)
        try:
            regression = regress(chosen, sample, confidence)
        except UserError as error:
            # What was skipped is often the real cause.
            raise UserError(*reading_sentences(sample), *error.messages) from None
        forecast = forecast_at(regression, point) if point else None
        comparison = compare_curves(chosen, sample, confidence, point) if compare else None
        if as_json:
            found = figures(regression, forecast, comparison, locale)
            click.echo(json.dumps(found, ensure_ascii=False, allow_nan=False))
        else:
            print_report(build_report(regression, forecast, comparison, locale), locale)

    return fit


def _one_of(meanings: dict[str, str], locale: Locale) -> Callable[..., Any]:
    def convert(_context: click.Context, _option: click.Parameter, word: str | None) -> str | None:
        if word is not None and word.lower() not in meanings:
            words = ", ".join(filter(str.isalpha, meanings))
            raise click.BadParameter(locale.t("Choose one of: {words}.", words=words))
        return word and meanings[word.lower()]

    return convert


@contextmanager
def _usage_of(option: str, locale: Locale) -> Iterator[None]:
    try:
        yield
    except UserError as error:
        raise click.BadParameter(locale.say(error.messages[0]), param_hint=option) from None
