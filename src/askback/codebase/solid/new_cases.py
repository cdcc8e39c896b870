"""What a switch on type does with a case that it has never heard of."""

import re

from ast_grep_py import SgNode

from askback.codebase.reading.outline import is_raise
from askback.codebase.rounds import choose, quoted
from askback.codebase.solid.strains import Switch
from askback.codebase.syntax import first_line, text
from askback.domain.checks import Choose

_RAISES = "An `else` or `default` branch takes it, and raises an error."
_HANDLES = "An `else` or `default` branch takes it, and raises nothing."
_FALLS = "No branch takes it, and the very next statement raises an error."
_PASSES = "No branch takes it, and it goes on with no error at that point."
_MAY_RAISE = r"(?i)raise|throw|panic|err|fail|abort|assert|warn|exit|usage|fatal|goto|bye|die|quit"


def _fate(switch: Switch) -> tuple[str, str] | None:
    """The true claim, and why. None when what the catch-all does is not plain."""

    def line(node: SgNode) -> str:
        return f"{quoted(node.text().splitlines()[0])} on line {first_line(node)}"

    if not (rest := switch.catch_all):
        after = switch.following
        then = f"Next comes {line(after)}." if after else "Nothing there notices the new kind."
        if after and is_raise(after):
            return _FALLS, then
        return None if after and re.search(_MAY_RAISE, text(after)) else (_PASSES, then)
    if is_raise(rest[-1]) and not any(re.search(r"\b(return|break)\b", text(s)) for s in rest[:-1]):
        return _RAISES, f"It ends up at {line(rest[-1])}, so at least the slip is noticed."
    if re.search(_MAY_RAISE, " ".join(map(text, rest))) or re.match("pass|break", text(rest[0])):
        return None
    return _HANDLES, f"It goes to {line(rest[0])}, whether or not that suits it."


def new_case_check(switch: Switch) -> Choose | None:
    if not (fate := _fate(switch)):
        return None
    right, explain = fate
    ask = (
        f"A teammate adds a new kind of `{switch.subject}`, and forgets this function. It gets to "
        f"line {switch.arms[0][0]}, and matches none of the tests down to line "
        f"{switch.arms[-1][0]}. What happens?"
    )
    claims = (_RAISES, _HANDLES, _FALLS, _PASSES)
    wrong = {
        claim: "What comes after the last of those tests?" for claim in claims if claim != right
    }
    return choose(ask, [right], wrong, explain)
