"""An approach that cannot work: the learner traces it once, and then sees the counterexample."""

from askback.bank.source import shown_input
from askback.dialogue.reading.messages import Message, yes_or_no
from askback.dialogue.scene import Scene
from askback.dialogue.showing.presenting import picture_beside
from askback.dialogue.state import Task
from askback.domain.turn import Text, Verbatim
from askback.domain.values import show


def begin(scene: Scene, task: Task) -> None:
    lesson = scene.lesson
    idea = next(each.idea for each in lesson.mistakes if each.function == task.text)
    values = scene.lab.counterexample(task.text).input
    scene.ask(
        [
            Text(f"If you mean {idea}, trace that by hand here. What does it give?", "question"),
            Verbatim(shown_input(lesson, values)),
            *picture_beside(lesson, values),
        ]
    )


def hear(scene: Scene, task: Task, message: Message) -> None:
    scene.done()
    if "mean" in message.text and yes_or_no(message.text) is not True:
        scene.say("Then I misread you.")
        return
    mistake = next(each for each in scene.lesson.mistakes if each.function == task.text)
    run = scene.lab.counterexample(task.text)
    result = "no answer at all" if run.fault else f"`{show(run.got)}`"
    scene.say(
        f"Followed to the letter it gives {result}, and the answer is `{show(run.expected)}`. "
        f"{mistake.explain} Ruling an idea out is progress."
    )
