"""The interview's questions on edge cases, the pattern and a variation, marked in silence."""

from msgspec.structs import replace

from askback.bank.lesson import arguments
from askback.dialogue import grading, posing, shifts
from askback.dialogue.messages import Message
from askback.dialogue.presenting import shown_input
from askback.dialogue.scene import Scene
from askback.dialogue.stages.interview import acknowledge
from askback.dialogue.state import Task
from askback.domain.checks import Name
from askback.domain.evidence import Finding
from askback.domain.turn import Text, Verbatim
from askback.domain.values import show


def begin_edges(scene: Scene, task: Task) -> None:
    """Known weaknesses come first, and an input that their code fails is always among them."""
    lesson, judgement = scene.lesson, scene.evidence.judgement
    weak = {probe.gap for probe in scene.state.briefing.probes}
    edges = list(lesson.edge_cases)
    scene.rng().shuffle(edges)
    edges.sort(key=lambda each: each.gap not in weak)
    cases = [(arguments(each.input), each.gap, each.why) for each in edges[:3]]
    for mistake in lesson.mistakes:
        if mistake.gap in weak and all(gap != mistake.gap for _, gap, _ in cases):
            cases.insert(0, (scene.lab.counterexample(mistake.function).input, mistake.gap, ""))
    cases = cases[:3]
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


def begin_edge(scene: Scene, task: Task) -> None:
    assert task.input is not None
    if posing.can_be_typed(scene.lesson, task.input, scene.lab.expected(task.input)):
        return posing.put_input(scene, task, task.input, gap=task.gap, explain=task.text)
    question = scene.vary(
        "What needs care with this input?", "How would you handle this one?", "And what about this?"
    )
    return scene.ask([Text(question, "question"), Verbatim(shown_input(scene.lesson, task.input))])


def begin_exam(scene: Scene, task: Task) -> None:
    assert task.check
    posing.put(scene, task, task.check)


def hear_exam(scene: Scene, task: Task, message: Message) -> None:
    posed = task.posed
    task.first_answer = message.text
    if posed is None:
        assert task.input is not None
        given, key = (
            shown_input(scene.lesson, task.input),
            show(scene.lab.expected(task.input)),
        )
        return _settle(
            scene, Finding("edge", given, message.text, f"`{key}`", None, task.gap, task.text)
        )
    graded = posing.grade(scene, task, posed, message.text) if message.intent == "words" else None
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
    return _settle(scene, found, answered=bool(graded and graded.outcome != "unreadable"))


def begin_discuss(scene: Scene, task: Task) -> None:
    related = "Name two other problems that share that pattern."
    scene.ask(related if task.topic == "related" else scene.lesson.variation.question)


def hear_discuss(scene: Scene, task: Task, message: Message) -> None:
    if message.intent == "words":
        scene.evidence.words[task.topic] = message.text
    if task.topic == "related":
        scene.note(_related(scene, message))
    scene.done()
    acknowledge(scene)


def _related(scene: Scene, message: Message) -> Finding:
    """A problem that the bank does not know may be a fine answer, so it costs nothing."""
    lesson = scene.lesson
    others = [card for card in scene.desk.problems_named(message.text) if card.slug != lesson.slug]
    sharing = [
        card
        for card in others
        if set(card.techniques) & set(lesson.techniques) or card.slug in lesson.related
    ]
    right = True if len(sharing) >= 2 else None
    if message.intent != "words" or (len(others) >= 2 and not sharing):
        right = False
    titles = {card.slug: card.title for card in scene.desk.cards()}
    key = ", ".join(titles.get(slug, slug.replace("-", " ").title()) for slug in lesson.related)
    return Finding(
        "related", "Problems with the same pattern", message.text, key, right, "concept:pattern"
    )


def _settle(scene: Scene, found: Finding, *, answered: bool = False) -> None:
    earlier = [
        each for each in scene.evidence.findings if each.gap == found.gap and each.right is False
    ]
    # A shrug says nothing about this class of input in particular.
    scene.note(replace(found, gap="") if found.topic == "edge" and not answered else found)
    scene.done()
    acknowledge(scene)
    if (
        answered
        and found.right is False
        and found.topic == "edge"
        and found.gap
        and earlier
        and scene.once("twice")
    ):
        shifts.downshift(scene, "the same point has come up twice", found)
