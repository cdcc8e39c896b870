"""The interviewer: it takes an approach and code, and keeps the results to itself."""

import re

from askback.bank.library import technique_ids
from askback.bank.mentions import named
from askback.dialogue import grading, hints, posing, shifts, submissions
from askback.dialogue.reading import proposals
from askback.dialogue.reading.messages import Message
from askback.dialogue.scene import Scene
from askback.dialogue.state import Task
from askback.dialogue.ways import HAND_IN
from askback.domain.checks import Name

_MOST_REMARKS = 8  # with no code, before the interview goes on without it


def acknowledge(scene: Scene, message: Message) -> None:
    """The same whether the answer was right or not."""
    if message.intent == "words":
        scene.say(scene.vary("Okay.", "Noted.", "I have that.", "Understood.", "Thank you."))
    else:
        scene.say(scene.vary("We will leave that one.", "Let's move on.", "On we go, then."))


def take_code(scene: Scene, code: str) -> None:
    evidence, was_open = scene.evidence, scene.task
    submissions.hand_in(scene, code)
    judgement = evidence.judgement
    # Any editor would point out a stray bracket, so that is no test result and leaves no mark.
    if judgement and judgement.verdict == "error" and not judgement.counterexample:
        evidence.failures.remove(judgement)
        scene.say(f"I cannot run that yet. {judgement.message}")
        scene.drop("approach", "traced")
        if scene.task.topic == "code" and scene.task.begun:
            scene.prompt(scene.vary("Mend it and send it again.", "Once more, when it is mended."))
        return
    scene.say(scene.vary("I have your code.", "I will go by this version.", "I have the new one."))
    scene.drop("approach", "code", "traced")
    if scene.task.topic == "dispute":  # it was about the version before
        scene.state.agenda[0] = Task("dispute", "dispute")
    elif scene.task is was_open:  # their code has pushed it off the screen
        scene.show(*was_open.question)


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
        if message.intent == "frustrated":
            scene.say("Going blank happens to everyone, and here it costs nothing that lasts.")
        return shifts.downshift(scene, "getting started is the hard part")
    words = scene.evidence.words
    if task.topic == "approach" and _says_too_little(message) and scene.once("say more"):
        return scene.prompt("Tell me the idea in a sentence or two, or go straight to the code.")
    if message.intent == "words":  # thinking aloud over the code is part of the approach
        words["approach"] = f"{words.get('approach', '')}\n{message.text}".strip()
    task.misses += 1
    if task.topic == "approach" or message.intent != "words" or task.misses > _MOST_REMARKS:
        scene.done()
        acknowledge(scene, message)
    elif not _is_astray(scene, message):
        scene.prompt(
            scene.vary(
                "I am following. Go ahead with the code when you are ready.",
                "Go on.",
                "Keep going, and send it when it is written.",
                "Still with you. If there will be no code, /skip goes on without it.",
            )
        )
    if _is_astray(scene, message):
        scene.once("family")
        scene.first(Task("family", "approach", task.section))
    return None


def _says_too_little(message: Message) -> bool:
    filler = r"(?:(?:ok\w*|yes|yeah|sure|ready|fine|come on|go on|alright|right|no questions?)\W*)+"
    return message.intent == "words" and bool(re.fullmatch(filler, message.text.lower()))


def _is_astray(scene: Scene, message: Message) -> bool:
    if scene.lesson.outside or "family" in scene.state.used or message.intent != "words":
        return False
    lesson, approach = scene.lesson, scene.evidence.words["approach"]
    if proposals.doomed_idea(lesson, approach):
        return not proposals.names_the_idea(lesson, approach, asked=True)
    said = named(approach)
    return bool(said.intersection(technique_ids())) and not said & proposals.workable_terms(lesson)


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
        acknowledge(scene, message)
