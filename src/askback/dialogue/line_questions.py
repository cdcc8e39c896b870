"""Questions about the learner's own lines, whose keys come from a trace."""

import ast
import re
from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import Any, NamedTuple

from msgspec import Struct

from askback.dialogue.answers import Unreadable, agrees, value_in
from askback.dialogue.trace_labels import call_labels, literal, recursive_functions
from askback.domain.trace import Change, Step, Trace

LONGEST_KEY = 28
_ORDINALS = ("first", "second", "third", "fourth")
_CHAIN = re.compile(r"(?:-?\d+→)+None")


class LineQuestion(Struct, frozen=True):
    ask: str
    shown: str  # the key as Python writes it
    line: int | None = None

    @property
    def key(self) -> Any:
        return _plain(literal(self.shown))

    def matches(self, typed: str) -> bool:
        """Quotes, outer brackets, a leading `name =` and the order of a set are all free."""
        text = re.sub(r"^[`\s]*[\w.]+`?\s*=\s*", "", typed.replace("→", "->"))
        if literal(text) == literal(self.shown):
            return True
        text = re.sub(r"(?i)\s*->\s*(?:none|null)\W*$", "", text)
        key = self.key
        if isinstance(key, dict):
            text = re.sub(r"([^\W\d]\w*)\s*:", r'"\1":', text if "{" in text else f"{{{text}}}")
        try:
            said = value_in(text, key)
        except Unreadable:
            return False
        if isinstance(literal(self.shown), set) and isinstance(said, list):
            said = sorted(said, key=str)
        return agrees(said, key) or (key == {} and said == [])


def _plain(value: Any) -> Any:
    if isinstance(value, dict):
        return {str(_plain(key)): _plain(each) for key, each in value.items()}
    if isinstance(value, set):
        return sorted(map(_plain, value), key=str)
    return [_plain(each) for each in value] if isinstance(value, list | tuple) else value


class _Candidate(NamedTuple):
    worth: float
    subject: str
    question: LineQuestion


def line_questions(trace: Trace, seed: int, count: int) -> list[LineQuestion]:
    """Up to `count` questions, each on a different line and variable. There may be none."""
    rng = Random(seed)
    steps = list(_predictable(trace.steps))
    candidates = list(_about_lines(trace, steps))
    if len(steps) == len(trace.steps):
        candidates += _about_calls(trace)
    candidates.sort(key=lambda each: each.worth + rng.random(), reverse=True)
    chosen: list[_Candidate] = []
    for each in candidates:
        line = each.question.line
        if all(each.subject != other.subject and line != other.question.line for other in chosen):
            chosen.append(each)
    return [each.question for each in chosen[:count]]


def _predictable(steps: tuple[Step, ...]) -> Iterator[Step]:
    """The steps before the first that depends on chance or on the order inside a set."""
    sets = {r"set\(.*"}
    for step in steps:
        names = "|".join(sets)
        reads_order = rf"(?:\bfor\b.*\bin |\b(?:list|tuple|iter|join)\()(?:{names})(?![\w\[.])"
        by_chance = r"\b(?:random\.\w+|randint|randrange|choice|shuffle|hash|id)\("
        if re.search(rf"{reads_order}|\b(?:{names})\.pop\(\)|{by_chance}", step.source):
            return
        sets |= {re.escape(c.name) for c in step.changes if isinstance(literal(c.shown), set)}
        yield step


def _about_lines(trace: Trace, steps: list[Step]) -> Iterator[_Candidate]:
    recursive = recursive_functions(trace)
    labels = call_labels(trace)
    namesakes = Counter(labels)
    # Inside recursion "the second time" has two readings, so count within one named call.
    places = [
        (step.line, step.call if trace.calls[step.call].function in recursive else None)
        for step in trace.steps
    ]
    runs = Counter(places)
    so_far: Counter[tuple[int, int | None]] = Counter()
    heaps = " ".join({step.source for step in steps if re.search(r"heap\w*\(", step.source)})
    for position, (step, place) in enumerate(zip(steps, places, strict=False)):
        so_far[place] += 1
        turn, in_call = so_far[place], place[1] is not None
        if turn > len(_ORDINALS) or (in_call and namesakes[labels[step.call]] > 1):
            continue
        if in_call and "…" in labels[step.call]:
            continue
        for change in step.changes:
            shown = _key_text(change)
            laid_out_by_heapq = change.shown[0] == "[" and change.name in heaps
            worth = _worth(step, change, turn)
            if not shown or laid_out_by_heapq or not worth:
                continue
            when = f" for the {_ORDINALS[turn - 1]} time" if runs[place] > 1 else ""
            when += f" in the call `{labels[step.call]}`" if in_call else ""
            what = f"What is `{change.name}`"
            if shown != change.shown:
                what = f"Which values lie along the list from `{change.name}`"
            ask = f"Line {step.line} is `{step.source}`. {what} just after it runs{when}?"
            question = LineQuestion(ask, shown, step.line)
            yield _Candidate(worth - max(0, position - 25) / 10, change.name, question)


def _key_text(change: Change) -> str:
    if _CHAIN.fullmatch(change.shown):
        text = f"[{change.shown.removesuffix('→None').replace('→', ', ')}]"
    else:
        text = change.shown if change.plain and change.shown != "None" else ""
    return text if len(text) <= LONGEST_KEY else ""


def _worth(step: Step, change: Change, turn: int) -> float:
    """0 for a line that gives its own answer away, or that is more than one plain statement."""
    try:
        (statement,) = ast.parse(step.source).body
    except (SyntaxError, ValueError):
        return 0
    if not isinstance(statement, ast.Assign | ast.AugAssign | ast.AnnAssign | ast.Expr):
        return 0
    if not re.search(rf"(?<![\w.]){re.escape(change.name)}\b", step.source):
        return 0
    parts = list(ast.walk(statement))
    called = {part.func for part in parts if isinstance(part, ast.Call)}
    names = [part for part in parts if isinstance(part, ast.Name) and part not in called]
    reads = {each.id for each in names if isinstance(each.ctx, ast.Load)} - {"self", change.name}
    of_itself = isinstance(statement, ast.AugAssign) or change.name in ast.unparse(
        statement.value or statement
    )
    counts = re.fullmatch(r"([\w.]+) *(?:[-+]=|= *\1 *[-+]) *\d+", step.source)
    sets_up = change.before is None and turn == 1 and re.search(r"len\(|\] *\*|, *0\b", step.source)
    if counts or sets_up or not (reads or of_itself):
        return 0
    has_history = 1.5 * (change.before is not None) + (turn > 1)
    return 1 + has_history + (len(reads) > 1) + 0.5 * (change.shown[0] in "[{")


def _about_calls(trace: Trace) -> Iterator[_Candidate]:
    """What a call that recurses returns, unless it is the answer to the whole problem."""
    recursive = recursive_functions(trace)
    labels = call_labels(trace)
    results = Counter(
        label for label, _ in set(zip(labels, (c.result for c in trace.calls), strict=True))
    )
    callers = {call.parent for call in trace.calls}
    for position, (call, label) in enumerate(zip(trace.calls, labels, strict=True)):
        inner = call.parent is not None and trace.calls[call.parent].function in recursive
        shown = _key_text(Change("", call.result or "", plain=call.plain))
        if inner and position in callers and shown and results[label] == 1 and "…" not in label:
            ask = f"Along the way your code calls `{label}`. What does that call return?"
            yield _Candidate(
                2 if shown in ("True", "False") else 4, label, LineQuestion(ask, shown)
            )
