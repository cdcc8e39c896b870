"""The languages that a solution can be written in. This imports little: every verdict needs it."""

import os

from askback.domain.errors import AskbackError

PYTHON = "python"
# By id, which is also the name of a Markdown fence.
TITLES = {
    PYTHON: "Python",
    "java": "Java",
    "cpp": "C++",
    "javascript": "JavaScript",
    "typescript": "TypeScript",
    "go": "Go",
}
# The first of each is for the files that we make.
SUFFIXES = {
    PYTHON: (".py",),
    "java": (".java",),
    "cpp": (".cpp", ".cc", ".cxx", ".c++", ".hpp"),
    "javascript": (".js", ".mjs", ".cjs"),
    "typescript": (".ts", ".mts"),
    "go": (".go",),
}
_NICKNAMES = {"python3": PYTHON, "golang": "go", "node": "javascript"}
_NOT_OFFERED = {".c", ".rs", ".cs", ".kt", ".rb", ".swift", ".scala", ".php"}
_ON_OFFER = ", ".join(TITLES.values())


def language_named(name: str) -> str:
    spelled = name.strip().lower()
    for language, suffixes in SUFFIXES.items():
        if language in (spelled, _NICKNAMES.get(spelled)) or f".{spelled}" in suffixes:
            return language
    raise AskbackError(f"I cannot run {name}. The languages are {_ON_OFFER}.")


def language_of_file(path: str | os.PathLike[str]) -> str | None:
    """None where the extension does not say, as with `.txt`."""
    suffix = os.path.splitext(path)[1].lower()
    if suffix in _NOT_OFFERED:
        raise AskbackError(f"I cannot run a {suffix} file. The languages are {_ON_OFFER}.")
    return next((language for language, each in SUFFIXES.items() if suffix in each), None)
