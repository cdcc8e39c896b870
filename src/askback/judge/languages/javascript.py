"""JavaScript, on Node.js."""

from pathlib import Path

import msgspec
from ast_grep_py import SgRoot

from askback.judge.languages.problem import Problem
from askback.judge.languages.ticks import Ticks, counted
from askback.judge.languages.toolchain import DRIVERS, Toolchain
from askback.sandbox.command import Command

TICKS = Ticks(
    "$step();",
    ("for_statement", "for_in_statement", "while_statement", "do_statement"),
    ("function_declaration", "function_expression", "arrow_function", "method_definition"),
    "statement_block",
    ("($step(),", ")"),
)


class JavaScript(Toolchain):
    language = "javascript"
    programs = ("node",)
    how_to_install = "`apt install nodejs` or `brew install node`"
    has_signed_ints = False

    def starter(self, problem: Problem) -> str:
        method = problem.methods[0]
        names = ", ".join(each.name for each in method.parameters)
        return f"var {method.name} = function({names}) {{\n    \n}};\n"

    def version(self) -> str:
        return ""

    def build(self, code: str, problem: Problem, folder: Path) -> Command:
        (folder / "solution.js").write_text(counted(SgRoot(code, "javascript").root(), TICKS))
        (folder / "driver.js").write_text((DRIVERS / "driver.js").read_text())
        node = str(self.path("node"))
        words = [node, str(folder / "driver.js"), msgspec.json.encode(problem).decode()]
        return Command(words, (node, str(folder)), {"OPENSSL_CONF": "/dev/null"})


TOOLCHAIN = JavaScript()
