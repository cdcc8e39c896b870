"""The learner's settings: `settings.json` in the record's folder."""

from datetime import date
from pathlib import Path
from typing import Annotated, Self

import msgspec
from msgspec import Meta, Struct

from askback.domain.errors import AskbackError
from askback.record.files import read_text, write_atomic

_NAME = "settings.json"


class Settings(Struct, frozen=True, omit_defaults=True):
    interview: date | None = None
    minutes: Annotated[int, Meta(ge=10, le=1440)] = 60
    notes: str = ""  # see `notes_folder`

    @classmethod
    def load(cls, home: Path) -> Self:
        text = (read_text(home / _NAME) or "").lstrip("\ufeff").strip()
        try:
            return msgspec.json.decode(text or "{}", type=cls, strict=False)
        except msgspec.MsgspecError as error:
            raise AskbackError(
                f"{home / _NAME} cannot be read: {error}. Correct it or delete it."
            ) from error

    def save(self, home: Path) -> None:
        write_atomic(home / _NAME, msgspec.json.format(msgspec.json.encode(self)) + b"\n")

    def notes_folder(self, home: Path) -> Path:
        return home / Path(self.notes or "notes").expanduser()

    def days_left(self, today: date) -> int | None:
        """None when no interview lies ahead."""
        return (self.interview - today).days if self.interview and self.interview >= today else None
