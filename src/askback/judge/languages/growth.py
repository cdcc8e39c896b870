"""How the time of built code grows. Its own steps are counted, but only a clock sees a library's.

A clock tells powers of n apart, and no finer. docs/languages.md says what follows from that.
"""

import re
from contextlib import closing

from askback.bank.lesson import Lesson
from askback.domain.complexity import compare, parse
from askback.domain.verdict import Measurement
from askback.judge.growth.counts import Counts, counted_class, got_off_lightly, shown
from askback.judge.growth.fit import CLASSES, Points, power_class, slope
from askback.judge.growth.probe import SECONDS, Count, Grower
from askback.judge.languages.build import Build
from askback.judge.languages.runner import LEEWAY, BuiltRunner
from askback.judge.oracle import Oracle
from askback.judge.runner import Limits

CLOCKED_STEPS = 2_000_000
CLOCKED_SIZE = 32_768
CLOCKED_LENGTH = 400_000  # characters of input
ENOUGH_SECONDS = 0.04  # for one run, to be well clear of noise
FAINTEST_SECONDS = 50e-6
RUNS = 5

_COMMENTS = re.compile(r"//.*|/\*(?s:.*?)(?:\*/|\Z)")
_HIDES_A_LOGARITHM = re.compile(
    r"sort|heap|priority_?queue|tree(map|set)|(?-i:\b(multi)?(map|set))\s*<"
    r"|(lower|upper)_bound|binary_?search",
    re.IGNORECASE,
)
_WITH_A_LOGARITHM = {"O(1)": "O(log n)", "O(n)": "O(n log n)", "O(n^2)": "O(n^2 log n)"}


class _Probe(Grower):
    crashed = False  # the runner starts another process by itself

    def __init__(self, lesson: Lesson, oracle: Oracle, runner: BuiltRunner) -> None:
        super().__init__(lesson, oracle)
        self._runner = runner
        self.busy: dict[int, float] = {}  # the least processor time at a size, its reading included

    def count(self, size: int, budget: int) -> Count | None:
        given, before = self.input(size), self._runner.processor_seconds
        if given is None or self._runner.run([given], Limits(budget, SECONDS))[0].kind != "answer":
            return None
        reply, busy = self._runner.reply, self._runner.processor_seconds - before
        self.busy[size] = min(busy, self.busy.get(size, busy))
        return Count(reply.steps / LEEWAY, reply.steps, [], reply.nanos / 1e9)


def measured(lesson: Lesson, oracle: Oracle, build: Build) -> Measurement:
    with closing(BuiltRunner(build)) as runner:
        if runner.load().kind != "answer":
            return Measurement(None, None)
        probe = _Probe(lesson, oracle, runner)
        counts, _, time, _ = counted_class(probe, lesson.judge.largest)
        if not counts or _remembers(probe, counts):
            return Measurement(None, None)
        polynomial = time and CLASSES.index(time) <= CLASSES.index("O(n^3)")
        missed = _uncounted(probe, max(counts)) if polynomial else []
    if missed:
        time = _power(missed)
    if time and (got_off_lightly(lesson, time) or _beats_the_best(lesson, time)):
        time = None
    readings = tuple((size, round(micros)) for size, micros in missed) or shown(counts)
    other = _might_be(lesson, time, build.source) if time else None
    return Measurement(time, None, readings, time_or=other, clocked=bool(missed))


def _remembers(probe: _Probe, counts: Counts) -> bool:
    """A table that outlives a call answers one size from the last, so the counts mean nothing."""
    top = max(counts)
    again = probe.count(top, CLOCKED_STEPS)
    return again is None or again.steps < counts[top].steps / 4


def _uncounted(probe: _Probe, start: int) -> Points:
    """Microseconds at three doubling sizes, if they grow much faster than the steps do."""
    readings: Counts = {}
    size = max(start // 4, 4)
    while size <= CLOCKED_SIZE and (count := probe.count(size, CLOCKED_STEPS)):
        readings[size] = count
        heavy = (
            min(count.seconds, probe.busy[size]) > ENOUGH_SECONDS or count.cost > CLOCKED_STEPS / 8
        )
        if len(readings) > 2 and (heavy or len(repr(probe.input(size))) > CLOCKED_LENGTH / 2):
            break
        size *= 2
    sizes = list(readings)[-3:]
    if len(sizes) < 3:
        return []
    counted = [(size, readings[size].steps) for size in sizes]
    least = {size: readings[size].seconds for size in sizes}
    # A busy machine and a cold runtime only add time, so the least of several runs is nearest.
    for run in range(RUNS):
        for size in reversed(sizes):
            if again := probe.count(size, CLOCKED_STEPS):
                least[size] = min(least[size], again.seconds)
        clocked = [(size, seconds * 1e6) for size, seconds in least.items()]
        gaps = [slope(clocked[at : at + 2]) - slope(counted[at : at + 2]) for at in (0, 1)]
        if least[sizes[-1]] < FAINTEST_SECONDS or (run and sum(gaps) / 2 <= 0.55):
            return []
    # A long run is interrupted where a short one is not, which processor time does not show.
    busy = [(size, probe.busy[size] * 1e6) for size in sizes]
    if slope(busy) < slope(clocked) - 0.4 or least[sizes[-1]] > probe.busy[sizes[-1]]:
        return busy if slope(busy) - slope(counted) > 0.55 else []
    return clocked if min(gaps) > 0.3 else []


def _power(readings: Points) -> str | None:
    """Only if both doublings tell of it: a cache or a compiler can set in between two sizes."""
    degree = round(slope(readings))
    near = all(abs(slope(readings[at : at + 2]) - degree) < 0.6 for at in (0, 1))
    return power_class(degree) if near and abs(slope(readings) - degree) < 0.35 else None


def _beats_the_best(lesson: Lesson, time: str) -> bool:
    """No steps at all, where the best takes some: a library did the work, too fast to clock."""
    return time == "O(1)" and not _is_stated(lesson, "O(1)")


def _might_be(lesson: Lesson, time: str, source: str) -> str | None:
    """A library's sort, heap or tree adds a logarithm that neither steps nor a clock show."""
    higher = _WITH_A_LOGARITHM.get(time)
    if not higher or not _HIDES_A_LOGARITHM.search(_COMMENTS.sub("", source)):
        return None
    return higher if time != "O(n^2)" or _is_stated(lesson, higher) else None


def _is_stated(lesson: Lesson, time: str) -> bool:
    """Whether one of the lesson's approaches grows like that."""
    wanted, stated = parse(time), (parse(each.time) for each in lesson.approaches)
    grown = (each.grown(lesson.judge.grown) for each in stated if each)
    return wanted is not None and any(compare(each, wanted) == "same" for each in grown)
