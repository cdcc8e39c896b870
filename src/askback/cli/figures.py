"""Trees, charts, bars and calendars as lines of text. Each also reads without colour."""

from collections.abc import Iterator
from datetime import date, timedelta
from itertools import cycle, pairwise

from rich.text import Text

from askback.cli.text import ACCENT, literal
from askback.domain.turn import Bars, Calendar, Chart, Tree

CHART_ROWS, CHART_COLUMNS, BAR_CELLS = 10, 48, 24
_MARKS = (("●", ACCENT), ("○", "magenta"), ("▲", "green"), ("×", "yellow"), ("■", "blue"))
_SHADES = "·░▒▓█"
_WEEKDAYS = ("Mon", "", "Wed", "", "Fri", "", "Sun")


def tree(root: Tree) -> Iterator[Text]:
    waiting = [(root, "", "")]  # not recursive: a learner's call tree can be very deep
    while waiting:
        node, branch, trunk = waiting.pop()
        label = literal(f"{node.label} ◆", "yellow") if node.marked else literal(node.label)
        yield Text.assemble((branch, "dim"), label)
        for from_last, child in enumerate(reversed(node.children)):
            fork, stem = ("├─ ", "│  ") if from_last else ("└─ ", "   ")
            waiting.append((child, trunk + fork, trunk + stem))


def chart(block: Chart, width: int) -> Iterator[Text]:
    points = [point for series in block.series for point in series.points]
    if not points:
        return
    xs, ys = zip(*points, strict=True)
    left, right, bottom, top = min(xs), max(xs), min(0, *ys), max(ys)
    labels = {CHART_ROWS - 1: _number(top), 0: _number(bottom)}
    gutter = max(map(len, labels.values()))
    columns = max(8, min(CHART_COLUMNS, width - gutter - 2))
    marks = list(zip(block.series, cycle(_MARKS)))
    trails, dots = {}, {}
    for series, (mark, colour) in reversed(marks):  # the first series ends up on top
        cells = sorted(
            (_place(x, left, right, columns), _place(y, bottom, top, CHART_ROWS))
            for x, y in series.points
        )
        dots.update(dict.fromkeys(cells, (mark, colour)))
        for (x1, y1), (x2, y2) in pairwise(cells):
            for x in range(x1 + 2, x2 - 1, 2):
                trails[x, round(y1 + (y2 - y1) * (x - x1) / (x2 - x1))] = ("·", colour)
    drawn = trails | dots
    yield literal(block.y_label, "dim")
    for y in reversed(range(CHART_ROWS)):
        axis = f"{labels.get(y, ''):>{gutter}} {'┤' if y in labels else '│'}"
        yield Text.assemble((axis, "dim"), *(drawn.get((x, y), " ") for x in range(columns)))
    yield Text(f"{'':{gutter}} └{'─' * columns}", "dim")
    first, last = _number(left), _number(right)
    between = block.x_label.center(columns - len(first) - len(last) - 2)
    yield literal(f"{'':{gutter}}  {first} {between} {last}", "dim")
    legend = (Text.assemble(mark, " ", literal(series.name)) for series, mark in marks)
    yield Text(" " * (gutter + 2)) + Text("   ").join(legend)


def _place(value: float, low: float, high: float, cells: int) -> int:
    return round((value - low) / (high - low) * (cells - 1)) if high > low else 0


def _number(value: float) -> str:
    return f"{value:,.0f}" if 1000 <= abs(value) < 1e12 else f"{value:.3g}"


def bars(block: Bars, width: int) -> Iterator[Text]:
    labels = [literal(label) for label, _, _ in block.rows]
    gutter = max((label.cell_len for label in labels), default=0)
    cells = max(6, min(BAR_CELLS, width - gutter - 12))
    for label, (_, value, scale) in zip(labels, block.rows, strict=True):
        # Only nothing looks empty, and only everything looks full.
        part = min(cells - 1, max(1, _place(value, 0, scale, cells + 1)))
        filled = 0 if value <= 0 else cells if value >= scale else part
        label.align("left", gutter)
        bar = (("█" * filled, ACCENT), ("░" * (cells - filled), "dim"))
        yield Text.assemble(label, "  ", *bar, f"  {value}", (f"/{scale}", "dim"))


def calendar(block: Calendar, width: int) -> Iterator[Text]:
    """A column a week. On a narrow screen the oldest weeks are left out."""
    counts = {date.fromisoformat(day): count for day, count in block.days}
    if not counts:
        return
    mondays = sorted({day - timedelta(day.weekday()) for day in counts})
    mondays = mondays[-max(1, (width - 5) // 2) :]
    months = ""
    for week, monday in reversed(list(enumerate(mondays))):
        starts = week == 0 or monday.month != mondays[week - 1].month
        if starts and not months[: 2 * week + 4].strip():
            months = f"{'':{2 * week}}{monday:%b}" + months[2 * week + 3 :]
    yield Text(f"    {months}", "dim")
    for weekday, name in enumerate(_WEEKDAYS):
        cells = (_day(counts.get(monday + timedelta(weekday))) for monday in mondays)
        yield Text.assemble((f"{name:4}", "dim"), *cells)
    scale = (Text.assemble(_day(n), (f"{n}  ", "dim")) for n in range(len(_SHADES) - 1))
    yield Text.assemble("    ", *scale, _day(len(_SHADES)), ("4+ lessons a day", "dim"))


def _day(lessons: int | None) -> tuple[str, str]:
    if lessons is None:
        return "  ", ""
    return _SHADES[min(lessons, len(_SHADES) - 1)] + " ", "green" if lessons else "dim"
