"""What a dialogue needs from the world. The tutor supplies it, so that no rule here does I/O."""

from typing import Any, Protocol

from askback.bank.lesson import Card, Lesson
from askback.dialogue.state import State
from askback.domain.evidence import Outcome
from askback.domain.trace import Trace
from askback.domain.verdict import Judgement, Measurement, Run


class Lab(Protocol):
    """Runs code for one lesson."""

    def judge(self, code: str) -> Judgement: ...
    def measure(self, code: str) -> Measurement: ...
    def trace(self, code: str, input: list[Any]) -> Trace: ...
    def run(self, code: str, input: list[Any]) -> Run: ...
    def call(self, function: str, input: list[Any]) -> Any: ...
    def expected(self, input: list[Any]) -> Any: ...
    def is_valid(self, input: list[Any]) -> bool: ...
    def accepts(self, input: list[Any], answer: Any) -> bool: ...
    def samples(self, seed: int, count: int) -> list[list[Any]]: ...
    def mistakes_giving(self, input: list[Any], answer: Any) -> list[str]: ...
    def counterexample(self, function: str) -> Run: ...


class Desk(Protocol):
    def lesson(self, slug: str) -> Lesson: ...
    def lab(self, slug: str) -> Lab: ...
    def cards(self) -> list[Card]: ...

    def problems_named(self, text: str) -> list[Card]:
        """The bank's problems that a sentence lists."""

    def technique_key(self, technique: str, function: str, input: list[Any]) -> tuple[str, Any]:
        """For a predict check in the technique library: its input as shown, and its key."""

    def draft_name(self, state: State) -> str:
        """Makes the learner's starter file if need be, and says what to call it."""

    def draft(self) -> str:
        """What the learner has written in that file; empty while it is untouched."""

    def record(self, state: State, outcome: Outcome) -> str:
        """Writes the lesson down, and gives the date of its review."""

    def save_notes(self, state: State) -> str:
        """Gives the path of the file."""

    def save_about_me(self, text: str) -> None: ...
