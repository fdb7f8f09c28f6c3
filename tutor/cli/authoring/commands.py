"""The commands that cli/main.py looks for here."""

from tutor.cli.authoring.checking import check_command, preview_command
from tutor.cli.authoring.packs import pack_command
from tutor.cli.authoring.writing import new_command, schema_command, translate_command

__all__ = [
    "check_command",
    "new_command",
    "pack_command",
    "preview_command",
    "schema_command",
    "translate_command",
]
