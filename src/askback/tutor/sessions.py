"""Unfinished lessons: one file each, rewritten after every turn."""

from datetime import datetime
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from askback.dialogue.state import State
from askback.domain.errors import AskbackError
from askback.record import files
from askback.record.unfinished import lesson_file, versions
from askback.tutor import transcript


class Session(Struct, kw_only=True):
    format: Literal[1] = 1
    name: str  # of its file: a problem has at most one lesson and one interview open
    id: str
    started: datetime
    draft: str = ""  # the path of the learner's starter file
    other_drafts: dict[str, str] = {}  # the same, for the languages that they have left
    draft_seen: str = ""  # what that held when code was last handed in
    state: State | None = None


def save(home: Path, session: Session) -> None:
    files.write_atomic(lesson_file(home, session.name), msgspec.json.encode(session))


def discard(home: Path, name: str) -> None:
    lesson_file(home, name).unlink(missing_ok=True)
    transcript.discard(home, name)


def version(home: Path, name: str) -> int | None:
    """It changes with every save, and is None when there is no such lesson."""
    try:
        return lesson_file(home, name).stat().st_mtime_ns
    except (OSError, ValueError):
        return None


def load(home: Path, name: str) -> Session | None:
    """A file that cannot be read is set aside, so that it blocks nothing and is not lost."""
    path = lesson_file(home, name)
    if not path.is_file():
        return None
    try:
        return msgspec.json.decode(path.read_bytes(), type=Session)
    except msgspec.MsgspecError as error:
        kept = path.rename(path.with_suffix(".damaged"))
        raise AskbackError(
            f"A paused lesson cannot be read ({error}). It is kept as {kept}."
        ) from error


def unfinished(home: Path) -> list[Session]:
    """The latest first."""
    return [session for name in versions(home) if (session := load(home, name))]
