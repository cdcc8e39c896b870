"""The interview's two questions in words: related problems, and what a variation changes."""

import re

from askback.dialogue.reading.messages import Message
from askback.dialogue.scene import Scene
from askback.dialogue.stages.interview import acknowledge
from askback.dialogue.state import Task
from askback.domain.evidence import Finding

# What people put around a title: "it's like the word break one, maybe".
_AROUND_A_TITLE = re.compile(
    r"\b(?:(?:it'?s|it is|this is|kind of|sort of|a bit) )*(?:like|similar to|maybe|probably|also"
    r"|perhaps|i think|i guess|i'?d say|um+|hm+)\b|\b(?:one|question)(?=\s*(?:$|[,.]|and\b))"
    r"(?<!plus one)",
    re.IGNORECASE,
)


def begin(scene: Scene, task: Task) -> None:
    related = "Name two other problems that share this one's pattern."
    scene.ask(related if task.topic == "related" else scene.lesson.variation.question)


def hear(scene: Scene, task: Task, message: Message) -> None:
    if message.intent == "words":
        scene.evidence.words[task.topic] = message.text
    if task.topic == "related":
        scene.note(_related(scene, message))
    scene.done()
    acknowledge(scene, message)


def _related(scene: Scene, message: Message) -> Finding:
    """A problem that the bank does not know may be a fine answer, so it costs nothing."""
    lesson = scene.lesson
    listed = scene.desk.problems_named(_AROUND_A_TITLE.sub("", message.text))
    others = [card for card in listed if card.slug != lesson.slug]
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
    said = message.text if message.intent == "words" else ""
    return Finding("related", "Problems with the same pattern", said, key, right, "concept:pattern")
