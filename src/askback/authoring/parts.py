"""A lesson's stages, checks and hints, each with the place where an author finds it."""

from collections.abc import Iterator
from typing import TypeVar

from askback.bank.lesson import Lesson, Stage
from askback.domain.checks import Check

Faults = Iterator[str]  # each says where it is, what is amiss and what to do
_T = TypeVar("_T")


def numbered(key: str, items: tuple[_T, ...]) -> list[tuple[str, _T]]:
    return [(f"{key} #{number}", item) for number, item in enumerate(items, 1)]


def stages(lesson: Lesson) -> list[tuple[str, Stage]]:
    keys = ("intuition", "brute", "bottleneck", "insight", "variation")
    present = [(key, stage) for key in keys if (stage := getattr(lesson, key))]
    return present + numbered("insides", lesson.insides)


def checks(lesson: Lesson) -> list[tuple[str, Check]]:
    found = [
        each for key, stage in stages(lesson) for each in numbered(f"{key}.checks", stage.checks)
    ]
    alone = {key: getattr(lesson, key) for key in ("sort_check", "trade_off", "transfer")}
    if lesson.maths:
        keys = ("equation_check", "shape_check", "walkthrough")
        alone |= {f"maths.{key}": getattr(lesson.maths, key) for key in keys}
    return found + [(key, check) for key, check in alone.items() if check]


def hints(lesson: Lesson) -> list[tuple[str, str]]:
    tiers = [(f"{key}.hints", stage.hints) for key, stage in stages(lesson) if stage.hints]
    tiers.append(("code_hints", lesson.code_hints))
    return [each for key, three in tiers for each in numbered(key, three)]


def written_inputs(lesson: Lesson) -> list[tuple[str, str]]:
    examples = [(place, each.input) for place, each in numbered("examples", lesson.examples)]
    edges = [(place, each.input) for place, each in numbered("edge_cases", lesson.edge_cases)]
    return examples + edges
