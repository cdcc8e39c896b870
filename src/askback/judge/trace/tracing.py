"""One recorded run of the learner's code."""

from contextlib import closing

import msgspec

from askback.bank.lesson import Lesson
from askback.domain.errors import AskbackError
from askback.domain.trace import Trace
from askback.judge.runner import Input, Limits, PythonRunner
from askback.judge.task import describe
from askback.judge.trial import load_fault

# For work that has no line of its own to count: comprehensions, lambdas and builtins.
LIMITS = Limits(steps=200_000, seconds=5)


def traced(lesson: Lesson, code: str, input: Input) -> Trace:
    with closing(PythonRunner(code, describe(lesson), "askback.judge.trace.child")) as runner:
        if fault := load_fault(runner.load()):
            raise AskbackError(fault)
        outcome = runner.run([input], LIMITS)[0]
    seen = {"input": input, "line": outcome.line, "printed": outcome.printed}
    if outcome.kind == "steps":
        seen["cut"] = f"The trace stops here, at its limit of {LIMITS.steps:,} operations."
    elif outcome.overran:
        seen["cut"] = f"The trace stops at its limit of {LIMITS.seconds} seconds, inside one line."
    elif outcome.kind != "answer":
        seen["fault"] = outcome.message
    return msgspec.convert((outcome.value or {}) | seen, Trace)
