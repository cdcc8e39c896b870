"""From readings at rising sizes to a class, or to None when they do not decide."""

from collections.abc import Callable, Sequence
from math import exp, lgamma, log, log2, sqrt
from statistics import fmean, linear_regression

Points = Sequence[tuple[int, float]]  # (size, reading), sizes rising

SPAN = 16  # a class is read from the last sixteenfold of sizes, where lower terms have faded
# The logarithm of each class that outgrows every polynomial.
_EXPLOSIVE: dict[str, Callable[[int], float]] = {
    "2^n": lambda n: n * log(2),
    "n * 2^n": lambda n: n * log(2) + log(n),
    "n^2 * 2^n": lambda n: n * log(2) + 2 * log(n),
    "3^n": lambda n: n * log(3),
    "4^n / sqrt(n)": lambda n: n * log(4) - log(n) / 2,
    "4^n": lambda n: n * log(4),
    "n * 4^n": lambda n: n * log(4) + log(n),
    "n!": lambda n: lgamma(n + 1),
    "n * n!": lambda n: lgamma(n + 1) + log(n),
}
_POLYNOMIAL = {
    (0, False): "1", (0, True): "log n", (0.5, False): "sqrt(n)", (1, False): "n",
    (1, True): "n log n", (1.5, False): "n * sqrt(n)", (2, False): "n^2", (2, True): "n^2 log n",
    (3, False): "n^3", (3, True): "n^3 log n", (4, False): "n^4", (5, False): "n^5",
}  # fmt: skip
CLASSES = [f"O({name})" for name in (*_POLYNOMIAL.values(), *_EXPLOSIVE)]  # slowest growth first


def power_class(degree: float) -> str | None:
    name = _POLYNOMIAL.get((degree, False))
    return name and f"O({name})"


def last_span(points: Points, span: float = SPAN) -> Points:
    return [point for point in points if point[0] * span >= points[-1][0]]


def slope(points: Points) -> float:
    """On a log-log plot."""
    sizes, readings = [log(n) for n, _ in points], [log(max(y, 1)) for _, y in points]
    return linear_regression(sizes, readings).slope


def count_class(points: Points) -> str | None:
    """The class of an operation count."""
    top = last_span(points)
    if len(top) < 4:
        return None
    if slope(top) < 0.36:
        name = _slow_class(points)
    elif _is_explosive(top):
        name = explosive_class(top)
    else:
        name = _polynomial_class(top) or _polynomial_class(last_span(points, SPAN / 2))
        name = name or _jagged_class(last_span(points, SPAN**2))
    return name and f"O({name})"


def _slow_class(points: Points) -> str | None:
    """Constant or logarithmic: does each doubling go on adding about as much?"""
    top = last_span(points)
    if len({count for _, count in top}) == 1:
        return "1"
    if len(points) < 8:
        return None
    gain, error = _gain_per_doubling(points)
    half = len(points) // 2
    early, late = (_gain_per_doubling(part)[0] for part in (points[: half + 1], points[half - 1 :]))
    if gain > 0.3 and gain > 5 * error and 0.4 * early < late < 1.6 * early:
        return "log n"
    counts = [count for _, count in top]
    return "1" if max(counts) - min(counts) < 0.02 * max(counts) and late <= 0.1 else None


def _gain_per_doubling(points: Points) -> tuple[float, float]:
    return _coefficient([count for _, count in points], [log2(n) for n, _ in points])


def _polynomial_class(points: Points) -> str | None:
    if len(points) < 5:
        return None
    sizes = [n for n, _ in points]
    logs, lower_terms = [log(n) for n in sizes], [1 / n for n in sizes]
    readings = [log(max(count, 1)) for _, count in points]
    plain = slope(points)
    # Allowing for lower terms is exact on smooth counts; a plain slope is steadier on noisy ones.
    for allowed in (lower_terms, None) if sizes[0] >= 32 else (lower_terms,):
        degree, error = _coefficient(readings, logs, allowed)
        one_log = _coefficient([log(x) for x in logs], logs, allowed)[0]
        # Noise can pass for a logarithm, and above n log n a real one is the rarer cause.
        margin = (4 if degree > 2 and degree % 1 < 0.5 else 1.5) * error
        ends = {_named(degree + side * margin, one_log) for side in (-1, 0, 1)}
        if len(ends) == 1:
            name = ends.pop()
            return None if name and "log" in name and _is_steepening(points) else name
    nearest = round(plain * 2) / 2
    if sizes[0] >= 32 and nearest in (0.5, 2, 3) and abs(plain - nearest) < min(0.2, nearest / 6):
        return _POLYNOMIAL[nearest, False]
    return None


def _is_steepening(points: Points) -> bool:
    """A logarithm's share of the slope fades. One that rises is a higher power on its way in."""
    half = len(points) // 2
    return slope(points[half:]) > slope(points[: half + 1]) + 0.1


def _jagged_class(points: Points) -> str | None:
    """Amortised doubling and random pivots are linear only when seen over a long range."""
    logs = [log(n) for n, _ in points]
    degree, error = _coefficient([log(max(count, 1)) for _, count in points], logs)
    return "n" if points[0][0] >= 16 and abs(degree - 1) + error < 0.08 else None


def _named(degree: float, one_log: float) -> str | None:
    """`one_log` is what a factor of log n adds to the degree at these sizes."""
    whole = round(degree)
    extra = (degree - whole) / one_log
    if whole and degree - whole > -0.15 and extra < 0.35:
        return _POLYNOMIAL.get((whole, False))
    if whole and 0.5 < extra < 1.85:
        return _POLYNOMIAL.get((whole, True))
    return _POLYNOMIAL.get((round(degree * 2) / 2, False)) if abs(degree % 1 - 0.5) < 0.06 else None


def _is_explosive(points: Points) -> bool:
    rate, error = _rate(points)
    return (rate - 2 * error) * points[-1][0] > 2.5 and slope(points[-3:]) > 3.5


def _rate(points: Points) -> tuple[float, float]:
    """The r of a fit to n^p * e^(r * n)."""
    sizes = [n for n, _ in points]
    return _coefficient([log(max(y, 1)) for _, y in points], sizes, [log(n) for n in sizes])


def explosive_class(points: Points) -> str | None:
    top = points[-max(4, len(points) // 2) :]
    (first, low), (last, high) = top[0], top[-1]
    if exp(log(high / max(low, 1)) / (last - first)) < 1.95:
        return "2^n"  # Fibonacci's 1.62^n, say, goes by this name
    logs = [log(n) for n, _ in top]
    drifts = {
        name: abs(linear_regression(logs, [log(max(y, 1)) - curve(n) for n, y in top]).slope)
        for name, curve in _EXPLOSIVE.items()
    }
    nearest, runner_up = sorted(drifts, key=drifts.__getitem__)[:2]
    return nearest if drifts[nearest] < min(0.35, drifts[runner_up] / 2) else None


def _coefficient(
    ys: Sequence[float], xs: Sequence[float], others: Sequence[float] | None = None
) -> tuple[float, float]:
    """The least-squares slope of ys on xs, net of `others`, and its standard error."""
    if others:
        ys, xs = _residuals(ys, others), _residuals(xs, others)
    middle = fmean(xs)
    spread = sum((x - middle) ** 2 for x in xs)
    noise = sum(left**2 for left in _residuals(ys, xs)) / (len(xs) - (3 if others else 2))
    return linear_regression(xs, ys).slope, sqrt(noise / spread)


def _residuals(ys: Sequence[float], xs: Sequence[float]) -> list[float]:
    rise, intercept = linear_regression(xs, ys)
    return [y - intercept - rise * x for x, y in zip(xs, ys, strict=True)]
