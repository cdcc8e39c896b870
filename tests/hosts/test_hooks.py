"""Each hook, through the command that the plugin gives the host."""

import json
import os
import shutil
import subprocess
import sys
from datetime import datetime
from pathlib import Path

import pytest
from learners import Clock, Talk

from askback.hosts.hook import CAP, STATE_FILE
from askback.record import sections
from askback.record.folder import Folder
from askback.record.report import width
from askback.record.store import Record, Result, WriteFailed
from askback.tutor import sessions

ROOT = Path(__file__).parents[2]
HOOKS = json.loads((ROOT / "hooks/hooks.json").read_text())["hooks"]
RESULT = Result(
    session_id="manual",
    timestamp="2020-02-19T14:30",
    problem="3sum",
    pattern="two_pointers",
    mode="recall",
    verdict="pass",
    gaps=(),
)


@pytest.fixture(autouse=True)
def plugin(tmp_path, monkeypatch):
    """A copy of the plugin, in a path with a space, that uses this environment."""
    root = tmp_path / "my plugins"
    shutil.copytree(ROOT / "hooks", root / "hooks")
    (root / ".venv").symlink_to(sys.prefix)
    monkeypatch.setenv("CLAUDE_PLUGIN_ROOT", str(root))
    monkeypatch.setenv("CLAUDE_PLUGIN_DATA", str(tmp_path / "data"))
    return root


def fire(event, stdin=None, **details):
    common = {"session_id": "abc", "transcript_path": "t.jsonl", "cwd": os.getcwd()}
    sent = json.dumps(common | {"hook_event_name": event} | details).encode()
    command = HOOKS[event][0]["hooks"][0]["command"]
    done = subprocess.run(
        command, shell=True, input=sent if stdin is None else stdin, capture_output=True
    )
    assert done.returncode == 0 and b"Traceback" not in done.stderr, done.stderr
    return done.stdout.decode()


def test_someone_with_no_record_gets_no_output_and_no_files(tmp_path, monkeypatch):
    monkeypatch.delenv("ASKBACK_HOME")
    Path("msgspec.py").write_text("print('a file of the project was run')")
    before = set(tmp_path.rglob("*"))
    assert [fire(event) for event in HOOKS] == [""] * 4
    assert set(tmp_path.rglob("*")) == before


def test_hooks_install_nothing_before_the_servers_first_start(plugin, tmp_path, monkeypatch):
    (plugin / ".venv").unlink()
    monkeypatch.setenv("PATH", str(tmp_path / "empty"))
    assert [fire(event) for event in HOOKS] == [""] * 4
    assert not (tmp_path / "data").exists()


@pytest.mark.parametrize("stdin", [b"", b'{"source": ', b"[1]", b"\xff\0"])
def test_empty_and_malformed_input(home, stdin):
    Record(home).write_back(RESULT, datetime.now())
    assert "1 review(s) due (3sum)" in fire("SessionStart", stdin)
    assert [fire(event, stdin) for event in ("PreCompact", "Stop", "SessionEnd")] == [""] * 3


def test_one_line_unless_the_setting_asks_for_the_profile(home, askback):
    Record(home).write_back(RESULT, datetime.now())
    assert fire("SessionStart", source="startup").count("\n") == 1
    askback("config", "inject", "on")
    assert "| 3sum | recall | pass" in fire("SessionStart", source="clear")


@pytest.mark.parametrize("about", ["Four weeks to go.", "🙂 on and on " * 4000])
def test_a_profile_over_the_cap_loses_its_oldest_history_first(home, call, about):
    call("start", request="two sum")
    history = "".join(
        f"\n### 2020-01-{day:02}T09:00 | 3sum | recall | pass\nGaps: none\n---\n{'é words ' * 99}\n"
        for day in range(20, 0, -1)
    )
    profile = sections.with_about_me(sections.NEW, about)[0] + history
    (home / sections.NAME).write_text(profile)
    output = fire("SessionStart", source="resume")
    assert CAP - 1500 < width(output) <= CAP
    assert about[:17] in output and "=== END REVIEWS DUE ===" in output
    days = [day for day in range(20, 0, -1) if f"### 2020-01-{day:02}" in output]
    assert days == list(range(20, 20 - len(days), -1)) and bool(days) == (len(about) < 100)
    assert (home / sections.NAME).read_text() == profile


def test_a_compaction_in_mid_lesson(home, call):
    call("start", request="two sum")
    session = sessions.unfinished(home)[0]
    assert fire("PreCompact", trigger="auto") == ""
    state = (home / STATE_FILE).read_text()
    facts = (session.id, f"{session.started:%Y-%m-%dT%H:%M}", session.state.section, "still owed")
    assert all(fact and fact in state for fact in facts)

    assert state not in fire("SessionStart", source="startup")
    after = fire("SessionStart", source="compact")
    assert state in after and "=== LEARNER PROFILE ===" in after
    assert not (home / STATE_FILE).exists()
    assert (home / f"{STATE_FILE}.processed").read_text() == state


def test_the_end_of_a_session_pauses_the_lesson_until_it_is_resumed(home, call):
    call("start", request="two sum")
    assert fire("SessionEnd", reason="prompt_input_exit") == ""
    assert fire("SessionStart", source="startup").count("\n") == 1
    assert fire("PreCompact") == "" and not (home / STATE_FILE).exists()
    Talk(home, "resume", Clock(datetime.now()))
    assert "two-sum is open" in fire("SessionStart", source="startup")
    call("start", request="resume")
    call("reply", message="/pause")
    assert "1 lesson(s) paused" in fire("SessionStart", source="startup")


def test_a_failed_write_back_blocks_once_and_is_retried(home):
    Record(home).load(datetime.now())
    ledger = Folder(home).ledger
    ledger.chmod(0o400)
    with pytest.raises(WriteFailed):
        Record(home).write_back(RESULT, datetime.now())
    assert fire("Stop", stop_hook_active=True) == ""
    blocked = json.loads(fire("Stop", stop_hook_active=False))
    assert blocked["decision"] == "block" and str(ledger) in blocked["reason"]
    assert fire("Stop", stop_hook_active=False) == ""

    ledger.chmod(0o600)
    assert fire("Stop", stop_hook_active=False) == ""
    assert "3sum" in ledger.read_text() and not os.listdir(home / "pending")


def test_a_failure_of_ours_is_reported_and_blocks_nothing(home, call, askback):
    call("start", request="two sum")
    (home / STATE_FILE).mkdir()
    report = json.loads(fire("PreCompact"))
    assert list(report) == ["systemMessage"] and "pre-compact hook failed" in str(report)
    assert askback("hook", "pre-compact").returncode == 0
