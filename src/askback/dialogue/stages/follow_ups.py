"""Checks that are made up on the spot, or asked only when they are worth asking."""

from askback.bank.lesson import arguments
from askback.bank.library import technique, vocabulary
from askback.bank.mentions import given_terms, with_implied
from askback.bank.shown import shown_code
from askback.bank.source import shown_input
from askback.dialogue import grading, posing
from askback.dialogue.agenda import PATTERN_QUESTION
from askback.dialogue.grading import Posed
from askback.dialogue.scene import Scene
from askback.dialogue.showing import dialect
from askback.dialogue.stages import check
from askback.dialogue.state import Task
from askback.domain.checks import Check, Name, Predict
from askback.domain.languages import PYTHON
from askback.domain.turn import Bullets, Code
from askback.domain.values import show


def begin_sample(scene: Scene, task: Task) -> None:
    """The problem's answer on a fresh input, which shows whether the statement was understood."""
    lesson, lab = scene.lesson, scene.lab
    for values in lab.samples(scene.state.seed, 6):
        if posing.can_be_typed(lesson, values, lab.expected(values)) and scene.once(show(values)):
            check.lead_in(scene, task)
            return posing.put_input(scene, task, values, gap="concept:problem_reading")
    return scene.done()


def begin_structure(scene: Scene, task: Task) -> None:
    """How the structure works inside: a new question each lesson, until they have all been met."""
    briefing = scene.state.briefing
    weak = any(probe.gap == "concept:internals" for probe in briefing.probes)
    for name in scene.lesson.techniques if scene.state.unlocked else ():
        checks, met = _of_use(scene, technique(name).inside_checks), briefing.practice.get(name, 0)
        if checks and (met < len(checks) or weak) and name in _used_by_the_best(scene):
            scene.say(f"A look inside the {vocabulary()[name].label}, as interviewers like to ask.")
            return put_technique_check(scene, task, name, checks[met % len(checks)])
    return scene.done()


def begin_steps(scene: Scene, task: Task) -> None:
    """Someone who found the idea without a stumble goes straight to the code."""
    stumbled = scene.evidence.hints.get("insight") or any(
        not each.right for each in scene.evidence.findings if each.topic in ("insight", "maths")
    )
    if not (task.check and stumbled and scene.state.unlocked):
        return scene.done()
    if len(steps := scene.lesson.optimal.steps) < 3:
        scene.show(Bullets(steps, numbered=True))
        return scene.done()
    return posing.put(scene, task, task.check)


def begin_pattern(scene: Scene, task: Task) -> None:
    lesson = scene.lesson
    label = vocabulary()[lesson.techniques[0]].label
    weak = any(probe.gap == "concept:pattern" for probe in scene.state.briefing.probes)
    known = with_implied(scene.state.earned) | given_terms(lesson)
    own_find = lesson.techniques[0] in known and scene.evidence.hints.get("insight") != 3
    if lesson.kind in ("ml", "data_structure") or (own_find and not weak):
        scene.say(f"File this one under: {label}. Its difficulty is {lesson.difficulty}.")
        return scene.done()
    name = Name(
        ask=PATTERN_QUESTION,
        accept=(*lesson.techniques, *lesson.optimal.terms),
        nudge="Think of the one idea that the solution could not do without. What is it called?",
        explain=f"File it under: {label}. Its difficulty is {lesson.difficulty}.",
        gap="concept:pattern",
    )
    return posing.put(scene, task, name)


def begin_probe(scene: Scene, task: Task) -> None:
    """Tests a weakness on purpose, without saying so, and from another angle than last time."""
    if not (probe := task.probe):
        return scene.done()
    lesson, lab = posing.lesson_of(scene, task), scene.desk.lab(probe.slug)
    if probe.gap.startswith("complexity:"):
        checks = technique(lesson.techniques[0]).probes
        return put_technique_check(
            scene, task, lesson.techniques[0], checks[probe.angle % len(checks)]
        )
    inputs = [(arguments(e.input), e.why) for e in lesson.edge_cases if e.gap == probe.gap]
    mistake = next((each for each in lesson.mistakes if each.gap == probe.gap), None)
    if mistake:
        run = lab.counterexample(mistake.function)
        inputs.append((run.input, mistake.explain))
        # The code of another problem would spoil that problem.
        readable = lesson is scene.lesson and scene.state.language == PYTHON
        if probe.angle % 2 and readable and not run.fault:
            return _read_faulty_code(scene, task, mistake.function)
    typed = [each for each in inputs if posing.can_be_typed(lesson, each[0], lab.expected(each[0]))]
    if not typed:
        if lesson is not scene.lesson:
            scene.say("That one is too long to work by hand, so it will wait for a review.")
        return scene.done()
    values, why = typed[probe.angle % len(typed)]
    if lesson is scene.lesson:
        scene.say(scene.vary("One more input, by hand.", "Here is a case worth a close look."))
    else:
        scene.say(f"From {lesson.title}: {lesson.statement}")
    return posing.put_input(scene, task, values, gap=probe.gap, explain=why)


def begin_library(scene: Scene, task: Task) -> None:
    assert task.check
    put_technique_check(scene, task, scene.lesson.techniques[0], task.check)


def put_technique_check(scene: Scene, task: Task, name: str, asked: Check) -> None:
    if not isinstance(asked, Predict):
        return posing.ask(scene, task, grading.pose(asked, scene.rng()))
    values = arguments(asked.inputs[scene.state.seed % len(asked.inputs)])
    given, key = scene.desk.technique_key(name, asked.function, values)
    return posing.ask(scene, task, Posed(asked, given=given, key=key))


def _read_faulty_code(scene: Scene, task: Task, function: str) -> None:
    lesson = scene.lesson
    mistake = next(each for each in lesson.mistakes if each.function == function)
    run = scene.lab.counterexample(function)
    scene.say("A colleague asks you to review this version.")
    scene.show(Code(shown_code(lesson, function)))
    asked = Predict(
        ask="What does their code give for this input?",
        explain=f"It should give `{show(run.expected)}`. {mistake.explain}",
        nudge="Follow what the code does, not what it was meant to do. Where do the two part?",
        gap=mistake.gap,
        function="",
        inputs=(),
    )
    posing.ask(scene, task, Posed(asked, given=shown_input(lesson, run.input), key=run.got))


def _of_use(scene: Scene, checks: tuple[Check, ...]) -> list[Check]:
    return [each for each in checks if not dialect.is_foreign(each.ask, scene.state.language)]


def _used_by_the_best(scene: Scene) -> set[str]:
    return with_implied(scene.lesson.optimal.terms) or set(scene.lesson.techniques)
