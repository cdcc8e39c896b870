import json
import subprocess
import tomllib
from datetime import datetime
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from askback.domain.errors import AskbackError
from askback.hosts import configs, jsonc
from askback.hosts.setup import changes
from askback.record.store import Record

ENTRY = {"command": "python", "args": ["mcp"]}
OTHERS = """\
// My servers
{ // at the top
\t"TABLE": {
\t\t/* work */ "docs": {"url": "http://localhost/a//b", "env": {"KEY": "secret ✓"}}, // keep
\t},
\t"theme": "dark"
}
"""
MINE = {
    "claude": {
        ".claude.json": '{\n  "mcpServers": {\n    "docs": {}\n  },\n  "tips": 3\n}\n',
        ".claude/settings.json": '{"hooks": {"Stop": [{"hooks": [{"command": "say done"}]}]}}',
    },
    "codex": {
        ".codex/config.toml": 'model = "x" # mine\n\n[mcp_servers.docs]\ncommand = "d"\n\n'
        "# About the next table\n[tui]\nbell = true\n"
    },
    "cursor": {".cursor/mcp.json": OTHERS.replace("TABLE", "mcpServers")},
    "codewhale": {".deepseek/mcp.json": OTHERS.replace("TABLE", "mcpServers")},
}


def write(files):
    for name, text in files.items():
        (Path.home() / name).parent.mkdir(parents=True, exist_ok=True)
        (Path.home() / name).write_bytes(text.encode())


def user_files():
    paths = filter(Path.is_file, Path.home().rglob("*"))
    return {str(path.relative_to(Path.home())): path.read_bytes().decode() for path in paths}


def set_up(host, undo=False):
    for change in changes(host, undo=undo):
        assert "secret" not in change.diff()
        change.apply()


@pytest.mark.parametrize("host", MINE)
@pytest.mark.parametrize("saved", ["absent", "plain", "windows"])
def test_it_is_safe_to_repeat_and_undoing_restores_every_byte(host, saved):
    before = {} if saved == "absent" else MINE[host]
    if saved == "windows":
        before = {name: "\ufeff" + text.replace("\n", "\r\n") for name, text in before.items()}
    write(before)
    set_up(host)
    after = user_files()
    assert sum(name.endswith("skills/askback/SKILL.md") for name in after) == 1
    for name, text in after.items():
        if not name.endswith(".md"):
            read = tomllib.loads if name.endswith(".toml") else jsonc.read
            assert "askback" in str(read(text.lstrip("\ufeff")))
            assert not before or name in before
    assert changes(host, undo=False) == []
    set_up(host, undo=True)
    assert user_files() == before


def test_it_shows_the_change_and_asks(askback):
    refused = askback("setup", "cursor", stdin="n\n")
    assert ".cursor/mcp.json" in refused.stdout and '"askback": {' in refused.stdout
    assert askback("setup", "cursor").returncode == 2 and user_files() == {}
    assert askback("setup", "cursor", stdin="y\n").returncode == 0
    assert ".cursor/mcp.json" in user_files()


def test_the_hooks_that_it_writes_run_with_no_environment(home):
    Record(home).load(datetime.now())
    set_up("claude")
    hooks = json.loads(user_files()[".claude/settings.json"])["hooks"]
    command = hooks["SessionStart"][0]["hooks"][0]["command"]
    bare = {"HOME": str(Path.home())}
    assert b"0 review(s) due" in subprocess.check_output(command, shell=True, input=b"", env=bare)


def test_a_moved_record_updates_our_entries_and_keeps_the_users_keys(monkeypatch, tmp_path):
    write({".claude.json": '{"mcpServers": {"askback": {"command": "old", "env": {"A": "1"}}}}'})
    set_up("claude")
    monkeypatch.setenv("ASKBACK_HOME", str(tmp_path / "new place"))
    set_up("claude")
    entry = json.loads(user_files()[".claude.json"])["mcpServers"]["askback"]
    assert entry["env"] == {"A": "1"} and entry["args"][-1].endswith("new place")
    settings = user_files()[".claude/settings.json"]
    assert settings.count("askback hook") == settings.count("new place") == 4


def test_a_shared_skill_stays_until_its_last_host_goes():
    set_up("codex")
    set_up("cursor")
    set_up("codex", undo=True)
    assert set(user_files()) == {".cursor/mcp.json", ".agents/skills/askback/SKILL.md"}


@pytest.mark.parametrize(
    ("host", "name", "text", "cause"),
    [
        ("cursor", ".cursor/mcp.json", '{\n"mcpServers": {', "line 2"),
        ("cursor", ".cursor/mcp.json", '{"mcpServers": []}', "mcpServers is not an object"),
        ("codex", ".codex/config.toml", "model = ", "config.toml cannot be edited"),
        ("claude", ".claude/settings.json", "[]", "not an object"),
        ("claude", ".claude/settings.json", '{"enabledPlugins": {"askback@a": true}}', "plugin"),
    ],
)
def test_a_config_that_cannot_take_it_is_refused(host, name, text, cause):
    write({name: text})
    with pytest.raises(AskbackError, match=cause):
        set_up(host)
    assert user_files() == {name: text}


def test_a_linked_config_keeps_its_link_and_mode():
    write({"dotfiles/mcp.json": '{"a": 1}', ".cursor/keep": ""})
    real, link = Path.home() / "dotfiles/mcp.json", Path.home() / ".cursor/mcp.json"
    real.chmod(0o644)
    link.symlink_to(real)
    set_up("cursor")
    assert link.is_symlink() and "askback" in real.read_text() and real.stat().st_mode & 0o44


def test_undoing_keeps_what_was_written_after_our_table():
    later = "\n[mcp_servers.askback.env]\nA = '1'\n\n# Mine\n[tui]\nbell = true\n"
    undone = configs.toml_server(configs.toml_server("a = 1\n", ENTRY) + later, None)
    assert undone == "a = 1\n\n# Mine\n[tui]\nbell = true\n"


@pytest.mark.parametrize(
    "text",
    [
        'mcp_servers = { d = { command = "d" } }\n',
        'mcp_servers.d.command = "d"\n',
        "[mcp_servers]\nd = { command = 'd' }\n[tui]\n[mcp_servers.e]\ncommand = 'e'",
    ],
)
def test_other_ways_to_write_the_servers_in_toml(text):
    added = configs.toml_server(text, ENTRY)
    assert tomllib.loads(added)["mcp_servers"]["askback"] == ENTRY
    assert tomllib.loads(configs.toml_server(added, None)) == tomllib.loads(text)


WORDS = st.text('ab/*,"\\{}] é', max_size=5)
VALUES = st.recursive(
    st.none() | st.integers() | WORDS,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(WORDS, inner, max_size=2),
    max_leaves=4,
)


@given(
    st.dictionaries(WORDS, VALUES, min_size=1, max_size=4),
    st.sampled_from(["", " ", "\n  ", " /* note, */ ", ' // "note",\n']),
    st.sampled_from(["", ","]),
    st.data(),
)
def test_json_edits_change_one_member_and_keep_every_comment(config, gap, last, data):
    members = (f"{gap}{json.dumps(k)}: {json.dumps(v)}{gap}" for k, v in config.items())
    text = "{" + ",".join(members) + last + "}"
    added = jsonc.put(text, ("new", 0), ENTRY)
    assert jsonc.read(added) == config | {"new": [ENTRY]}
    assert jsonc.remove(added, ("new", 0)) == text

    key = data.draw(st.sampled_from(list(config)))
    removed = jsonc.remove(text, (key,))
    assert jsonc.read(removed) == {k: v for k, v in config.items() if k != key}
    assert removed.count("note") == text.count("note")
