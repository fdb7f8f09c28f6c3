"""Statistics that say how plain a pattern in a residual plot is."""

import math

import numpy as np

from tutor.stats.solver import Column, solve


def detrend(values: Column, x: Column) -> Column:
    """What a line on x leaves of the values, scaled to a standard deviation of 1."""
    resid = solve([x], values).resid
    return resid / float(resid.std(ddof=1))


def curvature(resid: Column, x: Column) -> float:
    """The share of the residuals' variation that a parabola in x explains."""
    centred = x - x.mean()
    return solve([centred, centred**2], resid).r2


def funnel(resid: Column, x: Column) -> float:
    """The spread of the residuals in the right third of the plot over that in the left third."""
    third = max(len(x) // 3, 1)
    squares = resid[np.argsort(x, kind="stable")] ** 2
    return float(np.sqrt(squares[-third:].sum() / squares[:third].sum()))


def separation(resid: Column) -> float:
    """The share of the variation that lies between an upper and a lower group, at the best cut.

    Normal noise gives about 0.64, and two thin bands nearly 1.
    """
    n = len(resid)
    if n < 2:
        return math.nan
    centred = np.sort(resid) - resid.mean()
    below = np.arange(1, n)
    between = np.cumsum(centred)[:-1] ** 2 * n / (below * (n - below))
    return float(between.max() / (centred @ centred))
