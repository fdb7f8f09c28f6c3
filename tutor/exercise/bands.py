"""What a step can come to in one variant: honestly, or with some numbers swapped for others."""

import itertools
import math
from collections.abc import Mapping

import numpy as np

from tutor.exercise.functions import Value
from tutor.exercise.keys import Keys
from tutor.exercise.routes import Route, Step, Suspect
from tutor.exercise.spans import Bound, Span, exact_bound, hull, loosened, spans_of

# Whoever works out a printed value again and gets further from it than this will use the print.
REWORKING_REACH = 0.005
MOST_RESULTS = 12
Swaps = Mapping[str, list[Bound]]


def _close(a: float, b: float) -> bool:
    return abs(a - b) <= 1e-7 * max(abs(a), abs(b)) + 1e-13


def same_exact_value(a: Bound, b: Bound) -> bool:
    if isinstance(a, tuple):
        return _close(a[0], b[0])
    if isinstance(a, list):
        return all(map(same_exact_value, a, b))
    return a.shape == b.shape and bool(np.abs(a[0] - b[0]).max() <= 1e-7 * np.abs(a[0]).max())


def _is_defined(bound: Bound) -> bool:
    if isinstance(bound, np.ndarray):
        return bool(np.isfinite(bound[0]).all())
    return all(math.isfinite(sum(span)) for span in spans_of(bound))


def _near_exact(bound: Bound) -> Bound:
    if isinstance(bound, list):
        return list(map(_near_exact, bound))
    exact, low, high = bound
    reach = REWORKING_REACH * abs(exact)
    return exact, max(low, exact - reach), min(high, exact + reach)


class Bands:
    """Call with numpy's warnings switched off."""

    def __init__(
        self, keys: Keys, shown: Mapping[str, Value], answers: Mapping[str, Bound]
    ) -> None:
        self.keys = keys
        self.shown = shown
        """By node, as rounded on screen."""
        self.answers = dict(answers)
        """By node: all that an accepted answer to an earlier part can be."""
        self._honest: dict[Step, Bound] = {}

    def honest(self, step: Step) -> Bound:
        if step not in self._honest:
            self._honest[step] = self._by_all_routes(step)
        return self._honest[step]

    def _by_all_routes(self, step: Step) -> Bound:
        node = step.node
        if step.status == "answered":
            return self.answers[node.name]
        is_column = node.kind == "column"
        results = [
            self._calculate(
                step, route, {name: self.honest(one) for name, one in route.inputs.items()}
            )
            for route in step.routes
        ]
        results = list(filter(_is_defined, results))
        if results and (is_column or node.name not in self.keys.graph.nodes):
            bound = results.pop(0)
        else:
            bound = exact_bound(self.keys[node.name], is_column)
        for result in results:
            bound = hull(bound, result)
        if step.status != "shown" or node.origin != "derived":
            return bound
        if not is_column:
            bound = _near_exact(bound)
        if node.name in self.shown:
            bound = hull(bound, exact_bound(self.shown[node.name], is_column))
        if node.column in self.shown:
            printed = self.shown[node.column][int(self.keys[node.row]) - 1]
            bound = hull(bound, exact_bound(float(printed), False))
        return bound

    def _calculate(self, step: Step, route: Route, inputs: Mapping[str, Bound]) -> Bound:
        if route.formula.software:
            bound = exact_bound(self.keys[step.node.name], step.node.kind == "column")
            return loosened(bound) if step.node.kind == "number" else bound
        result = route.calculate(inputs)
        return sorted(result) if step.node.kind == "interval" else result

    def swapped(
        self, step: Step, swaps: Swaps, memo: dict[Step, list[Bound]] | None = None
    ) -> list[Bound]:
        """One result for each route that a swap sends somewhere else."""
        memo = {} if memo is None else memo
        if step.moved_by.isdisjoint(swaps):
            return [self.honest(step)]
        if step.node.name in swaps:
            return swaps[step.node.name]
        if step not in memo:
            results = [self.honest(step)] if step.status == "answered" else []
            for route in sorted(step.routes, key=lambda route: route is not step.taught):
                for inputs in self._inputs(route, swaps, memo):
                    _merge(results, self._calculate(step, route, inputs))
            memo[step] = results[:MOST_RESULTS]
        return memo[step]

    def _inputs(
        self, route: Route, swaps: Swaps, memo: dict[Step, list[Bound]]
    ) -> list[dict[str, Bound]]:
        choices = [self.swapped(step, swaps, memo) for step in route.inputs.values()]
        combinations = itertools.islice(itertools.product(*choices), 2 * MOST_RESULTS)
        return [dict(zip(route.inputs, bounds, strict=True)) for bounds in combinations]

    def mistaken(
        self, step: Step, suspect: Suspect, carried: Swaps | None = None
    ) -> list[list[Span]]:
        """What the asked step comes to after this mistake, unless that is what it was anyway."""
        carried = carried or {}
        made = [suspect.route.calculate(one) for one in self._inputs(suspect.route, carried, {})]
        swaps = {**carried, suspect.node: list(filter(_is_defined, made))}
        if step.node.name == suspect.node:
            results = swaps[suspect.node]
        else:
            results = self.swapped(step, swaps)
        unchanged = [self.honest(step), *self.swapped(step, carried)]
        return [
            sorted(spans_of(result))
            for result in results
            if not any(same_exact_value(result, other) for other in unchanged)
        ]


def _merge(results: list[Bound], new: Bound) -> None:
    if not _is_defined(new):
        return
    for position, result in enumerate(results):
        if same_exact_value(result, new):
            results[position] = hull(result, new)
            return
    results.append(new)
