"""How much work code may do. A step is a loop turn or a call; builtins pay by operand size."""

from askback.judge.runner import Limits

# A small input gets more room in stages, so that an endless loop is found out cheaply.
BLINK = 2_500
GLANCE = 20_000
FIRST_TRY = 100_000
SMALL_FLOOR = 1_200_000
LARGE_FLOOR = 2_000_000
HEAVY_TOTAL = 8_000_000  # for all the small inputs that need more than a first try


def small(steps: float, overruns: int = 1, fresh: bool = False) -> Limits:
    return Limits(
        int(steps), 0.2 + steps * (0.6e-6 if steps <= SMALL_FLOOR else 3e-6), overruns, fresh
    )


def large(steps: float, fresh: bool = False) -> Limits:
    return Limits(int(steps), 2 + steps * 3e-6, fresh=fresh)


def allowed(pace: float) -> int:
    """A hundred times a light reference, tapering to ten times a heavy one."""
    return int(min(100 * pace, 10 * pace + 10_000_000))


def demanded(pace: float) -> int:
    """Where the statement insists on a bound there is no floor, or a plain scan would fit."""
    return int(20 * pace + 100)
