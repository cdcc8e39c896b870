"""The refusals of docs/limits.md, through the real command and under a cap on memory and time."""

import resource
import subprocess
import sys
from pathlib import Path

import pytest

TASK = "Work out the answer for these values.\n"
CODE = "def f(a):\n    return 1\n"
WEAKNESSES = "## Known Weaknesses\n" + "".join(f"- **gap {at}**\n" for at in range(201))
# Each case: the command, what the file `big` holds, and what the refusal says.
VAST = {
    "solution": ("judge two-sum big --language python", "#" * 200_001, "200,000 characters"),
    "traced solution": ("trace two-sum big", "#" * 200_001, "200,000 characters"),
    "page": ("classify big", "a " * 1_500_001, "3,000,000 characters"),
    "result": ("profile write-back", "[" * 1_000_001, "1 MB"),
    "piped message": ("learn two-sum", "a" * 1_000_001, "1,000,000 characters"),
    "import": ("import big", "Two Sum\n", "20 MB"),
}
JUST_PAST = {
    "statement": ("learn big", "word " * 20_001, "100,000 characters"),
    "elements": ("classify big", "<html>" + "<p>a</p>" * 30_001, "30,000 elements"),
    "arguments": ("judge big f.py", f"{TASK}Input: {'1, ' * 20}1\nOutput: 1", "no example"),
    "depth": ("judge big f.py", f"{TASK}Input: a = {'[' * 21}{']' * 21}\nOutput: 1", "no example"),
    "nested result": ("profile write-back", '{"x":' + "[" * 900_000, "not a lesson's result"),
    "lines": ("import big", "a\n" * 200_001, "200,000 lines"),
    "line": ("import big", "a," * 50_001, "100,000 characters"),
    "list": ("import big", "Two Sum\n" * 20_001, "20,000 lines"),
    "wide list": ("import big", f"{'a' * 1000}\n" * 5_001, "5 MB"),
    "weaknesses": ("import big", WEAKNESSES, "200 weaknesses"),
}


def cap():
    # Soft limits only, since the processes that run code set their own.
    for kind, most in ((resource.RLIMIT_AS, 600 << 20), (resource.RLIMIT_CPU, 10)):
        resource.setrlimit(kind, (most, resource.getrlimit(kind)[1]))


def capped(words):
    command = [sys.executable, "-m", "askback", *words.split()]
    with open("big", "rb") as big:
        limit = cap if sys.platform == "linux" else None
        return subprocess.run(command, stdin=big, capture_output=True, text=True, preexec_fn=limit)


@pytest.mark.parametrize("name", [*VAST, *JUST_PAST])
def test_input_past_a_limit_is_refused_and_nothing_is_recorded(home, name):
    words, text, refusal = (VAST | JUST_PAST)[name]
    Path("f.py").write_text(CODE)
    with open("big", "w") as big:
        big.write(text)
        if name in VAST:
            big.truncate(2 << 30)  # takes no room on disk, and cannot be read whole under the cap
    done = capped(words)
    assert done.returncode == 2 and refusal in done.stderr
    assert not any((home / each).exists() for each in ("outside", "solved.txt", "pending"))


def test_a_hook_takes_a_vast_event_for_an_empty_one():
    with open("big", "w") as big:
        big.truncate(2 << 30)
    done = capped("hook session-start")
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")


def test_a_lesson_goes_on_after_a_message_that_is_too_long():
    Path("big").write_text(f"{'word ' * 20_001}\n/hint\n")
    refusal, _, afterwards = capped("learn two-sum").stdout.rpartition("› /hint")
    assert "100,000 characters" in refusal and "Hint" in afterwards


@pytest.mark.parametrize(
    ("words", "text", "said"),
    [
        ("import big", "## About Me\nme\n" + "```a\n" * 150_000, "No new lessons"),
        ("import big", " " * 99_000 + "Two Sum", "Queued 1"),
        ("judge big f.py", f"{TASK}Input: a = " + '\\"' * 49_000 + "\nOutput: 1", "no example"),
    ],
    ids=["open fences", "spaces", "open quotes"],
)
def test_awkward_input_within_the_limits_is_read_within_the_cap(words, text, said):
    Path("f.py").write_text(CODE)
    Path("big").write_text(text)
    done = capped(words)
    assert said in done.stdout + done.stderr
