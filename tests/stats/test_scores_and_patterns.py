import numpy as np
import pytest
import statsmodels.api as sm
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from tutor.stats import patterns, scores

seeds = st.integers(0, 10**6)


@given(seeds)
def test_auc_is_mann_whitneys_u_and_the_area_under_the_curve(seed):
    outcome = np.array([0.0] * 7 + [1.0] * 5)
    score = np.random.default_rng(seed).integers(0, 6, 12) + outcome
    expected = stats.mannwhitneyu(score[7:], score[:7]).statistic / 35
    x, y = scores.roc_curve(outcome, score)
    assert scores.auc(outcome, score) == pytest.approx(expected)
    assert np.sum(np.diff(x) * (y[1:] + y[:-1]) / 2) == pytest.approx(expected)


def test_calibration_groups_equal_scores():
    outcome, score = np.array([0.0, 1, 1, 1, 0, 1]), np.array([0.2, 0.2, 0.9, 0.9, 0.9, 0.9])
    np.testing.assert_allclose(scores.calibration_points(outcome, score), [[0.2, 0.9], [0.5, 0.75]])


@given(seeds)
def test_pattern_statistics_match_their_definitions(seed):
    x, e = np.arange(12.0), np.random.default_rng(seed).normal(size=12)
    parabola = sm.OLS(e, np.vander(x, 3)).fit()
    ordered = np.sort(e)
    within = min(
        cut * ordered[:cut].var() + (12 - cut) * ordered[cut:].var() for cut in range(1, 12)
    )
    assert patterns.curvature(e, x) == pytest.approx(parabola.rsquared)
    assert patterns.funnel(e, x) == pytest.approx(np.linalg.norm(e[8:]) / np.linalg.norm(e[:4]))
    assert patterns.separation(e) == pytest.approx(1 - within / (12 * e.var()))
    left = patterns.detrend(e, x)
    assert [*np.polyfit(x, left, 1), left.std(ddof=1)] == pytest.approx([0, 0, 1], abs=1e-9)
