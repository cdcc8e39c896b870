"""The front door: from a request in plain words to the conversation that it asks for."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Protocol

from msgspec.structs import replace

from askback.bank import catalog
from askback.bank.lesson import Card
from askback.bank.library import vocabulary
from askback.bank.mentions import term_called, with_implied
from askback.dialogue.answers import Unreadable, picks_in
from askback.dialogue.engine import Opening
from askback.dialogue.language_names import language_asked_for, split_request
from askback.dialogue.messages import read_message, yes_or_no
from askback.domain.errors import AskbackError
from askback.domain.languages import TITLES, language_named
from askback.domain.turn import Block, Choices, Heading, Text, Turn
from askback.domain.values import counted
from askback.intake import sources
from askback.record.store import Loaded, Record
from askback.sandbox.consent import ConsentNeeded
from askback.tutor import planning, sessions
from askback.tutor.lesson import Lesson
from askback.tutor.progress import progress_blocks
from askback.tutor.quiz_request import QuizRequest, only_modifiers, read_quiz_request
from askback.tutor.routing import Goal, read_request
from askback.tutor.setting import Setting

if TYPE_CHECKING:
    from askback.tutor.outside_intake import Intake

_Options = dict[str, Callable[[], Turn]]
_MOST_OPTIONS = 8
_EXAMPLES = "“teach me two sum”, “mock interview”, “implement Adam”, “how am I doing”"


class Conversation(Protocol):
    def reply(self, text: str, /) -> Turn: ...
    def pause(self) -> Turn: ...


class Tutor:
    """Give it `words` for a request, or a `goal` as well when the words are only a problem."""

    def __init__(self, setting: Setting, words: str = "", goal: Goal | None = None) -> None:
        self._setting, self._words, self._goal = setting, words, goal
        self._current: Conversation | None = None
        self._options: _Options = {}
        self._intake: Intake | None = None  # while a problem from outside is on its way in

    def opening(self) -> Turn:
        if self._goal:
            words = self._without_language(self._words)
            return self._go(self._goal, words, words, quiz=False)
        return self._request(self._words) if self._words.strip() else self._greeting()

    def reply(self, text: str) -> Turn:
        if self._current:
            return self._current.reply(text)
        try:
            return self._before_a_lesson(text)
        except ConsentNeeded:
            raise
        except (AskbackError, OSError) as error:
            return Turn((Text(str(error)),), "words")

    def pause(self) -> Turn:
        """Raises if a problem was asked for, and never arrived."""
        if self._current:
            return self._current.pause()
        intake, self._intake = self._intake, None
        if intake and intake.failure and (self._goal or self._words.strip()):
            raise intake.failure
        return Turn(())

    def codebase_quiz(self) -> Turn:
        """In place of `opening`, for words that can only mean the quiz."""
        return self._quiz(only_modifiers(self._words, self._setting.folder))

    @property
    def saved_as(self) -> str:
        """The name of the file of the lesson under way, if there is one."""
        return self.lesson.name if self.lesson else ""

    def reload(self) -> Turn:
        """Takes the lesson up from its file, which another face has moved on."""
        self.pause()
        return self._resume(sessions.load(self._setting.home, self.saved_as), "")

    @property
    def lesson(self) -> Lesson | None:
        return self._current if isinstance(self._current, Lesson) else None

    def carry_on(self, name: str) -> Turn:
        """Takes up the unfinished lesson that is saved as `name`."""
        self.pause()
        if not (session := sessions.load(self._setting.home, name)):
            raise AskbackError("That lesson is over.")
        return self._resume(session, "")

    def _before_a_lesson(self, text: str) -> Turn:
        intent = read_message(text).intent
        if intent in ("pause", "end"):
            return Turn(())
        if self._intake and (turn := self._intake.more(text)):
            return turn
        if text.strip().lower() in ("no", "none", "nothing"):
            return Turn(())
        takes = [] if sources.is_paste(text) else list(self._options.values())
        with suppress(Unreadable):
            if len(picked := picks_in(text, list(self._options))) == 1 and takes:
                return takes[picked[0]]()
        if takes and yes_or_no(text) and len(text.split()) < 3:
            return takes[0]()
        if intent == "help" or text.strip().lower() == "help":
            raise AskbackError(f"Give a letter from the list, or ask in words: {_EXAMPLES}.")
        return self._request(text)

    def _without_language(self, words: str) -> str:
        """The language is kept for whichever lesson the request leads to."""
        words, name = split_request(words)
        self._setting = self._setting._replace(language=name or self._setting.language)
        return words

    def _request(self, words: str) -> Turn:
        message = read_message(words)
        if name := message.text if message.intent == "language" else language_asked_for(words):
            self._setting = self._setting._replace(language=language_named(name))
            turn, title = self._greeting(), TITLES[self._setting.language]
            return replace(turn, blocks=(Text(f"{title} it is.", "aside"), *turn.blocks[-2:]))
        words = self._without_language(words)
        if sources.is_paste(words):
            # "Quiz me on this:" may stand above it, but nothing in a statement is a request.
            first, _, rest = words.strip().partition("\n")
            goal, subject = read_request(first.rstrip(": "))
            asks = first and subject.lower() in ("", "this", "this one", "the following")
            opening: Opening = "recall" if "recall" in (self._goal, asks and goal) else "learning"
            return self._outside(opening).from_text(rest if asks else words)
        goal, subject = read_request(words)
        # "I already know the solution", in reply to "which problem?", keeps its meaning.
        return self._go(self._goal if self._goal and goal == "learning" else goal, subject, words)

    def _go(self, goal: Goal, subject: str, words: str, *, quiz: bool = True) -> Turn:
        if goal == "resume":
            return self._resume(None, self._setting.language)
        if goal == "progress" or goal == "next" or goal == "plan":
            return Turn(tuple(self._overview(goal)))
        start = partial(self._lesson, opening=goal, request=words)
        if sources.is_paste(words):
            return self._outside(goal).from_text(words)
        url = sources.url_in(words)
        path = None if url else sources.file_in(words, self._setting.folder, any_kind=not quiz)
        if path and subject not in catalog.folders():
            return self._outside(goal).from_text(sources.read_file(path))
        match = catalog.find(url or subject) if subject else catalog.Match([], [])
        if match.exact and len(match.fits) == 1:
            return start(match.fits[0].slug)
        if url:
            return self._outside(goal).from_url(url)
        term = term_called(subject)
        family = (
            [card for card in catalog.cards() if term and _is_about(card, term)] if term else []
        )
        if (
            quiz
            and (subject or goal == "learning")
            and (asked := read_quiz_request(subject, self._setting.folder))
        ):
            if not (asked.only_concept and family):
                return self._quiz(asked)
            either: _Options = {
                "Interview problems that use it": partial(self._pick, "Which one?", family, start),
                "Its use in the code in this folder": partial(self._quiz, asked),
            }
            return self._choose(
                [], f"“{subject}” could mean two things. Which would you like?", either
            )
        if not subject:
            return self._unnamed(goal, start)
        if term and family:
            return self._pick(
                f"These practise {vocabulary()[term].label}. Which one?", family, start
            )
        if len(match.fits) == 1:
            return start(match.fits[0].slug)
        if match.fits:
            return self._pick("That fits several problems. Which one?", match.fits, start)
        return self._unknown(subject, goal, match.nearest, start)

    def _unknown(
        self, name: str, goal: Opening, nearest: list[Card], start: Callable[[str], Turn]
    ) -> Turn:
        intake = self._outside(goal)
        intake.name, intake.failure = name, catalog.unknown(name, nearest)
        options: _Options = {
            "Paste its statement": intake.wait_for_paste,
            "Look it up on LeetCode": intake.look_up,
            **({"Have the model state it": intake.ask_the_model} if intake.model else {}),
            **{card.title: partial(start, card.slug) for card in nearest},
        }
        lacking = Text(
            f"I have no lesson called “{name[:80]}”, but I can teach it from its statement."
        )
        return self._choose(
            [lacking], "Shall we do that, or did you mean one of the nearest?", options
        )

    def _outside(self, goal: Opening) -> "Intake":
        from askback.tutor.outside_intake import Intake

        self._options = {}
        self._intake = Intake(self._setting, partial(self._lesson, opening=goal, request=""))
        return self._intake

    def _unnamed(self, goal: Opening, start: Callable[[str], Turn]) -> Turn:
        if goal == "recall":
            now = self._setting.clock()
            seed = int(now.timestamp()) if self._setting.seed is None else self._setting.seed
            return start(planning.pick_interview(self._load(), now, seed))
        if goal == "learning":
            return self._greeting()
        self._goal = goal
        return Turn((Text("Which problem?", "question"),), "words")

    def _greeting(self) -> Turn:
        loaded, now = self._load(), self._setting.clock()
        options: _Options = {}
        for session in sessions.unfinished(self._setting.home)[:2]:
            if session.state and not session.state.outcome:
                with suppress(AskbackError):  # its lesson may have been deleted
                    title = catalog.open_lesson(session.state.slug).title
                    options[f"Carry on with {title}, which is unfinished"] = partial(
                        self._resume, session, self._setting.language
                    )
        for item in planning.todays_queue(loaded, loaded.settings, now)[:4]:
            verb = "Learn" if item.mode == "learning" else "Recall"
            label = f"{verb} {item.title} ({item.reason}, about {item.minutes} min)"
            options[label] = partial(self._lesson, item.slug, opening=item.mode, request="")
        hello = "I teach by asking, and I run whatever code you write."
        if loaded.rows:
            days = loaded.settings.days_left(now.date())
            when = f"in {counted(days, 'day')}" if days else "today"
            countdown = "" if days is None else f" Your interview is {when}."
            due = counted(len(loaded.reviews_due), "review")
            hello = f"Welcome back. Due today: {due}.{countdown}"
        notices = [Text(each, "aside") for each in (*loaded.repairs, *loaded.problems)]
        question = f"What shall we do? Pick a letter, paste a problem, or say it: {_EXAMPLES}."
        return self._choose([Heading("askback"), *notices, Text(hello)], question, options)

    def _pick(self, question: str, cards: list[Card], start: Callable[[str], Turn]) -> Turn:
        easiest = sorted(cards, key=lambda card: ["easy", "medium", "hard"].index(card.difficulty))
        return self._choose(
            [],
            question,
            {card.title: partial(start, card.slug) for card in easiest[:_MOST_OPTIONS]},
        )

    def _choose(self, blocks: list[Block], question: str, options: _Options) -> Turn:
        self._options = options
        choices = [Choices(tuple(options))] if options else []
        return Turn(
            (*blocks, Text(question, "question"), *choices), "choose" if options else "words"
        )

    def _lesson(self, slug: str, *, opening: Opening, request: str) -> Turn:
        self._current, turn = Lesson.open(self._setting, slug, opening, request)
        return turn

    def _resume(self, session: sessions.Session | None, language: str) -> Turn:
        waiting = [session] if session else sessions.unfinished(self._setting.home)
        if not waiting:
            raise AskbackError("There is no unfinished lesson. Run `askback` to see what is next.")
        # One that only waits for a yes to its notes comes last.
        waiting.sort(key=lambda each: bool(each.state and each.state.outcome))
        self._current = lesson = Lesson(self._setting, waiting[0])
        return lesson.resume(language)

    def _quiz(self, request: QuizRequest) -> Turn:
        from askback.tutor.quiz import Quiz  # its parsers are slow to import
        from askback.tutor.quiz_feedback import Feedback

        setting = self._setting
        feedback = Feedback(setting.home, setting.folder, setting.model)
        self._current = quiz = Quiz(request, setting.folder, seed=setting.seed, feedback=feedback)
        return quiz.opening()

    def _overview(self, goal: Goal) -> list[Block]:
        loaded, now = self._load(), self._setting.clock()
        if goal == "plan":
            return planning.plan_blocks(
                planning.plan(loaded, loaded.settings, now), loaded.settings
            )
        if goal == "next":
            return planning.next_blocks(loaded, loaded.settings, now)
        offer = Text("If any of that is off, `askback profile edit` opens your profile.", "aside")
        return [*progress_blocks(loaded, loaded.settings, now), offer]

    def _load(self) -> Loaded:
        return Record(self._setting.home).load(self._setting.clock())


def _is_about(card: Card, term: str) -> bool:
    if term == "recursion":
        return card.techniques[0] in ("tree_traversal", "backtracking", "divide_and_conquer")
    return not with_implied([term]).isdisjoint(card.techniques)
