"""One lesson or interview under way: each message goes to the dialogue, and each turn is saved."""

import re
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

from msgspec.structs import replace

from askback.dialogue import engine
from askback.dialogue.reading.messages import LONGEST, Message, read_message
from askback.dialogue.state import State
from askback.dialogue.ways import HAND_IN, WRITE
from askback.domain.errors import AskbackError
from askback.domain.evidence import Opening
from askback.domain.languages import language_of_file
from askback.domain.turn import Block, Text, Turn
from askback.judge.runner import read_code
from askback.record import files
from askback.record.store import Record
from askback.sandbox.consent import ConsentNeeded
from askback.tutor import sessions, transcript
from askback.tutor.briefing import briefing_for
from askback.tutor.desk import Desk
from askback.tutor.model import model_notes
from askback.tutor.overview import Overview, overview
from askback.tutor.sessions import Session
from askback.tutor.setting import Setting

_FILE_COMMAND = re.compile(r"\s*/(run|edit|restart)(?:\s+(.+?))?\s*", re.IGNORECASE)
_RUN_IT = re.compile(r"\s*(?:please )?run (?:it|my (?:code|file))(?: again)?[\s.!]*", re.IGNORECASE)


class Lesson:
    def __init__(self, setting: Setting, session: Session) -> None:
        self._setting, self._session = setting, session
        self._desk = Desk(session, setting)
        self._asked_at = setting.clock()
        self._last = Turn(())
        self._warned = False

    @classmethod
    def open(
        cls, setting: Setting, slug: str, opening: Opening, request: str
    ) -> tuple["Lesson", Turn]:
        """Carries on with the same thing, if it was left unfinished."""
        name = f"{slug}.{opening.replace(' ', '-')}"
        paused = sessions.load(setting.home, name)
        if paused and paused.state and not paused.state.outcome and _under_way(paused.state):
            lesson = cls(setting, paused)
            note = Text("Carrying on where you left off. /restart begins again.", "aside")
            turn = lesson.resume(setting.language)
            return lesson, replace(turn, blocks=(turn.blocks[0], note, *turn.blocks[1:]))
        lesson = cls(setting, Session(name=name, id="", started=setting.clock()))
        return lesson, lesson._noted("", lesson._start(slug, opening, request, setting.language))

    def resume(self, language: str) -> Turn:
        """Saved again, which makes it the latest lesson."""
        state, before = self._state, self._state.language
        turn = self._keep(state, engine.where_we_were(state, self._desk, language))
        return turn if state.language == before else self._noted("", turn)

    @property
    def name(self) -> str:
        return self._session.name

    def overview(self) -> Overview:
        """Makes the learner's file, once it is settled that there is something to write."""
        session, state = self._session, self._state
        if state.agenda and state.agenda[0].stage != "menu":
            named = session.draft
            self._desk.draft_path(state)
            if session.draft != named:
                with suppress(OSError):  # `_keep` has reported it
                    sessions.save(self._setting.home, session)
        draft = Path(session.draft) if session.draft else None
        lab = self._desk.lab(state.slug)
        return overview(lab.lesson, state, draft, bool(lab.why_python_only()))

    def reply(self, text: str) -> Turn:
        """An error leaves the lesson as it was, at the same question."""
        try:
            if len(text) > LONGEST:
                raise AskbackError(
                    f"That message is too long: the limit is {LONGEST:,} characters."
                )
            command = _FILE_COMMAND.fullmatch("/run" if _RUN_IT.fullmatch(text) else text)
            if command:
                return self._noted(text, self._file_command(command[1].lower(), command[2]))
            return self._noted(text, self._step(read_message(text)))
        except ConsentNeeded:
            raise
        except (AskbackError, OSError) as error:
            return self._remark(files.cause(error))

    def pause(self) -> Turn:
        self._desk.close()
        used = model_notes(self._desk.model, ending=True)
        if self._state.outcome or self._warned:
            return Turn(used)
        return Turn((Text("Paused. `askback resume` carries on from here.", "aside"), *used))

    @property
    def _state(self) -> State:
        assert self._session.state
        return self._session.state

    def _start(self, slug: str, opening: Opening, request: str, language: str) -> Turn:
        setting, session = self._setting, self._session
        transcript.discard(setting.home, session.name)
        identity = uuid4()
        session.id, session.started = str(identity), setting.clock()
        loaded = Record(setting.home).load(session.started)
        briefing = briefing_for(self._desk.lesson(slug), loaded, setting.home, session.started)
        seed = identity.int % 2**31 if setting.seed is None else setting.seed
        state, turn = engine.start(slug, opening, request, briefing, seed, self._desk, language)
        return self._keep(state, turn, *(Text(each, "aside") for each in loaded.notices))

    def _step(self, message: Message) -> Turn:
        session = self._session
        if message.intent == "code":
            session.draft_seen = self._desk.draft()
        elif (
            message.intent in ("test", "trace")
            and (draft := self._desk.draft()) != session.draft_seen
        ):
            message = message._replace(code=draft)  # the file is newer than the last code sent
        seconds = (self._setting.clock() - self._asked_at).total_seconds()
        state, turn = engine.step(self._state, message, seconds, self._desk)
        turn = self._keep(state, turn)
        if state.agenda and turn.expects == "nothing":
            return replace(turn, blocks=turn.blocks + self.pause().blocks)
        return turn

    def _file_command(self, command: str, argument: str | None) -> Turn:
        if command == "restart":
            self._session.draft, self._session.other_drafts = "", {}
            return self._start(self._state.slug, self._state.mode, "", self._state.language)
        if argument:
            path = self._setting.folder / Path(argument.strip("'\"")).expanduser()
        else:
            path = self._desk.draft_path(self._state)
        if command == "edit":
            if not self._setting.edit:
                return self._remark(f"Your file is {path}. Edit it there, then /run.")
            self._setting.edit(path)
            if self._state.interviewing or not (argument or self._desk.draft()):
                return self._remark("/run hands it in when you are ready.")
        if not argument and not self._desk.draft():
            name = self._desk.draft_name(self._state)
            how = (HAND_IN if self._state.interviewing else WRITE).format(file="that file")
            return self._remark(f"{name} still holds only the starter. Write your code {how}.")
        if argument:
            return self._step(Message("code", "", read_code(path), language_of_file(path) or ""))
        return self._run_draft(read_code(path))

    def _run_draft(self, code: str) -> Turn:
        """Code that was put in another language's file is copied to one of its own."""
        before = self._state.language
        turn = self._step(Message("code", "", code))
        if self._state.agenda and self._state.language != before:
            path = self._desk.draft_path(self._state)
            if not self._desk.draft():
                with suppress(OSError):
                    files.write_atomic(path, code)
                    sessions.save(self._setting.home, self._session)
        return turn

    def _noted(self, said: str, turn: Turn) -> Turn:
        if self._state.agenda:
            transcript.append(self._setting.home, self.name, transcript.Exchange(said, turn))
        return turn

    def _remark(self, text: str) -> Turn:
        return replace(self._last, blocks=(Text(text),))

    def _keep(self, state: State, turn: Turn, *notices: Block) -> Turn:
        self._session.state, self._last = state, turn
        try:
            if state.agenda:
                sessions.save(self._setting.home, self._session)
            else:
                self._desk.close()
                sessions.discard(self._setting.home, self._session.name)
        except OSError as error:
            if not self._warned:
                cause = files.cause(error)
                notices += (Text(f"This lesson cannot be saved as it goes. {cause}", "aside"),)
            self._warned = True
        self._asked_at = self._setting.clock()
        before = (*notices, *model_notes(self._desk.model, ending=False))
        after = model_notes(self._desk.model, ending=not state.agenda)
        return replace(turn, blocks=(*before, *turn.blocks, *after))


def _under_way(state: State) -> bool:
    evidence = state.evidence
    return bool(evidence.words or evidence.findings or evidence.code or evidence.hints)
