"""What the index knows about a repository."""

from typing import Literal

from msgspec import Struct

MAX_ANCESTORS = 200  # of one class
CONSTRUCTORS = ("__init__", "__post_init__", "__new__", "constructor", "initialize", "new")

Stamp = tuple[int, int, int]  # changes whenever its file does


class Unit(Struct, array_like=True, gc=False):
    """A function, a class or a file's top level."""

    name: str  # within its file: "Invoice.total"; empty for the top level
    kind: Literal["function", "class", "module", "other"]  # "other" is never asked about
    path: str
    line: int  # of the first decorator, if there is one
    end: int
    intricacy: int = 0  # lines that open a branch, a loop or a harder concept such as async
    start: str = ""  # how the outside world reaches it: route, command, pubsub, scheduled, test

    @property
    def short(self) -> str:
        return self.name if self.name.endswith(")") else self.name.rpartition(".")[2]

    @property
    def title(self) -> str:
        """The short name, with its class where it would say nothing alone."""
        common = self.short.startswith("__") or self.short in CONSTRUCTORS
        return ".".join(self.name.split(".")[-2:]) if common else self.short

    @property
    def place(self) -> str:
        return f"{self.path}:{self.line}"

    @property
    def size(self) -> int:
        return self.end - self.line + 1


class File(Struct, array_like=True):
    stamp: Stamp
    skipped: str = ""
    units: list[Unit] = []
    registered: dict[str, str] = {}
    program: bytes = b""  # what linking needs, unpacked only then


# direct: that call always goes there.
# indirect: it does for some caller in this repository (a function passed in, a method of the
#   subclass at hand), or from a closure, or the language makes the call.
# thread: a thread starts there.
Route = Literal["direct", "indirect", "thread"]


class Edge(Struct, frozen=True, array_like=True, gc=False):
    caller: int  # positions in the index's list of units
    callee: int
    line: int
    route: Route = "direct"


class Links(Struct):
    edges: list[Edge] = []
    bases: dict[int, list[int]] = {}  # a class's ancestors in this repository, nearest first


def module_name(path: str) -> str:
    return path.rpartition(".")[0].removesuffix("/__init__").replace("/", ".")
