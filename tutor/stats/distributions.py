"""The normal, t, χ² and F distributions. Each gives nan outside its domain."""

import math
from functools import lru_cache
from typing import Any


def _special() -> Any:
    # scipy takes longer to import than most exercises take to draw, and many never need it.
    from scipy import special

    return special


def normal_cdf(z: float) -> float:
    return 0.5 * math.erfc(-z / math.sqrt(2))


@lru_cache(maxsize=256)
def normal_quantile(p: float) -> float:
    return float(_special().ndtri(p))


def t_tail(t: float, df: float) -> float:
    """P(T > t)."""
    return float(_special().stdtr(df, -t))


@lru_cache(maxsize=1024)
def t_quantile(p: float, df: float) -> float:
    return float(_special().stdtrit(df, p))


@lru_cache(maxsize=1024)
def chi2_quantile(p: float, df: float) -> float:
    """The value with probability `p` to its left."""
    return float(_special().chdtri(df, 1 - p))


def f_tail(f: float, df_numerator: float, df_denominator: float) -> float:
    """P(F > f)."""
    return float(_special().fdtrc(df_numerator, df_denominator, f))
