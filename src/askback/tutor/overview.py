"""What a face with room to spare keeps in view beside the conversation."""

from pathlib import Path

from msgspec import Struct

from askback.bank.lesson import Lesson, arguments
from askback.dialogue import agenda
from askback.dialogue.leaks import without_spoilers
from askback.dialogue.showing import dialect, presenting
from askback.dialogue.state import State
from askback.domain.languages import PYTHON, TITLES
from askback.domain.turn import Block
from askback.domain.values import show


class Overview(Struct, frozen=True):
    title: str
    statement: tuple[Block, ...]
    sections: tuple[str, ...]
    example: str  # an input, as the learner would type it
    sizes: tuple[str, ...]  # the letters that its costs are given in
    draft: Path | None  # the learner's file
    language: str
    languages: tuple[str, ...]  # that the lesson can be taken in


def overview(lesson: Lesson, state: State, draft: Path | None, python_only: bool) -> Overview:
    learning = state.mode == "learning"
    statement = presenting.statement(lesson, examples=learning and "statement" in state.used)
    if not state.unlocked:
        statement = without_spoilers(statement, lesson, state.earned)
    tasks = agenda.learning(lesson, state.briefing) if learning else agenda.interview(lesson, 1)
    sections = dict.fromkeys(task.section for task in tasks if task.section)
    return Overview(
        lesson.title,
        tuple(dialect.translated(statement, state.language)),
        tuple(sections),
        ", ".join(map(show, arguments(lesson.examples[0].input))),
        tuple(lesson.sizes),
        draft,
        state.language,
        (PYTHON,) if python_only else tuple(TITLES),
    )
