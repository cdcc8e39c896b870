"""Our entries in a host's config files. Each edit takes a file's text and gives the new text.

`None` in place of what to add takes our entry out. Text that cannot be edited raises ValueError.
"""

import re
import tomllib
from typing import Any

import tomlkit

from askback.hosts import jsonc

NAME = "askback"
Entry = dict[str, Any]

_EVENTS = {
    "SessionStart": "session-start",
    "PreCompact": "pre-compact",
    "Stop": "stop",
    "SessionEnd": "session-end",
}
_OUR_HOOK = re.compile(r" -m askback hook [a-z-]+( --home .*)?$")
_OUR_HEADER = re.compile(
    rf"(?:^\r?\n)?^\[mcp_servers\.{NAME}(?:\.\w+)*\][ \t]*\r?\n?", re.MULTILINE
)
_OURS = ("command", "args")  # any other key of an entry is the user's to change


def json_server(text: str, entry: Entry | None, tables: tuple[str, ...] = ("mcpServers",)) -> str:
    """`tables` are the names that the host accepts for its list of servers."""
    config = _json_object(text)
    table = next((name for name in tables if name in config), tables[0])
    present = _at(config, table, NAME)
    if entry is None:
        return text if present is None else _removed(text, (table, NAME))
    if not isinstance(present, dict):
        return _put(text, (table, NAME), entry)
    for key in _OURS:
        if present.get(key) != entry[key]:
            text = _put(text, (table, NAME, key), entry[key])
    return text


def json_hooks(text: str, command: str | None) -> str:
    """`command` has {event} where the hook's name goes."""
    for event, name in _EVENTS.items():
        groups = _at(_json_object(text), "hooks", event) or []
        ours = [
            (("hooks", event, g, "hooks", h), hook["command"])
            for g, group in enumerate(groups)
            for h, hook in enumerate(_at(group, "hooks") or [])
            if _OUR_HOOK.search(str(_at(hook, "command")))
        ]
        wanted = command and command.replace("{event}", name, 1)
        if not wanted:
            for place, _ in reversed(ours):
                text = _removed(text, place)
        elif not ours:
            group = {"hooks": [{"type": "command", "command": wanted, "timeout": 10}]}
            text = _put(text, ("hooks", event, len(groups)), group)
        elif ours[0][1] != wanted:
            text = _put(text, (*ours[0][0], "command"), wanted)
    return text


def has_plugin(settings: str) -> bool:
    plugins = _json_object(settings).get("enabledPlugins")
    return isinstance(plugins, dict) and any(
        on and name.startswith(f"{NAME}@") for name, on in plugins.items()
    )


def toml_server(text: str, entry: Entry | None) -> str:
    servers = tomllib.loads(text).get("mcp_servers", {})
    if not isinstance(servers, dict) or not isinstance(servers.get(NAME, {}), dict):
        raise ValueError("mcp_servers is not a table of tables")
    if entry is None and NAME not in servers:
        return text
    document: Any = tomlkit.parse(text)
    if entry is None:
        # Deleting the table would take with it the comments above the next one.
        _empty(document["mcp_servers"][NAME])
        document = tomlkit.parse(_OUR_HEADER.sub("", tomlkit.dumps(document)))
        document.get("mcp_servers", {}).pop(NAME, None)
    elif NAME in servers:
        for key in _OURS:
            if servers[NAME].get(key) != entry[key]:
                document["mcp_servers"][NAME][key] = entry[key]
    elif isinstance(document.get("mcp_servers"), tomlkit.items.InlineTable):
        document["mcp_servers"][NAME] = entry
    else:
        gap = "" if not text else "\n" if text.endswith("\n") else "\n\n"
        added = gap + tomlkit.dumps({"mcp_servers": {NAME: entry}})
        return text + (added.replace("\n", "\r\n") if "\r\n" in text else added)
    return tomlkit.dumps(document)


def _empty(table: Any) -> None:
    for key in list(table):
        if isinstance(table[key], tomlkit.items.Table):
            _empty(table[key])
        else:
            del table[key]


def _json_object(text: str) -> dict[str, Any]:
    config = jsonc.read(text) if text.strip() else {}
    if not isinstance(config, dict):
        raise ValueError("the top level is not an object")
    return config


def _put(text: str, place: jsonc.Place, value: Any) -> str:
    return jsonc.put(text if text.strip() else "{}\n", place, value)


def _removed(text: str, place: jsonc.Place) -> str:
    text = jsonc.remove(text, place)
    return "" if text.strip() == "{}" else text


def _at(value: Any, *keys: str) -> Any:
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value
