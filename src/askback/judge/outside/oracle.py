"""The learner's first working solution, standing in where a lesson would have a reference."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from random import Random
from typing import Any

import msgspec
from msgspec import Struct

from askback.bank.lesson import Lesson, arguments
from askback.bank.outside import Trait
from askback.bank.source import signature
from askback.judge import budget
from askback.judge.compare import Comparer, fits
from askback.judge.oracle import Case, Oracle
from askback.judge.outside.inputs import SMALL, Inputs
from askback.judge.runner import Input, PythonRunner, read_code
from askback.judge.task import describe

GENERATED = 200
NOTHING = ("None", "[]", "-1", "[-1, -1]", "''", "'-1'")  # ways to say that there is no answer
_LIMITS = budget.small(budget.FIRST_TRY, overruns=12, total=4 * budget.LIGHT_TOTAL)


class Rulings(Struct):
    """What the learner has said about the inputs that were built for them."""

    traits: list[Trait] = []
    inputs: list[Input] = []  # ruled out one by one
    always_an_answer: bool = False
    examples_only: bool = False
    answers: list[tuple[Input, Any]] = []  # other right answers to the examples


class Kept:
    """The files beside an outside lesson."""

    def __init__(self, lesson: Lesson) -> None:
        self.first_path = Path(lesson.folder, "first.py")
        self._rulings_path = Path(lesson.folder, "rulings.json")

    @property
    def first(self) -> str:
        return read_code(self.first_path) if self.first_path.is_file() else ""

    def keep_first(self, code: str) -> None:
        self.first_path.write_text(code, "utf-8", "replace")

    @property
    def rulings(self) -> Rulings:
        with suppress(FileNotFoundError, msgspec.MsgspecError):  # they can be made again
            return msgspec.json.decode(self._rulings_path.read_bytes(), type=Rulings)
        return Rulings()

    def keep_rulings(self, rulings: Rulings) -> None:
        self._rulings_path.write_bytes(msgspec.json.encode(rulings))


class FirstSolution(Oracle):
    """Answers the requests that shrinking and measuring make of an oracle."""

    def __init__(self, lesson: Lesson) -> None:
        assert lesson.outside
        self._lesson = lesson
        kept = Kept(lesson)
        self.code, self.rulings = kept.first, kept.rulings
        self.inputs = Inputs(lesson.outside, self.rulings.traits)
        self.examples = [
            Case(arguments(each.input), arguments(each.output)[0]) for each in lesson.examples
        ]
        self.alive = True

    def close(self) -> None:
        self.alive = False
        if runner := vars(self).pop("_runner", None):
            runner.close()

    def later(self, *parts: Any) -> Callable[[], Any]:
        requests: dict[str, Callable[..., Any]] = {"mended": self._valid, "grown": self.grown}
        requests["grown_further"] = lambda size: None  # its largest size is the statement's own
        return lambda: requests[parts[0]](*parts[1:])

    def grown(self, size: int) -> Input | None:
        return self.inputs.drawn(Random(0), size)

    @cached_property
    def generated(self) -> list[Case]:
        """The shortest first."""
        rng = Random(0)
        drawn = (self.inputs.drawn(rng, at % (SMALL + 1)) for at in range(3 * GENERATED))
        distinct = list({repr(each): each for each in drawn if each}.values())[:GENERATED]
        return self._valid(sorted(distinct, key=lambda each: len(repr(each))))

    def answered(self, inputs: Sequence[Input]) -> list[Case]:
        """An input on which it raises or takes long is left out: the statement may rule it out."""
        outcomes = self._runner.run(inputs, _LIMITS) if inputs and self.code else []
        nones = any(each.expected is None for each in self.examples)
        return [
            Case(input, each.value)
            for input, each in zip(inputs, outcomes, strict=False)
            if each.kind == "answer" and (nones or each.value is not None)
        ]

    def _valid(self, inputs: Sequence[Input]) -> list[Case]:
        rulings, found = self.rulings, signature(self._lesson)
        known = rulings.inputs + [each.input for each in self.examples]
        allowed = [e for e in inputs if fits(e, found) and self.inputs.allows(e) and e not in known]
        cases = [] if rulings.examples_only else self.answered(allowed)
        return [c for c in cases if not (rulings.always_an_answer and repr(c.expected) in NOTHING)]

    @cached_property
    def _runner(self) -> PythonRunner:
        runner = PythonRunner(self.code, describe(self._lesson))
        runner.load()
        return runner


class PrintedComparer(Comparer):
    """Word by word, as contest judges compare."""

    def same(self, got: Any, expected: Any) -> bool:
        return super().same(_words(got), _words(expected))


def _words(printed: Any) -> list[Any]:
    def value(word: str) -> Any:
        with suppress(ValueError):
            return float(word) if "." in word else int(word)
        return word.upper() if word.lower() in ("yes", "no") else word

    items = printed if isinstance(printed, list) else [printed]
    return [value(word) for item in items for word in str(item).split()]
