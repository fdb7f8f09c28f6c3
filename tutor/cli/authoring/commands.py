"""The commands that cli/main.py looks for here."""

from tutor.cli.authoring.checking import check_command

__all__ = ["check_command"]
