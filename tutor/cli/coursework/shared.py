"""What the coursework commands have in common."""

import contextlib
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

import click
from click.core import ParameterSource

from tutor.i18n import Locale
from tutor.i18n.languages import find_language
from tutor.i18n.messages import printable
from tutor.study.settings import load_settings

MOST_VARIANTS = 5000


def say(text: str) -> None:
    click.echo(printable(text))


def warn(text: str) -> None:
    click.echo(printable(text), err=True)


@contextlib.contextmanager
def progress(label: str, length: int) -> Iterator[Callable[[], None]]:
    """Gives the function to call after each step."""
    with click.progressbar(
        length=length,
        label=label,
        show_pos=True,
        width=0,
        file=sys.stderr,
        hidden=not sys.stderr.isatty(),
    ) as bar:
        yield lambda: bar.update(1)


def course_locale(locale: Locale, own_language: str | None) -> Locale:
    """A quiz's own language gives way to --lang and to a saved choice, but not to the system's."""
    asked = click.get_current_context().get_parameter_source("lang") == ParameterSource.COMMANDLINE
    settings, own = load_settings(), find_language(own_language or "")
    return locale if asked or settings.language or not own else settings.locale(own)


def check_suffix(path: Path, option: str, locale: Locale, *suffixes: str) -> None:
    """This also keeps a slip from replacing a key, a sheet or a hand-in."""
    if path.suffix.lower() not in suffixes:
        raise click.BadParameter(
            locale.t("The file's name must end in {endings}.", endings=" / ".join(suffixes)),
            param_hint=option,
        )
