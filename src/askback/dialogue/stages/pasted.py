"""Following one's own code by hand. A solution pasted at the start has no verdict until then."""

import re
from contextlib import suppress

from askback.bank.lesson import arguments
from askback.bank.source import shown_input
from askback.dialogue import submissions
from askback.dialogue.line_questions import LineQuestion
from askback.dialogue.reading.answers import Unreadable, value_in
from askback.dialogue.reading.messages import Message
from askback.dialogue.scene import Scene
from askback.dialogue.showing.presenting import picture_beside
from askback.dialogue.state import Task
from askback.domain.evidence import Finding
from askback.domain.turn import Block, Code, Text, Verbatim


def begin(scene: Scene, task: Task) -> None:
    if task.line is None:
        return scene.done()
    question: list[Block] = [Text(task.line.ask, "question")]
    if task.input is not None:
        if task.topic == "pasted" and task.index == 0:
            scene.say("A whole solution already. Before any verdict, follow it by hand for me.")
        question += [Verbatim(shown_input(scene.lesson, task.input))]
        question += picture_beside(scene.lesson, task.input)
    elif task.index == 0:
        scene.say("A whole solution already. Before any verdict, walk me through it on this input.")
        given = shown_input(scene.lesson, arguments(scene.lesson.examples[0].input))
        question[:0] = [Code(scene.evidence.code.strip("\n"), first_line=1), Verbatim(given)]
    return scene.ask(question, "predict")


def hear(scene: Scene, task: Task, message: Message) -> None:
    assert task.line
    right = message.intent != "skip" and _is_right(scene, task, message.text)
    task.first_answer = task.first_answer or message.text
    if not right and not task.misses and message.intent == "words":
        task.misses += 1
        if (
            task.topic == "traced"
            and task.text
            and LineQuestion("", task.text).matches(message.text)
        ):
            return scene.prompt("That is what it should give. What does it give, line by line?")
        bare = "" if re.search(r"[\d\[{\"']", message.text) else " Give just the value."
        return scene.prompt(
            scene.vary(
                "Run it in your head once more, a line at a time. What do you get?",
                "Go from the top again, slowly. What is it?",
            )
            + bare
        )
    if task.topic == "traced":
        return _compare(scene, task, right)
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
    code = scene.evidence.code
    scene.state.language = scene.evidence.language_of(code)
    submissions.judge(scene, code)


def _is_right(scene: Scene, task: Task, typed: str) -> bool:
    """Where their code is right, so is any right answer: a map's order is no one's to foresee."""
    assert task.line
    if task.line.matches(typed):
        return True
    with suppress(Unreadable):
        if task.input is not None and not task.text:
            return scene.lab.accepts(task.input, value_in(typed, task.line.key))
    return False


def _compare(scene: Scene, task: Task, right: bool) -> None:
    """Like a trace, this costs the learner nothing."""
    assert task.line
    scene.done()
    gives = "Yes, it gives" if right else "When it runs, it gives"
    if task.text:
        scene.say(f"{gives} `{task.line.shown}`, and the answer is `{task.text}`.")
    else:
        scene.say(f"{gives} `{task.line.shown}`, which is a right answer.")
    if scene.task.stage == "code":
        scene.prompt(
            "At which line does it first do something that you did not mean?"
            if task.text
            else "What sets this input apart from one that could trip it up?"
        )
