"""Random numbers that depend on nothing but a seed and a name.

numpy promises no stable stream across its versions; SHAKE-128 is a standard.
"""

import hashlib
import math
from collections.abc import Iterable

import numpy as np

from tutor.exercise.functions import Value
from tutor.stats.solver import Column


def uniforms(stream: str, count: int) -> Column:
    """Strictly between 0 and 1."""
    bits = np.frombuffer(hashlib.shake_128(stream.encode()).digest(8 * count), dtype="<u8")
    return ((bits >> np.uint64(12)).astype(np.float64) + 0.5) / 2.0**52


def shuffled(stream: str, items: Iterable[str]) -> tuple[str, ...]:
    return tuple(
        sorted(items, key=lambda item: hashlib.sha256(f"{stream}/{item}".encode()).digest())
    )


def draw_values(function: str, arguments: list[Value], stream: str, count: int) -> Column:
    u = uniforms(stream, count)
    drawn: Column
    if function == "integer":
        low, high = np.ceil(arguments[0]), np.floor(arguments[1])
        drawn = np.where(low <= high, low + np.floor(u * (high - low + 1)), math.nan)
    elif function == "uniform":
        drawn = arguments[0] + u * (arguments[1] - arguments[0])
    elif function == "normal":
        angle = 2 * math.pi * uniforms(f"{stream}/angle", count)
        drawn = arguments[0] + arguments[1] * np.sqrt(-2 * np.log(u)) * np.cos(angle)
    elif function == "bernoulli":
        drawn = (u < arguments[0]) * 1.0
    else:
        options = np.array([option + np.zeros(count) for option in arguments])
        drawn = options[(u * len(arguments)).astype(int), np.arange(count)]
    return drawn
