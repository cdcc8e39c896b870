"""A face that stays open has to notice when another has taken its lesson further."""

from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from askback.domain.errors import AskbackError
from askback.domain.turn import Text, Turn
from askback.tutor import sessions
from askback.tutor.front import Tutor

MOVED_ON = Text("This lesson had moved on elsewhere, so that message was not used.", "aside")


class Bookmark:
    """Where a tutor's lesson stood when this was made."""

    def __init__(self, home: Path, tutor: Tutor) -> None:
        self._home, self._tutor = home, tutor
        self._name = tutor.saved_as
        self._version = self._version_now()

    @property
    def saved(self) -> bool:
        return self._version is not None

    @property
    def moved_on(self) -> bool:
        return self._version_now() != self._version

    def catch_up(self) -> Turn:
        with suppress(AskbackError):
            turn = self._tutor.carry_on(self._name)
            return replace(turn, blocks=(MOVED_ON, *turn.blocks))
        return Turn((Text("This lesson has been finished elsewhere."),))

    def _version_now(self) -> int | None:
        return sessions.version(self._home, self._name) if self._name else None
