"""A program or a compiler to run confined, and the little that it may reach."""

from collections import namedtuple

# Not `typing.NamedTuple`: the launcher imports this, and `typing` would double its start.
Command = namedtuple(
    "Command",
    [
        "words",  # the first is a full path
        "uses",  # files and folders that it may read and execute, besides the system's libraries
        "environment",
        "compiles",  # a compiler may start its tools, and make folders in its own
    ],
    defaults=[(), {}, False],
)
