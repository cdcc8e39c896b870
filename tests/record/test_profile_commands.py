import json
import re
import shlex
import stat
import sys

import pytest
from record.support import (
    LEDGER,
    PROFILE,
    SAMPLES,
    as_json,
    edit,
    load,
    on,
    result,
    sample,
    send,
    texts,
)


def block(output, name):
    return re.search(rf"=== {name} ===\n(.*?)\n=== END {name} ===", output, re.DOTALL)[1]


def test_a_first_load_makes_private_files_and_asks_for_about_me(askback, home):
    first, second = askback("profile", "load").stdout, askback("profile", "load").stdout
    assert re.fullmatch(
        r"Session ID: [0-9a-f-]{36}\nSession Timestamp: \d{4}-\d\d-\d\dT\d\d:\d\d",
        block(first, "SESSION METADATA"),
    )
    assert {block(first, name) for name in ("RETEST SUGGESTIONS", "REPAIRS", "REVIEWS DUE")} == {
        "None"
    }
    assert first.splitlines()[-1].startswith("[FIRST SESSION] About Me is empty.")
    assert "[FIRST SESSION]" not in second
    assert (home / LEDGER).read_text().startswith("# Session Ledger\n\n| Timestamp | Session ID |")
    modes = [stat.S_IMODE(path.stat().st_mode) for path in (home, home / LEDGER, home / PROFILE)]
    assert modes == [0o700, 0o600, 0o600]


@pytest.mark.parametrize("name", ["clean", "hand-edited"])
def test_a_load_of_a_sound_record_changes_nothing(askback, home, name):
    output = askback("profile", "load", "--home", sample(name, home)).stdout
    retest = block(output, "RETEST SUGGESTIONS")
    assert re.fullmatch(r"- window shrink \(last tested 2026-02-02, \d+ weeks ago\)", retest)
    assert "- two-sum (due 2026-02-22)" in block(output, "REVIEWS DUE")
    assert block(output, "REPAIRS") == "None"
    assert texts(home) == texts(SAMPLES / name)


def test_a_write_back_confirms_and_a_repeat_writes_nothing(askback, home):
    sent = as_json(result(failed=["edge:empty_input"], observations="Quick."))
    assert askback("profile", "write-back", stdin=sent).stdout == (
        "Write-back complete.\n- Ledger: 1 row appended\n"
        "- Profile: Session history updated, 1 weakness(es) modified\n"
    )
    written = texts(home)
    assert written[LEDGER].endswith(
        b"| 2026-03-02T09:00 | manual | two-sum | hash_map | recall | pass | edge:empty_input "
        b"| 2026-03-05 |\n"
    )
    assert written[PROFILE].endswith(
        b"\n\n### 2026-03-02T09:00 | two-sum | recall | pass\n"
        b"Gaps: edge:empty_input\nReview: 2026-03-05\n---\nQuick.\n"
    )
    again = askback("profile", "write-back", stdin=sent)
    assert (again.returncode, texts(home)) == (0, written)
    assert "already recorded" in again.stdout


def test_one_id_can_name_many_lessons(home):
    for fields in ({}, {"mode": "learning"}, {"problem": "3sum"}, {"when": on(0, 1)}):
        assert not send(home, **fields).repeat
    assert send(home, problem="Two Sum").repeat
    assert len(load(home).rows) == 4


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"timestamp": "01/02/2026"}, "timestamp"),
        ({"mode": "quiz"}, "mode"),
        ({"problem": " "}, "problem"),
        ({"review_due": "soon"}, "review_due"),
        ({"gaps": 3}, "gaps"),
        ({"weakness_updates": [{"name": "x", "outcome": "meh"}]}, "outcome"),
    ],
)
def test_a_bad_result_names_its_fault_and_writes_nothing(askback, home, change, named):
    sent = json.dumps(json.loads(as_json(result())) | change)
    done = askback("profile", "write-back", stdin=sent)
    assert done.returncode == 2 and named in done.stderr and not texts(home)


def test_missing_sections_are_added_around_the_learners_text(home):
    home.mkdir()
    (home / PROFILE).write_text("# Prep\nmine\n\n## Companies\n- Acme")
    loaded = load(home)
    assert len(loaded.repairs) == 3 and loaded.about_me == ""
    assert re.findall(r"(?m)^#+ (.*)", loaded.profile) == [
        *("Prep", "About Me", "Companies", "Known Weaknesses", "Resolved", "Session History")
    ]
    assert not load(home).repairs


def test_a_profile_that_is_ahead_heals_the_ledger_once(home):
    sample("clean", home)
    kept = (home / LEDGER).read_text().splitlines(keepends=True)[:-1]
    (home / LEDGER).write_text("".join(kept))
    assert len(load(home).repairs) == 1 and not load(home).repairs
    assert (home / LEDGER).read_text() == "".join(kept) + (
        "| 2026-02-19T14:30 | sync-heal | two-sum | unknown | recall | unknown | unknown "
        "| 2026-02-22 |\n"
    )


def test_a_row_that_lost_its_time_of_day_needs_no_healing(home):
    edit(sample("clean", home) / LEDGER, "2026-02-19T14:30", "2026-02-19")
    assert not load(home).repairs


def test_a_lost_profile_is_rebuilt_from_the_ledger(home):
    (sample("clean", home) / PROFILE).unlink()
    loaded = load(home)
    assert re.findall(r"### (2026-\S+)T", loaded.profile) == [
        *("2026-02-19", "2026-02-02", "2026-01-28", "2026-01-24", "2026-01-20")
    ]
    assert loaded.first_session and not load(home).repairs


def test_an_unreadable_row_is_named_and_kept(home):
    edit(sample("clean", home) / LEDGER, "2026-01-24T09:00", "last Tuesday")
    send(home)
    loaded = load(home)
    assert len(loaded.rows) == 5 and "line 6: | last Tuesday" in loaded.problems[0]
    assert "last Tuesday" in (home / LEDGER).read_text()


@pytest.mark.parametrize("name", [LEDGER, PROFILE, "settings.json"])
def test_an_unreadable_file_is_reported_and_left_alone(askback, home, name):
    (sample("clean", home) / name).write_bytes(b"\xff\xfe\0junk")
    before = texts(home)
    done = askback("profile", "load")
    assert done.returncode == 0 and f"{name} cannot be read" in block(done.stdout, "REPAIRS")
    assert texts(home) == before


@pytest.mark.parametrize("place", [".local/share/claude", ".claude"])
def test_a_first_run_copies_in_the_skills_record(askback, tmp_path, monkeypatch, place):
    theirs = sample("hand-edited", tmp_path / "user" / place)
    assert "Backend engineer" not in askback("profile", "load").stdout  # not into a named home
    monkeypatch.delenv("ASKBACK_HOME")
    output = askback("profile", "load").stdout
    assert "Backend engineer" in output and "Copied in" in block(output, "REPAIRS")
    assert askback("profile", "write-back", stdin=as_json(result())).returncode == 0
    assert block(askback("profile", "load").stdout, "REPAIRS") == "None"
    assert texts(theirs) == texts(SAMPLES / "hand-edited")


def test_a_linked_profile_stays_a_link(home, tmp_path):
    synced = (sample("clean", home) / PROFILE).rename(tmp_path / "synced.md")
    (home / PROFILE).symlink_to(synced)
    send(home, observations="Through the link.")
    assert (home / PROFILE).is_symlink() and "Through the link." in synced.read_text()


def test_edit_opens_the_editor_and_repairs_afterwards(askback, home, monkeypatch):
    script = "import sys; open(sys.argv[1], 'w').write('## About Me\\nStaff role.')"
    monkeypatch.setenv("VISUAL", shlex.join([sys.executable, "-c", script]))
    done = askback("profile", "edit")
    assert done.returncode == 0 and "Added the missing section" in done.stderr
    assert load(home).about_me == "Staff role."


def test_config_shows_sets_and_refuses(askback, home, tmp_path):
    assert f"notes      {home / 'notes'}" in askback("config").stdout
    askback("config", "notes", "my notes")
    askback("config", "set", "minutes", "45")
    assert askback("config", "notes").stdout == f"{tmp_path / 'work' / 'my notes'}\n"
    for words in (("minutes", "0"), ("interview", "2001-01-01"), ("interview", "1/2"), ("x", "1")):
        assert askback("config", *words).returncode == 2
    assert load(home).settings.minutes == 45
    askback("config", "minutes", "none")
    assert load(home).settings.minutes == 60
