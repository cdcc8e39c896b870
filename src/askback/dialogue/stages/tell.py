"""The parts of a lesson that are shown rather than asked."""

from askback.dialogue import costs, pace
from askback.dialogue.scene import Scene
from askback.dialogue.showing import dialect, presenting
from askback.dialogue.state import Task
from askback.domain.turn import Bullets, Code, Table


def begin(scene: Scene, task: Task) -> None:
    scene.done()
    _TELLERS[task.text or task.topic](scene)


def _statement(scene: Scene) -> None:
    lesson = scene.lesson
    if scene.once("statement"):
        scene.show(*presenting.statement(lesson, examples=True))
        scene.say(scene.state.briefing.last_time, "aside")
    else:
        scene.show(*presenting.example(lesson, lesson.examples[0]))


def _problem(scene: Scene) -> None:
    scene.once("statement")
    language = scene.state.language
    starter = Code(scene.lab.starter(language), language)
    scene.show(*presenting.statement(scene.lesson, examples=False), starter)


def _equations(scene: Scene) -> None:
    scene.show(*presenting.equations(scene.lesson))


def _shapes(scene: Scene) -> None:
    if maths := scene.lesson.maths:
        scene.show(Table(("Array", "Shape"), tuple(maths.shapes.items())))


def _reference(scene: Scene) -> None:
    evidence = scene.evidence
    scene.state.unlocked = True
    if scene.once("reference"):
        if not evidence.passing_code:
            evidence.saw_solution = True
            scene.say(
                "Here is a solution to study. If you write your own after all, I will run it."
            )
        elif pace.is_slow(scene, evidence.measurement):
            scene.say("Yours passes, and there is a faster class of solution:")
        else:
            scene.say("Here is mine, to set beside yours.")
        scene.show(*presenting.reference(scene.lesson))
    scene.show(*presenting.checklist(scene.lesson))


def _alternatives(scene: Scene) -> None:
    others = scene.lesson.alternatives
    for each in others:
        scene.say(f"{each.name}. {each.insight}")
    rows = tuple(
        (each.name, each.time, each.space, each.effort) for each in (scene.lesson.optimal, *others)
    )
    scene.show(Table(("Approach", _time(scene), "Space", "Effort"), rows))


def _time(scene: Scene) -> str:
    return "Time for n calls" if costs.per_call(scene.lesson) else "Time"


def _summary(scene: Scene) -> None:
    lesson = scene.lesson
    if len(lesson.approaches) > 1:
        scene.show(presenting.comparison(list(lesson.approaches), _time(scene)))
    scene.say(f"Takeaway: {lesson.takeaway} {scene.state.briefing.kin}")
    titles = {card.slug: card.title for card in scene.desk.cards()}
    if related := [titles[slug] for slug in lesson.related if slug in titles]:
        scene.say(
            f"For another day, once this has had time to fade a little: {'; '.join(related)}."
        )


def _tips(scene: Scene) -> None:
    lesson = scene.lesson
    arc = "restate it on an example, say the idea and its cost, then code and test"
    if lesson.maths:
        arc = "write the equation and the shapes first, code it, then test on tiny numbers"
    elif lesson.brute:
        arc = "restate it on an example, cost the plain way, name its waste, and only then code"
    scene.say(f"In an interview, {arc}. For this problem:")
    scene.show(_of_use(scene, lesson.tips))
    scene.say("Likely follow-ups:")
    scene.show(_of_use(scene, lesson.follow_ups))


def _of_use(scene: Scene, items: tuple[str, ...]) -> Bullets:
    kept = tuple(each for each in items if not dialect.is_foreign(each, scene.state.language))
    return Bullets(kept or items)


def _review(scene: Scene) -> None:
    scene.state.unlocked = True
    scene.show(*presenting.review(scene.lesson))


_TELLERS = {
    "statement": _statement,
    "problem": _problem,
    "equations": _equations,
    "shapes": _shapes,
    "reference": _reference,
    "alternatives": _alternatives,
    "summary": _summary,
    "tips": _tips,
    "review": _review,
}
