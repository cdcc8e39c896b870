"""The conversations that are open, by the name in their address."""

import time
from functools import partial

from askback.record.store import Loaded, Record
from askback.tutor import sessions
from askback.tutor.front import Tutor
from askback.tutor.routing import Goal
from askback.tutor.setting import Setting
from askback.web.room import Room

# With no tab on it, a lesson is soon paused, which stops its clock. A quiz cannot be resumed.
_LESSON_WAITS, _OTHERS_WAIT = 20, 3600  # seconds


class Rooms:
    def __init__(self, setting: Setting) -> None:
        self.setting = setting
        self._rooms: list[Room] = []

    def load(self) -> Loaded:
        return Record(self.setting.home).load(self.setting.clock())

    async def start(self, words: str, goal: Goal | None = None) -> Room:
        tutor = Tutor(self.setting, words, goal)
        room = Room(self.setting, tutor)
        await room.open(tutor.opening)
        self._rooms.append(room)
        return room

    async def find(self, name: str) -> Room | None:
        """A lesson that is not open here is taken up from its file."""
        room = next((each for each in reversed(self._rooms) if each.name == name), None)
        saved = sessions.version(self.setting.home, name) is not None
        if saved and (not room or room.closed or room.moved_on):
            if room:
                room.close()
            tutor = Tutor(self.setting)
            room = Room(self.setting, tutor)
            await room.open(partial(tutor.carry_on, name))
            self._rooms.append(room)
        return room

    def quizzes(self) -> list[Room]:
        """Those under way. Only they have a section and no lesson."""
        return [r for r in self._rooms if r.turn.section and not (r.overview or r.closed)]

    def sweep(self) -> None:
        now = time.monotonic()
        for room in self._rooms[:]:
            resumable = room.overview and not room.closed
            if room.watchers or room.pending is not None:
                room.seen_at = now
            elif now - room.seen_at > (_LESSON_WAITS if resumable else _OTHERS_WAIT):
                room.close()
                self._rooms.remove(room)

    def close(self) -> None:
        for room in self._rooms:
            room.close()
