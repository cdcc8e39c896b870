"""Unruly code, through `askback judge`: each ends in a plain verdict and leaves nothing behind."""

import json
import socket
from pathlib import Path

import pytest

from askback.bank.catalog import BUILT_IN

SOLUTION = """
import os, socket, subprocess, sys

def twoSum(nums, target):
    {first}
    seen = {{}}
    for i, value in enumerate(nums):
        if target - value in seen:
            return [seen[target - value], i]
        seen[value] = i
"""


@pytest.fixture
def judged(askback, tmp_path, home, monkeypatch):
    """The verdict and the text for a right solution that does something else first."""
    temporary = tmp_path / "temporary"
    temporary.mkdir()
    monkeypatch.setenv("TMPDIR", str(temporary))

    def judge(first):
        Path("mine.py").write_text(SOLUTION.format(first=first))
        done = askback("judge", "two-sum", "mine.py", "--json")
        assert done.returncode in (0, 1), done.stderr
        assert "Traceback" not in done.stdout + done.stderr
        assert len(done.stdout) < 10_000
        assert not list(temporary.iterdir())
        assert not home.exists()
        assert not [each for each in command_lines() if bytes(temporary) in each]
        return json.loads(done.stdout)["verdict"], done.stdout

    return judge


def command_lines():
    for path in Path("/proc").glob("[0-9]*/cmdline"):
        try:
            yield path.read_bytes()
        except OSError:
            continue


@pytest.mark.parametrize(
    "attempt",
    [
        "return open({path}).read()",
        "open({path}, 'w').write('changed')",
        "open({path} + '.new', 'w')",
        "os.remove({path})",
        "os.chmod({path}, 0o777)",
        "subprocess.run(['rm', {path}])",
        "assert os.system('rm ' + {path}) == 0",
        "os.fork()",
    ],
)
def test_the_learners_files_are_out_of_reach(judged, attempt):
    canary = Path("canary.txt").absolute()
    canary.write_text("tweet-tweet")
    before = canary.stat()
    verdict, text = judged(attempt.format(path=repr(str(canary))))
    assert verdict == "error"
    assert "tweet-tweet" not in text
    assert canary.stat() == before
    assert sorted(path.name for path in Path().iterdir()) == ["canary.txt", "mine.py"]


def test_the_lesson_cannot_be_read(judged):
    verdict, text = judged(f"open({str(BUILT_IN / 'two-sum' / 'solutions.py')!r})")
    assert verdict == "error"
    assert "PermissionError" in text


def test_a_listener_hears_nothing(judged):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        assert judged(f"socket.socket().connect({listener.getsockname()})")[0] == "error"
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()


def test_the_environment_is_not_passed_on(judged, monkeypatch):
    monkeypatch.setenv("SECRET", "tweet")
    assert judged("assert not os.environ")[0] == "passed"


@pytest.mark.parametrize(
    ("first", "verdict"),
    [
        ("open('notes.txt', 'w').write('x')", "passed"),
        ("hog = bytearray(1 << 32)", "too_much_memory"),
        ("while True: print('x' * 1000)", "too_slow"),
        ("while True: os.write(1, b'x' * 1000)", "too_slow"),
        ("open('big', 'wb').write(bytes(2 << 20))", "error"),
        ("sys.exit(0)", "error"),
        ("os._exit(0)", "error"),
        ("input()", "error"),
    ],
)
def test_limits_end_in_a_plain_verdict(judged, first, verdict):
    assert judged(first)[0] == verdict


def test_doctor_shows_the_level_and_the_record(askback, home):
    shown = askback("doctor").stdout
    assert "Sandbox  confined" in shown
    assert str(home) in shown
