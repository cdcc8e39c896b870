"""Gives the plugin an environment: `install.py FOLDER`.

Only the libraries are installed. askback itself runs from the plugin's own copy.
"""

import fcntl
import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def prepare(venv: Path) -> None:
    libraries = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    stamp, wanted = venv / "installed", "\n".join(libraries)
    if not ((venv / "bin/python").exists() and stamp.exists() and stamp.read_text() == wanted):
        print("askback: installing its libraries, once…")
        install(venv, libraries)
    # The plugin's folder moves with every update.
    (packages,) = venv.glob("lib/python*/site-packages")
    (packages / "askback.pth").write_text(f"{ROOT / 'src'}\n")
    stamp.write_text(wanted)


def install(venv: Path, libraries: list[str]) -> None:
    python = str(venv / "bin/python")
    if uv := shutil.which("uv"):
        steps = [
            [uv, "venv", "--quiet", "--python", sys.executable, str(venv)],
            [uv, "pip", "install", "--quiet", "--python", python, *libraries],
        ]
    else:
        steps = [
            [sys.executable, "-I", "-m", "venv", str(venv)],
            [python, "-I", "-m", "pip", "install", "--quiet", "--no-compile", *libraries],
        ]
    shutil.rmtree(venv, ignore_errors=True)
    log = venv.with_name("install.log")
    with log.open("w") as output:
        for step in steps:
            if subprocess.run(step, stdout=output, stderr=output, cwd=venv.parent).returncode:
                sys.exit(f"askback: its libraries could not be installed.\n{log.read_text()}")


def main() -> None:
    venv = Path(sys.argv[1]).absolute()
    venv.parent.mkdir(parents=True, exist_ok=True)
    # In a session of its own, the install finishes even if the host tires of waiting.
    if worker := os.fork():
        sys.exit(os.waitpid(worker, 0)[1] != 0)
    os.setsid()
    with venv.with_name("install.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        prepare(venv)


if __name__ == "__main__":
    main()
