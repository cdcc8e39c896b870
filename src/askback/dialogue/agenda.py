"""What a lesson and an interview consist of, in order."""

from askback.bank.lesson import Lesson, Stage
from askback.dialogue.state import Briefing, Task
from askback.domain.checks import Check, Name, Order

# The topics that working code of the best class makes needless.
BEFORE_CODE = ("intuition", "maths", "brute", "bottleneck", "insight", "steps", "code")
PATTERN_QUESTION = "Which pattern or technique is this problem an example of?"


def learning(lesson: Lesson, briefing: Briefing) -> list[Task]:
    warm_up = [Task("offer", "warm_up", probe=briefing.warm_up)] if briefing.warm_up else []
    if lesson.outside:
        return warm_up + _outside_lesson()
    insides = [
        task
        for index, stage in enumerate(lesson.insides)
        for task in _stage(stage, "insides", index)
    ]
    opening, later = (insides, []) if lesson.kind == "data_structure" else ([], insides)
    probes = [Task("probe", "probe", probe=probe) for probe in briefing.probes]
    return [
        *warm_up,
        *_section("Inside the structure", opening),
        Task("tell", "statement"),
        *_section("Intuition", _intuition(lesson)),
        *_section("The maths", _maths(lesson)),
        *_section("Brute force", _brute_force(lesson)),
        *_section("Optimal" if lesson.brute else "Building it", _optimal(lesson, later, probes)),
        *_section("Alternatives", _alternatives(lesson)),
        *_section("Summary", _summary(lesson)),
        Task("tell", "tips", "Interview"),
        Task("close", "close"),
    ]


def interview(lesson: Lesson, start: int) -> list[Task]:
    """From step R`start`: 1 for a full interview, 3 or 6 for a short one."""
    pattern = Name(
        ask=PATTERN_QUESTION, explain="", accept=lesson.techniques, gap="concept:pattern"
    )
    variation = [Task("exam", "variation", check=check) for check in lesson.variation.checks]
    steps = [
        (2, "Approach", [Task("solve", "approach")]),
        (2, "Code", [Task("solve", "code")]),
        (3, "Edge cases", [Task("edges", "edge")]),
        (4, "Complexity", [Task("exam_cost", "cost"), Task("exam_cost", "best")]),
        (5, "Pattern", [Task("exam", "pattern", check=pattern), Task("discuss", "related")]),
        (6, "Variation", [Task("discuss", "variation"), *variation]),
    ]
    if lesson.outside:  # nothing may be marked against a guess
        start = min(start, 3)
        steps[2:5] = [
            (3, "Edge cases", [Task("examples", "edge")]),
            (2, "Complexity", [Task("exam_cost", "cost")]),
            (5, "Pattern", [Task("own_pattern", "pattern")]),
        ]
        steps.append((6, "Debrief", [Task("dispute", "dispute")]))
    tasks = [task for at, name, part in steps if at >= start for task in _section(name, part)]
    return [*tasks, Task("close", "close", "Debrief")]


def insight(lesson: Lesson) -> list[Task]:
    return _stage(lesson.insight, "insight")


def _outside_lesson() -> list[Task]:
    brute = [Task("words", "brute"), Task("code", "brute"), Task("words", "bottleneck")]
    optimal = [Task("words", "insight"), Task("code", "code"), Task("cost", "own")]
    summary = [Task("guessed", "summary"), Task("technique", "technique")]
    return [
        Task("tell", "statement"),
        *_section("Intuition", [Task("words", "intuition"), Task("sample", "intuition")]),
        *_section("Brute force", brute),
        *_section("Optimal", [*optimal, Task("own_pattern", "pattern")]),
        Task("guessed", "alternatives", "Alternatives"),
        *_section("Summary", summary),
        Task("guessed", "tips", "Interview"),
        Task("close", "close"),
    ]


def _section(name: str, tasks: list[Task]) -> list[Task]:
    for task in tasks:
        task.section = name
    return tasks


def _checks(topic: str, *checks: Check | None, index: int = 0) -> list[Task]:
    return [Task("check", topic, index=index, check=check) for check in checks if check]


def _stage(stage: Stage, topic: str, index: int = 0) -> list[Task]:
    return [
        Task("words", topic, index=index),
        *_checks(topic, *stage.checks, index=index),
        Task("compare", topic, index=index),
    ]


def _intuition(lesson: Lesson) -> list[Task]:
    checks = _checks("intuition", *lesson.intuition.checks)
    if not checks and not lesson.maths:
        checks = [Task("sample", "intuition")]
    return [Task("words", "intuition"), *checks, Task("compare", "intuition")]


def _maths(lesson: Lesson) -> list[Task]:
    if not (maths := lesson.maths):
        return []
    return [
        Task("tell", "maths", text="equations"),
        *_checks("maths", maths.equation_check),
        Task("tell", "maths", text="shapes"),
        *_checks("maths", maths.shape_check, maths.walkthrough),
    ]


def _brute_force(lesson: Lesson) -> list[Task]:
    if not lesson.brute:
        return []
    return [
        Task("words", "brute"),
        Task("compare", "brute"),
        *_checks("brute", *lesson.brute.checks),
        Task("cost", "brute"),
        Task("code", "brute"),
        *(_stage(lesson.bottleneck, "bottleneck") if lesson.bottleneck else []),
    ]


def _optimal(lesson: Lesson, insides: list[Task], probes: list[Task]) -> list[Task]:
    steps = Order(
        ask="Here are the steps, shuffled. In which order do they happen?",
        explain="",
        steps=lesson.optimal.steps,
    )
    return [
        *insight(lesson),
        *(insides or [Task("structure", "structure")]),
        Task("steps", "steps", check=steps),
        Task("code", "code"),
        Task("cost", "own"),
        Task("tell", "reference"),
        *_checks("sort", lesson.sort_check),
        *probes,
    ]


def _alternatives(lesson: Lesson) -> list[Task]:
    if not lesson.alternatives:
        return []
    return [Task("tell", "alternatives"), *_checks("trade_off", lesson.trade_off)]


def _summary(lesson: Lesson) -> list[Task]:
    return [
        Task("pattern", "pattern"),
        Task("tell", "summary"),
        *_checks("transfer", lesson.transfer),
    ]
