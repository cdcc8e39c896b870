"""Each command that a learner waits for, on a record of 10 lessons and on one of 10,000."""

import os
import subprocess
import tempfile
from pathlib import Path
from statistics import median

from judge import judging_the_best
from record import fill
from timing import ASKBACK, YARDSTICK, report, seconds

STATEMENT = Path(__file__).parents[1] / "tests/intake/statements/ferry.txt"
SIZES = (10, 10_000)


def commands(folder: str) -> dict[str, list[str]]:
    _, _, slug, solution = judging_the_best("coin-change", folder)
    solved = Path(folder, "solved.txt")
    solved.write_text("Jump Game\n3sum\n42\n")
    named = [
        "", "teach me jump game", "recall word-ladder", "resume", "next", "plan", "progress",
        "problems", "profile load", "export csv", "export anki", "doctor", "config",
    ]  # fmt: skip
    return {f"askback {each}": each.split() for each in named} | {
        "import": ["import", str(solved)],
        "learn FILE": ["learn", str(STATEMENT)],
        "classify": ["classify", str(STATEMENT)],
        "trace": ["trace", slug, solution],
        "judge --complexity": ["judge", slug, solution, "--complexity"],
    }


def main(folder: str) -> None:
    os.chdir(folder)
    for size in SIZES:
        home = Path(folder, f"record-{size}")
        home.mkdir()
        os.environ["ASKBACK_HOME"] = str(home)
        fill(home, size)
        for name, words in commands(folder).items():
            command = [ASKBACK, *words]
            subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, check=True)
            pairs = [(seconds(command), seconds(YARDSTICK)) for _ in range(3)]
            taken, stick = map(median, zip(*pairs, strict=True))
            # Past a second, work has to show progress.
            report(f"{name}, {size:,} lessons ({taken / stick:.1f} yardsticks)", taken, "s", 1)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(scratch)
