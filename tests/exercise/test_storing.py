import pytest

from tests.support import EXAMPLES
from tutor.exercise.drawing import draw
from tutor.exercise.marking import mark_all
from tutor.exercise.presenting import present
from tutor.exercise.storing import revive, store
from tutor.exercise.teaching import solution
from tutor.i18n import Locale
from tutor.packs.loading import load_exercise

NAMES = ["slope-interval", "rent", "outlier", "seven-shops"]


@pytest.mark.parametrize("name", NAMES)
def test_a_revived_variant_marks_as_the_drawn_one(name):
    exercise = load_exercise(EXAMPLES / f"{name}.yaml")
    variant = draw(exercise, 3)
    revived = revive(exercise, store(variant))
    right = {
        part: ";".join(map(str, key.right or key.rounded)) for part, key in variant.keys.items()
    }
    tries = [right] + [
        right | {part: ";".join(str(window.exact) for window in mistake.windows)}
        for part, key in variant.keys.items()
        for mistake in key.mistakes
    ]
    for answers in tries:
        assert mark_all(revived, answers, ".") == mark_all(variant, answers, ".")


@pytest.mark.parametrize("name", NAMES)
def test_no_wording_is_carried_from_one_variant_to_the_next(name):
    used, locale = load_exercise(EXAMPLES / f"{name}.yaml"), Locale.of("nb")
    for seed in range(4):
        one, fresh = draw(used, seed), draw(load_exercise(EXAMPLES / f"{name}.yaml"), seed)
        assert present(one, locale) == present(fresh, locale)
        assert solution(one, locale) == solution(fresh, locale)
