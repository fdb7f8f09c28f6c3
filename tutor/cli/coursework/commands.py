"""Where the main command finds `assign`, `take`, `mark` and `export`."""

from tutor.cli.coursework.assign import assign_command
from tutor.cli.coursework.export import export_command
from tutor.cli.coursework.mark import mark_command
from tutor.cli.coursework.take import take_command

__all__ = ["assign_command", "export_command", "mark_command", "take_command"]
