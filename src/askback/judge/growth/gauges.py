"""Instruments that stand around one call of the learner's code. They run in the child."""

import gc
import sys
import tracemalloc
from collections import deque
from collections.abc import Callable
from time import thread_time
from types import FrameType
from typing import Any

OPENING_LINES = 60


class Stopwatch:
    """Processor time inside the learner's calls, without our building of their arguments."""

    seconds = 0.0

    def __call__(self, function: Callable[..., Any], *arguments: Any) -> Any:
        start = thread_time()
        result = function(*arguments)
        self.seconds += thread_time() - start
        return result


class Scales:
    """The most bytes and frames that the learner's calls hold, apart from input and answer."""

    def __init__(self, round_trip: bool) -> None:
        self._round_trip = round_trip
        self.peak = self.depth = 0
        self._frames: list[int] = []
        self._given: set[int] = set()
        self._opening: dict[int, int] = {}  # bytes by id, for containers seen in the first lines
        self._lines_left = 0

    def __call__(self, function: Callable[..., Any], *arguments: Any) -> Any:
        # Held here, so that rows moved from the input into the answer do not count as its own.
        given = _with_rows(*arguments)
        self._opening, self._lines_left = {}, OPENING_LINES
        self._given = set(map(id, given))
        before = _settled_bytes()
        tracemalloc.reset_peak()
        sys.settrace(self._called)
        try:
            result = function(*arguments)
        finally:
            sys.settrace(None)
        peak = tracemalloc.get_traced_memory()[1] - before
        # A copy that is used up while the answer grows leaves no trace in the peak.
        in_answer = set(map(id, _with_rows(result)))
        used_up = max(
            (held for at, held in self._opening.items() if at not in in_answer), default=0
        )
        packed = self._round_trip and isinstance(result, str)  # which is not yet the answer
        if not packed and id(result) not in self._given:
            with_answer = _settled_bytes()
            if type(result) is list:
                result.clear()  # frees it even if `self` still holds it
            result = None
            peak -= max(0, with_answer - _settled_bytes())
        self.peak = max(self.peak, peak, used_up)
        return result

    def _called(self, frame: FrameType, event: str, argument: Any) -> Any:
        frames, caller = self._frames, id(frame.f_back)
        while frames and frames[-1] != caller:
            frames.pop()
        frames.append(id(frame))
        self.depth = max(self.depth, len(frames))
        return self._on_line if len(frames) == 1 else None

    def _on_line(self, frame: FrameType, event: str, argument: Any) -> None:
        self._lines_left -= 1
        if self._lines_left < 0:
            frame.f_trace = None
            return
        for value in frame.f_locals.values():
            if type(value) in (list, set, dict, deque) and id(value) not in self._given:
                self._opening[id(value)] = max(self._opening.get(id(value), 0), value.__sizeof__())


def _with_rows(*values: Any) -> list[Any]:
    lists = [value for value in values if type(value) is list]
    return [*lists, *(row for each in lists for row in each if type(row) is list)]


def _settled_bytes() -> int:
    gc.collect()  # also empties the free lists, which hand out memory unseen
    return tracemalloc.get_traced_memory()[0]
