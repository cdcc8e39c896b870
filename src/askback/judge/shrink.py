"""Walk from a failing input to the smallest valid one that still fails."""

from collections.abc import Callable, Iterator
from itertools import islice

from askback.bank.source import signature
from askback.judge.bench import Attempt, Bench
from askback.judge.runner import Input, Limits, Runner
from askback.judge.smaller import candidates, weight

# Effort is counted, never timed, so that the result is the same on any machine.
MOST_CANDIDATES = 2500
MOST_ITEMS = 600_000
MOST_BUDGETS = 30  # steps in all, as a multiple of one run's limit
BATCH_ITEMS = 300


def shrunk(
    bench: Bench, runner: Runner, start: Attempt, limits: Limits, keeps: Callable[[Attempt], bool]
) -> Attempt:
    """The smallest attempt found for which `keeps` holds."""
    found = signature(bench.lesson)
    best, bar = start, weight(start.case.input)
    seen: set[int] = set()
    tried = items = 0
    steps = 0.0

    def untried() -> Iterator[Input]:
        for each in islice(candidates(best.case.input, found), MOST_CANDIDATES):
            if (key := hash(repr(each))) not in seen:
                seen.add(key)
                yield each

    waiting = untried()
    while tried < MOST_CANDIDATES and items < MOST_ITEMS and steps < MOST_BUDGETS * limits.steps:
        batch = list(islice(waiting, max(1, min(16, BATCH_ITEMS // (bar[0] + 1)))))
        if not batch:
            break
        tried, items = tried + len(batch), items + len(batch) * bar[0]
        cases = [case for case in bench.oracle.cases("mended", batch) if weight(case.input) < bar]
        while cases:
            attempts = bench.attempts(runner, cases, limits)
            steps += sum(each.outcome.cost or limits.steps * (not each.right) for each in attempts)
            cases = cases[len(attempts) :]
            ranked = sorted(attempts, key=lambda each: weight(each.case.input))
            if better := next(filter(keeps, ranked), None):
                best, bar, waiting = better, weight(better.case.input), untried()
                break
    return best
