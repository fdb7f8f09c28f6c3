"""How well the marking keeps its promise: python -m benchmarks.promise [VARIANTS_EACH]"""

import sys
from collections import Counter

from tests.exercise.learners import EXERCISES, simulate

SHARES = {
    "refused": "honest",
    "mistakes accepted": "mistakes",
    "mistakes named": "mistakes",
    "near misses accepted": "near misses",
    "closer misses accepted": "closer misses",
}

if __name__ == "__main__":
    seeds = range(1000, 1000 + int(sys.argv[1] if sys.argv[1:] else 250))
    tally = sum((simulate(path, seeds) for path in EXERCISES), Counter())
    print(f"{tally['variants']} variants of {len(EXERCISES)} exercises")
    for part, whole in SHARES.items():
        print(f"{part:24}{tally[part]:7} of {tally[whole]:7}  {tally[part] / tally[whole]:8.3%}")
    for case, count in tally.most_common():
        if case.startswith(("refused ", "misnamed ")):
            print(f"{count:7}  {case}")
