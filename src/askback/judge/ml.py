"""Name what is wrong with ML code by how it behaves, one call at a time."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from askback.bank.lesson import Lesson, Mistake
from askback.judge import budget
from askback.judge.bench import Attempt, Bench
from askback.judge.ml_faults import Attempter, Fault, first_faults, opening, outline
from askback.judge.ml_gradients import slopes
from askback.judge.runner import Limits, Runner
from askback.judge.shrink import shrunk

# The share of a mistake's wrong values that code must reproduce. It is well under a whole, because
# a second mistake hides the first on some inputs, and equal floats are seldom luck.
LIKE_IN_VALUES = 0.4
LEAST_VALUES = 4
LIKE_IN_INPUTS = 0.85

Faults = Sequence[Fault | None]
Alike = Callable[[Fault | None, Fault | None], bool]
Explained = tuple[str | None, str, str | None, str]  # gap, question, mistake, message

_QUESTIONS: dict[str, tuple[str, str]] = {
    "changed input": ("ml:mutation", "Which line writes into that array, and makes no new one?"),
    "shape": ("ml:shapes", "Write down the shape after each line. Which is the first surprise?"),
    "not finite": (
        "ml:numerical_stability",
        "Which of your values overflows here, or is a 0 that you divide by or take the log of?",
    ),
    "gradient": (
        "ml:gradient",
        "By which paths does an entry reach the output, and is each one in your `backward`?",
    ),
    "state": ("ml:state", "The earlier calls are right. What do they leave behind for this one?"),
    "value": (
        "ml:formula",
        "Work the statement's formula on this input. Which of your values is the first to differ?",
    ),
}


def explained(bench: Bench, runner: Runner, least: Attempt) -> tuple[Attempt, Explained] | None:
    """The input to show and what to say, or None for a fault that has nothing to do with ML."""
    limits = budget.small(budget.SMALL_FLOOR, fresh=True)
    theirs: Attempter = partial(bench.attempts, runner, limits=limits)
    mistake = None
    if match := _likest(bench, theirs, limits):
        mistake, shows_it, start = match
        if not shows_it(least):
            least = shrunk(bench, runner, start, limits, shows_it)
    fault = first_faults(bench, theirs, [least.case])[0]
    if fault is None or (fault.kind == "other" and not mistake):
        return None
    if fault.call:
        least = theirs([opening(least.case, fault.call)])[0]
    topic, message = _observed(bench.lesson, runner, least, fault)
    if mistake:
        return least, (mistake.gap, mistake.question, mistake.function, message)
    return least, (*_QUESTIONS[topic], None, message)


def _observed(lesson: Lesson, runner: Runner, least: Attempt, fault: Fault) -> tuple[str, str]:
    if fault.kind == "shape" and fault.got is not None:
        return "shape", _shape_note(lesson, fault)
    if fault.kind != "value" or not fault.call:
        return fault.kind, ""
    if fault.method == "backward":
        off = [each for each in slopes(lesson, runner, least.case.input) if not each.agrees]
        return "gradient", f"A gradient check: {off[0]}." if off else ""
    earlier = [call[0] for call in least.case.input[0][: fault.call]]
    return "state" if fault.method in earlier else "value", ""


def _shape_note(lesson: Lesson, fault: Fault) -> str:
    names = lesson.judge.gradients if fault.method == "backward" else ()
    parts = [(f"`{fault.method}` gives", fault.got, fault.expected)]
    if len(names) > 1:
        if not isinstance(fault.got, list) or len(fault.got) != len(names):
            return f"`backward` must give {len(names)} gradients: d{', d'.join(names)}."
        subjects = (f"For `d{name}` you give" for name in names)
        parts = list(zip(subjects, fault.got, fault.expected, strict=True))
    subject, got, expected = next(each for each in parts if outline(each[1]) != outline(each[2]))
    return f"{subject} {_shape_words(got)}, and {_shape_words(expected)} is wanted."


def _shape_words(value: Any) -> str:
    shape = outline(value)
    if isinstance(shape, tuple):
        return f"shape {shape}" if shape else "a single number"
    if shape is None:
        return "something that is no array"
    if "[]" in repr(value):
        return "an empty array"
    return f"a sequence of {len(value)} ({', '.join(map(_shape_words, value[:4]))})"


def _likest(
    bench: Bench, theirs: Attempter, limits: Limits
) -> tuple[Mistake, Callable[[Attempt], bool], Attempt] | None:
    """The mistake that explains most, a test for inputs that show it, and one such input."""
    cases = bench.small_cases()
    ours = first_faults(bench, theirs, cases)
    matches = []
    for mistake in bench.lesson.mistakes:
        known: Attempter = partial(bench.of_mistake, mistake.function, limits=limits)
        its = first_faults(bench, known, cases)
        for alike in _ways_alike(bench, mistake, ours, its):
            shared = [case for case, a, b in zip(cases, ours, its, strict=False) if alike(a, b)]
            exact = sum(map(partial(_same_value, bench), ours, its))
            matches.append(((len(shared), exact), mistake, known, alike, shared[0]))
    if not matches:
        return None
    _, mistake, known, alike, case = max(matches, key=lambda match: match[0])

    def shows_it(attempt: Attempt) -> bool:
        both = (first_faults(bench, each, [attempt.case])[0] for each in (theirs, known))
        return attempt.failed and alike(*both)

    return mistake, shows_it, theirs([case])[0]


def _ways_alike(bench: Bench, mistake: Mistake, ours: Faults, its: Faults) -> list[Alike]:
    # Where the code has already gone wrong at an earlier call, the mistake has no chance to show.
    pairs = [(a, b) for a, b in zip(ours, its, strict=False) if not (a and b and a.call < b.call)]
    known = [b for _, b in pairs if b]
    if not known:
        return []
    ways: list[Alike] = []
    same = [repr(a.got) for a, b in pairs if a and _same_value(bench, a, b)]
    if len(same) >= LIKE_IN_VALUES * len(known) and len(set(same)) >= LEAST_VALUES:
        ways.append(partial(_same_value, bench))
    # A nan has no value to compare, and each guard against one has a constant of its own.
    valueless = 2 * sum(each.kind != "value" for each in known) >= len(known)
    if valueless or mistake.gap == "ml:numerical_stability":
        methods = {each.method for each in known}
        found = sum(a is not None and a.method in methods for a, _ in pairs)
        if 2 * sum(_same_kind(a, b) for a, b in pairs) >= LIKE_IN_INPUTS * (found + len(known)):
            ways.append(_same_kind)
    return ways


def _same_kind(one: Fault | None, other: Fault | None) -> bool:
    if one is None or other is None or one[:3] != other[:3] or one.kind == "other":
        return False
    return one.kind != "shape" or outline(one.got) == outline(other.got)


def _same_value(bench: Bench, one: Fault | None, other: Fault | None) -> bool:
    if one is None or other is None or one[:3] != other[:3] or one.kind not in ("value", "shape"):
        return False
    return one.got is not None and bench.comparer.same([one.got], [other.got])
