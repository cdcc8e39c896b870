"""After its checks, the model answer is set beside the learner's own words."""

from askback.dialogue.scene import Scene
from askback.dialogue.state import Task


def begin(scene: Scene, task: Task) -> None:
    scene.done()
    stage = scene.stage_of(task)
    if task.topic == "insight":
        scene.once("insight")
        scene.state.unlocked = True
    if task.topic == "intuition":
        if not scene.evidence.hints.get("intuition") or scene.lesson.intuition.hints:
            scene.say(f"Picture it this way. {scene.lesson.analogy}")
    elif stage and scene.once(f"answer:{task.point}"):
        lead = "In short:"
        if task.point in scene.evidence.words:
            lead = scene.vary("Set this beside your own words:", "Compare with what you said:")
        scene.say(f"{lead} {stage.answer}", "aside")
