"""Starting the judge's processes. This imports little, so that it can run before anything else."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from askback.domain.errors import AskbackError
from askback.sandbox.child import Child

ORACLE = "askback.judge.oracle_child"
LEARNER = "askback.judge.learner_child"
MEMORY_MB = 1024  # half of it is the stack
NUMPY_MB = 256
CPU_SECONDS = 24 * 3600  # each case has a limit of its own

_early: dict[str, Child] = {}


def start_child(module: str, numpy: bool) -> Child:
    if module in _early and not numpy:
        return _early.pop(module)
    memory = MEMORY_MB + NUMPY_MB * numpy
    return Child(module, numpy=numpy, memory_mb=memory, cpu_seconds=CPU_SECONDS, output_mb=64)


@contextmanager
def started_early(arguments: list[str]) -> Iterator[None]:
    """Both children of the next verdict get ready while the caller is still importing."""
    in_python = any(each.endswith(".py") for each in arguments)
    try:
        with suppress(AskbackError, OSError):  # the verdict will meet it again, and say so
            for module in (ORACLE, LEARNER) if in_python else (ORACLE,):
                _early[module] = start_child(module, numpy=False)
        yield
    finally:
        while _early:
            _early.popitem()[1].close()
