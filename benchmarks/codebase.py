"""Time and memory to the quiz's first question, and `askback calls` beside pyan3.

Usage: codebase.py FOLDER (Django's package folder). The small packages are two of askback's own
dependencies. pyan3 is taken from the variable PYAN3, or from PATH.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from importlib.resources import files
from pathlib import Path
from statistics import median

from timing import ASKBACK, report

QUIZ = (ASKBACK, "repo", "--no-track", "--seed", "1")
PARSE = (
    sys.executable,
    "-c",
    "import ast, gc, pathlib; gc.disable()\n"
    "for path in pathlib.Path().rglob('*.py'): ast.parse(path.read_bytes())",
)
SMALL = ("fsrs", "click")
COLD, WARM = 3, 0.5  # seconds


def measure(command: tuple[str, ...], folder: Path, cache: Path) -> tuple[float, float, float]:
    """Wall seconds, CPU seconds with those of its workers, and the largest process in MB."""
    environment = os.environ | {"XDG_CACHE_HOME": str(cache), "ASKBACK_HOME": str(cache)}
    quiet, start = subprocess.DEVNULL, time.perf_counter()
    with subprocess.Popen(
        command, cwd=folder, env=environment, stdin=quiet, stdout=quiet, stderr=quiet
    ) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{' '.join(command)} failed in {folder}")
    return time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def copies(source: Path, folder: Path, count: int) -> Path:
    """Each copy gets its own package name, so that its imports resolve as the original's do."""
    for number in range(count):
        name = f"{source.name}{number}"
        shutil.copytree(source, folder / name, ignore=shutil.ignore_patterns("*.mo", "*.po"))
        for path in (folder / name).rglob("*.py"):
            text = path.read_bytes()
            for word in (b"from ", b"import "):
                text = text.replace(word + source.name.encode(), word + name.encode())
            path.write_bytes(text)
    return folder


def first_question(source: Path, scratch: Path) -> None:
    once = copies(source, scratch / "once", 1)
    parse = median(measure(PARSE, once, scratch)[0] for _ in range(3))
    print(f"Bare parsing takes {parse:.2f} s. Only logic-paths needs call edges for round one.")
    for theme in ("standard", "logic-paths"):
        caches = [scratch / f"{theme}{run}" for run in range(3)]
        colds = [measure((*QUIZ, theme), once, cache) for cache in caches]
        cold, cpu, memory = map(median, zip(*colds, strict=True))
        report(f"first question of {theme}, cold ({cpu:.2f} s CPU)", cold, "s", COLD)
        warms = [measure((*QUIZ, theme), once, caches[0]) for _ in range(5)]
        warm, warm_cpu, _ = map(median, zip(*warms, strict=True))
        report(f"first question of {theme}, warm ({warm_cpu:.2f} s CPU)", warm, "s", WARM)
    report("memory, cold, with call edges", memory, "MB", 500)
    ten = copies(source, scratch / "ten", 10)
    _, ten_cpu, ten_memory = measure((*QUIZ, "logic-paths"), ten, scratch / "big")
    report("ten times the code: CPU time", ten_cpu / cpu, "×", 12)
    report("ten times the code: memory", ten_memory / memory, "×", 12)


def beside_pyan3(pyan3: str, source: Path, scratch: Path) -> None:
    """Both list one package's edges from nothing: askback gets an empty cache each time."""
    folder = scratch / "peer" / source.name
    shutil.copytree(source, folder / source.name)
    paths = sorted(folder.rglob("*.py"))
    lines = sum(file.read_bytes().count(b"\n") for file in paths)
    ours, theirs = [], []
    for run in range(5 if lines < 20_000 else 1):
        cache = scratch / f"{source.name}{run}"
        ours.append(measure((ASKBACK, "calls", "--json"), folder, cache)[0])
        theirs.append(measure((pyan3, *map(str, paths), "--dot", "--no-defines"), folder, cache)[0])
    what = f"calls on {source.name}, {lines:,} lines ({median(ours):.2f} s)"
    report(what, median(ours) / median(theirs), "× pyan3", 0.5)


def main(large: Path) -> None:
    with tempfile.TemporaryDirectory() as name:
        first_question(large, Path(name))
        if not (pyan3 := shutil.which(os.environ.get("PYAN3", "pyan3"))):
            print("Skipped the comparison with pyan3: it is not on PATH, nor named by PYAN3.")
            return
        for source in (*(Path(str(files(each))) for each in SMALL), large):
            beside_pyan3(os.path.abspath(pyan3), source, Path(name))


if __name__ == "__main__":
    if not sys.argv[1:]:
        sys.exit(__doc__)
    main(Path(sys.argv[1]).resolve())
