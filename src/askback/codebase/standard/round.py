"""The standard theme: what a function or class is for, how it works and who depends on it."""

import re
from collections.abc import Iterator

from askback.codebase.index.facts import Unit
from askback.codebase.picking import Picker
from askback.codebase.reading.members import Members
from askback.codebase.rounds import Question, Round, choose, listed, quoted
from askback.codebase.standard import branches, failures
from askback.codebase.syntax import first_line, text
from askback.domain.turn import Text

_BEHAVIOUR = {
    "branch tracing": branches.branch_tracing,
    "error handling": failures.error_handling,
    "change impact": branches.guard_removal,
}
_SKILLS = (*_BEHAVIOUR, "state changes", "dependencies", "purpose")
_SAME_GROUND = {"change impact": "branch tracing"}  # one would give the other away
_OPENERS = (
    "In your own words: what is `{}` for?",
    "How would you describe `{}` to a teammate, in a sentence?",
    "What job does `{}` do for its callers?",
    "Read it through. What goes into `{}`, and what comes of it?",
)
_CLASS_OPENERS = (
    "In your own words: what does `{}` keep track of?",
    "What is `{}` responsible for, and what state does it need for that?",
)
_LOOKS = {  # a cheap look at the text spares parsing most files
    "branch tracing": r"\b(if|unless)\b",
    "error handling": r"\btry\b",
    "change impact": r"\bif\b.*\n?.*\b(return|raise|throw)\b|\b(return|raise).* (if|unless) ",
}
_TRIES = 30  # units to try for one skill before turning to the next


def standard_round(picker: Picker) -> Round | None:
    """Skills take turns, so that a quiz is not ten rounds of the same question."""
    skills = picker.least_asked(_SKILLS[:4]) + list(_SKILLS[4:])
    if picker.scope.concept == "error handling" or not picker.asked:
        first = "error handling" if picker.scope.concept == "error handling" else "branch tracing"
        skills.sort(key=lambda skill: skill != first)
    for tries in (_TRIES, None):
        for skill in skills:
            for number in _candidates(picker, skill, tries):
                if lead := _question(picker, number, skill):
                    return _round(picker, number, lead)
    return None


def _candidates(picker: Picker, skill: str, tries: int | None) -> Iterator[int]:
    kind = "class" if skill == "state changes" else "function"
    for count, number in enumerate(picker.suited(kind, near=tries is not None)):
        if tries and count > tries * 10:
            return
        if re.search(_LOOKS.get(skill, ""), picker.text(number)):
            yield number
            if tries and (tries := tries - 1) == 0:
                return


def _question(picker: Picker, number: int, skill: str) -> Question | None:
    unit = picker.units[number]
    source = picker.reader.source(unit.path)
    if not (node := source.node(unit)):
        return None
    if skill == "purpose":
        return _purpose(picker, unit)
    if unit.kind == "class":
        return _state_changes(picker, unit) if skill == "state changes" else None
    if skill in _BEHAVIOUR:
        return _BEHAVIOUR[skill](source.tree, node, picker.level, picker.random)
    return _dependents(picker, number) if skill == "dependencies" else None


def _round(picker: Picker, number: int, lead: Question) -> Round:
    unit = picker.units[number]
    source = picker.reader.source(unit.path)
    questions = [lead]
    last_time = [question.skill for each in picker.asked[-1:] for question in each.questions]
    for skill in picker.least_asked(_SKILLS):
        taken = {_SAME_GROUND.get(each.skill, each.skill) for each in questions}
        samey = skill in ("dependencies", "purpose") and skill in last_time
        slow = skill == "dependencies" and not picker.asked  # round one does not wait for linking
        wanted = len(questions) < (1, 2, 2, 2, 3)[picker.level - 1] and not (samey or slow)
        wanted = wanted and _SAME_GROUND.get(skill, skill) not in taken
        if wanted and (question := _question(picker, number, skill)):
            questions.append(question)
    questions.sort(key=lambda question: question.skill != "purpose")
    told = questions[0].skill != "purpose" and source.summary(unit)
    openers = _CLASS_OPENERS if unit.kind == "class" else _OPENERS
    return Round(
        subject=unit.place,
        skill=lead.skill,
        files=(unit.path,),
        shown=(Text(f"`{unit.name}`, in {unit.place}"), *source.shown(unit)),
        opener=openers[len(picker.asked) % len(openers)].format(unit.title),
        questions=tuple(questions),
        reveal=(Text(f"Its author puts it this way: “{told}”"),) if told else (),
    )


def _words(sentence: str) -> set[str]:
    return set(re.findall(r"[a-z]{4,}", sentence.lower()))


def _echoes(unit: Unit, summary: str) -> int:
    """How much of the name it repeats. If one option does, nobody has to read the code."""
    words = _words(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", unit.short))
    return sum(word[:5] in summary.lower() for word in words)


def _purpose(picker: Picker, unit: Unit) -> Question | None:
    source = picker.reader.source(unit.path)

    def summary(of: Unit) -> str:  # some styles open with the function's own name
        return re.sub(rf"^{re.escape(of.short)}\b(\(\))?", "It", source.summary(of))

    right = summary(unit)
    if not right or re.search(rf"\b{re.escape(unit.short)}\b", right) or unit.kind == "class":
        return None
    neighbours = [u for u in picker.index.files[unit.path].units if u.kind == unit.kind]
    neighbours.sort(key=lambda other: abs(other.line - unit.line))
    wrong: dict[str, str] = {}
    owners = []
    for other in neighbours[1:12]:
        claim = summary(other)
        alike = len(_words(claim) & _words(right)) * 2 > min(len(_words(claim)), len(_words(right)))
        calls_it = other.short in source.of(unit) or unit.short in source.of(other)
        if claim and not (alike or calls_it or claim in wrong) and len(wrong) < 3:
            owners.append(f"`{other.short}`")
            wrong[claim] = f"That describes `{other.name}`. What does this one return or change?"
    if len(wrong) < 2 or _echoes(unit, right) > max(_echoes(unit, claim) for claim in wrong):
        return None
    ask = "Its author summed it up in a sentence. Which one?"
    explain = f"The others are about its neighbours {listed(owners)}."
    return Question("purpose", choose(ask, [right], wrong, explain, "What does it hand back?"))


def _dependents(picker: Picker, number: int) -> Question | None:
    index, unit = picker.index, picker.units[number]
    callers = set()
    lines: dict[int, str] = {}
    for edge in index.calls_to.get(number, ()):
        callers.add(edge.caller)
        caller = picker.units[edge.caller]
        if caller.kind == "function" and edge.caller != number and len(lines) < 2:
            line = picker.reader.source(caller.path).lines[edge.line - 1].strip()
            if re.search(rf"\b{re.escape(unit.short)}\(", line):
                lines[edge.caller] = f"`{caller.name}` has {quoted(line, 70)} on line {edge.line}"
    if not lines or unit.short.startswith("__"):
        return None
    above = [e.caller for each in lines for e in index.calls_to.get(each, ())]
    beside = [e.callee for each in lines for e in index.calls_from.get(each, ())]
    below = [edge.callee for edge in index.calls_from.get(number, ())]
    wrong: dict[str, str] = {}
    for group, follow_up in (
        (above, "That one is further up. Does it name `{}` itself, or go through another?"),
        (below, "Which way does that call go: does it call `{}`, or the other way round?"),
        (beside, "The two have a caller in common. Open it: does it name `{}` anywhere?"),
    ):
        for other in group:
            usable = other not in callers and picker.units[other].kind == "function"
            if usable and unit.short not in picker.text(other) and picker.label(other) not in wrong:
                wrong[picker.label(other)] = follow_up.format(unit.short)
                break
    # What it calls is on the screen, so those alone would leave nothing to look up.
    if len(wrong) < 2 or wrong.keys() <= set(map(picker.label, below)):
        return None
    ask = f"You rename `{unit.short}`. Which of these must you edit too? Go and look."
    others = len(callers - {number, *lines})
    more = " It has other callers too." if others else ""
    nudge = f"Search for `{unit.short}(`. Which functions are those lines in?"
    explain = f"{listed(lines.values())}.{more}"
    return Question("dependencies", choose(ask, map(picker.label, lines), wrong, explain, nudge))


def _state_changes(picker: Picker, unit: Unit) -> Question | None:
    source = picker.reader.source(unit.path)
    members = Members(source, picker.index.files[unit.path].units, unit)
    methods = [(m, node) for m, node in members.methods if not members.is_constructor(m)]
    names = [method.short for method, _ in methods]
    if any(not unit.line <= m.line <= unit.end for m, _ in methods):
        return None
    methods = [(method, node) for method, node in methods if names.count(method.short) == 1]
    writes = {method.short: members.assigned(method, node) for method, node in methods}
    fields = sorted({name for assigned in writes.values() for name in assigned})
    picker.random.shuffle(fields)
    for name in fields:
        writers = {method: found[name] for method, found in writes.items() if name in found}
        setters = {*writers, *(each for each in names if each not in writes)}
        readers = [
            method.short
            for method, node in methods
            if members.only_reads(method, node, name) and not members.used(method, node) & setters
        ]
        if readers and len(readers[:3]) + len(writers) >= 3 and len(writers) <= 3:
            ask = f"You are chasing a bad value in `{name}`. Which of these methods assign to it?"
            follow_up = f"That one uses `{name}`. Is it ever on the left of an assignment there?"
            explain = listed(
                f"`{method}` has {quoted(text(line), 60)} on line {first_line(line)}"
                for method, line in writers.items()
            )
            wrong = {f"`{method}`": follow_up for method in readers[:3]}
            nudge = f"Find each `{name}` in the class. Which are writes?"
            right = (f"`{method}`" for method in writers)
            check = choose(ask, right, wrong, explain + ". The others only read it.", nudge)
            return Question("state changes", check)
    return None
