"""Turning a task into a question on the screen, and an answer to it into a grade."""

from typing import Any

from askback.bank.lesson import Lesson, arguments
from askback.bank.source import is_design, shown_input
from askback.dialogue import grading
from askback.dialogue.grading import Grade, Posed
from askback.dialogue.scene import Scene
from askback.dialogue.showing.presenting import picture_beside
from askback.dialogue.state import Task
from askback.domain.checks import Check, Predict
from askback.domain.evidence import Finding
from askback.domain.turn import Block, Table
from askback.domain.values import show

_LONGEST_TO_TYPE = 48  # characters


def put(scene: Scene, task: Task, check: Check) -> None:
    """Poses one of the lesson's own checks."""
    if not isinstance(check, Predict):
        return ask(scene, task, grading.pose(check, scene.rng()))
    values = arguments(check.inputs[(scene.state.seed + task.retry) % len(check.inputs)])
    key = scene.lab.call(check.function, values)
    given = shown_input(scene.lesson, values, check.function)
    worked: list[Block] = []
    if scene.lesson.maths and check == scene.lesson.maths.walkthrough:
        *rows, (label, key) = key
        cells = [(name, show(value)) for name, value in rows]
        worked = [Table(("Step", "Value"), (*cells, (label, "?")))]
    return ask(scene, task, Posed(check, given=given, key=key), *worked)


def ask(scene: Scene, task: Task, posed: Posed, *more: Block) -> None:
    task.posed = posed
    scene.ask([*grading.question_blocks(posed), *more], grading.expects(posed))


def can_be_typed(lesson: Lesson, values: list[Any], answer: Any) -> bool:
    """Not when the answer is long, or is the input again, as with a copy or a round trip."""
    echoes = isinstance(answer, list) and bool(values) and answer == values[0]
    wanted = typed(lesson, answer)
    return not echoes and wanted is not None and len(show(wanted)) <= _LONGEST_TO_TYPE


def put_input(scene: Scene, task: Task, values: list[Any], *, gap: str, explain: str = "") -> None:
    """Asks for the problem's answer on one input."""
    lesson = lesson_of(scene, task)
    answer = scene.desk.lab(lesson.slug).expected(values)
    task.input = values
    if is_design(lesson):
        several = sum(each is not None for each in answer) > 1
        wanted = "the values that come back, in order" if several else "the value that comes back"
        question = scene.vary(
            f"Some calls return something, and some do not. Give {wanted}.",
            f"For these calls, give {wanted}.",
            f"Another run of calls. Give {wanted}.",
        )
    elif lesson.judge.in_place:
        name = f"`{lesson.judge.in_place}`"
        question = scene.vary(
            f"What should {name} hold afterwards?",
            f"How does {name} end up here?",
            f"And what is left in {name} this time?",
        )
    else:
        question = scene.vary(
            "What should come back for this input?",
            "What is the right answer here?",
            "What does a correct solution return for this one?",
            "And for this input?" if scene.evidence.findings else "What do you return here?",
        )
    check = Predict(ask=question, explain=explain, gap=gap, function="", inputs=())
    posed = Posed(check, given=shown_input(lesson, values), key=typed(lesson, answer))
    ask(scene, task, posed, *picture_beside(lesson, values))


def grade(scene: Scene, task: Task, posed: Posed, text: str) -> Grade:
    if (values := task.input) is None:
        return grading.grade(posed, text)
    lab = scene.desk.lab(lesson_of(scene, task).slug)
    return grading.grade(posed, text, lambda said: lab.accepts(values, said))


def finding(task: Task, posed: Posed, right: bool | None) -> Finding:
    check = posed.check
    question = posed.given if task.input is not None else f"{check.ask} {posed.given}".strip()
    return Finding(
        task.topic,
        question,
        task.first_answer,
        grading.key_text(posed),
        right,
        check.gap or _USUAL_GAP.get(task.topic, ""),
        check.explain,
    )


def lesson_of(scene: Scene, task: Task) -> Lesson:
    return scene.desk.lesson(task.probe.slug) if task.probe else scene.lesson


_USUAL_GAP = {
    "intuition": "concept:problem_reading",
    "insides": "concept:internals",
    "structure": "concept:internals",
    "bottleneck": "concept:bottleneck",
    "insight": "concept:key_insight",
    "trade_off": "concept:trade_offs",
    "transfer": "concept:transfer",
    "variation": "concept:transfer",
}


def typed(lesson: Lesson, answer: Any) -> Any:
    """The part of an answer that a learner is asked to type."""
    if not is_design(lesson) or not isinstance(answer, list):
        return answer
    values = [each for each in answer if each is not None]
    return values[0] if len(values) == 1 else values or None
