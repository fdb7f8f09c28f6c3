"""Rounding as it is taught: ties go away from zero."""

import math

# 2.675 is stored as 2.67499…; a value this close to a tie, relatively, is taken to be one.
TIE_SLACK = 1e-14


def round_half_away(value: float, decimals: int = 0) -> float:
    scale = 10.0**decimals if decimals < 300 else 1e300
    scaled = value * scale * (1 + TIE_SLACK)
    if 0 <= scaled < 1e13:
        return (scaled + 0.5) // 1 / scale
    if -1e13 < scaled < 0:
        return 0.0 - (0.5 - scaled) // 1 / scale
    return round(value, decimals) + 0.0 if math.isfinite(value) else value


def decimals_for(value: float, significant: int) -> int:
    """The decimals that give `value` so many significant digits. Never negative."""
    if value == 0 or not math.isfinite(value):
        return 0
    return max(0, significant - 1 - math.floor(math.log10(abs(value)) + 1e-12))


def fewest_decimals(value: float, at_most: int, at_least: int = 0) -> int:
    """`at_most`, less the trailing zeros that an exact value does not need."""
    size = abs(value)
    for decimals in range(at_least, min(at_most, 300)):
        scaled = size * 10.0**decimals
        if abs((scaled + 0.5) // 1 - scaled) <= 1e-12 * scaled:
            return decimals
    return at_most
