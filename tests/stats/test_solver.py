import math
import re

import numpy as np
import pytest
import statsmodels.api as sm
from hypothesis import given
from hypothesis import strategies as st

from tutor.stats.solver import CollinearError, NotFiniteError, TooFewRowsError, solve

NIST_DEGREES = {"Filip": 10, "Norris": 1, "NoInt1": 1, "NoInt2": 1, "Pontius": 2, "Longley": None}
NIST_DEGREES |= {f"Wampler{number}": 5 for number in range(1, 6)}


@given(st.integers(0, 10**6), st.integers(1, 4), st.integers(3, 30), st.booleans())
def test_agrees_with_statsmodels(seed, k, spare_rows, intercept):
    chance = np.random.default_rng(seed)
    x = chance.normal(5, 10.0 ** chance.integers(-1, 3, k), (k + spare_rows, k))
    y = x @ chance.normal(size=k) + chance.normal(3, 2, len(x))
    design = sm.add_constant(x) if intercept else x
    oracle, fit = sm.OLS(y, design).fit(), solve(list(x.T), y, intercept=intercept)
    influence, positions = oracle.get_influence(), range(k + intercept)
    predicted = oracle.get_prediction(design)
    pairs = [
        (fit.coefficients, oracle.params),
        (fit.standard_errors, oracle.bse),
        ([fit.p_value(j) for j in positions], oracle.pvalues),
        ([fit.ci(j, 0.9) for j in positions], oracle.conf_int(0.1)),
        ([fit.r2, fit.adj_r2, fit.s2], [oracle.rsquared, oracle.rsquared_adj, oracle.scale]),
        ([fit.f_stat, fit.p_f], [oracle.fvalue, oracle.f_pvalue]),
        (fit.leverage, influence.hat_matrix_diag),
        (fit.rstandard, influence.resid_studentized_internal),
        (fit.cook, influence.cooks_distance[0]),
        (fit.loo_resid, influence.resid_press),
        (fit.predict(list(x.T)).se_mean, predicted.se_mean),
        (fit.predict(list(x.T)).se_pred, predicted.se_obs),
    ]
    for ours, theirs in pairs:
        np.testing.assert_allclose(ours, theirs, rtol=1e-6, atol=1e-10)


def correct_digits(value, certified):
    error = abs(value - certified) / (abs(certified) or 1)
    return -math.log10(max(error, 1e-15))


@pytest.mark.parametrize(("name", "degree"), NIST_DEGREES.items())
def test_nist_sets_to_five_and_a_half_digits(reference, name, degree):
    text = (reference / "nist" / f"{name}.dat").read_text("utf-8")
    first, last = map(int, re.search(r"Data\s+\(lines (\d+) to (\d+)", text).groups())
    y, *columns = np.loadtxt(text.splitlines()[first - 1 : last]).T
    terms = [columns[0] ** power for power in range(1, degree + 1)] if degree else columns
    fit = solve(terms, y, intercept=not name.startswith("NoInt"))
    estimates = np.array(re.findall(r"^\s+B\d+\s+(\S+)\s+(\S+)", text, re.MULTILINE), dtype=float)
    s = float(re.search(r"Residual\s+Standard Deviation\s+(\S+)", text)[1])
    r2 = float(re.search(r"R-Squared\s+(\S+)", text)[1])
    ours = [*fit.coefficients, *fit.standard_errors, fit.s, fit.r2]
    certified = [*estimates[:, 0], *estimates[:, 1], s, r2]
    digits = min(correct_digits(a, b) for a, b in zip(ours, certified, strict=True))
    print(name, round(digits, 1))
    assert digits >= 5.5


def test_a_polynomial_through_every_point_has_no_adjusted_r2():
    quarter, revenue = np.arange(1.0, 7), np.array([120.0, 135, 160, 200, 250, 310])
    fit = solve([quarter**power for power in range(1, 6)], revenue)
    assert fit.r2 == 1
    assert math.isnan(fit.adj_r2)
    assert fit.predict([np.array([8.0**power]) for power in range(1, 6)]).y0 == pytest.approx(575)


@pytest.mark.parametrize(
    ("terms", "error"),
    [
        ([[2, 2, 2]], CollinearError),
        ([[0, 0, 0]], CollinearError),
        ([[1, 2, 4], [2, 4, 8]], CollinearError),
        ([[1, 2, 4], [1, 0, 1], [5, 1, 1]], TooFewRowsError),
        ([[1, 2, math.nan]], NotFiniteError),
    ],
)
def test_data_that_decide_no_fit_are_refused(terms, error):
    with pytest.raises(error):
        solve(list(np.array(terms, dtype=float)), np.array([1.0, 3, 2]))
