"""Time assigning and marking 1,000 hand-ins of five exercises, and a Moodle bank of 1,000.

python benchmarks/coursework.py [FOLDER]

Each figure is the CPU time of the whole command. Give a folder to keep what is written there.
"""

import os
import random
import subprocess
import sys
import tempfile
import zipfile
from datetime import UTC, datetime
from pathlib import Path

from tutor.coursework.handin import HandIn, handin_bytes
from tutor.coursework.key import read_key
from tutor.exercise.drawing import restore
from tutor.exercise.variant import PartKey
from tutor.i18n import Locale
from tutor.packs.loading import build_exercise
from tutor.study.events import Answer

STUDENTS = 1000
EXAMPLES = Path(__file__).resolve().parent.parent / "tests" / "samples" / "examples"
EXERCISES = ("slope-interval", "rent", "outlier", "minimal", "seven-shops")


def timed(name: str, *arguments: object) -> None:
    before = os.times()
    command = [sys.executable, "-m", "tutor", *map(str, arguments)]
    subprocess.run(command, check=True, capture_output=True)
    after = os.times()
    seconds = after.children_user + after.children_system
    print(f"{name}: {seconds - before.children_user - before.children_system:.1f} s")


def answer(key: PartKey, ability: float, locale: Locale, lot: random.Random) -> str:
    """Right, else a known mistake or a slip."""
    is_right = lot.random() < ability
    if key.order:
        chosen = key.right if is_right else [lot.choice(key.order)]
        return ";".join(str(key.order.index(option) + 1) for option in chosen)
    numbers = key.key
    if not is_right and key.mistakes and lot.random() < 0.6:
        numbers = tuple(window.exact for window in lot.choice(key.mistakes).windows)
    elif not is_right:
        numbers = tuple(0.87 * number for number in numbers)
    return "; ".join(locale.number(number, key.decimals) for number in numbers)


def hand_in_all(key_path: Path, zip_path: Path) -> None:
    key, lot, now = read_key(key_path), random.Random(1), datetime.now(UTC)
    exercises = [build_exercise(one.source) for one in key.exercises]
    with zipfile.ZipFile(zip_path, "w", zipfile.ZIP_DEFLATED) as archive:
        for seat in key.roster:
            locale, ability = Locale.of(lot.choice(["en", "it", "pl"])), lot.uniform(0.4, 1)
            variants = [
                restore(exercises[draw.exercise], draw.seed, draw.drawn)
                for draw in key.variants[seat.variant]
            ]
            answers = tuple(
                {
                    part: Answer(answer(part_key, ability, locale, lot), locale.decimal_mark)
                    for part, part_key in variant.keys.items()
                }
                for variant in variants
            )
            student = seat.student.id
            handin = HandIn(key.id, key.sheet, student, locale.language, now, now, 0, True, answers)
            archive.writestr(f"{student}/five.handin", handin_bytes(handin))


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    quiz, roster, handins = folder / "five.quiz.yaml", folder / "class.csv", folder / "class.zip"
    listed = "".join(f"  - '{EXAMPLES / name}.yaml'\n" for name in EXERCISES)
    quiz.write_text(f"title: Five exercises\nexercises:\n{listed}", "utf-8")
    roster.write_text("id\n" + "".join(f"{number:06}\n" for number in range(STUDENTS)), "utf-8")
    bank = ["--variants", 1000, "--out", folder / "bank.xml"]
    timed("Export 1,000 variants", "export", "moodle", EXAMPLES / "slope-interval.yaml", *bank)
    timed("Assign to 1,000 students", "assign", quiz, "--roster", roster, "--out", folder)
    print(f"The sheet: {(folder / 'five.sheet').stat().st_size / 1e6:.1f} MB")
    hand_in_all(folder / "five.key", handins)
    timed("Mark 1,000 hand-ins", "mark", folder / "five.key", handins, "--out", folder / "g.csv")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(sys.argv[1] if sys.argv[1:] else scratch))
