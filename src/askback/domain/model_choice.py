"""Which model the learner has picked: `PROVIDER:NAME`, with `@URL` for a server of their own."""

import os
import re
from typing import NamedTuple

from askback.domain.errors import AskbackError

# Where each provider is reached, unless the choice or the variable says otherwise.
_ADDRESSES = {
    "anthropic": ("ANTHROPIC_BASE_URL", "https://api.anthropic.com"),
    "openai": ("OPENAI_BASE_URL", "https://api.openai.com/v1"),
    "gemini": ("GOOGLE_GEMINI_BASE_URL", "https://generativelanguage.googleapis.com"),
    "ollama": ("OLLAMA_BASE_URL", "http://127.0.0.1:11434/v1"),
}
_LOOPBACK = re.compile(r"https?://(?:localhost|127(?:\.\d+){3}|\[::1\])(?::\d+)?(?:/|$)")


class ModelChoice(NamedTuple):
    provider: str
    name: str
    url: str
    own_url: bool  # the provider's key is never sent there

    @property
    def is_remote(self) -> bool:
        # Ollama passes its cloud models on to its own servers.
        return not _LOOPBACK.match(self.url) or self.name.endswith("cloud")


def read_choice(text: str) -> ModelChoice:
    found = re.fullmatch(r"(\w+):([^\s@]+)(?:@(https?://[^\s@?]+))?", text.strip())
    provider = found[1].lower().replace("google", "gemini") if found else ""
    if not found or provider not in _ADDRESSES:
        raise AskbackError(
            f"Name a model as PROVIDER:NAME, where PROVIDER is one of {', '.join(_ADDRESSES)}. "
            "For a server of your own, use openai:NAME@URL, with no key in the URL."
        )
    variable, usual = _ADDRESSES[provider]
    url = found[3] or os.environ.get(variable) or usual
    return ModelChoice(provider, found[2], url, bool(found[3]))
