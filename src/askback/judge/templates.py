"""Running a function of the technique library, for the key of one of its checks."""

from pathlib import Path
from typing import Any

from msgspec.structs import asdict, replace

from askback.bank import library
from askback.bank.lesson import Lesson, Rules
from askback.bank.source import shown_input
from askback.judge.lab import Lab


class _Template(Lesson, frozen=True, kw_only=True):
    @property
    def solutions_path(self) -> Path:
        return Path(self.folder)


def template_key(host: Lesson, technique: str, function: str, input: list[Any]) -> tuple[str, Any]:
    """The input as shown, and the result. The template stands in for the code of `host`."""
    fields = asdict(host)
    fields["folder"] = str(library.FOLDER / f"{technique}.py")
    fields["outside"] = None
    fields["judge"] = Rules(entry=function, largest=0)
    fields["approaches"] = (replace(host.optimal, function=function),)
    template = _Template(**fields)
    with Lab(template) as lab:
        return shown_input(template, input), lab.call(function, input)
