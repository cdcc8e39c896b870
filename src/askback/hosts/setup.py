"""Connecting a host: which of its files change, and how."""

import os
import shlex
import shutil
import sys
from collections.abc import Callable
from contextlib import suppress
from difflib import unified_diff
from functools import partial
from pathlib import Path
from typing import NamedTuple

from askback.domain.errors import AskbackError
from askback.domain.home import home_folder
from askback.hosts import configs
from askback.hosts.configs import NAME, Entry
from askback.record import files

SKILL = Path(__file__).parent / "skills" / NAME / "SKILL.md"
_SHARING_A_SKILL = ("codex", "cursor", "codewhale")
_TOOL_SECONDS = 300  # proving a lesson, or reading a large repository, outlasts the default minute


class Change(NamedTuple):
    path: Path
    old: str
    new: str  # empty when nothing is left of the file

    def diff(self) -> str:
        """With no lines of context, since a neighbouring entry may hold a key."""
        if self.path.name == SKILL.name and not (self.old and self.new):
            return f"{self.path}\n{'+' if self.new else '-'} (the skill)"
        lines = list(unified_diff(self.old.splitlines(), self.new.splitlines(), n=0, lineterm=""))
        return "\n".join([str(self.path), *lines[2:]])

    def apply(self) -> None:
        if not self.new and not self.path.is_symlink():
            self.path.unlink()
            if self.path.name == SKILL.name:
                with suppress(OSError):  # the user keeps more in it
                    self.path.parent.rmdir()
            return
        draft = files.stage(self.path, self.new or "{}\n" * (self.path.suffix == ".json"))
        if self.path.exists():
            shutil.copymode(self.path, draft)
        files.publish(draft, self.path)


def changes(host: str, *, undo: bool) -> list[Change]:
    """Reads every file and writes none, so that one bad file stops the whole change."""
    # Hosts do not all pass on PATH or the environment. -P keeps a project's files off sys.path.
    home = ["--home", str(home_folder())] if os.environ.get("ASKBACK_HOME") else []
    start = [sys.executable, "-P", "-m", NAME]
    entry = None if undo else {"command": start[0], "args": [*start[1:], "mcp", *home]}
    skill = "" if undo else SKILL.read_text("utf-8")
    planned = [_server(host, entry)]
    if host == "claude":
        folder = _folder("CLAUDE_CONFIG_DIR", ".claude")
        hook = None if undo else f"{shlex.join(start)} hook {{event}} {shlex.join(home)}".strip()
        settings = _change(folder / "settings.json", partial(configs.json_hooks, command=hook))
        if not undo and configs.has_plugin(settings.old.lstrip("\ufeff")):
            raise AskbackError(
                "Claude Code has the askback plugin, which does all of this already."
            )
        planned += [settings, _change(folder / "skills" / NAME / SKILL.name, lambda _: skill)]
    elif not undo or not any(_connected(each) for each in _SHARING_A_SKILL if each != host):
        planned.append(_change(Path.home() / ".agents/skills" / NAME / SKILL.name, lambda _: skill))
    return [change for change in planned if change.new != change.old]


def _server(host: str, entry: Entry | None) -> Change:
    if host == "codex":
        entry = entry and entry | {"startup_timeout_sec": 30, "tool_timeout_sec": _TOOL_SECONDS}
        path = _folder("CODEX_HOME", ".codex") / "config.toml"
        return _change(path, partial(configs.toml_server, entry=entry))
    if host == "codewhale":
        entry = entry and entry | {"execute_timeout": _TOOL_SECONDS}
        # A new file would hide the one under its former name.
        paths = [Path.home() / name / "mcp.json" for name in (".codewhale", ".deepseek")]
        path = next(filter(Path.exists, paths), paths[0])
        tables = ("servers", "mcpServers")
        return _change(path, partial(configs.json_server, entry=entry, tables=tables))
    in_claude = _folder("CLAUDE_CONFIG_DIR", "") / ".claude.json"
    path = in_claude if host == "claude" else Path.home() / ".cursor/mcp.json"
    return _change(path, partial(configs.json_server, entry=entry and {"type": "stdio"} | entry))


def _connected(host: str) -> bool:
    try:
        removal = _server(host, None)
    except AskbackError:
        return True  # it may be, and a spare skill does no harm
    return removal.new != removal.old


def _change(path: Path, edit: Callable[[str], str]) -> Change:
    old = files.read_text(path) or ""
    text = old.removeprefix("\ufeff")
    try:
        new = edit(text)
    except (ValueError, TypeError, RecursionError) as error:
        raise AskbackError(f"{path} cannot be edited: {error}. Nothing was changed.") from error
    return Change(path, old, old.removesuffix(text) + new if new or not text else "")


def _folder(variable: str, default: str) -> Path:
    return Path(os.environ.get(variable) or Path.home() / default).expanduser()
