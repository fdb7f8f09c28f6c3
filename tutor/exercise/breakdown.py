"""“Break it down”: a part's working, asked one step at a time."""

import re
from dataclasses import replace

from tutor.exercise.definition import Part, plan_parts
from tutor.exercise.drawing import restore
from tutor.exercise.precision import decimals_at
from tutor.exercise.spans import KEPT_DIGITS
from tutor.exercise.variant import Variant
from tutor.exercise.voice import printed_by_question


def break_down(variant: Variant, part_id: str) -> tuple[Variant, tuple[str, ...]]:
    """The same variant with the steps as parts just before this one, and their ids."""
    exercise, graph = variant.exercise, variant.exercise.graph
    part, asked = exercise.part(part_id), exercise.plans[part_id].step
    if not part.node or asked.status != "open":
        return variant, ()
    taken = {one.id for one in exercise.parts}
    decimals, steps = dict(graph.decimals), []
    for name, step in asked.taught.work.items():
        node = step.node
        if node.kind == "column" or step.taught.formula.software or name.startswith("@"):
            continue
        step_id = re.sub(r"[^\w.]+", "_", name).strip("_")
        while step_id in taken:
            step_id += "_"
        taken.add(step_id)
        # Enough digits for the steps after it to come out right.
        if name not in {one.node for one in exercise.parts}:
            decimals[name] = decimals_at(variant.exact[name], KEPT_DIGITS)
        printed = tuple(printed_by_question(node).values())
        steps.append(
            Part(
                step_id,
                "interval" if node.kind == "interval" else "number",
                name,
                part.skills,
                printed=(*part.printed, *printed),
            )
        )
    if not steps:
        return variant, ()
    position = exercise.parts.index(part)
    parts = (*exercise.parts[:position], *steps, *exercise.parts[position:])
    graph = replace(graph, decimals=decimals)
    plans = plan_parts(graph, exercise.table, exercise.shown, parts)
    stepwise = replace(exercise, graph=graph, parts=parts, plans=plans)
    restored = restore(stepwise, variant.seed, variant.drawn, variant.display.extra_digits)
    return restored, tuple(step.id for step in steps)
