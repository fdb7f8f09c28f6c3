from collections import Counter

from tests.exercise.learners import EXERCISES, simulate
from tests.support import EXAMPLES


def test_honest_work_is_accepted_and_known_mistakes_are_named():
    tally = sum((simulate(path, range(12)) for path in EXERCISES), Counter())
    assert min(tally["honest"], tally["mistakes"]) > 1000
    assert tally["refused"] <= 0.001 * tally["honest"], tally
    assert tally["mistakes accepted"] == 0, tally
    assert tally["mistakes named"] >= 0.98 * tally["mistakes"], tally
    assert tally["near misses accepted"] <= 0.005 * tally["near misses"], tally


def test_fixed_data_keep_the_promise_with_no_other_draw_to_turn_to():
    tally = simulate(EXAMPLES / "seven-shops.yaml", range(3), honest_learners=60)
    assert (tally["honest"], tally["refused"], tally["mistakes accepted"]) == (900, 0, 0)
