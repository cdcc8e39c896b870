"""Growth curves, bars and the practice calendar."""

from datetime import date

from askback.domain.turn import Bars, Calendar, Chart
from askback.web.nodes import Node, h

_LEFT, _RIGHT, _TOP, _BOTTOM = 52, 440, 24, 184
_TICKS = 4
_DARKEST = 4


def chart(block: Chart) -> Node:
    points = [point for series in block.series for point in series.points]
    widest = max((x for x, _ in points), default=0) or 1
    tallest = max((y for _, y in points), default=0) or 1

    def place(x: float, y: float) -> tuple[float, float]:
        return _LEFT + x / widest * (_RIGHT - _LEFT), _BOTTOM - y / tallest * (_BOTTOM - _TOP)

    parts = [h("text", block.y_label, x=0, y=10), h("text.end", block.x_label, x=_RIGHT, y=216)]
    for share in (tick / _TICKS for tick in range(_TICKS + 1)):
        x, y = place(share * widest, share * tallest)
        parts += [
            h("line.rule", x1=_LEFT, x2=_RIGHT, y1=y, y2=y),
            h("text.end", _short(share * tallest), x=_LEFT - 8, y=y + 4),
            h("text.middle", _short(share * widest), x=x, y=_BOTTOM + 16),
        ]
    legend = []
    for number, series in enumerate(block.series):
        placed = [place(*point) for point in series.points]
        curve = h("polyline", points=" ".join(f"{x},{y}" for x, y in placed))
        dots = (h("circle", cx=x, cy=y, r=3) for x, y in placed)
        parts.append(h(f"g.series.series-{number}", curve, *dots))
        legend.append(h(f"span.series-{number}", f"● {series.name}"))
    label = f"{block.y_label} by {block.x_label}"
    plot = h("svg", *parts, viewBox="0 0 460 220", role="img", aria_label=label)
    return h("figure.chart", plot, h("figcaption", *legend))


def _short(value: float) -> str:
    for size, suffix in ((1e9, "G"), (1e6, "M"), (1e3, "k")):
        if value >= size:
            return f"{value / size:.3g}{suffix}"
    return f"{value:.3g}"


def bars(block: Bars) -> Node:
    cells = []
    for label, value, scale in block.rows:
        fill = h("span", style=f"width: {100 * value / max(scale, 1):.1f}%")
        cells += [h("span", label), h("span.bar", fill), h("span.aside", f"{value} / {scale}")]
    return h(".bars", *cells)


def calendar(block: Calendar) -> Node:
    """A column a week."""
    days = [(date.fromisoformat(day), count) for day, count in block.days]
    cells = [
        h("span.label", name, style=f"grid-area: {row} / 1")
        for row, name in ((2, "Mon"), (4, "Wed"), (6, "Fri"), (8, "Sun"))
    ]
    for day, count in days:
        column = 2 + ((day - days[0][0]).days + days[0][0].weekday()) // 7
        if day.weekday() == 0 and day.day <= 7:
            cells.append(h("span.label.month", f"{day:%b}", style=f"grid-area: 1 / {column}"))
        area = f"grid-area: {day.weekday() + 2} / {column}"
        shade = min(count, _DARKEST)
        cells.append(h(f"span.day.shade-{shade}", style=area, title=f"{day}: {count}"))
    return h(".calendar", *cells, role="img", aria_label="Lessons each day")
