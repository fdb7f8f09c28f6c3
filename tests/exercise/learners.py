"""Simulated learners. They see what `show --json` prints, and do their own arithmetic."""

import math
import random
from collections import Counter
from decimal import ROUND_HALF_UP, Decimal

from scipy import stats

from tests.support import EXAMPLES, SAMPLES
from tutor.exercise.drawing import draw
from tutor.exercise.marking import mark_all
from tutor.exercise.records import variant_record
from tutor.i18n import Locale
from tutor.packs.loading import load_exercise

EXERCISES = [
    *(EXAMPLES / f"{name}.yaml" for name in ("minimal", "outlier", "rent", "slope-interval")),
    *sorted((SAMPLES / "promise").glob("*.yaml")),
]

# Where each mistake is made, and the parts in which it should be recognised.
MISTAKES = {
    "x_y_swapped": ("b1", ["b1", "b0"]),
    "slope_inverted": ("b1", ["b1", "b0"]),
    "not_centred": ("b1", ["b1", "b0"]),
    "intercept_plus": ("b0", ["b0"]),
    "means_swapped": ("b0", ["b0"]),
    "resid_reversed": ("e", ["e_i"]),
    "resid_from_mean": ("e", ["e_i"]),
    "r_sign_dropped": ("r", ["r"]),
    "r2_for_r": ("r", ["r"]),
    "unexplained_for_r2": ("r2", ["r2", "adj_r2"]),
    "r_for_r2": ("r2", ["r2", "adj_r2"]),
    "ssreg_over_sse": ("r2", ["r2"]),
    "percent_for_share": ("r2", ["r2"]),
    "plain_r2": ("adj_r2", ["adj_r2", "gain"]),
    "intercept_twice": ("adj_r2", ["adj_r2", "gain"]),
    "n_minus_k": ("adj_r2", ["adj_r2", "gain"]),
    "df_ratio_inverted": ("adj_r2", ["adj_r2"]),
    "divided_by_n_minus_1": ("s2", ["s", "z_i", "se_b1", "ci_b1", "pi_y0", "ci_mean"]),
    "divided_by_n": ("s2", ["s", "z_i", "se_b1", "ci_b1", "pi_y0", "ci_mean"]),
    "no_root": ("s", ["s"]),
    "divided_by_s2": ("z_i", ["z_i"]),
    "z_sign_dropped": ("z_i", ["z_i"]),
    "rstandard_for_z": ("z_i", ["z_i"]),
    "se_of_mean": ("se_b1", ["se_b1", "t_b1", "ci_b1"]),
    "sxx_without_root": ("se_b1", ["se_b1", "t_b1", "ci_b1"]),
    "tested_against_zero": ("t_b1", ["t_b1"]),
    "one_tail": ("p_b1", ["p_b1"]),
    "normal_for_t": ("t_crit", ["t_crit", "ci_b1", "pi_y0", "ci_mean"]),
    "one_sided": ("t_crit", ["t_crit", "ci_b1", "pi_y0", "ci_mean"]),
    "t_df_n_minus_1": ("t_crit", ["t_crit", "ci_b1", "pi_y0", "ci_mean"]),
    "mean_for_new_case": ("pi_y0", ["pi_y0"]),
    "new_case_for_mean": ("ci_mean", ["ci_mean"]),
    "distance_left_out": ("pi_y0", ["pi_y0", "ci_mean"]),
    "signs_kept": ("mae", ["mae"]),
    "rmse_for_mae": ("mae", ["mae"]),
}


def to_decimals(value, decimals):
    unit = Decimal(1).scaleb(-decimals)
    return float(Decimal(f"{value:.13e}").quantize(unit, ROUND_HALF_UP))


def to_digits(value, digits):
    return to_decimals(value, digits - 1 - Decimal(f"{value:.13e}").adjusted()) if value else 0.0


class Learner:
    """Works a regression by hand, with its own habits of rounding and its own formulas."""

    def __init__(self, record, chance, mistake=None, careful=False):
        self.chance, self.mistake, self.shown = chance, mistake, record["shown"]
        response, terms = record["model"].split(" ~ ")
        table = record["table"]
        self.k, self.resid_column = terms.count("+") + 1, table.get("resid")
        self.x, self.y = table.get(terms), table.get(response)
        self.n = len(self.y) if self.y else self.shown["n"]
        self.digits = None if careful else chance.choice([4, 4, 4, 5, 6, None])
        self.rounds_share = chance.choice([1, 1, 0.5])
        self.reworks = not mistake and self.x is not None and chance.random() < 0.2
        self.known = {}

    def keep(self, value):
        rounds = self.digits and self.chance.random() < self.rounds_share
        return to_digits(value, self.digits) if rounds else value

    def any_of(self, *ways):
        return self.chance.choice([way for way in ways if way])()

    def __getitem__(self, name):
        if name not in self.known:
            given = name in self.shown and not (self.reworks and hasattr(self, name))
            self.known[name] = self.shown[name] if given else getattr(self, name)()
        return self.known[name]

    def total(self, terms):
        return self.keep(math.fsum(map(self.keep, terms)))

    def x_mean(self):
        return self.keep(self.keep(math.fsum(self.x)) / self.n)

    def y_mean(self):
        return self.keep(self.keep(math.fsum(self.y)) / self.n)

    def centred(self, a, a_mean, b, b_mean):
        if self.chance.random() < 0.2:
            products = math.fsum(u * v for u, v in zip(a, b, strict=True))
            return self.keep(products - math.fsum(a) * math.fsum(b) / self.n)
        return self.total(
            self.keep(u - self[a_mean]) * self.keep(v - self[b_mean])
            for u, v in zip(a, b, strict=True)
        )

    def sxx(self):
        return self.centred(self.x, "x_mean", self.x, "x_mean")

    def sxy(self):
        return self.centred(self.x, "x_mean", self.y, "y_mean")

    def sst(self):
        return self.centred(self.y, "y_mean", self.y, "y_mean")

    def b1(self):
        if self.mistake == "x_y_swapped":
            return self.keep(self["sxy"] / self["sst"])
        if self.mistake == "slope_inverted":
            return self.keep(self["sxx"] / self["sxy"])
        if self.mistake == "not_centred":
            products = self.total(u * v for u, v in zip(self.x, self.y, strict=True))
            return self.keep(products / self.total(u * u for u in self.x))
        return self.keep(self["sxy"] / self["sxx"])

    def b0(self):
        if self.mistake == "means_swapped":
            return self.keep(self["x_mean"] - self.keep(self["b1"] * self["y_mean"]))
        sign = 1 if self.mistake == "intercept_plus" else -1
        return self.keep(self["y_mean"] + sign * self.keep(self["b1"] * self["x_mean"]))

    def predict(self, x):
        return self.keep(self["b0"] + self.keep(self["b1"] * x))

    def residuals(self):
        if self.resid_column and not (self.reworks and self.k == 1):
            return self.resid_column
        return [self.keep(v - self.predict(u)) for u, v in zip(self.x, self.y, strict=True)]

    def e_i(self):
        row = self.shown["i"] - 1
        if self.mistake == "resid_from_mean":
            return self.keep(self.y[row] - self["y_mean"])
        return self["residuals"][row] * (-1 if self.mistake == "resid_reversed" else 1)

    def r(self):
        r = self.keep(self["sxy"] / self.keep(math.sqrt(self.keep(self["sxx"] * self["sst"]))))
        return {"r_sign_dropped": abs(r), "r2_for_r": r * r}.get(self.mistake, r)

    def ssreg(self):
        return self.any_of(
            lambda: self.keep(self["b1"] * self["sxy"]),
            lambda: self.keep(self.keep(self["b1"] ** 2) * self["sxx"]),
            lambda: self.total(self.keep(self.predict(u) - self["y_mean"]) ** 2 for u in self.x),
        )

    def sse(self):
        line = self.x is not None
        return self.any_of(
            lambda: self.total(e * e for e in self["residuals"]),
            line and (lambda: self.keep(self["sst"] - self.keep(self["b1"] * self["sxy"]))),
            line and (lambda: self.keep(self["sst"] - self["ssreg"])),
            "r2" in self.known and (lambda: self.keep(self["sst"] * self.keep(1 - self["r2"]))),
        )

    def r2(self):
        line = self.x is not None
        r2 = self.any_of(
            lambda: self.keep(1 - self.keep(self["sse"] / self["sst"])),
            lambda: self.keep(self.keep(self["sst"] - self["sse"]) / self["sst"]),
            line and (lambda: self.keep(self["ssreg"] / self["sst"])),
            line and (lambda: self.keep(self["r"] ** 2)),
        )
        slips = {
            "unexplained_for_r2": 1 - r2,
            "r_for_r2": math.sqrt(abs(r2)),
            "ssreg_over_sse": r2 / (1 - r2),
            "percent_for_share": 100 * r2,
        }
        return self.keep(slips.get(self.mistake, r2))

    def adj_r2(self):
        n, k = self.n, self.k
        ratios = {
            "plain_r2": 1,
            "intercept_twice": (n - 1) / (n - k - 2),
            "n_minus_k": (n - 1) / (n - k),
            "df_ratio_inverted": (n - k - 1) / (n - 1),
        }
        if (
            not self.mistake
            and "sse" in {**self.known, **self.shown}
            and self.chance.random() < 0.4
        ):
            variances = self.keep(self["sse"] / (n - k - 1)), self.keep(self["sst"] / (n - 1))
            return self.keep(1 - self.keep(variances[0] / variances[1]))
        ratio = self.keep(ratios.get(self.mistake, (n - 1) / (n - k - 1)))
        return self.keep(1 - self.keep(self.keep(1 - self["r2"]) * ratio))

    def gain(self):
        return self.keep(self["adj_r2"] - self.shown["simple.adj_r2"])

    def s2(self):
        lost = {"divided_by_n_minus_1": 1, "divided_by_n": 0}.get(self.mistake, self.k + 1)
        return self.keep(self["sse"] / (self.n - lost))

    def s(self):
        return self["s2"] if self.mistake == "no_root" else self.keep(math.sqrt(self["s2"]))

    def distance(self, x):
        squared = self.keep(self.keep(x - self["x_mean"]) ** 2)
        return self.keep(self.keep(1 / self.n) + self.keep(squared / self["sxx"]))

    def z_i(self):
        z = self.keep(self["e_i"] / self["s2" if self.mistake == "divided_by_s2" else "s"])
        if self.mistake == "rstandard_for_z":
            return self.keep(z / math.sqrt(1 - self.distance(self.x[self.shown["i"] - 1])))
        return abs(z) if self.mistake == "z_sign_dropped" else z

    def se_b1(self):
        if self.mistake == "se_of_mean":
            return self.keep(self["s"] / self.keep(math.sqrt(self.n)))
        if self.mistake == "sxx_without_root":
            return self.keep(self["s"] / self["sxx"])
        return self.any_of(
            lambda: self.keep(self["s"] / self.keep(math.sqrt(self["sxx"]))),
            lambda: self.keep(math.sqrt(self.keep(self["s2"] / self["sxx"]))),
        )

    def t_b1(self):
        null = 0 if self.mistake == "tested_against_zero" else self.shown["null_b1"]
        return self.keep(self.keep(self["b1"] - null) / self["se_b1"])

    def p_b1(self):
        return stats.t.sf(abs(self["t_b1"]), self.n - 2) * (1 if self.mistake == "one_tail" else 2)

    def t_crit(self):
        level = self.shown["level"]
        share = level if self.mistake == "one_sided" else (1 + level) / 2
        df = {"normal_for_t": 1e9, "t_df_n_minus_1": self.n - 1}.get(self.mistake, self.n - 2)
        value = stats.t.ppf(share, df)
        return to_decimals(value, 3) if self.digits else value

    def around(self, centre, error):
        margin = self.keep(self["t_crit"] * error)
        return self.keep(centre - margin), self.keep(centre + margin)

    def ci_b1(self):
        return self.around(self["b1"], self["se_b1"])

    def at_x0(self, new_case):
        x0 = self.shown["x0"]
        spread = 1 / self.n if self.mistake == "distance_left_out" else self.distance(x0)
        root = self.keep(math.sqrt(self.keep(new_case + spread)))
        return self.around(self.predict(x0), self.keep(self["s"] * root))

    def pi_y0(self):
        return self.at_x0(self.mistake != "mean_for_new_case")

    def ci_mean(self):
        return self.at_x0(self.mistake == "new_case_for_mean")

    def mae(self):
        errors = self["residuals"]
        if self.mistake == "rmse_for_mae":
            return self.keep(math.sqrt(self.total(e * e for e in errors) / self.n))
        return self.keep(self.total(errors if self.mistake else map(abs, errors)) / self.n)


def _numbers(value):
    return value if isinstance(value, tuple | list) else (value,)


def _typed(value, decimals):
    return "; ".join(f"{to_decimals(one, decimals):.{decimals}f}" for one in _numbers(value))


def _honest(variant, record, parts, chance, tally):
    learner, answers = Learner(record, chance), {}
    for part in parts:
        value = learner[part["id"]]
        answers[part["id"]] = _typed(value, part["decimals"] + chance.choice([0, 0, 0, 1]))
        if chance.random() < 0.5 and part["kind"] == "number":
            learner.known[part["id"]] = float(answers[part["id"]])
    for part, mark in mark_all(variant, answers, ".").items():
        if part in answers:
            tally["honest"] += 1
            if mark.outcome != "correct":
                tally["refused"] += 1
                tally[f"refused {record['exercise']} {record['seed']} {part}"] += 1


def _mistaken(variant, record, part, chance, tally):
    for mistake, (made_at, seen_in) in MISTAKES.items():
        hidden = {
            made_at,
            {"s2": "s", "e": "e_i"}.get(made_at),
            "se_b1" * (part["id"] == "ci_b1" and made_at == "s2"),
        }
        if part["id"] not in seen_in or hidden & set(record["shown"]):
            continue
        if mistake == "n_minus_k" and "+" not in record["model"]:
            continue  # With one term this is plain R², to the last digit.
        exact = Learner(record, random.Random(0), mistake, careful=True)[part["id"]]
        unharmed = Learner(record, random.Random(0), "none", careful=True)[part["id"]]
        if mistake != "signs_kept" and _typed(exact, 9) == _typed(unharmed, 9):
            continue
        typed = _typed(Learner(record, chance, mistake)[part["id"]], part["decimals"])
        mark = mark_all(variant, {part["id"]: typed}, ".")[part["id"]]
        tally["mistakes"] += 1
        tally["mistakes accepted"] += mark.credit > 0
        tally["mistakes named"] += mark.mistake == mistake
        if mark.mistake != mistake:
            taken_for = mark.mistake or mark.outcome
            tally[f"misnamed {record['exercise']} {part['id']} {mistake} {taken_for}"] += 1


def _near_misses(variant, part, chance, tally):
    unit = 10.0 ** -part["decimals"]
    for name, share, units in (("near misses", 0.03, 6), ("closer misses", 0.01, 3)):
        numbers = list(_numbers(part["key"]))
        end = chance.randrange(len(numbers))
        miss = max(share * abs(numbers[end]), units * unit) * chance.uniform(1, 1.5) + unit / 2
        numbers[end] += chance.choice([-1, 1]) * miss
        mark = mark_all(variant, {part["id"]: _typed(numbers, part["decimals"])}, ".")[part["id"]]
        tally[name] += 1
        tally[f"{name} accepted"] += mark.accepted


def simulate(path, seeds, honest_learners=5):
    exercise, tally = load_exercise(path), Counter()
    for seed in seeds:
        chance, variant = random.Random(f"{path.stem}{seed}"), draw(exercise, seed)
        record = variant_record(variant, Locale.of("en"), with_key=True)
        parts = [part for part in record["parts"] if part["kind"] != "choice"]
        tally["variants"] += 1
        for _ in range(honest_learners):
            _honest(variant, record, parts, chance, tally)
        for part in parts:
            _mistaken(variant, record, part, chance, tally)
            _near_misses(variant, part, chance, tally)
    return tally
