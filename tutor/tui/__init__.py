"""Screens and widgets; the only importer of Textual."""
