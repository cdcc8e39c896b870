"""The judge for a problem with no reference: its examples, then the learner against themself."""

from contextlib import closing
from math import log
from typing import Any

from msgspec.structs import replace

from askback.bank.lesson import Lesson
from askback.bank.outside import Trait
from askback.bank.source import signature
from askback.bank.starter import starter
from askback.domain.errors import AskbackError
from askback.domain.languages import PYTHON
from askback.domain.verdict import Judgement, Run
from askback.judge import budget
from askback.judge.bench import Attempt, Bench
from askback.judge.compare import fits
from askback.judge.diagnose import question_for
from askback.judge.lab import Lab
from askback.judge.oracle import Case
from askback.judge.outside import traits
from askback.judge.outside.oracle import NOTHING, FirstSolution, Kept, PrintedComparer
from askback.judge.runner import Input, Runner
from askback.judge.shrink import shrunk
from askback.judge.trial import UNTOUCHED, load_fault, verdict_of

EXAMPLE_STEPS = 10_000_000
TELLING_STEPS = 200_000  # enough to see how the work grows
HOPELESS_STEPS = 3e8  # minutes of Python
LARGEST_RUN = 1 << 14
LONGEST_RUN = 100_000  # characters of input
MOST_REASONS = 6
_ALWAYS_AN_ANSWER = "there is always an answer"
_SEVERAL = "The statement allows several answers, and I know only this one."
_UNKEPT = "First see whether this input keeps a promise that I cannot check: “{}”"


class OutsideLab(Lab):
    def __init__(self, lesson: Lesson) -> None:
        super().__init__(lesson)
        assert lesson.outside
        self._outside, self._kept = lesson.outside, Kept(lesson)

    @property
    def bench(self) -> Bench:
        if self._bench is None or not self._bench.oracle.alive:
            self._bench = Bench(self.lesson, FirstSolution(self.lesson))
            if self._outside.style == "stdin":
                self._bench.comparer = PrintedComparer(self.lesson.judge, signature(self.lesson))
        return self._bench

    def judge(
        self, code: str, language: str = PYTHON, *, thoroughness: int = 1, explain: bool = True
    ) -> Judgement:
        """The first code to pass the examples is kept, and later code is compared with it."""
        if code.strip() == starter(self.lesson).strip():
            return Judgement("wrong_answer", 0, message=UNTOUCHED)
        with closing(self._open(code, language)) as runner:
            if fault := load_fault(loaded := runner.load()):
                return Judgement(
                    "wrong_answer" if loaded.kind == "blank" else "error", 0, message=fault
                )
            if missed := self._missed_example(runner):
                return missed
            if not self._first.code.strip():
                self.trust(code)
            others = [] if code.strip() == self._first.code.strip() else self._first.generated
            run, compared = self._disagreement(runner, others)
            count = len(self._first.examples) + compared
            if run:
                question = "Work it by hand. Which of the two is right?"
                doubt = self._outside.promise and _UNKEPT.format(self._outside.promise)
                return Judgement("wrong_answer", count, run, question=question, message=doubt)
            return self._too_slow(runner, count) or Judgement(
                "passed", count, message=self._what_was_tried(compared)
            )

    def run(self, code: str, input: Input, language: str = PYTHON) -> Run:
        self._refuse_misshapen(input)
        known = self._known(input)
        with closing(self._open(code, language)) as runner:
            if fault := load_fault(runner.load()):
                return Run(input, None, None, fault=fault, source="nobody")
            limits = budget.small(budget.SMALL_FLOOR)
            run = self.bench.attempts(runner, [known or Case(input, None)], limits)[0].as_run()
        if known in self._first.examples:
            return run
        if known and code.strip() != self._first.code.strip():
            return replace(run, source="first")
        return replace(run, source="nobody", right=False)

    def expected(self, input: Input) -> Any:
        self._refuse_misshapen(input)
        if not (known := self._known(input)):
            raise AskbackError("I know the answers to the statement's examples, and to no others.")
        return known.expected

    def is_valid(self, input: Input) -> bool:
        return fits(input, signature(self.lesson))

    def accepts(self, input: Input, answer: Any) -> bool:
        expected = self.expected(input)
        return any(self.bench.comparer.same(e, expected) for e in self._readings(answer, expected))

    def samples(self, seed: int, count: int) -> list[Input]:
        """The examples that a lesson does not open with."""
        return [] if self._outside.several else [c.input for c in self._first.examples[2:]][:count]

    def can_compare(self) -> bool:
        return bool(self._first.generated)

    def reasons_against(self, run: Run) -> list[str]:
        """Promises that every example keeps and this input breaks."""
        answers = [repr(each.expected) for each in self._first.examples]
        unanswered = repr(run.expected) in NOTHING and set(answers).isdisjoint(NOTHING)
        return ([_ALWAYS_AN_ANSWER] * unanswered + list(self._broken(run.input)))[:MOST_REASONS]

    def rule_out(self, run: Run, reason: str) -> bool:
        """False once no more inputs will be built: after two that no promise accounts for."""
        rulings = self._kept.rulings
        if reason == _ALWAYS_AN_ANSWER:
            rulings.always_an_answer = True
        elif trait := self._broken(run.input).get(reason):
            rulings.traits.append(trait)
        else:
            rulings.inputs.append(run.input)
            rulings.examples_only = len(rulings.inputs) > 1
        self._kept.keep_rulings(rulings)
        self.close()
        return not rulings.examples_only

    def allow(self, run: Run) -> None:
        """Takes the learner's word that this answer is right too. Comparing is then no test."""
        rulings = self._kept.rulings
        rulings.answers.append((run.input, run.got))
        rulings.examples_only = True
        self._kept.keep_rulings(rulings)
        self.close()

    def trust(self, code: str) -> None:
        """From now on, other code is compared with this."""
        self._kept.keep_first(code)
        self.close()

    @property
    def _first(self) -> FirstSolution:
        oracle = self.bench.oracle
        assert isinstance(oracle, FirstSolution)
        return oracle

    def _known(self, input: Input) -> Case | None:
        written = [each for each in self._first.examples if each.input == input]
        return next(iter(written or self._first.answered([input])), None)

    def _broken(self, input: Input) -> dict[str, Trait]:
        inputs, outside = self._first.inputs, self._outside
        possible = traits.possible(() if outside.style == "design" else outside.shapes)
        valid = [fields for each in self._first.examples for fields in inputs.cases(each.input)]
        return {
            traits.label(trait, outside.fields): trait
            for trait in sorted(possible, key=lambda each: each.name not in traits.COMMONEST)
            if all(traits.holds(trait, fields) for fields in valid)
            and not all(traits.holds(trait, fields) for fields in inputs.cases(input))
        }

    def _missed_example(self, runner: Runner) -> Judgement | None:
        first = self._first
        for count, case in enumerate(first.examples, 1):
            attempt = self.bench.attempts(runner, [case], budget.small(EXAMPLE_STEPS))[0]
            outcome = attempt.outcome
            if not attempt.right and (case.input, outcome.value) not in first.rulings.answers:
                message = _SEVERAL if self._outside.several and outcome.kind == "answer" else ""
                question = question_for(attempt)
                run = attempt.as_run()
                return Judgement(verdict_of(outcome), count, run, None, question, None, message)
        return None

    def _disagreement(self, runner: Runner, cases: list[Case]) -> tuple[Run | None, int]:
        """Also how many inputs were compared."""
        bench, limits = self.bench, budget.small(budget.SMALL_FLOOR, total=budget.HEAVY_TOTAL)
        attempts = bench.attempts(runner, cases, limits) if cases else []
        failures = list(filter(self._differs, attempts))
        if failures:
            limits = budget.small(max(budget.GLANCE, 3 * failures[0].outcome.cost))
            smaller = self._first.inputs.smaller
            least = shrunk(bench, runner, failures[0], limits, self._differs, smaller)
        elif attempts and attempts[-1].outcome.overran and 10 * len(attempts) <= len(cases):
            least = attempts[-1]  # endless, since code that is only slow gets further than this
        else:
            return None, sum(each.right or each.failed for each in attempts)
        return replace(least.as_run(), source="first"), len(attempts)

    def _differs(self, attempt: Attempt) -> bool:
        """Where several answers are right, two can differ only on whether there is one."""
        if not (self._outside.several and attempt.failed and attempt.outcome.kind == "answer"):
            return attempt.failed
        return (repr(attempt.outcome.value) in NOTHING) != (repr(attempt.case.expected) in NOTHING)

    def _too_slow(self, runner: Runner, count: int) -> Judgement | None:
        """An estimate, from the gentler of the last two doublings, and only of hopeless code."""
        largest, size = self.lesson.judge.largest, 4
        costs: list[float] = []
        while self._outside.sized and size <= min(largest, LARGEST_RUN):
            if (input := self._first.grown(size)) is None or len(repr(input)) > LONGEST_RUN:
                break
            outcome = runner.run([input], budget.large(10 * TELLING_STEPS))[0]
            if outcome.kind not in ("answer", "steps"):
                break
            costs.append(outcome.cost + 1)
            if outcome.cost > TELLING_STEPS and len(costs) > 2:
                power = log(min(costs[-1] / costs[-2], costs[-2] / costs[-3]), 2)
                if log(costs[-1]) + power * log(largest / size) < log(HOPELESS_STEPS):
                    break
                message = (
                    f"It takes over {int(outcome.cost) - 1:,} steps at size {size:,}, and the "
                    f"constraints go up to {largest:,}."
                )
                question = "Which of that work could it do without?"
                gap = "complexity:too_slow"
                return Judgement("too_slow", count, None, gap, question, None, message, True)
            size *= 2
        return None

    def _what_was_tried(self, others: int) -> str:
        count = len(self._first.examples)
        passed = f"It passes the statement's {f'{count} examples' if count > 1 else 'example'}"
        if others and self._outside.several:
            return (
                f"{passed}. Several answers are right, so on {others} inputs that I built I "
                "checked only that your two solutions agree on whether there is one."
            )
        if others:
            return f"{passed}, and your two solutions agree on {others} inputs that I built."
        if self.can_compare():
            return f"{passed}. To test it further I need a second solution, as I have none."
        return f"{passed}. I could not build other inputs to test it on."
