"""The interview's checks on edge cases, the pattern and a variation, marked in silence."""

import json
import re
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from askback.bank.lesson import arguments
from askback.bank.library import technique_ids
from askback.bank.mentions import named
from askback.bank.source import is_design, shown_input
from askback.dialogue import grading, posing, shifts
from askback.dialogue.grading import Grade, Posed
from askback.dialogue.reading.answers import Unreadable, agrees, value_in
from askback.dialogue.reading.messages import Message
from askback.dialogue.scene import Scene
from askback.dialogue.stages.interview import acknowledge
from askback.dialogue.state import Task
from askback.domain.checks import Name
from askback.domain.evidence import Finding
from askback.domain.turn import Text, Verbatim
from askback.domain.values import show

MOST_EDGES = 3
_A_SCALAR = r"(?<![\w.])(?:-?(?:0|[1-9]\d{0,30})(?:\.\d+)?|true|false)(?!\w|\.\d)"
_AS_BEFORE = re.compile(r"\b(?:same|(?:i|already) (?:just )?(?:said|told))\b", re.IGNORECASE)


def begin_edges(scene: Scene, task: Task) -> None:
    """Known weaknesses come first, and an input that their code fails is always among them."""
    lesson, judgement = scene.lesson, scene.evidence.judgement
    weak = {probe.gap for probe in scene.state.briefing.probes}
    cases = [(arguments(each.input), each.gap, each.why) for each in lesson.edge_cases]
    scene.rng().shuffle(cases)
    cases.sort(key=lambda each: (each[1] not in weak, not _can_be_marked(scene, each[0])))
    del cases[MOST_EDGES:]
    for mistake in lesson.mistakes:
        if mistake.gap in weak and all(gap != mistake.gap for _, gap, _ in cases):
            cases.insert(0, (scene.lab.counterexample(mistake.function).input, mistake.gap, ""))
    del cases[MOST_EDGES:]
    failing = judgement.counterexample if judgement else None
    if (
        judgement
        and failing
        and len(show(failing.input, 400)) < 300
        and all(failing.input != each[0] for each in cases)
    ):
        cases[-1] = (failing.input, judgement.gap or "", "")
    scene.done()
    scene.first(
        *(
            Task("edge", "edge", task.section, input=values, gap=gap, text=why)
            for values, gap, why in cases
        )
    )


def _can_be_marked(scene: Scene, values: list[Any]) -> bool:
    return posing.can_be_typed(scene.lesson, values, scene.lab.expected(values))


def begin_edge(scene: Scene, task: Task) -> None:
    assert task.input is not None
    if _can_be_marked(scene, task.input):
        return posing.put_input(scene, task, task.input, gap=task.gap, explain=task.text)
    question = scene.vary(
        "What needs care with this input?", "How would you handle this one?", "And what about this?"
    )
    return scene.ask([Text(question, "question"), Verbatim(shown_input(scene.lesson, task.input))])


def begin_exam(scene: Scene, task: Task) -> None:
    lesson, check = scene.lesson, task.check
    assert check
    if task.topic == "pattern" and isinstance(check, Name):
        if grading.grade(Posed(check), lesson.title).outcome in ("right", "partly"):
            return scene.done()  # the title has answered it
        # Whoever took another road that is as fast may name that one.
        best = [each for each in lesson.approaches if each.time == lesson.optimal.time]
        also = {term for each in best for term in each.terms}.intersection(technique_ids())
        check = replace(check, accept=(*check.accept, *sorted(also.difference(check.accept))))
    return posing.put(scene, task, check)


def hear_exam(scene: Scene, task: Task, message: Message) -> None:
    posed, text = task.posed, message.text
    task.first_answer = text if message.intent == "words" else ""
    if posed is None:
        return _settle(scene, message, _open_edge(scene, task))
    if task.topic == "pattern" and _AS_BEFORE.search(text) and not named(text, everyday=True):
        text = task.first_answer = scene.evidence.words.get("approach", text)
    graded = _graded(scene, task, posed, text) if message.intent == "words" else None
    if graded and graded.outcome == "unreadable" and not task.fumbles:
        task.fumbles += 1
        form = grading.form_wanted(posed)
        return scene.prompt(
            scene.vary(
                f"Could you give me that as {form}?", f"I need {form}, please.", f"As {form}?"
            )
        )
    # "Which kind, exactly?" would be a hint, so the right family is enough here.
    enough = ("right", "partly") if isinstance(posed.check, Name) else ("right",)
    found = posing.finding(task, posed, bool(graded and graded.outcome in enough))
    return _settle(scene, message, found, answered=bool(graded and graded.outcome != "unreadable"))


def _graded(scene: Scene, task: Task, posed: Posed, text: str) -> Grade:
    """There is no second try here, so a list that was told in words gets a closer reading."""
    graded = posing.grade(scene, task, posed, text)
    if graded.outcome == "right" or not isinstance(posed.key, list):
        return graded
    wanted = _leaves(posed.key)
    told = re.findall(_A_SCALAR, re.sub(r"\w+\([^()]*\)", "", text.lower()))
    if is_design(scene.lesson) and told and agrees([*map(json.loads, told)], wanted):
        return Grade("right")
    in_words = "[" not in text and re.search(r"[a-z]{2}", text)
    misread = graded.value and len(_leaves(graded.value)) != len(wanted)
    return Grade("unreadable") if in_words and misread else graded


def _leaves(value: Any) -> list[Any]:
    if isinstance(value, list):
        return [leaf for each in value for leaf in _leaves(each)]
    return [value]


def _open_edge(scene: Scene, task: Task) -> Finding:
    """No value was asked for, so a right one earns its mark and nothing else is marked."""
    assert task.input is not None
    expected, right = scene.lab.expected(task.input), None
    with suppress(Unreadable):
        right = scene.lab.accepts(task.input, value_in(task.first_answer, expected)) or None
    given, key = shown_input(scene.lesson, task.input), f"`{show(expected)}`"
    return Finding("edge", given, task.first_answer, key, right, task.gap, task.text)


def _settle(scene: Scene, message: Message, found: Finding, *, answered: bool = False) -> None:
    earlier = [
        each for each in scene.evidence.findings if each.gap == found.gap and each.right is False
    ]
    # A shrug says nothing about this class of input in particular.
    scene.note(replace(found, gap="") if found.topic == "edge" and not answered else found)
    scene.done()
    acknowledge(scene, message)
    if (
        answered
        and found.right is False
        and found.topic == "edge"
        and found.gap
        and earlier
        and scene.once("twice")
    ):
        shifts.downshift(scene, "the same point has come up twice", found)
