"""A learner's own question: answered from the lesson or the library, and never scored."""

import re

from askback.bank.library import technique, technique_ids, vocabulary
from askback.bank.mentions import mentions
from askback.dialogue import presenting
from askback.dialogue.scene import Scene
from askback.domain.turn import Bullets

_DEFINITION = re.compile(
    r"\bwhat(?:'?s| is| are| does| do you mean)\b|\bdefine\b|\bhow (?:does|do)\b.*\bwork\b"
    r"|\bwhat\b.*\b(?:is|means?)\W*$"
)
_LIMITS = re.compile(
    r"\b(?:empty|negative|positive|zero|null|none|size|length|long|large|big|small|many|range|limit"
    r"|max|min|constraint|bound|fit|overflow|integer|float|upper|lower|ascii|letter|character"
    r"|single)"
)


def answer(scene: Scene, question: str) -> bool:
    """False when there is nothing to answer it from."""
    lesson, plain = scene.lesson, question.lower().replace("’", "'")
    facts = [
        fact.answer
        for fact in lesson.facts
        if any(re.search(rf"(?<!\w){re.escape(cue.lower())}", plain) for cue in fact.cues)
    ]
    defining = _DEFINITION.search(plain) and len(plain.split()) <= 9
    if re.search(r"\bexamples?\b", plain):
        fresh = [each for each in lesson.examples if scene.once(f"example:{each.input}")]
        for each in fresh or lesson.examples:
            scene.show(*presenting.example(lesson, each))
    elif re.search(r"\b(?:the|that) (?:problem|statement)(?: again| statement)?\W*$", plain):
        scene.show(*presenting.statement(lesson, examples=not scene.state.interviewing))
    elif re.search(r"^repeat|\bthe question\b", plain):
        scene.show(*scene.task.question)
    elif defining and any(
        re.search(rf"\b{letter.lower()}\b(?: here| stand for| mean)?\W*$", plain)
        for letter in lesson.sizes
    ):
        scene.say(f"Here {presenting.sizes(lesson)}.")
    elif defining and _define(scene, plain):
        pass
    elif facts:
        scene.say(" ".join(facts[:2]))
    elif _LIMITS.search(plain):
        scene.say("These are the limits that the problem sets:")
        scene.show(Bullets(lesson.constraints))
    elif re.search(r"\b(?:return|output|order)\b", plain):
        scene.say(f"The statement has it: {lesson.statement}")
    else:
        return False
    return True


def _define(scene: Scene, plain: str) -> bool:
    found = mentions(plain) or mentions(plain, everyday=True)
    if not found:
        return False
    name = found[0].term
    term = vocabulary()[name]
    if scene.state.interviewing and not re.search(
        re.escape(term.label), scene.lesson.statement, re.IGNORECASE
    ):
        scene.say("I can only answer questions about the problem until the debrief.")
        return True
    scene.say(f"{term.label[0].upper()}{term.label[1:]}: {term.means}")
    if re.search(r"\bwork\b", plain) and name in technique_ids():
        scene.say(technique(name).insides)
    return True
