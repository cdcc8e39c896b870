"""The learner's file, shared between the page's editor and any editor of their own."""

import asyncio
from contextlib import suppress
from itertools import count
from pathlib import Path

from askback.domain.errors import AskbackError
from askback.record import files

_SAVE_AFTER = 0.25  # seconds


class Draft:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.text = self._on_disk = ""
        self.trouble, self.edited = "", False
        self.refresh()

    def change(self, text: str) -> None:
        if text != self.text:
            self.text, self.edited = text, True
            asyncio.get_running_loop().call_later(_SAVE_AFTER, self.save)

    def refresh(self) -> None:
        """Takes up a change that was made elsewhere, unless there is one here to save."""
        if self.text == self._on_disk:
            with suppress(AskbackError):
                self.text = self._on_disk = self._read()

    def save(self) -> None:
        if self.text == self._on_disk:
            return
        try:
            self.trouble = self._keep_other_version()
            files.write_atomic(self.path, self.text)
            self._on_disk = self.text
        except (OSError, UnicodeError) as error:
            self.trouble = f"Not saved. {files.cause(error)}"

    def _read(self) -> str:
        return (files.read_text(self.path) or "").removeprefix("\ufeff").replace("\r\n", "\n")

    def _keep_other_version(self) -> str:
        with suppress(AskbackError):
            if not self.path.exists() or self._read() == self._on_disk:
                return ""
        names = (self.path.with_stem(f"{self.path.stem}-other-{n}") for n in count(1))
        kept = self.path.rename(next(name for name in names if not name.exists()))
        return f"It had changed elsewhere. That version is now {kept.name}."
