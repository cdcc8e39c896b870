import json
from datetime import datetime

import pytest


@pytest.fixture
def rows(askback):
    def listed(*flags):
        done = askback("problems", "--json", *flags)
        assert done.returncode == 0, done.stderr
        return {row["slug"]: row for row in json.loads(done.stdout)}

    return listed


def test_filters_combine_and_forgive_spelling(rows):
    found = rows("--list", "Blind 75", "--technique", "hash-map", "--kind", "algorithm")
    expected = {"title": "Two Sum", "kind": "algorithm", "difficulty": "easy", "status": "new"}
    assert found["two-sum"].items() >= expected.items()
    assert not {"linked-list-cycle", "lru-cache"} & set(found)


def test_status_comes_from_the_record(rows, home):
    now = f"{datetime.now():%Y-%m-%dT%H:%M}"
    home.mkdir()
    (home / "leetcode-teacher-ledger.md").write_text(
        "| Timestamp | Session ID | Problem | Pattern | Mode | Verdict | Gaps | Review Due |\n"
        "|---|---|---|---|---|---|---|---|\n"
        "| 2020-01-01T10:00 | a | two-sum | hash_map | recall | pass | none | 2020-01-04 |\n"
        f"| {now} | b | lru-cache | design | recall | needs_work | none | 2999-01-01 |\n"
    )
    assert list(rows("--status", "due")) == list(rows("--status", "solved")) == ["two-sum"]
    assert list(rows("--status", "attempted")) == ["lru-cache"]


def test_the_table_does_not_give_techniques_away(askback):
    table = askback("problems").stdout
    assert "Two Sum" in table
    assert "hash_map" not in table


def test_an_unknown_filter_lists_the_real_ones(askback):
    done = askback("problems", "--list", "top10")
    assert done.returncode == 2
    assert "blind75" in done.stderr
