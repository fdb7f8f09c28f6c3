"""The way into a lab. Importing this costs nothing until one is opened."""

import random

from textual.screen import Screen


def open_lab(lab_id: str, seed: int | None = None) -> Screen[None]:
    """`lab_id` is a key of `LABS`. A seed makes the data repeatable."""
    from tutor.tui.labs.screen import LabScreen

    seeds = random.Random(seed)
    return LabScreen(lab_id, lambda: seeds.getrandbits(32))
