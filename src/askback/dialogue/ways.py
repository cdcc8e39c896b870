"""How a learner gets code to the tutor. Each face has its own way, and words for it."""

from typing import NamedTuple


class Ways(NamedTuple):
    """The terminal's, by default. `{file}` is the learner's file."""

    write: str = "in {file} (/edit opens it) and /run, or paste it here"  # after "Write it"
    sketch: str = "in {file} and /run, or paste it"  # the same, in passing
    hand_in: str = "in {file} (/edit opens it, /run hands it in) or pasted here"
    run: str = "/run"  # as a verb
    trace: str = "/trace"  # as a noun
    switch: str = "/language NAME"  # as a noun
    opens_an_editor: bool = True
