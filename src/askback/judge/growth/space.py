"""The space class, from peak bytes and peak depth. Bytes come in jumps, so this is a coarse fit."""

from itertools import pairwise

from askback.judge.growth.fit import (
    CLASSES,
    Points,
    count_class,
    explosive_class,
    last_span,
    power_class,
    slope,
)

Weights = dict[int, tuple[int, int]]  # bytes and depth by size, sizes rising

LOOSE_BYTES = 320  # a few numbers that have outgrown the interpreter's shared small ones
FRAME_BYTES = 700


def space_class(weights: Weights, time: str | None) -> str | None:
    if len(weights) < 4:
        return None
    held = [(size, weight[0]) for size, weight in weights.items()]
    depths = [(size, weight[1]) for size, weight in weights.items()]
    frames = _depth_class(depths)
    slack = LOOSE_BYTES + FRAME_BYTES * max(_recent_gain(depths), 0)
    steady = _rises_steadily(held) and frames == "O(1)"
    data = _growing_class(held, time) if _recent_gain(held) > slack or steady else "O(1)"
    if frames and data:
        return max(frames, data, key=CLASSES.index)
    return data if data != "O(1)" else None


def _recent_gain(points: Points) -> float:
    recent = last_span(points, 4)
    return max(reading for _, reading in recent[len(recent) // 2 :]) - recent[0][1]


def _rises_steadily(points: Points) -> bool:
    """Even a byte for each element shows, where the sizes are too small for it to add up."""
    return all(after - before >= (m - n) / 4 for (n, before), (m, after) in pairwise(points[-4:]))


def _ends_straight(points: Points) -> bool:
    rises = [(after - before) / (m - n) for (n, before), (m, after) in pairwise(points[-5:])]
    return 0 < 0.85 * max(rises) < min(rises)


def _depth_class(depths: Points) -> str | None:
    if _recent_gain(depths) <= 0:
        return "O(1)"
    degree = slope(last_span(depths, 4))
    rough = (
        power_class(round(degree)) if degree > 0.7 and abs(degree - round(degree)) < 0.3 else None
    )
    return count_class(depths) or rough


def _growing_class(held: Points, time: str | None) -> str | None:
    (least, base), top = held[0], last_span(held[2:], 8)
    gained = slope([(size, reading - base) for size, reading in top])
    linear, square = (slope([(n, n**power - least**power) for n, _ in top]) for power in (1, 2))
    degree = 1 + (gained - linear) / (square - linear)
    ceiling = CLASSES.index(time) if time else len(CLASSES)  # filling memory takes time
    size, most = held[-1]
    if ceiling < CLASSES.index("O(n)"):
        return None
    if degree < 0.6:  # unless something bounded filled up first, this is levelling off
        return "O(n)" if _ends_straight(held) else None
    if degree < 1.25 or ceiling < CLASSES.index("O(n^2)"):
        return "O(n)"
    if ceiling >= CLASSES.index("O(2^n)") and degree > 3.4 and slope(held[-3:]) > 3.5:
        name = explosive_class(held) if most > 50 * base else None  # or overheads blur the base
        return name and f"O({name})"
    if size < 64 and degree < 2.4:  # in so small a table, the rows' headers weigh like the cells
        return "O(n^2)" if most - base > 6 * size**2 and size >= 16 else None
    if degree < 1.4 or slope(last_span(held, 4)) < 1.15:  # or an early peak hid the line's start
        return "O(n)"
    if 1.55 < degree < 2.4 or (degree >= 2.4 and ceiling < CLASSES.index("O(n^3)")):
        return "O(n^2)"
    return "O(n^3)" if 2.65 < degree < 3.4 else None
