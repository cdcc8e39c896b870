"""What a face with graphics can draw, where the others show lines of text."""

from msgspec import Struct

from askback.domain.trace import Trace


class Spot(Struct, frozen=True):
    """A node. Its neighbours are about one unit away."""

    label: str
    x: float
    y: float


class Link(Struct, frozen=True):
    start: int  # a position in `Network.spots`
    end: int
    label: str = ""
    bent: bool = False


class Network(Struct, frozen=True, tag=True):
    """A linked list, a tree or a graph."""

    spots: tuple[Spot, ...]
    links: tuple[Link, ...]
    directed: bool


class Grid(Struct, frozen=True, tag=True):
    rows: tuple[tuple[str, ...], ...]


class Replay(Struct, frozen=True, tag=True):
    """A run to step through."""

    source: str
    trace: Trace
