import re
import sys

import pytest

from tests.tui.practice.shops import SHOPS
from tests.tui.terminal import PATIENCE_SECONDS, Terminal

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")

COLOUR = re.compile(rb"\x1b\[[0-9;]*\b[34]8;[25];")


@pytest.mark.parametrize(
    ("language", "answer", "second", "variables"),
    [
        ("en", "0.924", "Question 2 of 3", {}),
        ("it", "0,924", "Domanda 2 di 3", {}),
        ("pt", "0,924", "Questão 2 de 3", {}),
        ("nb", "92,4%", "Spørsmål 2 av 3", {"NO_COLOR": "1"}),
        ("pl", "1-1,079/14,28", "Pytanie 2 z 3", {"LANG": "C", "LC_ALL": "C"}),
    ],
)
def test_the_real_command_in_a_real_terminal(language, answer, second, variables):
    with Terminal("practice", SHOPS, "--lang", language, **variables) as terminal:
        terminal.wait_for(second.replace("2", "1"))
        terminal.send(f"{answer}\r")
        terminal.wait_for(second)
        terminal.wait_for("✓")
        terminal.send("\x03")
        terminal.wait_for("\x1b[?1049l")
        assert terminal.process.wait(PATIENCE_SECONDS) == 0
    assert bool(COLOUR.search(terminal.written)) != ("NO_COLOR" in variables)


def test_being_told_to_end_restores_the_terminal():
    with Terminal("practice", SHOPS) as terminal:
        terminal.wait_for("Question 1 of 3")
        terminal.wait_until_quiet()
        terminal.process.terminate()
        terminal.wait_for("\x1b[?1049l")
