"""How a learner gets code and commands to the tutor.

The tutor speaks, and saves, in the terminal's terms. Another face rewords a turn as it shows it,
so a lesson that moves between faces always reads rightly.
"""

import re

from msgspec.structs import replace

from askback.domain.turn import Block, Table, Text, Turn

WRITE = "in {file} (/edit opens it) and /run, or paste it here"  # after "Write it"
SKETCH = "in {file} and /run, or paste it"  # the same, in passing
HAND_IN = "in {file} (/edit opens it, /run hands it in) or pasted here"

_FILE = r"(?P<file>(?:(?! in ).)+?)"


class Wording:
    """A face's own words for the terminal's. They are tried in order, so longer ones go first."""

    def __init__(self, words: dict[str, str]) -> None:
        self._swaps = [
            (_pattern(terminal), own.replace("{file}", r"\g<file>"))
            for terminal, own in words.items()
        ]

    def of(self, turn: Turn) -> Turn:
        return replace(turn, blocks=tuple(map(self._block, turn.blocks)))

    def _block(self, block: Block) -> Block:
        if isinstance(block, Text):
            return replace(block, text=self._text(block.text))
        if isinstance(block, Table) and block.columns[0] == "Command":
            rows = (row for row in block.rows if row[0] != "/edit")  # only a terminal can
            return replace(block, rows=tuple(tuple(map(self._text, row)) for row in rows))
        return block

    def _text(self, text: str) -> str:
        for terminal, own in self._swaps:
            text = terminal.sub(own, text)
        return text


def _pattern(words: str) -> re.Pattern[str]:
    """As whole words, so that a path such as `/test` or a/end.py is left alone."""
    body = re.escape(words).replace(re.escape("{file}"), _FILE)
    return re.compile(rf"(?<![^\s(]){body}(?![\w/`-]|\.\w)")
