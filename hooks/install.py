"""Gives the plugin an environment: `install.py FOLDER`.

Only the libraries are installed. askback itself runs from the plugin's own copy.
"""

import fcntl
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
LIBRARIES = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]


def is_done(venv: Path) -> bool:
    stamp = venv / "installed"
    present = stamp.exists() and (venv / "bin/python").exists()
    return present and stamp.read_text().splitlines() == LIBRARIES


def point_at_the_plugin(venv: Path) -> None:
    """Its folder moves with every update."""
    (packages,) = venv.glob("lib/python*/site-packages")
    link, source = packages / "askback.pth", f"{ROOT / 'src'}\n"
    if not link.exists() or link.read_text() != source:  # a hook may be reading it
        link.write_text(source)


def install(venv: Path) -> None:
    python = str(venv / "bin/python")
    if uv := shutil.which("uv"):
        steps = [
            [uv, "venv", "--quiet", "--python", sys.executable, str(venv)],
            [uv, "pip", "install", "--quiet", "--python", python, *LIBRARIES],
        ]
    else:
        steps = [
            [sys.executable, "-I", "-m", "venv", str(venv)],
            [python, "-I", "-m", "pip", "install", "--quiet", "--no-compile", *LIBRARIES],
        ]
    shutil.rmtree(venv, ignore_errors=True)
    for step in steps:
        if subprocess.call(step, cwd=venv.parent):
            sys.exit(1)
    point_at_the_plugin(venv)
    (venv / "installed").write_text("\n".join(LIBRARIES))


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    with folder.with_name("install.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not is_done(folder):
            install(folder)
