"""Measure how the time and space of code grow. docs/complexity.md explains the method."""

import ast
import re
from collections.abc import Iterable
from contextlib import closing

from askback.bank.lesson import Lesson
from askback.domain.complexity import compare, parse
from askback.domain.verdict import HiddenCost, Measurement
from askback.judge.growth_fit import CLASSES, Points, count_class, last_span, power_class, slope
from askback.judge.growth_probe import Count, Probe
from askback.judge.growth_space import Weights, space_class
from askback.judge.meter_rewrite import Site
from askback.judge.oracle import Oracle

# The budget for one run and the largest size: a second, longer look only if the first is unclear.
EFFORTS = ((100_000, 2048), (500_000, 8192))
LADDER = [size << doublings for doublings in range(12) for size in (4, 6)]
LONGEST_INPUT = 200_000  # characters
WEIGHING_COST = 40_000  # tracing memory is several times slower than counting
WEIGHING_DEPTH = 300  # and tracing one allocation walks the whole stack
TELLING_SHARE = 0.05  # of all the work, for a builtin to have a say in the class
UNCOUNTED_SECONDS = 4e-6  # for each step, which is several times what counted work takes

Counts = dict[int, Count]


def measures(lesson: Lesson, oracle: Oracle, codes: list[str]) -> list[Measurement]:
    """One for each piece of code. They share a process, unless one brings it down."""
    if lesson.maths:  # the work is inside NumPy, where nothing is counted
        return [Measurement(None, None) for _ in codes]
    numpy = any("numpy" in code or "np." in code for code in codes)
    found: list[Measurement] = []
    while len(found) < len(codes):
        with closing(Probe(lesson, oracle, numpy)) as probe:
            while len(found) < len(codes) and not probe.crashed:
                found.append(_measure(lesson, probe, codes[len(found)]))
    return found


def _measure(lesson: Lesson, probe: Probe, code: str) -> Measurement:
    source = probe.open(code)
    if source is None:
        return Measurement(None, None)
    counts: Counts = {}
    for budget, most in EFFORTS:
        counts = _explore(probe, counts, budget, min(most, lesson.judge.largest))
        time, site = _time_class(counts)
        if time or probe.crashed:
            break
    time, site = _checked_by_clock(probe, counts, budget, time, site)
    if probe.crashed or _got_off_lightly(lesson, time):
        return Measurement(None, None, _shown(counts))
    hidden = site and _hidden_cost(source, site)
    return Measurement(time, _space(probe, counts, time, source), _shown(counts), hidden)


def _explore(probe: Probe, known: Counts, budget: int, most: int) -> Counts:
    """Climb the ladder of sizes; if it ends early, as for exponential code, fill in its rungs."""
    counts = _climb(probe, known, (size for size in LADDER if size <= most), budget)
    top = max(counts, default=0)
    if counts and (top <= 24 or most <= 48):
        stride = 1 if top <= 16 and counts[top].cost * 50 > budget else 2
        counts |= _climb(probe, counts | known, range(4, min(most, 48) + 1, stride), budget)
    return dict(sorted(counts.items()))


def _climb(probe: Probe, known: Counts, sizes: Iterable[int], budget: int) -> Counts:
    counts: Counts = {}
    lengths: list[int] = []
    for size in sizes:
        costs = [count.cost for count in counts.values()]
        if len(costs) > 2 and costs[-1] ** 2 > 1.3 * budget * max(costs[-2], costs[-1] / 20):
            break  # the next run would only be cut off
        given = probe.input(size)
        lengths.append(len(repr(given).replace("None, ", "")))
        if len(lengths) > 1 and lengths[-2] > max(500, 0.98 * lengths[-1]) and size > 100:
            counts.popitem()  # the generator has reached a limit of its own, maybe a rung ago
            break
        if given is None or lengths[-1] > LONGEST_INPUT:
            break
        if not (count := known.get(size) or probe.count(size, budget)):
            break
        counts[size] = count
    return counts


def _time_class(counts: Counts) -> tuple[str | None, Site | None]:
    """The class, and the builtin that raises it above that of the code's own loops and calls."""
    if not counts:
        return None, None
    top = counts[max(counts)]
    own = [(size, count.steps) for size, count in counts.items()]
    telling = {
        site: [(size, dict(count.charges).get(site, 0)) for size, count in counts.items()]
        for site, elements in sorted(top.charges, key=lambda charge: -charge[1])
        if elements > TELLING_SHARE * top.elements
    }
    # Each part is fitted alone too, since one sort is easily lost among many linear passes.
    parts = {site: count_class(points) for site, points in telling.items()}
    whole, loops = count_class(_elements(counts)), count_class(own)
    loops_tell = top.steps > TELLING_SHARE * top.elements
    if not whole and not (all(parts.values()) and (loops or not loops_tell)):
        return None, None
    time = _highest(whole, loops if loops_tell else None, *parts.values())
    if time is None or (loops and _highest(loops, time) == loops):
        return time, None
    culprits = (
        site
        for site, points in telling.items()
        if parts[site] == time and (loops or _steeper(points, own) > 0.5)
    )
    return time, next(culprits, None)


def _checked_by_clock(
    probe: Probe, counts: Counts, budget: int, time: str | None, site: Site | None
) -> tuple[str | None, Site | None]:
    """Processor time overrules the counts only where it shows much work that they missed."""
    if not time or CLASSES.index(time) > CLASSES.index("O(n^3)"):
        return time, site
    recent = last_span(_elements(counts), 4)
    counted = [recent[0], recent[-1]]
    top = counts[max(counts)]
    seconds = {size: counts[size].seconds for size, _ in counted}
    for run in range(3):  # a busy machine only adds time, so the least of several runs is nearest
        for size in seconds:
            if run and (again := probe.count(size, budget)):
                seconds[size] = min(seconds[size], again.seconds)
        clocked = [(size, least * 1e9) for size, least in seconds.items()]
        unexplained = seconds[max(counts)] > 0.003 + UNCOUNTED_SECONDS * top.cost
        if not unexplained or _steeper(clocked, counted) <= 0.5:
            return time, site
    degree = slope(clocked)
    return power_class(round(degree)) if abs(degree - round(degree)) < 0.25 else None, None


def _got_off_lightly(lesson: Lesson, time: str | None) -> bool:
    """Code that beats the need to read its input has merely been lucky with this one."""
    best, linear = parse(lesson.optimal.time), parse("O(n)")
    if not (time and best and linear) or CLASSES.index(time) >= CLASSES.index("O(n)"):
        return False
    return compare(best.grown(lesson.judge.grown), linear) != "lower"


def _space(probe: Probe, counts: Counts, time: str | None, source: str) -> str | None:
    if not counts:
        return None
    probe.weigh(min(counts))  # the interpreter's first traced run allocates for itself
    weights: Weights = {}
    for most in (WEIGHING_COST, 3 * WEIGHING_COST):
        sizes = [size for size, count in counts.items() if count.cost <= most]
        weights = _weighed(probe, weights, sizes)
        if space := space_class(weights, time):
            break
    # `list.sort` takes room for half the list, but only once that outgrows a small fixed buffer.
    sorts = (
        elements > max(counts) and re.search(r"\.sort\(.*\)$", _text(source, site), re.S)
        for site, elements in (counts[max(counts)].charges if space else ())
    )
    return _highest(space, "O(n)") if any(sorts) else space


def _weighed(probe: Probe, known: Weights, sizes: list[int]) -> Weights:
    weights: Weights = {}
    for size in sizes:
        if not (weight := known.get(size) or probe.weigh(size)):
            break
        weights[size] = _, depth = weight
        if depth > WEIGHING_DEPTH and len(weights) > 5:
            break
    return weights


def _hidden_cost(source: str, site: Site) -> HiddenCost:
    text = " ".join(_text(source, site).split())
    named = f"`{text}`" if len(text) <= 50 and "`" not in text else "the builtin there"
    question = (
        f"On line {site[0]}, how much work does {named} do each time, "
        "and how many times does it run?"
    )
    return HiddenCost(site[0], source.split("\n")[site[0] - 1].strip(), question)


def _text(source: str, site: Site) -> str:
    line, column, end_line, end_column = site
    place = ast.Pass(lineno=line, col_offset=column, end_lineno=end_line, end_col_offset=end_column)
    return ast.get_source_segment(source, place) or ""


def _shown(counts: Counts) -> tuple[tuple[int, int], ...]:
    """Sizes that double, where there are enough of those to see a shape in."""
    sizes = [size for size in counts if size.bit_count() == 1 or max(counts) <= 48]
    return tuple((size, counts[size].elements) for size in sizes)


def _elements(counts: Counts) -> Points:
    return [(size, count.elements) for size, count in counts.items()]


def _steeper(points: Points, than: Points) -> float:
    return slope(last_span(points, 4)) - slope(last_span(than, 4))


def _highest(*classes: str | None) -> str | None:
    return max(filter(None, classes), key=CLASSES.index, default=None)
