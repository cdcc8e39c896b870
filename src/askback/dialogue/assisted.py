"""Where a model may help a lesson. It has no part in an interview, a verdict or the record."""

from askback.dialogue import speech
from askback.dialogue.leaks import text_of
from askback.dialogue.ports import Model
from askback.dialogue.scene import Scene
from askback.domain.checks import Choose
from askback.domain.turn import Block, Text

_REMEMBERED = 4000  # characters of the conversation
_DISTRUSTED = "the reader is not trusted"


def remember(scene: Scene, text: str) -> None:
    """The speaker sees nothing but this, and this is only what was on the learner's screen."""
    if scene.desk.model and text:
        scene.state.shown = f"{scene.state.shown}\n{text}"[-_REMEMBERED:]


def revoiced(scene: Scene, blocks: list[Block]) -> list[Block]:
    """With the turn's conversational move in the model's words, where those are safe."""
    move = scene.move
    if move in blocks and move and (model := _model(scene)):
        said = model.rephrase(_context(scene), move.text)
        if said and speech.is_safe(scene, said, move.text):
            blocks = [Text(said.strip(), move.tone) if each is move else each for each in blocks]
    remember(scene, "\n".join(map(text_of, blocks)))
    return blocks


def answer(scene: Scene, question: str) -> bool:
    said = model.answer(_context(scene), question) if (model := _model(scene)) else None
    if said and speech.is_safe(scene, said):
        scene.say(said)
        return True
    return False


def claim_made(scene: Scene, check: Choose, options: tuple[str, ...], words: str) -> str | None:
    """The claim that the words plainly make. A true one needs a reader that has been tested."""
    model = _model(scene)
    if (
        not model
        or _DISTRUSTED in scene.state.used
        or len(check.right) > 1
        or len(words.split()) < 3
    ):
        return None
    position = model.read(check.ask, options, words)
    if position is None or options[position] not in check.right:
        return None if position is None else options[position]
    known_wrong = [f"I would say this: {each.claim}" for each in check.wrong]
    known_wrong.append(f"People say “{check.right[0]}”, and I think that is false.")
    if any(model.read(check.ask, options, each) == position for each in known_wrong):
        scene.once(_DISTRUSTED)
        model.notice(
            "This model takes mistaken answers for right ones, so it will not skip checks."
        )
        return None
    return options[position]


def _model(scene: Scene) -> Model | None:
    return scene.desk.model if scene.state.mode == "learning" and scene.state.agenda else None


def _context(scene: Scene) -> str:
    statement = scene.lesson.statement
    missing = "statement" in scene.state.used and statement not in scene.state.shown
    return f"{statement}\n…{scene.state.shown}" if missing else scene.state.shown
