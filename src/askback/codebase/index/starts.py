"""Start points: how the outside world reaches a function."""

import re
from bisect import bisect_left
from functools import cache
from itertools import accumulate

from askback.codebase.index.facts import Unit

_VERBS = "get|post|put|patch|delete"
_MARKS = {  # decorators, annotations and attributes
    "test": r"@(Parameterized)?Test\b|#\[(\w+::)?test\b|\[(Fact|Theory|Test|TestMethod)\b",
    "route": rf"@[\w.]*\.(route|websocket|{_VERBS})\(\s*[rf]?['\"](/|['\"])|@api_view|@\w+Mapping\b"
    rf"|@(GET|POST|PUT|DELETE)\b|@(Get|Post|Put|Patch|Delete)\(|#\[({_VERBS})\(|\[Http[A-Z]",
    "command": r"@[\w.]*\b(command|group)\b",
    "pubsub": r"@[\w.]*\b(receiver|subscribe\w*|listens_for|consumer|on|on_event|on_message)\b"
    r"|@(\w+Listener|OnEvent|EventPattern|MessagePattern|Subscribe)\b",
    "scheduled": r"@[\w.]*\b(scheduled_job|periodic_task|cron|repeat_every|Scheduled|Cron)\b",
}
_REGISTRARS = {  # calls that are handed the function
    "route": rf"(\.({_VERBS}|{_VERBS.upper()}|{_VERBS.title()}"
    r"|route|add_url_rule|add_route|HandleFunc|Map\w+)\(\s*['\"`]/|\b(re_)?path\(\s*r?['\"])",
    "pubsub": r"\.([Ss]ubscribe|on|once|addEventListener|addListener|connect)\(\s*['\"`]",
    "scheduled": r"(\bsetInterval|\.add_job|\.every\b.*\.do)\((?=\w+[,)])|\.AddFunc\(\"",
    "test": r"^\s*(it|test)\(\s*['\"`]",
}
_HANDED = {
    kind: rf"(?:{call})(?:[^()\n]*?[ ,.=])??(?P<name>(\w+\.)?\w+)\s*[,)]"
    for kind, call in _REGISTRARS.items()
    if kind != "test"
}
_HINT = re.compile(r"\(\s*r?['\"`]|setInterval|add_job|\.do\(")
_TEST_FILE = re.compile(r"(^|/)(tests?|__tests__)/|(^|/)test_|[._](test|spec)s?\.\w+$|Tests?\.\w+$")
_BESIDE = re.compile(r"(^|/)_?(examples|samples|demos?|docs?|bench(es|marks?)?|testdata)/")
_INTRICATE = re.compile(
    r"\n[ \t}]*+(?:if|elif|elsif|else if|unless|for|foreach|while|case|when|except|catch|rescue"
    r"|with|async|await|yield|defer|go|synchronized)\b"
)


@cache
def is_test_file(path: str) -> bool:
    return _TEST_FILE.search(path) is not None


@cache
def is_peripheral(path: str) -> bool:
    """Tests, examples and the like, which a newcomer needs less than the product's own code."""
    return is_test_file(path) or _BESIDE.search(path) is not None


def registrar_kind(call_head: str) -> str:
    """The kind of start point that a function becomes when a call like this is handed it."""
    return next((kind for kind, call in _REGISTRARS.items() if re.search(call, call_head)), "")


def registered_names(source: str) -> dict[str, str]:
    lines = "\n".join(line for line in source.split("\n") if "(" in line and _HINT.search(line))
    return {
        found["name"]: kind
        for kind, pattern in _HANDED.items()
        for found in re.finditer(pattern, lines)
    }


def handed_as(unit: Unit, written: str) -> bool:
    """Whether `views.index` can mean this function. `pprof.Trace` is not our `Mux.Trace`."""
    holder = written.rpartition(".")[0].lower().replace("_", "")
    return holder in f"self this {unit.path} {unit.name}".lower().replace("_", "")


def annotate(units: list[Unit], source: str) -> None:
    """Fill in what can be read from the lines alone, in any language."""
    lines = source.split("\n")
    offsets = [0, *accumulate(len(line) + 1 for line in lines)]
    marks = [found.start() + 1 for found in _INTRICATE.finditer(source)]
    for unit in units:
        start, end = offsets[unit.line - 1], offsets[min(unit.end, len(lines))]
        unit.intricacy = bisect_left(marks, end) - bisect_left(marks, start)
        if unit.kind == "function" and not unit.start:
            unit.start = _start_of(unit, lines[unit.line - 1 : unit.end])


def _start_of(unit: Unit, lines: list[str]) -> str:
    if lines[0].lstrip().startswith(("@", "#[", "[")):
        head = "\n".join(line for line in lines[:6] if line.lstrip().startswith(("@", "#[", "[")))
        for kind, mark in _MARKS.items():
            if re.search(mark, head):
                return kind
    if unit.short.startswith(("test", "Test", "TEST")) and is_test_file(unit.path):
        return "test"
    is_main = unit.short in ("main", "Main") and unit.name.count(".") <= 1
    return "command" if is_main or unit.name == "Command.handle" else ""
