"""`residuo check`."""

from __future__ import annotations

import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from tutor.i18n import Locale
from tutor.i18n.messages import printable

if TYPE_CHECKING:
    from tutor.authoring.report import Report

DEFAULT_VARIANTS = 200
MOST_VARIANTS = 10_000


def print_problems(report: Report, locale: Locale, *, err: bool = False) -> None:
    from tutor.authoring.report import severity_word

    for problem in report.problems:
        colour = "red" if problem.severity == "error" else "yellow"
        place = click.style(printable(f"{problem.file}:{problem.line}:"), bold=True)
        severity = click.style(f"{severity_word(problem, locale)}:", fg=colour)
        code = click.style(f"[{problem.code}]", dim=True)
        click.echo(f"{place} {severity} {printable(locale.say(problem.message))} {code}", err=err)


def _print_report(report: Report, locale: Locale) -> None:
    for figures in report.figures:
        click.echo(printable("\n".join(figures.lines(locale))))
    if report.figures:
        click.echo()
    print_problems(report, locale)
    sign = "✗" if report.errors else "!" if report.problems else "✓"
    click.secho(f"{sign} {report.summary(locale)}", bold=True)


def check_command(locale: Locale) -> click.Command:
    t = locale.t

    @click.command(
        short_help=t("Find the faults in exercises, lessons and packs."),
        help=t(
            "Report every fault in a file or a pack, then play variants of each exercise and "
            "report what is unfair. The exit status is 1 if there is any error."
        ),
    )
    @click.argument(
        "paths",
        nargs=-1,
        required=True,
        type=Path,
        metavar=t("PATH..."),
        help=t("A YAML file, or a folder of them."),
    )
    @click.option(
        "--variants",
        type=click.IntRange(1, MOST_VARIANTS),
        default=DEFAULT_VARIANTS,
        metavar="N",
        help=t("How many variants of each exercise to play; else {count}.", count=DEFAULT_VARIANTS),
    )
    @click.option("--json", "as_json", is_flag=True, help=t("Print JSON."))
    def check(paths: tuple[Path, ...], variants: int, as_json: bool) -> None:
        from tutor.authoring.checking import Check

        work = Check(list(paths), variants)
        with click.progressbar(
            length=work.size,
            label=t("Playing variants"),
            file=sys.stderr,
            hidden=not sys.stderr.isatty(),
            show_eta=False,
        ) as bar:  # type: ignore[var-annotated]
            report = work.run(bar.update)
        if as_json:
            click.echo(printable(json.dumps(report.to_json(locale), ensure_ascii=False)))
        else:
            _print_report(report, locale)
        sys.exit(int(report.errors > 0))

    return check
