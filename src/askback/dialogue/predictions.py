"""In place of a trace, which only Python gives: what does your own code give for this input?"""

from typing import Any

from askback.bank.lesson import arguments
from askback.bank.source import is_design
from askback.dialogue import posing
from askback.dialogue.line_questions import LineQuestion
from askback.dialogue.scene import Scene
from askback.dialogue.state import Task
from askback.domain.values import show

_MOST_TRIED = 6  # each is a run of the learner's program


def unseen_inputs(scene: Scene) -> list[list[Any]]:
    """Not the examples or the failing input, whose answers are on the screen."""
    lesson, judgement = scene.lesson, scene.evidence.judgement
    seen = [arguments(each.input) for each in lesson.examples]
    seen += [judgement.counterexample.input] if judgement and judgement.counterexample else []
    edges = [arguments(each.input) for each in lesson.edge_cases]
    samples = scene.lab.samples(scene.state.seed, 3)
    mixed = [*samples[:1], *edges[:2], *samples[1:], *edges[2:]]
    return [each for each in mixed if each not in seen and show(each) not in scene.state.used]


def questions(
    scene: Scene, code: str, language: str, inputs: list[list[Any]], topic: str, count: int
) -> list[Task]:
    """Up to `count`, with those first where the code is wrong. A crash ends the search."""
    lesson, tasks = scene.lesson, []
    for values in inputs[:_MOST_TRIED]:
        run = scene.lab.run(code, values, language)
        if run.fault:
            break
        if posing.can_be_typed(lesson, values, run.got):
            asked = LineQuestion(_question(scene), show(posing.typed(lesson, run.got)))
            due = "" if run.right else show(posing.typed(lesson, run.expected))
            tasks.append(Task("line", topic, input=values, line=asked, text=due))
        if len(tasks) >= count and (topic == "pasted" or not run.right):
            break
    chosen = sorted(tasks, key=lambda task: not task.text)[:count]
    for index, task in enumerate(chosen):
        task.index = index
        scene.once(show(task.input))
    return chosen


def _question(scene: Scene) -> str:
    if is_design(scene.lesson):
        return "What does your code give back for these calls? Leave out those that give nothing."
    if name := scene.lesson.judge.in_place:
        return f"What does your code leave in `{name}` here?"
    return "What does your code return for this input?"
