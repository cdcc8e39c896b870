"""The real judge, arranged to try many pieces of a lesson's own code cheaply."""

import marshal
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from askback.bank.lesson import Lesson
from askback.domain.languages import PYTHON
from askback.domain.verdict import Judgement
from askback.judge.bench import Attempt, Bench
from askback.judge.lab import Lab
from askback.judge.oracle import Case, Oracle
from askback.judge.runner import Input, Limits, Outcome, PythonRunner, Runner
from askback.judge.task import describe
from askback.judge.trial import Trial


class _Mistaken(NamedTuple):
    """A mistake in the place of a learner's code, run by the lesson's own process."""

    oracle: Oracle
    function: str

    def load(self) -> Outcome:
        return Outcome("answer")

    def run(self, inputs: Sequence[Input], limits: Limits) -> list[Outcome]:
        return self.oracle.metered(self.function, inputs, limits)


class _RememberingBench(Bench):
    """Each diagnosis runs every mistake on the same cases. Once is enough for all of them."""

    def __init__(self, lesson: Lesson) -> None:
        super().__init__(lesson)
        self._known: defaultdict[str, dict[bytes, Attempt]] = defaultdict(dict)

    def attempts(self, runner: Runner, cases: Sequence[Case], limits: Limits) -> list[Attempt]:
        if isinstance(runner, _Mistaken):
            return self.of_mistake(runner.function, cases, limits)
        return super().attempts(runner, cases, limits)

    def of_mistake(self, function: str, cases: Sequence[Case], limits: Limits) -> list[Attempt]:
        known = self._known[function]
        keyed = [(marshal.dumps(case.input, 2), case) for case in cases]
        unknown = {key: case for key, case in keyed if not _holds(known.get(key), limits)}
        if unknown:
            fresh = super().of_mistake(function, list(unknown.values()), limits)
            for key, attempt in zip(list(unknown), fresh, strict=False):
                known[key] = attempt
                del unknown[key]
        attempts, overruns, spent = [], 0, 0.0
        for key, _ in keyed:
            if key in unknown or limits.are_reached(overruns, spent):
                break
            attempts.append(known[key])
            overruns += known[key].outcome.overran
            spent += known[key].outcome.spent
        return attempts


def _holds(earlier: Attempt | None, limits: Limits) -> bool:
    """Whether a run within these limits would end as the earlier one did."""
    if earlier is None:
        return False
    return (earlier.outcome.kind == "steps") == (earlier.outcome.cost > limits.steps)


class _ReusedRunner(PythonRunner):
    def hold(self, code: str) -> None:
        """The next `load` puts this code in a fresh namespace of the same process."""
        self._code = code
        if not self._alive:
            self.close()
            self._child, self._alive = self._start(), True


class Workshop(Lab):
    """A learner's code gets a process to itself. A lesson's pieces can share one."""

    def __init__(self, lesson: Lesson) -> None:
        super().__init__(lesson)
        self._runner = _ReusedRunner(lesson.solutions_path.read_text("utf-8-sig"), describe(lesson))

    def close(self) -> None:
        self._runner.close()
        super().close()

    @property
    def bench(self) -> Bench:
        if self._bench is None or not self._bench.oracle.alive:
            self._bench = _RememberingBench(self.lesson)
        return self._bench

    def holding(self, code: str) -> PythonRunner:
        self._runner.hold(code)
        return self._runner

    def judge(
        self, code: str, language: str = PYTHON, *, thoroughness: int = 1, explain: bool = True
    ) -> Judgement:
        if language != PYTHON:
            return super().judge(code, language, thoroughness=thoroughness, explain=explain)
        return Trial(self.bench, self.holding(code), thoroughness, explain).judgement()

    def judge_mistake(self, function: str) -> Judgement:
        return Trial(self.bench, _Mistaken(self.bench.oracle, function), 1, True).judgement()
