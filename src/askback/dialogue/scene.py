"""One turn in the making: the state, the world, and what has been said so far."""

from random import Random
from typing import Literal

from askback.bank.lesson import Stage
from askback.dialogue.ports import Desk, Lab
from askback.dialogue.state import State, Task
from askback.domain.evidence import Finding
from askback.domain.turn import Block, Expects, Text


class Scene:
    def __init__(self, state: State, desk: Desk) -> None:
        self.state = state
        self.desk = desk
        self.lesson = desk.lesson(state.slug)
        self.evidence = state.evidence
        self.blocks: list[Block] = []
        self.paused = False
        self.move: Text | None = None  # the line that a model may put in its own words

    @property
    def lab(self) -> Lab:
        return self.desk.lab(self.state.slug)

    @property
    def task(self) -> Task:
        return self.state.agenda[0]

    def rng(self) -> Random:
        return Random(f"{self.state.seed}:{len(self.evidence.findings)}:{self.task.topic}")

    def stage_of(self, task: Task) -> Stage | None:
        lesson = self.lesson
        if task.topic == "insides":
            return lesson.insides[min(task.index, len(lesson.insides) - 1)]
        return {
            "intuition": lesson.intuition,
            "brute": lesson.brute,
            "bottleneck": lesson.bottleneck,
            "insight": lesson.insight,
            "variation": lesson.variation,
        }.get(task.topic)

    # Speaking

    def say(self, text: str, tone: Literal["plain", "good", "hint", "aside"] = "plain") -> None:
        if text := text.strip():
            self.blocks.append(Text(text, tone))

    def show(self, *blocks: Block) -> None:
        self.blocks += blocks

    def prompt(self, text: str) -> None:
        """A question back, within the same task."""
        self.bridge(text, "question")

    def bridge(self, text: str, tone: Literal["plain", "question"] = "plain") -> None:
        """A line of conversation, as opposed to the lesson's content."""
        self.move = Text(text, tone)
        self.blocks.append(self.move)

    def ask(self, question: str | list[Block], expects: Expects = "words") -> None:
        """The task's own question, which is kept so that it can be put again after a pause."""
        blocks = [Text(question, "question")] if isinstance(question, str) else question
        self.task.question, self.task.expects = tuple(blocks), expects
        self.show(*blocks)

    def vary(self, *wordings: str) -> str:
        """The wording that has gone unused for longest."""
        used = self.state.used
        chosen = min(wordings, key=lambda each: used.index(each) if each in used else -1)
        self.state.used = [each for each in used if each != chosen] + [chosen]
        return chosen

    def once(self, what: str) -> bool:
        if what in self.state.used:
            return False
        self.state.used.append(what)
        return True

    # The agenda

    def done(self) -> None:
        self.state.agenda.pop(0)

    def first(self, *tasks: Task) -> None:
        self.state.agenda[:0] = tasks

    def pending(self, topic: str, stage: str = "") -> Task | None:
        fitting = (t for t in self.state.agenda if t.topic == topic and stage in ("", t.stage))
        return next(fitting, None)

    def drop(self, *topics: str) -> None:
        self.state.agenda = [task for task in self.state.agenda if task.topic not in topics]

    # Evidence

    def note(self, finding: Finding) -> None:
        self.evidence.findings.append(finding)
        if finding.gap and finding.right is not None:
            self.tested(finding.gap)

    def tested(self, *gaps: str) -> None:
        self.evidence.tested += [gap for gap in gaps if gap not in self.evidence.tested]

    def found_gap(self, gap: str | None) -> None:
        if gap and gap not in self.evidence.gaps:
            self.evidence.gaps.append(gap)
