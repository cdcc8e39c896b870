"""A run to step through: the line that has just run, and the variables after it."""

from askback.domain.pictures import Replay
from askback.domain.trace import Trace
from askback.web.code import listing
from askback.web.nodes import Node, button, h
from askback.web.view import View, box

_LINES_SHOWN = 14


class Stepper:
    def __init__(self, replay: Replay) -> None:
        self._replay, self._at = replay, 0
        self._last = len(replay.trace.steps) - 1
        with box("stepper"):
            self._bar = View(act=lambda by: self._go(self._at + int(by))).classes("buttons")
            self._bar.on(
                "input",
                lambda event: self._go(event.args),
                js_handler="(event) => emit(event.target.valueAsNumber)",
            )
            self._view = View()
        self._go(0)

    def _go(self, position: int) -> None:
        self._at = at = max(0, min(position, self._last))
        trace, lines = self._replay.trace, self._replay.source.rstrip().split("\n")
        line = trace.steps[at].line
        first = max(0, min(line - _LINES_SHOWN // 2, len(lines) - _LINES_SHOWN))
        self._bar.show(
            button("←", "-1", aria_label="Step back"),
            button("→", "1", aria_label="Step forward"),
            h("input", type="range", max=self._last, value=at, aria_label="Step"),
            h("span.aside", f"Step {at + 1} of {self._last + 1}"),
        )
        source = "\n".join(lines[first : first + _LINES_SHOWN])
        self._view.show(listing(source, "python", first + 1, line), _variables(trace, at))


def _variables(trace: Trace, at: int) -> Node:
    step = trace.steps[at]
    call = trace.calls[step.call]
    values = dict((*call.arguments, *call.shared))
    for earlier in trace.steps[: at + 1]:
        if earlier.call == step.call:
            values |= {change.name: change.shown for change in earlier.changes}
    changed = {change.name for change in step.changes}
    chips = [
        h("span.changed" if name in changed else "span", f"{name} = {shown}")
        for name, shown in values.items()
    ]
    if step.returned:
        chips.append(h("span.changed", f"returns {call.result}"))
    return h(".variables", h("b", f"{call.function}:"), *chips)
