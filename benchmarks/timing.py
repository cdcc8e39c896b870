"""Timing for every benchmark: medians, as ratios to a yardstick taken in the same run."""

import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from statistics import median

ASKBACK = str(Path(sys.executable).with_name("askback"))
YARDSTICK = (sys.executable, "-c", "import click, msgspec")


def seconds(command: Sequence[str]) -> float:
    start = time.perf_counter()
    subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, check=False)
    return time.perf_counter() - start


def yardsticks(command: Sequence[str], runs: int = 15) -> float:
    """The two alternate, so that a busy machine slows both alike."""
    pairs = [(seconds(command), seconds(YARDSTICK)) for _ in range(runs)]
    return median(ours for ours, _ in pairs) / median(stick for _, stick in pairs)


def report(what: str, value: float, unit: str, target: float) -> None:
    outcome = "ok" if value <= target else "MISSED"
    print(f"{what:<58}{value:>9.2f} {unit:<12} target {target:<6g} {outcome}")
