"""The commands that set, take, mark and export coursework."""
