"""Where unfinished lessons are kept. This imports little, since hooks and the greeting look."""

from contextlib import suppress
from pathlib import Path


def lessons_folder(home: Path) -> Path:
    return home / "sessions"


def lesson_file(home: Path, name: str, kind: str = "json") -> Path:
    """A lesson's saved state, or another `kind` of file that goes with it."""
    return lessons_folder(home) / f"{name}.{kind}"


def versions(home: Path) -> dict[str, int]:
    """When each was last saved, by its name. The latest comes first."""
    found = {}
    for path in lessons_folder(home).glob("*.json"):
        with suppress(OSError):  # it has just been finished
            found[path.stem] = path.stat().st_mtime_ns
    return dict(sorted(found.items(), key=lambda pair: -pair[1]))
