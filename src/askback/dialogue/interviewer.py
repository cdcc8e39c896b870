"""What a candidate says to any interviewer, whatever the problem. None of it is an answer."""

import re

from askback.bank.library import technique_ids
from askback.bank.mentions import named
from askback.dialogue import side_questions
from askback.dialogue.outcome import MINUTES
from askback.dialogue.reading.messages import Message
from askback.dialogue.scene import Scene
from askback.domain.turn import Bullets
from askback.domain.values import counted

_LONGEST = 16  # words; more than that holds an idea as well
_STALLING = (
    r"(?:\w+\W+){0,3}(?:(?:give me|gimme|i need|can i (?:have|take|get)|just) (?:a|one|\d+|some)"
    r"(?: few| couple(?: of)?)? (?:sec|min|moment|bit|time)\w*(?: to \w+(?: \w+){0,2})?"
    r"|let me (?:think|read|see|work)(?: \w+){0,4}|(?:i'?m |still )?thinking)\W*"
)
_MAY_I_USE = (
    r"(?:\w+\W+)?(?:(?:can|could|may) (?:i|we)|am i allowed to|is it (?:ok|okay|fine) (?:to|if i))"
    r" (?:just )?(?:use|import|call|sort|copy|convert|reverse|allocate|define)"
    r" (?!the same|an? (?:element|number|value|item|coin))"
    r"(?:[\w.()+:-]+ ?){1,4}\W*"
)
_TARGET = (
    r"\b(?:complexity|big.?o|runtime|how (?:fast|efficient))\b.*\b(?:looking for|want|expect|aim"
    r"|need|target|should|requir)|\b(?:target|expected|required|desired) (?:\w+ )?(?:complexity"
    r"|runtime)|^(?:is|would) (?:a |the )?(?:brute.?force|o\(.*\)) (?:be )?(?:ok|fine|good|enough"
    r"|accept|fast)"
)
_TIME_LEFT = (
    r"how (?:much time|long|many minutes) (?:do (?:i|we) have|is left|have (?:i|we) got)"
    r"|^time (?:left|check)|is there a time limit"
)
_REASSURANCE = (
    r"(?:\w+\W+)?(?:(?:is|was) (?:that|this|it|my \w+) (?:right|correct|ok|okay|wrong)"
    r"|am i (?:right|close|on the right \w+)|(?:did|does) (?:it|that|my \w+) (?:pass|work)"
    r"|(?:did i get|does) (?:it|that) (?:right|sound \w+|make sense)|how am i doing)\W*"
)
_SECOND_THOUGHTS = (
    r"\b(?:(?:fix|change|update|redo|rewrite|edit|go back to) (?:my|the) (?:code|solution)"
    r"|let me fix|(?:there'?s|i (?:have|see|found|spotted)) a bug"
    r"|(?:wait|oh|oops|actually)\W+i (?:forgot|missed) (?:to|the|an?)\b)"
)
_UNMARKED_QUESTION = r"(?:does|is|are|can|could|will|any)\b(?! (?:i|we|just|do|be done)\b)"
_ON_THE_INPUT = r"\b(?:assume|guarantee\w*|valid(?:ate)?|what (?:if|about|happens))\b"
_A_VALUE = r"[\d\[]|\b(?:true|false)\b"


def replied(scene: Scene, message: Message) -> bool:
    """False when the message is none of these, and for the open question."""
    plain = " ".join(message.text.lower().replace("’", "'").split())
    if message.intent not in ("words", "question", "stuck") or len(plain.split()) > _LONGEST:
        return False
    if re.fullmatch(_STALLING, plain):
        scene.say(scene.vary("Take your time.", "No hurry.", "Whenever you are ready."))
    elif re.search(_TIME_LEFT, plain):
        used, allowed = int(scene.evidence.seconds // 60), MINUTES[scene.lesson.difficulty]
        scene.say(f"You have used {counted(used, 'minute')} of {allowed}. I will not cut you off.")
    elif re.fullmatch(_REASSURANCE, plain):
        scene.say(scene.vary("I will say in the debrief.", "That too waits for the debrief."))
    elif scene.task.stage == "solve" and re.search(_TARGET, plain):
        scene.say("The best that you can find. It has to be quick at these sizes:")
        scene.show(Bullets(scene.lesson.constraints))
    elif scene.task.stage == "solve" and re.fullmatch(_MAY_I_USE, plain):
        scene.say("Use whatever the statement does not rule out, and be ready to give its cost.")
    elif (
        scene.evidence.code
        and re.search(_SECOND_THOUGHTS, plain)
        and not re.search(_A_VALUE, plain)
    ):
        scene.say("Send a new version whenever you like, and I will go by the last.")
    elif _asks_about_the_input(scene, message, plain):
        if not side_questions.answer(scene, plain):
            scene.say("Every input keeps to these limits, and anything within them may come:")
            scene.show(Bullets(scene.lesson.constraints))
    else:  # "do diagonals count" asks, and "do two passes" answers
        doing = scene.task.stage == "solve" and plain.startswith("do ") and not _proposes(plain)
        return doing and side_questions.answer(scene, plain)
    return True


def _asks_about_the_input(scene: Scene, message: Message, plain: str) -> bool:
    if message.intent == "question":
        return bool(re.search(_ON_THE_INPUT, plain))
    unmarked = scene.task.stage == "solve" and re.match(_UNMARKED_QUESTION, plain)
    return bool(unmarked) and not _proposes(plain)


def _proposes(plain: str) -> bool:
    techniques = named(plain, everyday=True).intersection(technique_ids())
    return bool(techniques) or len(plain.split()) > _LONGEST // 2
