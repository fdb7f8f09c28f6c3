"""Rounding as it is taught: ties go away from zero."""

import math

# 2.675 is stored as 2.67499…; a value this close to a tie, relatively, is taken to be one.
TIE_SLACK = 1e-14


def round_half_away(value: float, decimals: int = 0) -> float:
    scale = 10.0 ** min(decimals, 300)
    scaled = abs(value) * scale
    if not scaled < 1e13:
        return round(value, decimals) + 0.0 if math.isfinite(value) else value
    return math.copysign(math.floor(scaled * (1 + TIE_SLACK) + 0.5) / scale, value) + 0.0


def decimals_for(value: float, significant: int) -> int:
    """The decimals that give `value` so many significant digits. Never negative."""
    if value == 0 or not math.isfinite(value):
        return 0
    return max(0, significant - 1 - math.floor(math.log10(abs(value)) + 1e-12))


def fewest_decimals(value: float, at_most: int) -> int:
    """`at_most`, less the trailing zeros that an exact value does not need."""
    for decimals in range(at_most):
        if math.isclose(round(value, decimals), value, rel_tol=1e-12):
            return decimals
    return at_most
