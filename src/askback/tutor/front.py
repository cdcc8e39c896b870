"""The front door: from a request in plain words to the conversation that it asks for."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, cast, get_args

from msgspec.structs import replace

from askback.bank import catalog
from askback.bank.lesson import Card
from askback.dialogue.answers import Unreadable, picks_in
from askback.dialogue.language_names import language_asked_for, split_request
from askback.dialogue.messages import read_message, yes_or_no
from askback.domain.errors import AskbackError
from askback.domain.evidence import Opening
from askback.domain.languages import TITLES, language_named
from askback.domain.turn import Block, Choices, Text, Turn
from askback.intake import sources
from askback.record.store import Loaded, Record
from askback.sandbox.consent import ConsentNeeded
from askback.tutor import errands, planning, sessions, timeline
from askback.tutor.quiz_request import QuizRequest, only_modifiers, read_quiz_request
from askback.tutor.routing import Goal, is_talk, read_request, wants_the_thing_itself
from askback.tutor.setting import Setting
from askback.tutor.topics import Topic, read_topic

# These are slow to import, and the greeting needs none of them.
if TYPE_CHECKING:
    from askback.tutor.lesson import Lesson
    from askback.tutor.outside_intake import Intake
    from askback.tutor.quiz import Quiz

_Options = dict[str, Callable[[], Turn]]
_Start = Callable[[str], Turn]
_MOST_OPTIONS = 8


class Tutor:
    """Give it `words` for a request, or a `goal` as well when the words are only a problem."""

    def __init__(self, setting: Setting, words: str = "", goal: Goal | None = None) -> None:
        self._setting, self._words, self._goal = setting, words, goal
        self.lesson: Lesson | None = None
        self._current: Lesson | Quiz | None = None
        self._greeted = False
        self._options: _Options = {}
        self._intake: Intake | None = None  # while a problem from outside is on its way in

    def opening(self) -> Turn:
        if self._goal:
            words = self._without_language(self._words)
            return self._go(self._goal, words, words, quiz=False)
        return self._request(self._words) if self._words.strip() else self._greeting()

    def reply(self, text: str) -> Turn:
        if self._current:
            return self._with_what_is_next(self._current.reply(text))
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
            raise AskbackError(f"Give a letter from the list, or ask in words: {errands.EXAMPLES}.")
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
            return self._menu(Text(f"{TITLES[self._setting.language]} it is.", "aside"))
        words = self._without_language(words)
        if sources.is_paste(words):
            # "Quiz me on this:" may stand above it, but nothing in a statement is a request.
            first, _, rest = words.strip().partition("\n")
            goal, subject = read_request(first.rstrip(": "))
            asks = first and subject.lower() in ("", "this", "this one", "the following")
            opening: Opening = "recall" if "recall" in (self._goal, asks and goal) else "learning"
            return self._outside(opening).from_text(rest if asks else words)
        goal, subject = read_request(words)
        today = self._setting.clock().date()
        if changes := timeline.settings_in(words, today):
            saved = errands.change_plans(self._setting.home, changes, today)
            also = timeline.other_clauses(words)
            if also and (read_request(also).goal != "learning" or catalog.named_within(also)):
                turn = self._request(also)
                return replace(turn, blocks=(saved, *turn.blocks))
            return self._menu(saved)
        if (
            goal == "learning"
            and is_talk(words)
            and (minutes := timeline.minutes_in(words.lower()))
        ):
            return self._menu(Text(f"For {minutes} minutes, then."), minutes=minutes)
        # "I already know the solution", in reply to "which problem?", keeps its meaning.
        return self._go(self._goal if self._goal and goal == "learning" else goal, subject, words)

    def _go(self, goal: Goal, subject: str, words: str, *, quiz: bool = True) -> Turn:
        if goal not in get_args(Opening):
            return self._errand(goal)
        goal = cast(Opening, goal)
        start = partial(self._lesson, opening=goal, request=words)
        if sources.is_paste(words):
            return self._outside(goal).from_text(words)
        url = sources.url_in(words)
        path = None if url else sources.file_in(words, self._setting.folder, any_kind=not quiz)
        if path and subject not in catalog.folders():
            return self._outside(goal).from_text(sources.read_file(path))
        match = catalog.find(url or subject) if subject else catalog.Match([], [])
        topic = None if url else read_topic(subject)
        plural = subject.endswith("s") and quiz and not wants_the_thing_itself(words)
        if match.exact and len(match.fits) == 1:
            card = match.fits[0]
            if not (topic and (topic.broad or (plural and card.kind == "data_structure"))):
                return start(card.slug)
        if url:
            return self._outside(goal).from_url(url)
        problems = partial(self._on_a_topic, topic, goal, start) if topic else None
        if (
            quiz
            and (subject or goal == "learning")
            and (asked := read_quiz_request(subject, self._setting.folder))
        ):
            if not (asked.only_concept and problems):
                return self._quiz(asked)
            either: _Options = {
                "Interview problems that use it": problems,
                "Its use in the code in this folder": partial(self._quiz, asked),
            }
            return self._choose(
                [], f"“{subject}” could mean two things. Which would you like?", either
            )
        if not subject:
            return self._unnamed(goal, start)
        return problems() if problems else self._by_name(subject, goal, match, start)

    def _by_name(self, subject: str, goal: Opening, match: catalog.Match, start: _Start) -> Turn:
        fits = match.fits or (catalog.named_within(subject) if is_talk(subject) else [])
        if len(fits) == 1:
            return start(fits[0].slug)
        if fits:
            return self._pick("That fits several problems. Which one?", fits, start)
        if is_talk(subject):
            return self._menu(Text("I did not follow that. I go by set phrases, and names."))
        return self._unknown(subject, goal, match.nearest, start)

    def _on_a_topic(self, topic: Topic, goal: Opening, start: _Start) -> Turn:
        """An interviewer does not let you choose."""
        if goal == "recall":
            return self._interview(start, topic.cards)
        if topic.label:
            return self._pick(f"These practise {topic.label}. Which one?", topic.cards, start)
        return self._pick("Which one? `askback problems` lists them all.", topic.cards, start)

    def _errand(self, goal: Goal) -> Turn:
        if goal == "resume":
            return self._resume(None, self._setting.language)
        if goal == "bye":
            return Turn(())
        if goal == "hello" or (goal == "next" and self._greeted):
            return self._menu() if self._greeted else self._greeting()
        loaded, now = self._load(), self._setting.clock()
        if goal == "due":
            queue = planning.todays_queue(loaded, loaded.settings, now)
            due = {review.problem for review in loaded.reviews_due}
            item = next((each for each in queue if each.slug in due), None)
            return self._take(item) if item else self._menu(Text("No review is due today."))
        if goal == "weakness":
            item = planning.retest(loaded, now)
            return self._take(item) if item else self._menu(Text("I have no weakness to retest."))
        blocks = errands.report(goal, loaded, self._setting.home, now)
        return self._menu(*blocks) if self._greeted else Turn(tuple(blocks))

    def _unknown(self, name: str, goal: Opening, nearest: list[Card], start: _Start) -> Turn:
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

    def _unnamed(self, goal: Opening, start: _Start) -> Turn:
        if goal == "recall":
            return self._interview(start, [])
        if goal == "learning":
            return self._errand("hello")
        self._goal, self._options = goal, {}
        return Turn((Text("Which problem?", "question"),), "words")

    def _interview(self, start: _Start, among: list[Card]) -> Turn:
        now, seed = self._setting.clock(), self._setting.seed
        seed = int(now.timestamp()) if seed is None else seed
        return start(planning.pick_interview(self._load(), now, seed, {c.slug for c in among}))

    def _greeting(self) -> Turn:
        loaded = self._load()
        return self._menu(*errands.hello(loaded, self._setting.clock().date()), loaded=loaded)

    def _menu(self, *blocks: Block, loaded: Loaded | None = None, minutes: int = 0) -> Turn:
        """What is unfinished, then today's queue, or as much of it as fits in `minutes`."""
        loaded, now = loaded or self._load(), self._setting.clock()
        options: _Options = {}
        waiting = [s for s in sessions.unfinished(self._setting.home) if s.state]
        for session in [s for s in waiting if s.state and not s.state.outcome][:2]:
            assert session.state
            with suppress(AskbackError):  # its lesson may have been deleted
                title = catalog.open_lesson(session.state.slug).title
                options[f"Carry on with {title}, which is unfinished"] = partial(
                    self._resume, session, self._setting.language
                )
        queue = planning.todays_queue(loaded, loaded.settings, now)
        if minutes:
            queue = [item for item in queue if item.minutes <= minutes] or queue[:1]
        for item in queue[:4]:
            if all(each.name != f"{item.slug}.{item.mode}" for each in waiting[:2]):
                verb = "Learn" if item.mode == "learning" else "Recall"
                label = f"{verb} {item.title} ({item.reason}, about {item.minutes} min)"
                options[label] = partial(self._take, item)
        question = (
            f"What shall we do? Pick a letter, paste a problem, or say it: {errands.EXAMPLES}."
        )
        self._greeted, question = True, "What shall we do?" if self._greeted else question
        return self._choose(list(blocks), question, options)

    def _take(self, item: planning.Item) -> Turn:
        return self._lesson(item.slug, opening=item.mode, request="")

    def _with_what_is_next(self, turn: Turn) -> Turn:
        """Someone who came by the greeting is working through the day."""
        if not (self._greeted and self.lesson and turn.expects == "nothing"):
            return turn
        if sessions.version(self._setting.home, self.saved_as):  # only paused
            return turn
        line = planning.what_is_next(self._load(), self._setting.clock())
        return replace(turn, blocks=(*turn.blocks, Text(line, "aside")))

    def _pick(self, question: str, cards: list[Card], start: _Start) -> Turn:
        ordered = planning.study_order(self._load(), self._setting.clock(), cards)
        options: _Options = {
            card.title + " (done before)" * met: partial(start, card.slug)
            for card, met in ordered[:_MOST_OPTIONS]
        }
        return self._choose([], question, options)

    def _choose(self, blocks: list[Block], question: str, options: _Options) -> Turn:
        self._options = options
        choices = [Choices(tuple(options))] if options else []
        return Turn(
            (*blocks, Text(question, "question"), *choices), "choose" if options else "words"
        )

    def _lesson(self, slug: str, *, opening: Opening, request: str) -> Turn:
        from askback.tutor.lesson import Lesson

        self.lesson, turn = Lesson.open(self._setting, slug, opening, request)
        self._current = self.lesson
        return turn

    def _resume(self, session: sessions.Session | None, language: str) -> Turn:
        from askback.tutor.lesson import Lesson

        waiting = [session] if session else sessions.unfinished(self._setting.home)
        if not waiting:
            raise AskbackError("There is no unfinished lesson. Run `askback` to see what is next.")
        # One that only waits for a yes to its notes comes last.
        waiting.sort(key=lambda each: bool(each.state and each.state.outcome))
        self._current = self.lesson = Lesson(self._setting, waiting[0])
        return self.lesson.resume(language)

    def _quiz(self, request: QuizRequest) -> Turn:
        from askback.tutor.quiz import Quiz
        from askback.tutor.quiz_feedback import Feedback

        setting = self._setting
        feedback = Feedback(setting.home, setting.folder, setting.model)
        self._current = quiz = Quiz(request, setting.folder, seed=setting.seed, feedback=feedback)
        return quiz.opening()

    def _load(self) -> Loaded:
        return Record(self._setting.home).load(self._setting.clock())
