"""Gettext catalogues. In a checkout they are compiled on first use, like bytecode."""

import contextlib
import gettext
import io
from functools import cache
from pathlib import Path

from tutor.files import shipped_folder, write_whole
from tutor.i18n.languages import SOURCE_LANGUAGE

DOMAIN = "residuo"
COMPILED = f"LC_MESSAGES/{DOMAIN}.mo"


def compile_catalogues(folder: Path) -> bytes:
    """One .mo file from all of a language's .po files."""
    from babel.messages.catalog import Catalog
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    merged = Catalog(locale=folder.name, fuzzy=False)
    for path in sorted(folder.glob("*.po")):
        with path.open("rb") as file:
            for entry in read_po(file, locale=folder.name):
                if entry.id and entry.string:
                    merged.add(entry.id, entry.string)
    compiled = io.BytesIO()
    write_mo(compiled, merged)
    return compiled.getvalue()


@cache
def catalogue(language: str) -> gettext.NullTranslations:
    if language == SOURCE_LANGUAGE:
        return gettext.NullTranslations()
    folder = shipped_folder("locales") / language
    compiled = folder / COMPILED
    edited = max((path.stat().st_mtime for path in folder.glob("*.po")), default=0.0)
    if compiled.exists() and compiled.stat().st_mtime >= edited:
        # click asks gettext for the same file, which is then parsed only once.
        return gettext.translation(DOMAIN, folder.parent, [language])
    content = compile_catalogues(folder)
    with contextlib.suppress(OSError):
        write_whole(compiled, content)
    return gettext.GNUTranslations(io.BytesIO(content))
