"""Milliseconds from a key to its result on the practice screen, in a real pseudo-terminal.

python -m benchmarks.practice_screen
"""

import os
import statistics
import tempfile
import time

from tests.support import EXAMPLES
from tests.tui.terminal import Terminal

ROUNDS = 15


def timed(terminal: Terminal, keys: str, result: str) -> float:
    terminal.wait_until_quiet()
    terminal.written = b""
    start = time.perf_counter()
    terminal.send(keys)
    terminal.wait_for(result)
    return 1000 * (time.perf_counter() - start)


def main() -> None:
    feedback, variant = [], []
    with tempfile.TemporaryDirectory() as home:
        os.environ["RESIDUO_HOME"] = home
        with Terminal("practice", EXAMPLES / "slope-interval.yaml", "--lang", "en") as terminal:
            terminal.wait_for("Question 1")
            for _ in range(ROUNDS):
                terminal.send("99")
                feedback.append(timed(terminal, "\r", "Not right"))
                variant.append(timed(terminal, "\x0e", "or a calculation"))
    for name, times in (("Enter to feedback", feedback), ("Next variant", variant)):
        print(f"{name}: median {statistics.median(times):.0f} ms, slowest {max(times):.0f} ms")


if __name__ == "__main__":
    main()
