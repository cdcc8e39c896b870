"""The space class, from peak bytes and peak depth. Bytes come in jumps, so this is a coarse fit."""

from itertools import pairwise

from askback.judge.growth_fit import CLASSES, Points, count_class, explosive_class, last_span, slope

LOOSE_BYTES = 320  # a few numbers that have outgrown the interpreter's shared small ones
FRAME_BYTES = 700


def space_class(weights: dict[int, tuple[int, int]], time: str | None) -> str | None:
    """`weights` gives bytes and depth for each size, sizes rising."""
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


def _bends_steadily(points: Points) -> bool:
    rises = [(after - before) / (m - n) for (n, before), (m, after) in pairwise(points)]
    smooth = all(0.9 * one < next_one < 1.6 * one for one, next_one in pairwise(rises))
    return len(rises) > 3 and smooth and rises[-1] > 1.7 * rises[0]


def _depth_class(depths: Points) -> str | None:
    if _recent_gain(depths) <= 0:
        return "O(1)"
    return count_class(depths) or ("O(n)" if 0.7 < slope(last_span(depths, 4)) < 1.3 else None)


def _growing_class(held: Points, time: str | None) -> str | None:
    (least, base), top = held[0], last_span(held[2:], 8)
    gained = slope([(size, reading - base) for size, reading in top])
    linear, square = (slope([(n, n**power - least**power) for n, _ in top]) for power in (1, 2))
    degree = 1 + (gained - linear) / (square - linear)
    ceiling = CLASSES.index(time) if time else len(CLASSES)  # filling memory takes time
    if degree < 0.6 or ceiling < CLASSES.index("O(n)"):
        return None
    if 1.25 < degree < 2 and ceiling >= CLASSES.index("O(n^2)") and _bends_steadily(top):
        return "O(n^2)"  # a small table, whose rows' own headers still weigh as much as its cells
    if degree < 1.4 or ceiling <= CLASSES.index("O(n log n)"):
        return "O(n)"
    if ceiling >= CLASSES.index("O(2^n)") and degree > 3.4 and slope(held[-3:]) > 3.5:
        name = explosive_class(held)
        return name and f"O({name})"
    if slope(last_span(held, 4)) < 1.15:  # a fixed early peak hid the start of a straight line
        return "O(n)" if held[-1][0] >= 64 else None
    if 1.55 < degree < 2.4:
        return "O(n^2)"
    return "O(n^3)" if 2.65 < degree < 3.4 and ceiling >= CLASSES.index("O(n^3)") else None
