"""The terminal's side of a conversation: draw a turn, read a message, repeat."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Protocol

from askback.cli.draw import draw, working
from askback.cli.prompt import BadPipe, Messages
from askback.dialogue.reading.messages import consents
from askback.domain.turn import Text, Turn
from askback.sandbox.consent import ConsentNeeded, give_consent


class Conversation(Protocol):
    def opening(self) -> Turn: ...
    def reply(self, text: str, /) -> Turn: ...
    def pause(self) -> Turn: ...


def converse(
    conversation: Conversation, commands: Iterable[str] = (), titles: Iterable[str] = ()
) -> None:
    """The end of input, Ctrl-D and Ctrl-C all pause it."""
    messages = Messages(commands, titles)
    try:
        turn = _take(conversation.opening, messages)
        while turn.expects != "nothing":
            if (message := messages.read(turn)) is None:
                raise KeyboardInterrupt
            turn = _take(
                partial(conversation.reply, message),
                messages,
                quiet=message.strip().startswith("/edit"),
            )
    except KeyboardInterrupt:
        draw(conversation.pause().blocks)
    except BadPipe:
        draw(conversation.pause().blocks)
        raise


def _take(turn_of: Callable[[], Turn], messages: Messages, *, quiet: bool = False) -> Turn:
    try:
        if quiet:  # an editor has the screen
            turn = turn_of()
        else:
            with working("Working…"):
                turn = turn_of()
    except ConsentNeeded as needed:
        asking = Turn((Text(f"{needed.question} (yes / no)", "question"),), "confirm")
        draw(asking.blocks)
        if not consents(messages.read(asking) or ""):
            raise
        give_consent()
        return _take(turn_of, messages)
    draw(turn.blocks)
    return turn
