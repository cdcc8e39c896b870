"""Whether a call is sequential or may interleave with its caller, where the syntax settles it."""

import re

from ast_grep_py import SgNode

from askback.codebase import syntax
from askback.codebase.index.facts import Unit
from askback.codebase.rounds import Question, choose
from askback.codebase.syntax import Tree, text
from askback.domain.turn import Code

_CLAIMS = {
    "awaited": "{a} waits there until {b} is done, and unrelated tasks may run in the meantime.",
    "together": "{b} may interleave with the calls beside it, and {a} waits for the group.",
    "apart": "{a} does not wait there, so what it does next may interleave with {b}.",
    "blocking": "{b} is certain to run to its end before anything else in the program runs.",
}
_EXPLAINED = {
    "awaited": "`await` keeps the two in sequence, but wherever {b} suspends, other tasks get a "
    "turn and may change shared state. This assumes that {b} really does suspend.",
    "together": "Each call in the group is sequential inside, but they may interleave wherever one "
    "suspends. This assumes that none of them fails, which would end the wait early.",
    "apart": "{b} runs on its own, so nothing after that line may count on it being done. This "
    "assumes that it is started, and that the program lives long enough for it to run.",
}


def timing(tree: Tree, call: SgNode) -> str:
    """ "awaited", "together", "apart", or "" for an ordinary call."""
    above = call.ancestors()
    if above[0].kind() in ("await", "await_expression"):
        return "awaited"
    if above[0].kind() == "go_statement":
        return "apart"
    outer = next((at for at, node in enumerate(above[:3]) if node.kind() in syntax.CALLS), None)
    if outer is None or not above[0].kind().startswith(("argument", "array")):
        return ""
    name = text(above[outer].field("function"))
    awaited = above[outer + 1].kind() in ("await", "await_expression")
    if name in ("asyncio.gather", "Promise.all") and awaited:
        return "together" if len(syntax.parts(above[0])) > 1 else ""
    starts = re.search(r"\b(create_task|ensure_future|tokio::spawn)$", name)
    return "apart" if starts and not awaited else ""


def timing_question(kind: str, caller: Unit, callee: Unit, line: Code) -> Question:
    names = {"a": f"`{caller.short}`", "b": f"`{callee.short}`"}
    follow_up = "What on that line makes {a} wait, if anything, and who else may run meanwhile?"
    wrong = {
        claim.format(**names): follow_up.format(**names)
        for other, claim in _CLAIMS.items()
        if other not in (kind, "together") and (other, kind) != ("awaited", "together")
    }
    ask = (
        f"This is how {names['a']} gets to {names['b']}. What is sequential, and what may "
        "interleave?"
    )
    right, explain = _CLAIMS[kind].format(**names), _EXPLAINED[kind].format(**names)
    return Question("async dispatch", choose(ask, [right], wrong, explain), (line,))
