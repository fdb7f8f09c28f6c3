"""The author's live view of a file."""
