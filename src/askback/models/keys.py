"""The key that a model is sent, from the environment."""

import os

from askback.domain.model_choice import ModelChoice
from askback.models.trouble import Trouble

_KEYS = {
    "anthropic": ("ANTHROPIC_API_KEY",),
    "openai": ("OPENAI_API_KEY",),
    "gemini": ("GEMINI_API_KEY", "GOOGLE_API_KEY"),
}


def key_for(choice: ModelChoice) -> str:
    if choice.own_url or choice.provider == "ollama":
        return os.environ.get("ASKBACK_API_KEY") or "none"
    names = _KEYS[choice.provider]
    if key := next(filter(None, map(os.environ.get, names)), None):
        return key
    if not choice.is_remote:
        return "none"
    raise Trouble(f"{names[0]} is not set", rest=float("inf"))
