"""The polynomial trap: a closer fit to the data, and worse forecasts."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Self

import numpy as np

from tutor.analysis.labs.experiment import (
    Challenge,
    Columns,
    Dial,
    Experiment,
    Reading,
    Room,
    series,
    stops,
)
from tutor.exercise.page import Grid
from tutor.i18n import Locale, Message, Rounded, msg
from tutor.plots.description import Curve, Plot, Points
from tutor.stats.solver import Column, Fit, solve

X = np.arange(1.0, 11.0)
HELD_OUT_X = X[:-1] + 0.5
DEGREES = range(1, len(X))
TRUE_DEGREE, NOISE = 2, 4.0
X_RANGE, Y_RANGE = (0.5, 13.0), (0.0, 100.0)
CURVE_X = np.linspace(*X_RANGE, 126)
TARGET = Dial("target", msg("Forecast at x"), stops(1, 13, 0.5), 1)
DEGREE = Dial("degree", msg("Degree k"), DEGREES)
FAR = 12.0
TWO_PLOTS_HEIGHT = 26


def truth(x: Column) -> Column:
    return 10 + 11 * x - 0.5 * x**2


def _powers(x: Column, degree: int) -> list[Column]:
    centred = x - X.mean()
    return [centred**power for power in range(1, degree + 1)]


@dataclass(frozen=True, eq=False)
class Trial:
    """One set of data, fitted with every degree."""

    held_out: Column
    fits: dict[int, Fit]

    def forecast(self, degree: int, x: Column) -> Column:
        return self.fits[degree].predict(_powers(x, degree)).y0

    def forecast_at(self, degree: int, x: float) -> float:
        return float(self.forecast(degree, np.array([x]))[0])

    def held_out_rmse(self, degree: int) -> float:
        return math.sqrt(((self.held_out - self.forecast(degree, HELD_OUT_X)) ** 2).mean())

    def is_typical(self) -> bool:
        """Ten points can be lucky. A lab has one try, so it shows what usually happens."""
        errors = {degree: self.held_out_rmse(degree) for degree in DEGREES}
        return (
            all(errors[TRUE_DEGREE] + 0.1 < errors[k] for k in DEGREES if k != TRUE_DEGREE)
            and errors[DEGREES[-1]] > 1.5 * errors[TRUE_DEGREE]
            and self.fits[DEGREES[-2]].adj_r2 < self.fits[TRUE_DEGREE].adj_r2
            and abs(self.forecast_at(DEGREES[-1], FAR)) > 1000
        )


@lru_cache(maxsize=4)
def _trial(seed: int) -> Trial:
    random = np.random.default_rng(seed)
    while True:
        y, held_out = (random.normal(truth(x), NOISE) for x in (X, HELD_OUT_X))
        trial = Trial(held_out, {degree: solve(_powers(X, degree), y) for degree in DEGREES})
        if trial.is_typical():
            return trial


@dataclass(frozen=True)
class Polynomial(Experiment):
    degree: int = 1
    target: float = FAR

    @property
    def trial(self) -> Trial:
        return _trial(self.seed)

    @property
    def forecast(self) -> float:
        return self.trial.forecast_at(self.degree, self.target)

    def about(self) -> Message:
        return msg(
            "The curve is fitted to the ten points ● and never sees the points ○, which test it. "
            "All come from one parabola, plus noise. Click the plot to move the forecast ◆."
        )

    def dials(self) -> Sequence[Dial]:
        return TARGET, DEGREE

    def dragged(self, x: float, y: float, grip: float) -> Self:
        return replace(self, target=TARGET.nearest(x))

    def plots(self, locale: Locale, room: Room) -> Columns:
        t, trial = locale.t, self.trial
        points = (
            Points(series(X), series(trial.fits[1].y), label=t("training")),
            Points(series(HELD_OUT_X), series(trial.held_out), "other", t("test")),
            Points((self.target,), (self.forecast,), "marked"),
        )
        curves = (
            Curve(series(CURVE_X), series(trial.forecast(self.degree, CURVE_X))),
            Curve((self.target, self.target), Y_RANGE, "guide"),
        )
        fit = Plot("forecast", "x", "y", points, curves, x_range=X_RANGE, y_range=Y_RANGE)
        return [[fit, self._errors(locale)] if room.height >= TWO_PLOTS_HEIGHT else [fit]]

    def _errors(self, locale: Locale) -> Plot:
        t, trial, degrees = locale.t, self.trial, DEGREES[: self.degree]
        trained = series(trial.fits[degree].rmse for degree in degrees)
        tested = series(map(trial.held_out_rmse, degrees))
        across = series(degrees)
        return Plot(
            "errors",
            locale.say(DEGREE.label),
            "RMSE",
            (
                Points(across, trained, label=t("training")),
                Points(across, tested, "other", t("test")),
            ),
            (Curve(across, trained), Curve(across, tested)),
            x_range=(DEGREES[0], DEGREES[-1]),
            y_range=(0, max(map(trial.held_out_rmse, DEGREES))),
        )

    def _names(self, locale: Locale) -> tuple[str, ...]:
        return "R²", locale.t("adj. R²"), "RMSE ○", f"ŷ({locale.number(self.target)})"

    def _figures(self, degree: int, locale: Locale) -> tuple[str, ...]:
        fit, number = self.trial.fits[degree], locale.number
        return (
            number(fit.r2, 3),
            number(fit.adj_r2, 3),
            number(self.trial.held_out_rmse(degree), 1),
            number(self.trial.forecast_at(degree, self.target), 0),
        )

    def readings(self, locale: Locale) -> Sequence[Reading]:
        figures = zip(self._names(locale), self._figures(self.degree, locale), strict=True)
        return [Reading(name, figure) for name, figure in figures]

    def table(self, locale: Locale) -> tuple[Grid, str]:
        rows = tuple((str(k), *self._figures(k, locale)) for k in DEGREES[: self.degree])
        return Grid(("k", *self._names(locale)), rows), locale.t("RMSE ○: error on the test points")


def challenges(seed: int) -> Sequence[Challenge[Polynomial]]:
    line, highest = Polynomial(seed), Polynomial(seed, DEGREES[-1])
    trial = line.trial
    return [
        Challenge(
            start=line,
            question=msg(
                "The curve is fitted to ten points ●. What does R² do as the degree rises?"
            ),
            options=[
                msg("It peaks at the right degree, then falls"),
                msg("It never falls, and reaches 1"),
                msg("It levels off below 1, because of the noise"),
            ],
            right=1,
            task=msg("Raise the degree to 9, one step at a time. Compare R² with adjusted R²."),
            reached=lambda curve: curve.degree == DEGREES[-1],
            example=highest,
            finding=lambda _: msg(
                "A new term can never raise SSE, and ten coefficients pass through ten points, noise "
                "and all. Adjusted R² charges for each term; at degree 9 it is undefined, as no "
                "degrees of freedom are left."
            ),
        ),
        Challenge(
            start=highest,
            question=msg("The points ○ were kept out of the fit. Which degree predicts them best?"),
            options=[
                msg("A low degree that follows the bend"),
                msg("Degree 9, which has the highest R²"),
                msg("Degree 1, because simplest is always best"),
            ],
            right=0,
            task=msg("Lower the degree to the one with the smallest RMSE ○."),
            reached=lambda curve: curve.degree == TRUE_DEGREE,
            example=replace(line, degree=TRUE_DEGREE),
            finding=lambda _: msg(
                "Degree 2 has a test error of {best}; degree 9 has {worst}. The extra terms fit the "
                "noise, which new points do not share. That is overfitting, and R² cannot see it.",
                best=Rounded(trial.held_out_rmse(TRUE_DEGREE), 1),
                worst=Rounded(trial.held_out_rmse(DEGREES[-1]), 1),
            ),
        ),
        Challenge(
            start=replace(highest, target=10.0),
            question=msg(
                "Degree 9 has R² = 1, and the data end at x = 10. How good is its forecast at x = 12?"
            ),
            options=[msg("Almost exact"), msg("Off by about 10"), msg("Off by hundreds or more")],
            right=2,
            task=msg("Keep degree 9 and move the forecast to x = 12."),
            reached=lambda curve: curve.degree == DEGREES[-1] and curve.target == FAR,
            example=highest,
            finding=lambda curve: msg(
                "It forecasts {wild}, where the true mean is {true} and degree 2 gives {tame}. "
                "Beyond the data nothing holds the high powers back. R² says nothing about forecasts "
                "out there.",
                wild=Rounded(curve.forecast, 0),
                true=Rounded(float(truth(np.array(FAR))), 0),
                tame=Rounded(trial.forecast_at(TRUE_DEGREE, FAR), 0),
            ),
        ),
    ]
