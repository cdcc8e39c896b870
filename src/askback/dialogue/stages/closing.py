"""The end of a lesson: a reflection, the record, the notes and the About Me draft."""

from msgspec.structs import replace

from askback.dialogue.outcome import outcome_of
from askback.dialogue.reading.messages import Message, yes_or_no
from askback.dialogue.scene import Scene
from askback.dialogue.showing.debrief import debrief
from askback.dialogue.state import Task
from askback.domain.errors import AskbackError
from askback.domain.evidence import REFLECTIONS
from askback.domain.gaps import GAPS
from askback.domain.languages import TITLES
from askback.domain.turn import Block, Text, Verbatim

_COUNTED = {"edges": 3, "edge": 1, "exam": 1, "exam_cost": 2}


def end_now(scene: Scene) -> None:
    state = scene.state
    if state.outcome:
        state.agenda.clear()
        return
    unasked = sum(_COUNTED.get(task.stage, 0) for task in state.agenda)
    state.agenda = [Task("close", "close", "Debrief" * (state.mode == "recall"), index=unasked)]


def begin_close(scene: Scene, task: Task) -> None:
    state = scene.state
    scene.done()
    unable = not scene.evidence.judgement and scene.desk.missing_toolchain(state.language)
    if unable:  # an interview is then scored as a short one, which needs no code
        state.full_interview = False
    result = state.outcome = outcome_of(state, scene.lesson, task.index)
    state.interviewing = False
    if unable and state.mode == "learning":
        state.outcome = replace(result, verdict="not_judged")
        scene.say(
            f"I could not run {TITLES[state.language]} here, so there is no verdict, and your "
            "record stays as it was."
        )
        return scene.first(Task("notes", "notes"))
    if state.mode == "recall":
        state.unlocked = True
        debrief(scene, result, task.index)
    verdict = f"Verdict: {result.verdict.replace('_', ' ')}."
    if result.gaps:
        verdict += f" To work on: {', '.join(GAPS[gap].label for gap in result.gaps)}."
    try:
        state.review = scene.desk.record(state, result)
        scene.say(f"{verdict} Next review: {state.review}.")
    except AskbackError as error:
        scene.say(f"{verdict} {error}")
    about_me = [Task("about_me", "about_me")] if state.briefing.wants_about_me else []
    return scene.first(Task("notes", "notes"), *about_me)


def begin_notes(scene: Scene, task: Task) -> None:
    offer = "Shall I save study notes, with your own words and code in them? (yes / no)"
    question: list[Block] = [Text(offer, "question")]
    if scene.state.mode == "learning":
        _, hardest, _ = REFLECTIONS  # the others take it that the idea came
        varied = REFLECTIONS[scene.state.seed % len(REFLECTIONS)]
        task.text = varied if scene.evidence.passing_code else hardest
        question.append(Text(f"Or save them with a line of reflection: {task.text}", "aside"))
    scene.ask(question, "confirm")


def hear_notes(scene: Scene, task: Task, message: Message) -> None:
    scene.done()
    reflects = bool(task.text) and _says_more_than_yes_or_no(message.text)
    if reflects:
        scene.evidence.words[task.text] = message.text
    # Saving overwrites nothing, so an unclear answer errs that way.
    if reflects or (message.intent != "skip" and yes_or_no(message.text) is not False):
        try:
            scene.say(f"Notes saved to {scene.desk.save_notes(scene.state)}")
        except AskbackError as error:
            scene.say(str(error))


def begin_about_me(scene: Scene, task: Task) -> None:
    assert scene.state.outcome
    aim = "ML implementations" if scene.lesson.maths else "coding interviews"
    verdict = scene.state.outcome.verdict.replace("_", " ")
    evidence = scene.evidence
    code = evidence.passing_code or evidence.code
    language = TITLES[evidence.language_of(code) if code else scene.state.language]
    task.text = f"Practising {aim} in {language}. Started with {scene.lesson.title} ({verdict})."
    scene.say("Last thing. Your profile has an About Me section, and here is a draft:")
    question = "Save it? (yes / no, or write your own: goals, timeline, level)"
    scene.ask([Verbatim(task.text), Text(question, "question")], "confirm")


def hear_about_me(scene: Scene, task: Task, message: Message) -> None:
    if _says_more_than_yes_or_no(message.text) and not task.retry:
        task.text, task.retry = message.text, True
        return scene.ask(
            [Verbatim(task.text), Text("Save that instead? (yes / no)", "question")], "confirm"
        )
    scene.done()
    if not yes_or_no(message.text):
        return scene.say("About Me stays empty. `askback profile edit` opens it whenever you like.")
    try:
        scene.desk.save_about_me(task.text)
    except AskbackError as error:
        return scene.say(str(error))
    return scene.say("Saved. Run `askback` to see what is next.")


def _says_more_than_yes_or_no(text: str) -> bool:
    return len(text.split()) >= (2 if yes_or_no(text) is None else 7)
