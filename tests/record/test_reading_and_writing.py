import json
import re
import tempfile
from datetime import datetime
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace
from record.support import LEDGER, PROFILE, SAMPLES, edit, load, on, result, sample, send, texts

from askback.record import history, known, ledger
from askback.record.markup import one_line, read_time
from askback.record.sections import Layout, with_sections
from askback.record.store import WeaknessUpdate

PIECES = [
    *(
        "|",
        "\\",
        "\n",
        "\r\n",
        "\r",
        "\u2028",
        "\x85",
        " ",
        "é",
        "İ",
        "*",
        "**",
        "-",
        "—",
        ";",
        "x",
    ),
    *("\n## About Me\n", "\n## Session History\n", "\n### Resolved\n", "<!--", "-->", "\n```\n"),
    *("\n### 2030-01-01T00:00 | fake | recall | pass\n", "\n- **fake** — entry", "\n---\n"),
    *("Status: improving", "\nGaps: edge:ties", "Last tested: 2030-01-01", "\n=== END ==="),
]
awkward = st.lists(st.sampled_from(PIECES), max_size=8).map("".join)
named = awkward.filter(one_line)
CLEAN = {name: data.decode() for name, data in texts(SAMPLES / "clean").items()}


def test_clean_and_hand_edited_give_the_same_progress(askback, tmp_path):
    clean, edited = (
        askback("progress", "--json", "--home", sample(name, tmp_path / name))
        for name in ("clean", "hand-edited")
    )
    figures = json.loads(clean.stdout)
    assert figures == json.loads(edited.stdout)
    assert (figures["lessons"], figures["problems"], figures["verdicts"]["pass"]) == (5, 4, 2)
    assert figures["retests_due"] == ["window shrink"] and len(figures["next_steps"]) == 3
    assert figures["patterns_idle"] == ["sliding_window", "hash_map"]


def test_a_write_back_changes_only_values_and_adds_only_lines(home):
    before = texts(sample("hand-edited", home))
    send(home, failed=["edge:empty_input"], observations="Two\nlines.")
    row = "| 2026-03-02T09:00 | manual | two-sum | hash_map | recall | pass | edge:empty_input |"
    assert re.fullmatch(
        re.escape(before[LEDGER] + f"\r\n{row} ".encode()) + rb"(\S+) \|\r\n", texts(home)[LEDGER]
    )
    entry = (
        "### 2026-03-02T09:00 | two-sum | recall | pass\r\nGaps: edge:empty_input\r\n"
        f"Review: {load(home).rows[-1].review_due}\r\n---\r\nTwo\r\nlines.\r\n\r\n"
    )
    assert texts(home)[PROFILE] == before[PROFILE].replace(
        b"tested: 2026-02-19T14:30. Last failed: 2026-02-19T14:30",
        b"tested: 2026-03-02T09:00. Last failed: 2026-03-02T09:00",
    ).replace(b"### 2026-02-19", entry.encode() + b"### 2026-02-19")


@settings(max_examples=120)
@given(
    problem=named, session=named, label=named, words=awkward, start=st.sampled_from(["", "edited"])
)
def test_anyones_text_stays_text(problem, session, label, words, start):
    with tempfile.TemporaryDirectory() as folder:
        home = sample("hand-edited", Path(folder)) if start else Path(folder)
        before = load(home)
        fields = {"problem": problem, "session_id": session, "observations": words}
        for day in range(2):
            update = WeaknessUpdate(name=f"my{label}", description=words, outcome="failed")
            send(home, on(day), weakness_updates=(update,), **fields)
        assert send(home, **fields).repeat
        after = load(home)
    assert not after.problems and not after.repairs and after.about_me == before.about_me
    assert after.rows[:-2] == before.rows and after.weaknesses[:-1] == before.weaknesses
    assert (after.rows[-1].name, after.rows[-1].session_id) == (
        one_line(problem),
        one_line(session),
    )
    mine = after.weaknesses[-1]
    assert (mine.label, mine.status, mine.last_tested) == (
        one_line(f"my{label}"),
        "recurring",
        on(1),
    )
    old, new = (history.entries(Layout(each.profile)) for each in (before, after))
    assert [each.row.sitting for each in new] == [
        row.sitting for row in (after.rows[-1], after.rows[-2], *(each.row for each in old))
    ]


@settings(max_examples=120)
@given(st.lists(st.tuples(st.integers(0, 40), awkward), max_size=4))
def test_whatever_the_learner_adds_to_the_profile_survives_in_order(additions):
    lines = CLEAN[PROFILE].splitlines(keepends=True)
    for place, text in additions:
        lines.insert(place, f"{text}\n")
    typed = "".join(lines).encode()
    with tempfile.TemporaryDirectory() as folder:
        home = sample("clean", Path(folder))
        (home / PROFILE).write_bytes(typed)
        send(home, failed=["edge:ties"])
        loaded, written = load(home), iter((home / PROFILE).read_bytes())
    assert all(byte in written for byte in typed)
    assert "ties" in [each.label for each in loaded.weaknesses] and not loaded.repairs
    assert on(0) in [each.row.when for each in history.entries(Layout(loaded.profile))]


HAND_EDITS = [
    lambda text: text.replace("—", "-"),
    lambda text: text.replace(" | ", "   |  "),
    lambda text: text.replace(" | ", "|"),
    lambda text: re.sub(r"T(\d\d:\d\d)", r" \1:27", text),
    lambda text: re.sub(r"recall|pass|learning|recurring|Known \w+|Status", _upper, text),
    lambda text: text.replace("two-sum", "1. Two Sum").replace("hash_map", "Hash Map"),
    lambda text: text.replace("\n", " \n"),
    lambda text: text.replace("\n  ", "\n\t"),
    lambda text: text.replace("\n- ", "\n* "),
    lambda text: text.replace("\n| 2026", "\n\n| 2026"),
    lambda text: text.rstrip(),
]


def _upper(found):
    return found[0].upper()


def meaning(files):
    book, layout = ledger.read_ledger(files[LEDGER]), Layout(files[PROFILE])
    rows = [*book.rows, *(entry.row for entry in history.entries(layout))]
    weaknesses = [entry.weakness for entry in known.entries(layout)]
    missing = with_sections(files[PROFILE])[1]
    return [replace(row, name="") for row in rows], book.unreadable, weaknesses, missing


@given(
    st.lists(st.sampled_from(HAND_EDITS), unique=True),
    st.sampled_from(["\n", "\r\n", "\r"]),
    st.sampled_from(["", "\ufeff"]),
    st.permutations(range(4, 9)),
)
def test_files_edited_by_hand_read_the_same(edits, line_end, bom, order):
    lines = CLEAN[LEDGER].splitlines(keepends=True)
    files = CLEAN | {LEDGER: "".join(lines[place] for place in (0, 1, 2, 3, *order))}
    for change in (*edits, lambda text: bom + text.replace("\n", line_end)):
        files = {name: change(text) for name, text in files.items()}
    assert meaning(files) == meaning(CLEAN)


@given(awkward)
def test_a_row_can_be_appended_to_any_ledger(text):
    row = result(review_due="2026-03-05").row
    written = ledger.with_rows(ledger.read_ledger(text), [row])
    assert written.startswith(text) and ledger.read_ledger(written).rows == [row]


def test_rearranged_columns_are_read_and_written_by_name(home):
    home.mkdir()
    header = "|Notes|Problem|Timestamp|Session ID|Pattern|Mode|Verdict|Gaps|Review Due|"
    (home / LEDGER).write_text(
        f"{header}\n| fun | 3sum | 2026-01-01 | a | x | recall | pass | | |\n"
    )
    send(home)
    assert "\n|  | two-sum | 2026-03-02T09:00 | manual |" in (home / LEDGER).read_text()
    assert [row.problem for row in load(home).rows] == ["3sum", "two-sum"]


def test_headings_in_code_or_comments_are_not_sections(home):
    decoys = "```\n## Session History\n```\n<!--\n## Known Weaknesses\n-->\n"
    edit(sample("clean", home) / PROFILE, "Backend", f"{decoys}Backend")
    send(home)
    loaded = load(home)
    assert len(loaded.weaknesses) == 2 and f"{decoys}Backend" in loaded.profile


@pytest.mark.parametrize(
    ("text", "when"),
    [
        ("2026/3/2 9:05 PM", datetime(2026, 3, 2, 21, 5)),
        ("2026-03-02T09:05:59.5", datetime(2026, 3, 2, 9, 5)),
        ("03/02/2026", None),
        ("2026-02-30", None),
        ("9999-12-31", None),
    ],
)
def test_times(text, when):
    assert read_time(text) == when
