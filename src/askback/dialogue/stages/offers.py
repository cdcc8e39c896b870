"""Questions about where to go next: menus, and offers to take or leave."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from askback.dialogue import shifts
from askback.dialogue.reading.answers import Unreadable, picks_in
from askback.dialogue.reading.messages import Message, yes_or_no
from askback.dialogue.scene import Scene
from askback.dialogue.state import Task
from askback.domain.turn import Choices, Text


class _Option(NamedTuple):
    label: str
    words: str  # a pattern for choosing it in plain words
    take: Callable[[Scene], None]


# A menu that gets no clear answer takes its first option.
_MENUS: dict[str, tuple[str, tuple[_Option, ...]]] = {
    "seen before": (
        "You have met this one. Shall I quiz you on it, or teach it afresh?",
        (
            _Option(
                "Quiz me", "quiz|test|interview|recall|mock", lambda s: shifts.start_interview(s, 1)
            ),
            _Option("Teach it afresh", "teach|learn|afresh|lesson", shifts.start_lesson),
        ),
    ),
    "knows it": (
        "Then let's test it. Which would be most useful?",
        (
            _Option(
                "A full mock interview",
                "full|mock|interview",
                lambda s: shifts.start_interview(s, 1),
            ),
            _Option(
                "Edge cases and complexity",
                "edge|complexit",
                lambda s: shifts.start_interview(s, 3),
            ),
            _Option(
                "A variation on the problem",
                "variation|twist",
                lambda s: shifts.start_interview(s, 6),
            ),
        ),
    ),
    "after downshift": (
        "Where to now?",
        (
            _Option(
                "Resume the interview at the same step",
                "resume|back|interview|continue|carry on",
                shifts.resume_interview,
            ),
            _Option(
                "Switch to the full lesson",
                "switch|full|lesson|teach|learn",
                shifts.switch_to_lesson,
            ),
        ),
    ),
}
_OFFERS = {
    "warm_up": "One quick warm-up first, on something that you had down a while ago? (yes / no)",
    "upshift": (
        "You got to the heart of it unprompted. Shall we make the rest a mock interview, starting "
        "from edge cases? (yes / no)"
    ),
}


def begin_menu(scene: Scene, task: Task) -> None:
    question, options = _MENUS[task.text]
    scene.ask(
        [Text(question, "question"), Choices(tuple(each.label for each in options))], "choose"
    )


def hear_menu(scene: Scene, task: Task, message: Message) -> None:
    options = _MENUS[task.text][1]
    picked = [each for each in options if re.search(each.words, message.text.lower())]
    with suppress(Unreadable):
        picked = [options[i] for i in picks_in(message.text, [each.label for each in options])]
    task.fumbles += 1
    if len(picked) != 1 and task.fumbles == 1 and message.intent != "skip":
        return scene.prompt("Which letter shall it be?")
    scene.done()
    return (picked[0] if len(picked) == 1 else options[0]).take(scene)


def begin_offer(scene: Scene, task: Task) -> None:
    scene.ask(_OFFERS[task.topic], "confirm")


def hear_offer(scene: Scene, task: Task, message: Message) -> None:
    scene.done()
    if not yes_or_no(message.text):
        scene.say(
            "Straight to today's problem, then." if task.probe else "On with the lesson, then."
        )
    elif task.probe:
        scene.first(Task("probe", "warm_up", "Warm-up", probe=task.probe))
    else:
        shifts.upshift(scene)
