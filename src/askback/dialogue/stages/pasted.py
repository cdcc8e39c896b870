"""A solution pasted at the start: its verdict waits until the learner has walked through it."""

import re

from askback.bank.lesson import arguments
from askback.dialogue import submissions
from askback.dialogue.messages import Message
from askback.dialogue.presenting import shown_input
from askback.dialogue.scene import Scene
from askback.dialogue.state import Task
from askback.domain.evidence import Finding
from askback.domain.turn import Block, Code, Text, Verbatim


def begin(scene: Scene, task: Task) -> None:
    if task.line is None:
        return scene.done()
    question: list[Block] = [Text(task.line.ask, "question")]
    if task.index == 0:
        scene.say("A whole solution already. Before any verdict, walk me through it on this input.")
        given = shown_input(scene.lesson, arguments(scene.lesson.examples[0].input))
        question[:0] = [Code(scene.evidence.code.strip("\n"), first_line=1), Verbatim(given)]
    return scene.ask(question, "predict")


def hear(scene: Scene, task: Task, message: Message) -> None:
    assert task.line
    right = message.intent != "skip" and task.line.matches(message.text)
    task.first_answer = task.first_answer or message.text
    if not right and not task.misses and message.intent == "words":
        task.misses += 1
        bare = "" if re.search(r"[\d\[{\"']", message.text) else " Give just the value."
        return scene.prompt(
            scene.vary(
                "Run it in your head once more, a line at a time. What do you get?",
                "Go from the top again, slowly. What is it?",
            )
            + bare
        )
    found = Finding(
        "pasted",
        task.line.ask,
        task.first_answer,
        f"`{task.line.shown}`",
        right and not task.misses,
        "concept:code_tracing",
    )
    scene.note(found)
    scene.done()
    if right:
        return scene.say(scene.vary("Yes, it is.", "That matches the run."), "good")
    scene.found_gap(found.gap if message.intent != "skip" else None)
    scene.drop("pasted")
    return scene.say(
        f"When it runs, that is `{task.line.shown}`. Let's build the solution up from the start, "
        "so that every line is yours. Send the code again whenever you are ready."
    )


def begin_unveil(scene: Scene, task: Task) -> None:
    scene.done()
    submissions.judge(scene, scene.evidence.code)
