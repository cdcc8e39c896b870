"""The interview's questions on complexity."""

import re

from askback.dialogue import costs, shifts
from askback.dialogue.reading.messages import Message
from askback.dialogue.scene import Scene
from askback.dialogue.stages import cost
from askback.dialogue.stages.interview import acknowledge
from askback.dialogue.state import Task

_LEAVING_OUT = re.compile(
    r"\b(?:apart from|aside from|besides|ignor\w+|exclud\w+|except|count\w*|plus|depend\w+ on"
    r"|other than|for) (?:for |the |whatever )*(?:sort|output|result|answer)",
    re.IGNORECASE,
)
_THE_SAME = re.compile(
    r"\b(?:same|mine|optimal|as good as|what i (?:have|said|did|wrote)|(?:can'?t|cannot|no|not)"
    r"\b.*\b(?:better|faster|beat|improve)|(?:this|that|it)(?: is|'s) (?:it|the best))\b",
    re.IGNORECASE,
)


def begin(scene: Scene, task: Task) -> None:
    lesson, coded = scene.lesson, bool(scene.evidence.code)
    if task.topic == "best":
        # It has just been asked, or the statement demands it.
        if not coded or lesson.maths or re.search(r"O\([^)]*\)+ time", lesson.statement):
            return scene.done()
        return scene.ask("What is the best time that any solution can reach?", "complexity")
    subject = "your solution" if coded and not lesson.maths else "the best solution"
    several = len(lesson.sizes) > 1 or costs.per_call(lesson)
    letters = cost.letters(scene) if several else f"Say what {next(iter(lesson.sizes))} stands for."
    question = f"What are the time and space complexity of {subject}, counting any builtins?"
    return scene.ask(f"{question} {letters}", "complexity")


def hear(scene: Scene, task: Task, message: Message) -> None:
    wanted = cost.open_parts(task)
    said = costs.claimed(cost.words_of(scene, task, message), wanted)
    if task.topic == "best" and message.intent == "words" and _THE_SAME.search(message.text):
        own = [each.said for each in scene.evidence.findings if each.gap == "complexity:time"]
        said = said or costs.claimed("".join(own[-1:]), wanted)
    scene.evidence.words.setdefault(task.topic, message.text)
    rulings = {part: cost.rule(scene, task, claim, part) for part, claim in said.items()}
    if "which size" in rulings.values() and scene.once("exam sizes"):
        return scene.prompt(f"Could you put that in terms of {' and '.join(scene.lesson.sizes)}?")
    for part, ruling in rulings.items():
        right = None if ruling in ("undecided", "fits") else ruling == "right"
        if part == "space" and not right and _LEAVING_OUT.search(message.text):
            right = None  # they counted by another convention, and said so
        cost.settle(scene, task, part, str(said[part]), right)
    task.fumbles += not said
    if (left := cost.open_parts(task)) and message.intent == "words" and task.fumbles < 2:
        return scene.prompt(
            f"And the {left[0]}?" if said else scene.vary("In big-O, please?", "As O(…)?")
        )
    for part in left:
        cost.settle(scene, task, part, message.text if message.intent == "words" else "", False)
    scene.done()
    acknowledge(scene, message)
    times = [each for each in scene.evidence.findings if each.gap == "complexity:time"]
    if task.topic == "best" and said and [each.right for each in times[-2:]] == [False, False]:
        shifts.downshift(scene, "the same point has come up twice", times[-2])
    return None
