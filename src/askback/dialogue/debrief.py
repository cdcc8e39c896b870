"""The debrief: everything that the interviewer kept back."""

from askback.dialogue import costs, dialect, outcome, presenting
from askback.dialogue.scene import Scene
from askback.dialogue.verdicts import verdict_blocks
from askback.domain.evidence import Finding, Outcome
from askback.domain.turn import Bullets, Code


def debrief(scene: Scene, result: Outcome, unasked: int) -> None:
    evidence = scene.evidence
    _code(scene)
    asked = [each for each in evidence.findings if each.topic in outcome.INTERVIEW_TOPICS]
    if held := [_brief(each) for each in asked if each.right]:
        scene.say("What held:", "good")
        scene.show(Bullets(tuple(held)))
    for heading, mark in (("What to revisit:", False), ("To compare for yourself:", None)):
        if items := [_corrected(each) for each in asked if each.right is mark and each.key]:
            scene.say(heading)
            scene.show(Bullets(tuple(items)))
    if any(each.topic == "cost" for each in asked):
        scene.say(f"In those costs, {presenting.sizes(scene.lesson)}.", "aside")
    if "variation" in evidence.words:
        scene.say(f"On the variation, set this beside your words: {scene.lesson.variation.answer}")
    if result.verdict in ("borderline", "needs_work") and scene.once("reference"):
        scene.show(*presenting.reference(scene.lesson))
    right, counted = outcome.score(evidence, unasked)
    minutes, seconds = divmod(round(evidence.seconds), 60)
    summary = f"{right} of {counted} questions held, in {minutes}:{seconds:02}."
    if result.verdict == "borderline" and outcome.was_taught(evidence):
        summary += " Stepping out to be taught limits the verdict to borderline."
    elif result.verdict == "pass" and not evidence.code:
        summary += " With no code, a pass is the most that this form can give."
    elif result.verdict == "pass" and (
        reasons := outcome.short_of_strong(scene.state, scene.lesson)
    ):
        summary += f" Short of a strong pass: {'; '.join(reasons)}."
    scene.say(summary)


def _code(scene: Scene) -> None:
    lesson, evidence = scene.lesson, scene.evidence
    if not (judgement := evidence.judgement):
        if scene.state.full_interview:
            scene.say("There was no code to run, and an interview cannot be passed without it.")
        return
    scene.say("Your code first.")
    scene.show(*verdict_blocks(lesson, judgement))
    for mistake in lesson.mistakes:
        foreign = dialect.is_foreign(mistake.explain, scene.state.language)
        if mistake.function == judgement.mistake and not foreign:
            scene.say(mistake.explain)
    if (found := evidence.measurement) and costs.slower_than_best(lesson, found):
        scene.say(
            f"It measures {found.time_in_words}, and the best is {lesson.optimal.time}: "
            f"{lesson.optimal.insight}"
        )
        if found.hidden_cost:
            scene.show(Code(found.hidden_cost.source, first_line=found.hidden_cost.line))
            scene.say(found.hidden_cost.question)


def _subject(found: Finding) -> str:
    named = {"pattern": "The pattern", "variation": "The variation"}
    one_line = " ".join(found.question.split())
    return named.get(found.topic, f"`{one_line}`" if found.topic == "edge" else one_line)


def _brief(found: Finding) -> str:
    return f"{_subject(found)}: {found.said if found.topic == 'related' else found.key}"


def _corrected(found: Finding) -> str:
    said = f" You said “{found.said[:120]}”." if found.said else ""
    return f"{_subject(found)}: {found.key.rstrip('.')}.{said} {found.explain}".strip()
