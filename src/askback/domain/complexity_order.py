"""How fast a formula grows once every letter is a function of one size, n."""

import math
from collections.abc import Mapping
from functools import cmp_to_key, reduce
from typing import NamedTuple

from askback.domain.complexity_syntax import Formula

# (a, b, c) stands for n^a * (log n)^b * (log log n)^c.
Scale = tuple[float, float, float]
_POWER: Scale = (0, 1, 0)
_LOG: Scale = (0, 0, 1)
_LOG_LOG: Scale = (0, 0, 0.5)  # only its rank matters
_FACTORIAL = 0.5  # as the b of a scale, this ranks n! between every c^n and n^n


class Order(NamedTuple):
    """`factor * exp(sum of weight * scale)`: n^2 is the weight 2 on the scale log n."""

    factor: float
    weights: Mapping[Scale, float]


CONSTANT = Order(1, {})
N = Order(1, {_POWER: 1})
LOG_N = Order(1, {_LOG: 1})
N_SQUARED = Order(1, {_POWER: 2})


def rank(left: Order, right: Order) -> int:
    """1 if `left` outgrows `right`, -1 if it is outgrown, and 0 if they are of one class."""
    gap = _times(left, _raised(right, -1)).weights
    return 0 if not gap else 1 if gap[max(gap)] > 0 else -1


def order_of(formula: Formula, sizes: Mapping[str, Order]) -> Order:
    """`sizes` has lower-case letters; any other letter grows as n."""
    parts = [order_of(part, sizes) for part in formula.parts]
    match formula.op:
        case "number":
            return _bounded(float(formula.text), {})
        case "letter":
            return sizes.get(formula.text.lower(), N)
        case "+":
            top = max(parts, key=cmp_to_key(rank))
            return _bounded(sum(x.factor for x in parts if not rank(x, top)), top.weights)
        case "min" | "max":
            return (min if formula.op == "min" else max)(parts, key=cmp_to_key(rank))
        case "*":
            return reduce(_times, parts)
        case "/":
            return _times(parts[0], _raised(parts[1], -1))
        case "sqrt":
            return _raised(parts[0], 0.5)
        case "log":
            return _logarithm(parts[0])
        case "^":
            return _exponential(*parts)
        case "!" if rank(parts[0], CONSTANT) > 0:
            a, b, c = _scale(parts[0])
            return Order(1, {(a, b + _FACTORIAL, c): parts[0].factor})
    return CONSTANT  # and α(n), which is below 5 for any input that fits in the universe


def text_of(order: Order) -> str:
    """The order as a formula in n."""
    above: list[str] = []
    below: list[str] = []
    for scale in sorted(order.weights, key=lambda scale: (scale[0] > 0, -scale[1], -scale[2])):
        weight = order.weights[scale]
        (above if weight > 0 else below).append(_factor_text(scale, abs(weight)))
    return " / ".join([" * ".join(above) or "1", *below])


def _factor_text(scale: Scale, weight: float) -> str:
    if base := {_POWER: "n", _LOG: "log(n)", _LOG_LOG: "log(log n)"}.get(scale):
        return base if weight == 1 else f"sqrt({base})" if weight == 0.5 else f"{base}^{weight:g}"
    a, b, c = scale
    exponent = text_of(_from_scale(1, (a, max(math.ceil(b) - 1, 0), c)))
    if b % 1 == _FACTORIAL:
        return f"({exponent})!"
    return f"n^({exponent})" if b else f"{math.exp(min(weight, 9)):.4g}^({exponent})"


def _bounded(factor: float, weights: Mapping[Scale, float]) -> Order:
    kept = {
        scale: round(max(-1e5, min(w, 1e5)), 9) for scale, w in weights.items() if abs(w) > 1e-6
    }
    return Order(max(1e-5, min(factor, 1e5)), kept)


def _times(left: Order, right: Order) -> Order:
    scales = {*left.weights, *right.weights}
    weights = {scale: left.weights.get(scale, 0) + right.weights.get(scale, 0) for scale in scales}
    return _bounded(left.factor * right.factor, weights)


def _raised(base: Order, exponent: float) -> Order:
    factor = base.factor ** min(exponent, 20)
    return _bounded(factor, {scale: w * exponent for scale, w in base.weights.items()})


def _scale(order: Order) -> Scale:
    """The order as a scale. One that is itself exponential is ranked above any polynomial."""
    if any(scale > _POWER for scale in order.weights):
        return (99, 0, 0)
    weight = order.weights.get
    return (weight(_POWER, 0), weight(_LOG, 0), weight(_LOG_LOG, 0))


def _from_scale(factor: float, scale: Scale) -> Order:
    return _bounded(factor, dict(zip((_POWER, _LOG, _LOG_LOG), scale, strict=True)))


def _logarithm(order: Order) -> Order:
    if rank(order, CONSTANT) <= 0:
        return CONSTANT
    a, b, c = top = max(order.weights)
    return _from_scale(order.weights[top], (a, math.ceil(b), c))


def _exponential(base: Order, exponent: Order) -> Order:
    if rank(exponent, CONSTANT) <= 0:
        return CONSTANT if exponent.weights else _raised(base, exponent.factor)
    if rank(base, CONSTANT) > 0:
        power = _times(exponent, _logarithm(base))
        return _bounded(1, {_scale(power): power.factor})
    # Logarithms are to base 2, so that 2^(log n) is n.
    log = math.log2 if _scale(exponent) in (_POWER, _LOG) else math.log
    fixed = 2 if base.factor == 1 else base.factor  # a size that stays bounded is still above 1
    return _bounded(1, {_scale(exponent): exponent.factor * log(fixed)})
