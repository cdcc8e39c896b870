"""The interviewer: it takes an approach and code, and keeps the results to itself."""

from askback.bank.mentions import named
from askback.dialogue import grading, hints, posing, proposals, shifts, submissions
from askback.dialogue.messages import Message
from askback.dialogue.scene import Scene
from askback.dialogue.state import Task
from askback.dialogue.ways import HAND_IN
from askback.domain.checks import Name


def acknowledge(scene: Scene) -> None:
    scene.say(scene.vary("Okay.", "Noted.", "I have that.", "Understood.", "Thank you.", "Mm-hm."))


def take_code(scene: Scene, code: str) -> None:
    submissions.hand_in(scene, code)
    scene.say(scene.vary("I have your code.", "I will go by this version.", "I have the new one."))
    scene.drop("approach", "code", "traced")
    if scene.task.topic == "dispute":  # it was about the version before
        scene.state.agenda[0] = Task("dispute", "dispute")


def begin_solve(scene: Scene, task: Task) -> None:
    if task.topic == "approach":
        scene.ask(
            scene.vary(
                "Ask me anything about the problem. When you are ready: how would you solve it?",
                "So, how would you go about it now?",
            )
        )
    else:
        name = scene.desk.draft_name(scene.state)
        scene.ask(f"Please write it, {HAND_IN.format(file=name)}.", "code")


def hear_solve(scene: Scene, task: Task, message: Message) -> None:
    if message.intent in hints.ASKING_FOR_HELP and scene.once("cannot start"):
        shifts.downshift(scene, "getting started is the gap")
    elif message.intent != "words":
        scene.done()
    elif task.topic == "approach":
        scene.evidence.words["approach"] = message.text
        scene.done()
        acknowledge(scene)
        lesson, terms = scene.lesson, named(message.text)
        if terms and not lesson.outside and not terms & proposals.workable_terms(lesson):
            scene.first(Task("family", "approach", task.section))
    else:
        task.fumbles += 1
        if task.fumbles > 2:
            return scene.done()
        scene.prompt(
            scene.vary(
                "Go ahead with the code when you are ready.",
                "Send the code, or /skip to go on without it.",
            )
        )
    return None


def begin_family(scene: Scene, task: Task) -> None:
    """A name in passing is not enough to call an approach misguided, so this asks outright."""
    accept = tuple(sorted(proposals.workable_terms(scene.lesson)))
    check = Name(
        ask="Which one technique or structure is that built on?", explain="", accept=accept
    )
    posing.ask(scene, task, grading.Posed(check))


def hear_family(scene: Scene, task: Task, message: Message) -> None:
    assert task.posed
    outcome = grading.grade(task.posed, message.text).outcome
    scene.done()
    if outcome == "miss":
        scene.found_gap("concept:pattern")
        shifts.downshift(scene, "that approach is from another family than this problem needs")
    else:
        acknowledge(scene)
