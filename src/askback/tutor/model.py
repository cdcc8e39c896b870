"""Whether a model is in use, and what the learner is told about it."""

from pathlib import Path

from askback.domain.turn import Block, Text
from askback.models.assistant import Assistant
from askback.record.settings import Settings


def chosen_model(home: Path, override: str | None) -> Assistant | None:
    """A key in the environment is not consent: only a setting or `--model` turns one on."""
    choice = Settings.load_or_default(home).model if override is None else override
    return Assistant(choice) if choice not in ("", "none") else None


def model_notes(model: Assistant | None, *, ending: bool) -> tuple[Block, ...]:
    lines = [*model.take_notices(), *[model.tokens_used()] * ending] if model else []
    return tuple(Text(line, "aside") for line in lines)
