"""Telling a pasted statement, a URL or a file from the name of a problem."""

import os
import re
from pathlib import Path

from askback.domain.errors import AskbackError

LARGEST_FILE = 3_000_000  # characters, since a saved page is mostly markup
_DOCUMENTS = (".txt", ".md", ".markdown", ".html", ".htm", ".rst", ".text")
_SITES = r"(?:www\.)?(?:leetcode\.(?:com|cn)|neetcode\.io|cses\.fi|codeforces\.com|atcoder\.jp)/"


def is_paste(words: str) -> bool:
    long = len(words.split()) > (8 if "\n" in words.strip() else 30)
    return long or bool(re.search(r"(?s)\bInput:.*Output:", words[:2000]))


def url_in(words: str) -> str | None:
    found = re.search(rf"(?i)(https?://|(?<!\S)(?={_SITES}))(\S*[^\s.,?!>)\"'])", words)
    return found and f"{found[1] or 'https://'}{found[2]}"


def file_in(words: str, folder: Path, *, any_kind: bool) -> Path | None:
    """In plain words a file of code means the codebase quiz, so only a document counts there."""
    parts = words.split()
    for name in (" ".join(parts[at:]) for at in range(len(parts))):
        path = folder / os.path.expanduser(name.strip("'\""))
        if os.path.isfile(path) and (any_kind or path.suffix.lower() in _DOCUMENTS):
            return path
    if any_kind and words.lower().endswith(_DOCUMENTS):
        raise AskbackError(f"There is no file called {words}.")
    return None


def read_file(path: Path) -> str:
    with path.open(encoding="utf-8-sig", errors="replace") as opened:
        text = opened.read(LARGEST_FILE)
    if "\0" in text:
        raise AskbackError(f"{path} is not text. Save the statement as UTF-8 text, or paste it.")
    if re.search(r"(?i)<(?:html|body)\b", text[:100_000]):
        from askback.intake.pages import page_text

        return page_text(text)
    return text
