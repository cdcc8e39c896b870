"""Records the learner's code as it runs, as the plain form of a `Trace`. Runs in the child."""

import functools
import inspect
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from types import FrameType
from typing import Any, NoReturn

from askback.judge.trace.lines import Statement, statements
from askback.judge.trace.values import Shown, fields, is_data, show

MOST_STEPS = 1000


@dataclass
class _Running:
    """A call that has begun and not ended."""

    call: int
    key: tuple[Any, ...] | None  # what a repeat of it would share
    values: dict[str, Shown]
    statement: Statement | None = None
    steps_before: int = 0
    raising: bool = False
    yielded: list[Any] = field(default_factory=list)


class Recorder:
    """`stop` is handed the reason when a limit is reached, and must end the process.

    An exception would not do: the learner's own `except:` could swallow it.
    """

    def __init__(self, filename: str, stop: Callable[[str], NoReturn]) -> None:
        self.steps: list[dict[str, Any]] = []
        self.calls: list[dict[str, Any]] = []
        self._statements: dict[int, Statement] = {}
        self._filename = filename
        self._stop = stop
        self._frames: dict[FrameType, _Running] = {}
        self._stack: list[_Running] = []
        self._latest: dict[str, str] = {}
        self._answered: set[tuple[Any, ...]] = set()
        self._kept: list[Any] = []  # so that no id in a key is ever reused
        self._begun = 0

    @contextmanager
    def recording(self, source: str) -> Iterator[None]:
        self._statements = statements(source)
        sys.settrace(self._on_call)
        try:
            yield
        finally:
            sys.settrace(None)

    def watch_caches(self) -> None:
        """Call before the code loads: a hit in `@cache` runs no line, so it must report itself."""
        make_cache = vars(functools)["_lru_cache_wrapper"]

        def make_watched(function: Any, *settings: Any) -> Any:
            cache = make_cache(function, *settings)

            def watched(*arguments: Any, **named: Any) -> Any:
                calls_before = len(self.calls)
                result = cache(*arguments, **named)
                if len(self.calls) == calls_before and self._stack and self._is_shown(function):
                    bound = inspect.signature(function).bind(*arguments, **named)
                    bound.apply_defaults()
                    self._add_call(function.__name__, bound.arguments, {})
                    text, plain = show(result, brief=True)
                    self.calls[-1].update(result=text, plain=plain, repeated=True, cached=True)
                return result

            vars(watched).update(cache_info=cache.cache_info, cache_clear=cache.cache_clear)
            return watched

        vars(functools)["_lru_cache_wrapper"] = make_watched

    def _is_shown(self, function: Any) -> bool:
        code = getattr(function, "__code__", None)
        return code is not None and code.co_filename == self._filename and code.co_name[0] != "<"

    def _add_call(self, name: str, arguments: dict[str, Any], shared: dict[str, Shown]) -> None:
        self._begin()
        given = [
            (key, show(value, brief=True).text)
            for key, value in arguments.items()
            if key != "self" and is_data(value)
        ]
        self.calls.append(
            {
                "function": name,
                "arguments": given,
                "parent": self._stack[-1].call if self._stack else None,
                "shared": [(key, each.text) for key, each in shared.items() if len(each.text) < 60],
            }
        )

    def _begin(self) -> None:
        self._begun += 1
        if self._begun > MOST_STEPS:
            self._stop(f"The trace stops here, at its limit of {MOST_STEPS:,} lines and calls.")

    def _on_call(self, frame: FrameType, event: str, arg: Any) -> Any:
        code = frame.f_code
        if code.co_filename != self._filename:
            return None
        special = code.co_name.startswith("__") and self._stack
        function = code.co_name[0] != "<" and code.co_flags & inspect.CO_OPTIMIZED
        script = code.co_name == "<module>"  # which runs only for a program that reads its input
        if special or not (function or script):
            return None
        if frame not in self._frames:  # else a generator is resuming
            names = inspect.getargvalues(frame)
            listed = [*names.args, *filter(None, (names.varargs, names.keywords))]
            arguments = {name: frame.f_locals[name] for name in listed}
            values = _variables(frame)
            shared = {name: each for name, each in values.items() if name not in arguments}
            self._add_call("program" if script else code.co_name, arguments, shared)
            self._frames[frame] = _Running(len(self.calls) - 1, self._key(frame, arguments), values)
        self._stack.append(self._frames[frame])
        return self._on_event

    def _key(self, frame: FrameType, arguments: dict[str, Any]) -> tuple[Any, ...] | None:
        """Nodes count by identity. Meeting one more missing child is not repeated work."""
        values = [value for name, value in arguments.items() if name != "self"]
        if not values or any(value is None for value in values):
            return None
        self._kept += values
        return (frame.f_code, *(id(each) if fields(each) else show(each).text for each in values))

    def _on_event(self, frame: FrameType, event: str, arg: Any) -> Any:
        running = self._frames[frame]
        if event == "line":
            running.raising = False
            statement = self._statements.get(frame.f_lineno)
            if statement and (statement is not running.statement or statement.repeats):
                self._finish_step(frame, running, frame.f_lineno)
                self._begin()
                running.statement, running.steps_before = statement, len(self.steps)
        elif event == "exception":
            running.raising = arg[0] is not StopIteration
        else:
            self._leave(frame, running, arg)
        return self._on_event

    def _finish_step(self, frame: FrameType, running: _Running, next_line: int) -> None:
        statement, running.statement = running.statement, None
        before, running.values = running.values, _variables(frame)
        if statement is None:
            return
        called = len(self.steps) > running.steps_before
        changes = []
        for name, (text, plain) in running.values.items():
            old = before[name].text if name in before else None
            # What a callee changed has been shown at the callee's own line.
            told = called and self._latest.get(name) == text and not _assigns(statement, name)
            if text != old and not told:
                self._latest[name] = text
                changes.append({"name": name, "shown": text, "before": old, "plain": plain})
        decided = statement.body is not None and not running.raising
        self.steps.append(
            {
                "line": statement.line,
                "source": statement.source,
                "call": running.call,
                "changes": changes,
                "entered": next_line in (statement.body or ()) if decided else None,
            }
        )

    def _leave(self, frame: FrameType, running: _Running, result: Any) -> None:
        stepped = running.statement is not None
        self._finish_step(frame, running, 0)
        self._stack.pop()
        call = self.calls[running.call]
        if frame.f_code.co_flags & inspect.CO_GENERATOR:
            running.yielded += [] if result is None else [result]
            call["result"] = f"yields {show(running.yielded).text}"
            return
        del self._frames[frame]
        if running.raising:
            return
        call["result"], call["plain"] = show(result, brief=bool(self._stack))
        if stepped:
            self.steps[-1]["returned"] = True
        if running.key and result is not None:
            answer = (*running.key, call["result"])
            call["repeated"] = answer in self._answered
            self._answered.add(answer)


def _variables(frame: FrameType) -> dict[str, Shown]:
    values = {name: each for name, each in frame.f_locals.items() if name[:2] != "__"}
    if "self" in values:
        values |= {f"self.{name}": each for name, each in fields(values.pop("self")).items()}
    used = frame.f_code.co_names
    values |= {name: frame.f_globals[name] for name in used if name in frame.f_globals}
    return {name: show(value) for name, value in values.items() if is_data(value)}


def _assigns(statement: Statement, name: str) -> bool:
    targets, equals, _ = statement.source.partition("=")
    return bool(equals and re.search(rf"\b{re.escape(name)}\b", targets))
