"""The comments by which a translation remembers the source text that it was made from.

    # [en 1a2b3c] The source text, for the translator to read.
    title: Il testo tradotto

Once the source has changed, `translate` keeps the former line as `# [old …]` until the
translator deletes it. A text is out of date while any fingerprint above it is not the source's.
"""

import hashlib
import re
from collections.abc import Sequence

OLD = "old"
_MARK = re.compile(r"\s*# \[(\w+) ([0-9a-f]{6})\] ?(.*)")


def fingerprint(text: str) -> str:
    """Wrapping a text anew does not change it."""
    return hashlib.sha256(" ".join(text.split()).encode()).hexdigest()[:6]


def mark(label: str, text: str) -> str:
    return f"# [{label} {fingerprint(text)}] {' '.join(text.split())}"


def is_mark(comment: str) -> bool:
    return bool(_MARK.fullmatch(comment))


def outdated_marks(comments: Sequence[str], source_text: str) -> list[str]:
    """Those of other source texts than this one, relabelled as old."""
    found = filter(None, map(_MARK.fullmatch, comments))
    current = fingerprint(source_text)
    return [f"# [{OLD} {one[2]}] {one[3]}" for one in found if one[2] != current]


def comments_above(lines: Sequence[str], line: int) -> list[str]:
    """Between this line, counted from 1, and the content before it."""
    comments: list[str] = []
    indent = len(lines[line - 1]) - len(lines[line - 1].lstrip())
    for above in reversed(lines[: line - 1]):
        text = above.lstrip()
        # A deeper `#` may be a line of the `|` block before.
        if text and not (text.startswith("#") and len(above) - len(text) <= indent):
            break
        comments[:0] = [text.rstrip()] * bool(text)
    return comments
