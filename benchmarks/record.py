"""How fast the record loads."""

import os
import subprocess
import tempfile
from datetime import datetime, timedelta
from pathlib import Path
from random import Random
from uuid import UUID

from timing import ASKBACK, report, yardsticks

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
    with tempfile.TemporaryDirectory() as home:
        os.environ["ASKBACK_HOME"] = home
        fill(Path(home), 1_000)
        ratio = yardsticks(checked("profile", "load"), runs=31)
        report("profile load, full profile and 1,000 rows", ratio, "yardsticks", 1.5)


if __name__ == "__main__":
    main()
