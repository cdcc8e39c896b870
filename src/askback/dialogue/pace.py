"""Whether a learner's code is slower than it need be, even where no class fits its measurement."""

from askback.dialogue import costs
from askback.dialogue.scene import Scene
from askback.domain.languages import PYTHON
from askback.domain.verdict import Measurement

# A constant factor is no other class: the lead must be wide, and widen as the size doubles.
_WIDE, _WIDENING = 10, 1.8


def is_slow(scene: Scene, found: Measurement | None) -> bool:
    return bool(found and (costs.slower_than_best(scene.lesson, found) or lag(scene, found)))


def lag(scene: Scene, found: Measurement) -> str:
    """In words, how code of no clear class falls ever further behind the best, if it does."""
    if found.time or found.clocked or not found.steps or not (best := best_curve(scene)):
        return ""
    mine = dict(best.steps)
    shared = [(size, steps, mine[size]) for size, steps in found.steps if mine.get(size)]
    if not shared:
        return ""
    size, theirs, ours = shared[-1]
    before = [steps / least for at, steps, least in shared if at <= size / 2]
    if not before or theirs / ours < max(_WIDE, _WIDENING * before[-1]):
        return ""
    return (
        f"At size {size:,} your code takes {theirs:,} steps where mine takes {ours:,}, and the gap "
        "widens as the input grows."
    )


def best_curve(scene: Scene) -> Measurement | None:
    """Steps in another language are not Python's, and cannot be set beside these."""
    lesson = scene.lesson
    if lesson.outside or measured_language(scene) != PYTHON:
        return None
    return scene.lab.best_curve()


def measured_language(scene: Scene) -> str:
    evidence = scene.evidence
    return evidence.language_of(evidence.passing_code or evidence.slow_code or evidence.code)
