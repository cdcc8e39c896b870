"""The languages that the quiz reads, under the names that the parser knows them by."""

TITLES = {
    "python": "Python",
    "javascript": "JavaScript",
    "typescript": "TypeScript",
    "java": "Java",
    "go": "Go",
    "rust": "Rust",
    "c": "C",
    "cpp": "C++",
    "csharp": "C#",
    "ruby": "Ruby",
}
SPOKEN = {title.lower(): language for language, title in TITLES.items()} | {
    "py": "python",
    "js": "javascript",
    "ts": "typescript",
    "golang": "go",
    "cpp": "cpp",
    "csharp": "csharp",
}
DOCUMENTS = ("markdown", "gherkin")

_SUFFIXES = {
    "python": ".py",
    "javascript": ".js .jsx .mjs .cjs",
    "typescript": ".ts .tsx .mts .cts",
    "java": ".java",
    "go": ".go",
    "rust": ".rs",
    "c": ".c .h",
    "cpp": ".cc .cpp .cxx .hh .hpp .hxx",
    "csharp": ".cs",
    "ruby": ".rb .rake",
    "markdown": ".md .markdown",
    "gherkin": ".feature",
}
_BY_SUFFIX = {suffix: name for name, suffixes in _SUFFIXES.items() for suffix in suffixes.split()}


def language_of(path: str) -> str:
    """Empty for a file that the quiz does not read."""
    return _BY_SUFFIX.get(path[path.rfind(".") :].lower(), "")
