"""Which language a lesson is in, and changing it."""

from askback.dialogue.reading.code_reading import language_of_code
from askback.dialogue.reading.messages import Message
from askback.dialogue.scene import Scene
from askback.domain.errors import AskbackError
from askback.domain.languages import PYTHON, TITLES, language_named


def begin_in(scene: Scene, asked_for: str) -> None:
    """What was asked for comes before About Me."""
    name = asked_for or scene.state.briefing.language
    if not name or (language := _possible(scene, name)) in (None, PYTHON):
        return
    why = "" if asked_for else ", as your About Me says. /language NAME changes that"
    _take_up(scene, language or PYTHON, f"You will write in {{}}{why}.")


def switch(scene: Scene, name: str) -> None:
    state, task = scene.state, scene.task
    if not name:
        return scene.say(
            f"This lesson is in {TITLES[state.language]}. To change that, name another, as in "
            f"`/language java`: {', '.join(TITLES.values())}."
        )
    if (language := _possible(scene, name)) == state.language:
        scene.say(f"Yes, we are in {TITLES[state.language]}.")
    elif language:
        _take_up(scene, language, "We carry on in {}.")
        if task.stage in ("code", "solve") and task.topic in ("brute", "code"):
            task.begun = False  # its question names the file
        elif task.topic in ("brute", "fix") or scene.evidence.code:
            scene.say(f"Your file is now {scene.desk.draft_name(state)}.", "aside")
    return None


def can_run(scene: Scene, message: Message) -> bool:
    """Follows the code into its language. What cannot be run leaves no mark."""
    state = scene.state
    name = message.language or language_of_code(message.code, state.language)
    if not (language := _possible(scene, name)):
        return False
    if language != state.language:
        return _take_up(scene, language, "That is {}, so we carry on in it.")
    if missing := scene.desk.missing_toolchain(language):
        scene.say(f"I cannot run that yet, and it does not count against you. {missing}")
    return not missing


def _possible(scene: Scene, name: str) -> str | None:
    """Says why not, if it is not."""
    try:
        language = language_named(name[:40])
    except AskbackError as error:
        scene.say(f"{error} We carry on in {TITLES[scene.state.language]}.")
        return None
    if language != PYTHON and (why := scene.lab.why_python_only()):
        scene.say(
            f"This lesson is in Python only, since {why}."
            if scene.once("Python only")
            else f"I can run Python only here, so the {TITLES[language]} does not count against "
            "you. Send it in Python, outline it in words, or /skip."
        )
        return None
    return language


def _take_up(scene: Scene, language: str, news: str) -> bool:
    """Whether code in it can be run here."""
    scene.state.language = language
    scene.say(news.format(TITLES[language]), "aside")
    if missing := scene.desk.missing_toolchain(language):
        scene.say(f"{missing} Until then I cannot run your code, unless you say “use Python”.")
    return not missing
