"""How fast the record loads, and how planning copes with years of lessons."""

import compileall
import os
import subprocess
import tempfile
from datetime import datetime, timedelta
from pathlib import Path
from random import Random
from statistics import median
from uuid import UUID

from timing import ASKBACK, report, seconds, yardsticks

import askback
from askback.bank.catalog import cards
from askback.domain.gaps import GAPS
from askback.record import known, ledger
from askback.record.folder import Folder, rebuilt_profile
from askback.record.weakness import LONG_TERM, STATUSES, Weakness

VERDICTS = ("strong_pass", "pass", "pass", "borderline", "needs_work")
OBSERVED = "Rebuilt the solution with one slip, and needed a second look at the cost. " * 3


def fill(home: Path, lessons: int) -> None:
    """A profile at all three of its caps, and a ledger of eight lessons a day."""
    rng, bank = Random(0), cards()
    problems = [(card.slug, card.techniques[0]) for card in bank[::2]]
    problems += [(f"outside-problem-{number}", "greedy") for number in range(200 - len(problems))]
    now = datetime.now().replace(second=0, microsecond=0)
    rows = []
    for number in range(lessons):
        when, (name, pattern) = now - timedelta(hours=3 * (lessons - number)), rng.choice(problems)
        session, gaps = (
            str(UUID(int=rng.getrandbits(128))),
            rng.sample(list(GAPS), rng.randrange(3)),
        )
        due, verdict = when.date() + timedelta(days=7), rng.choice(VERDICTS)
        rows.append(
            ledger.Row(when, session, name, pattern, "recall", verdict, tuple(gaps), due, name)
        )
    profile = rebuilt_profile(rows).replace("---\n", f"---\n{OBSERVED}\n")
    then = now - timedelta(days=20)
    for place, gap in enumerate(list(GAPS.values())[:30]):
        status = STATUSES[place % 4] if place < 20 else LONG_TERM
        weakness = Weakness(gap.label, gap.description, then, then, then, then, 1, status)
        profile = known.with_weakness(profile, weakness)
    folder = Folder(home)
    folder.profile.write_text(profile, "utf-8")
    folder.ledger.write_text(ledger.with_rows(ledger.read_ledger(ledger.NEW), rows), "utf-8")


def checked(*words: str) -> tuple[str, ...]:
    """A command that fails would be quick too."""
    subprocess.run((ASKBACK, *words), stdin=subprocess.DEVNULL, capture_output=True, check=True)
    return ASKBACK, *words


def main() -> None:
    # An installed package has its bytecode, as the yardstick's libraries do.
    for part in ("bank", "cli", "domain", "record", "tutor"):
        compileall.compile_dir(Path(askback.__file__).with_name(part), maxlevels=0, quiet=1)
    with tempfile.TemporaryDirectory() as home:
        os.environ["ASKBACK_HOME"] = home
        fill(Path(home), 1_000)
        ratio = yardsticks(checked("profile", "load"), runs=31)
        report("profile load, full profile and 1,000 rows", ratio, "yardsticks", 1.5)
        fill(Path(home), 10_000)
        for name in ("progress", "next"):
            command = checked(name)
            report(f"{name}, 10,000 rows", median(seconds(command) for _ in range(5)), "s", 1)


if __name__ == "__main__":
    main()
