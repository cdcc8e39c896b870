"""Time and memory to the quiz's first question. Usage: codebase.py FOLDER (Django's source)."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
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
# The targets are 3 s cold and 0.5 s warm on a machine that parses Django in 0.65 s.
COLD, WARM = 3 / 0.65, 0.5 / 0.65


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


def main(source: Path) -> None:
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        once = copies(source, scratch / "once", 1)
        parse = median(measure(PARSE, once, scratch)[0] for _ in range(3))
        colds = [measure(QUIZ, once, scratch / f"cache{run}") for run in range(3)]
        cold, cold_cpu, memory = map(median, zip(*colds, strict=True))
        print(
            f"Bare parsing takes {parse:.2f} s; a cold start {cold:.2f} s ({cold_cpu:.2f} s CPU)."
        )
        report("first question, cold", cold / parse, "× parsing", round(COLD, 2))
        for theme in ("standard", "logic-paths"):
            warm = median(measure((*QUIZ, theme), once, scratch / "cache0")[0] for _ in range(5))
            what = f"first question of {theme}, warm ({warm:.2f} s)"
            report(what, warm / parse, "× parsing", round(WARM, 2))
        report("memory, cold", memory, "MB", 500)
        _, cpu, ten_memory = measure(QUIZ, copies(source, scratch / "ten", 10), scratch / "big")
        report("ten times the code: CPU time", cpu / cold_cpu, "×", 12)
        report("ten times the code: memory", ten_memory / memory, "×", 12)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
