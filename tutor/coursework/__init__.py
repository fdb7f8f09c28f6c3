"""Assign, mark and export."""
