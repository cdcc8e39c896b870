"""Everything that a lesson needs to carry on, in a form that can be saved after each turn."""

from typing import Any

from msgspec import Struct, field

from askback.dialogue.grading import Posed
from askback.dialogue.line_questions import LineQuestion
from askback.domain.checks import Check
from askback.domain.evidence import Evidence, Mode, Outcome
from askback.domain.languages import PYTHON
from askback.domain.turn import Block, Expects


class Probe(Struct, frozen=True):
    """A weakness to test on purpose."""

    gap: str
    slug: str  # the problem to test it on
    angle: int = 0  # changes from one probe of this gap to the next


class Briefing(Struct, frozen=True):
    """What the record says about this learner, as far as it changes a lesson."""

    probes: tuple[Probe, ...] = ()
    known: tuple[str, ...] = ()  # the tags of all their weaknesses
    improving: tuple[str, ...] = ()
    warm_up: Probe | None = None
    last_time: str = ""  # a line on the previous lesson, for the opening
    kin: str = ""  # or one on a recent lesson of the same family, for the summary
    practice: dict[str, int] = {}  # lessons so far, by technique
    wants_about_me: bool = False
    language: str = ""  # the one that About Me names


class Task(Struct, omit_defaults=True):
    """One item of the agenda. `stage` names the module that runs it."""

    stage: str
    topic: str = ""
    section: str = ""
    index: int = 0
    check: Check | None = None
    input: list[Any] | None = None  # for a question on the problem itself
    gap: str = ""  # what that input tests
    probe: Probe | None = None
    line: LineQuestion | None = None
    text: str = ""
    begun: bool = False
    posed: Posed | None = None
    question: tuple[Block, ...] = ()
    expects: Expects = "words"
    first_answer: str = ""
    misses: int = 0
    fumbles: int = 0  # replies that could not be read as an answer
    unanswered: int = 0  # asides that got nowhere
    helped: bool = False
    settled: tuple[str, ...] = ()  # the parts of a two-part question that are behind us
    retry: bool = False
    after_words: bool = False  # the learner has just put this point in their own words

    @property
    def point(self) -> str:
        """The topic, told apart from others of its kind."""
        return f"insides {self.index}" if self.topic == "insides" else self.topic


class State(Struct, omit_defaults=True):
    slug: str
    mode: Mode
    seed: int
    briefing: Briefing
    language: str = PYTHON
    agenda: list[Task] = []
    evidence: Evidence = field(default_factory=Evidence)
    section: str = ""
    earned: list[str] = []  # terms that the learner has named
    unlocked: bool = False  # nothing is a spoiler any more
    used: list[str] = []  # what has been said or shown once, and should not be again
    shown: str = ""  # the end of the conversation, kept only when a model is in use
    full_interview: bool = False
    interviewing: bool = False  # False in learning mode, and during a downshift
    outcome: Outcome | None = None  # set once the lesson is on record
    review: str = ""
