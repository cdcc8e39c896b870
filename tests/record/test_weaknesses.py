import pytest
from record.support import ARCHIVE, LEDGER, PROFILE, edit, load, on, sample, send

from askback.domain.gaps import GAPS
from askback.record.labels import tag_of
from askback.record.store import Record, WeaknessUpdate

TIES = ["edge:ties"]


def status_after(home, day, **fields):
    send(home, on(day), **fields)
    (weakness,) = load(home).weaknesses
    return weakness.status


def test_a_weakness_passes_through_every_state_and_relapses(home):
    assert status_after(home, 0, failed=TIES) == "new"
    assert status_after(home, 1, failed=["Ties"]) == "recurring"
    assert status_after(home, 2, clean=TIES) == "recurring"
    assert status_after(home, 3) == "recurring"  # it was not tested
    assert status_after(home, 4, clean=TIES) == "improving"
    assert status_after(home, 5, clean=TIES) == "resolved (short-term)"
    assert not load(home, on(18)).retests_due and load(home, on(19)).retests_due
    assert status_after(home, 29, clean=TIES) == "resolved (short-term)"
    assert status_after(home, 30, clean=TIES) == "resolved (long-term)"
    assert "**ties**" in load(home).profile.partition("### Resolved")[2]
    assert status_after(home, 40, failed=TIES) == "recurring"
    loaded = load(home)
    assert "**ties**" in loaded.profile.partition("### Resolved")[0]
    assert "Last clean streak start: . Sessions since last failure: 0." in loaded.profile
    assert loaded.weaknesses[0].first_observed == on(0) and loaded.weaknesses[0].stalled


def test_a_failure_that_only_the_ledger_saw_holds_off_long_term(home):
    sample("clean", home)
    edit(home / LEDGER, "edge:empty_input; complexity:space", "logic:window_shrink")
    send(home, clean=["window shrink"])
    assert load(home).weaknesses[1].status == "resolved (short-term)"
    send(home, on(28), clean=["window shrink"])
    assert load(home).weaknesses[1].status == "resolved (long-term)"


def test_gaps_are_failures_unless_the_sender_names_its_own(home):
    assert send(home, gaps=("edge:ties", "not a tag")).modified == ("ties",)
    assert send(home, on(1), gaps=("edge:cycles",), failed=["loops"]).modified == ("loops",)


def test_a_given_status_overrides_the_lifecycle(home):
    update = WeaknessUpdate(name="panic", outcome="failed", status="Improving")
    assert status_after(home, 0, weakness_updates=(update,)) == "improving"


def test_a_deleted_entry_comes_back_only_when_seen_afresh(home):
    for day in range(3):
        send(home, on(day), failed=TIES)
    text = (home / PROFILE).read_text()
    edit(home / PROFILE, text[text.index("- **ties**") : text.index("### Resolved")], "")
    send(home, on(3), clean=TIES)
    assert not load(home).weaknesses
    assert status_after(home, 4, failed=TIES) == "new"


def test_caps_move_the_oldest_to_the_archive_and_it_can_return(home):
    for day in range(23):
        send(home, on(day), failed=[f"slip {day}"], observations=f"Lesson {day}.")
    loaded, archived = load(home), (home / ARCHIVE).read_text()
    assert [each.label for each in loaded.weaknesses] == [f"slip {day}" for day in range(3, 23)]
    assert loaded.profile.count("\n### 2026") == 20 and len(loaded.rows) == 23
    for day in range(23):
        for words in (f"Lesson {day}.", f"**slip {day}**"):
            assert (archived if day < 3 else loaded.profile).count(words) == 1
            assert (archived + loaded.profile).count(words) == 1
    send(home, on(30), failed=["slip 0"])
    returned = load(home).weaknesses[-1]
    assert (returned.status, returned.first_observed) == ("recurring", on(0))


def test_resolved_holds_ten(home):
    for day in range(11):
        done = WeaknessUpdate(name=f"old {day}", outcome="failed", status="resolved (long-term)")
        send(home, on(day), weakness_updates=(done,))
    assert len(load(home).weaknesses) == 10 and "**old 0**" in (home / ARCHIVE).read_text()


def test_notes_inside_an_entry_survive_its_changes(home):
    sample("clean", home)
    edit(home / PROFILE, "Status: recurring", "Status: recurring (ask Zoë)\n  - my trick: İ first")
    edit(home / PROFILE, "start: . Sessions", "start: soon. Sessions")
    for day in range(2):
        send(home, on(day), clean=["edge:empty_input"])
    profile = load(home).profile
    assert "Status: improving (ask Zoë)\n  - my trick: İ first\n" in profile
    assert "start: 2026-03-02T09:00 soon. Sessions since last failure: 2." in profile


def test_a_weakness_typed_in_by_hand_is_tracked(home):
    load(home)
    edit(home / PROFILE, "### Resolved", "- just a note\n- **Off-by-one errors**\n\n### Resolved")
    assert status_after(home, 0, failed=["logic:off_by_one"]) == "recurring"
    assert load(home).weaknesses[0].last_failed == on(0)


def test_every_gap_is_found_by_its_label_and_by_its_tag_in_any_case():
    for tag, gap in GAPS.items():
        assert tag_of(gap.label.title()) == tag_of(tag.upper()) == tag


@pytest.mark.parametrize(
    ("label", "tag"),
    [
        ("Empty array handling", "edge:empty_input"),
        ("negative numbers", "edge:negative_values"),
        ("off by one in DP tables", None),
        ("edge cases", None),
        ("nerves", None),
    ],
)
def test_a_label_from_elsewhere_gets_a_tag_only_where_that_is_plain(label, tag):
    assert tag_of(label) == tag


def test_about_me_is_saved_as_text_and_an_earlier_one_is_archived(home):
    assert load(home).first_session and load(home).first_session
    Record(home).save_about_me("Staff role.\n## Session History\nNot really.")
    Record(home).save_about_me("Senior role.")
    loaded = load(home)
    assert loaded.about_me == "Senior role." and not loaded.first_session and not loaded.repairs
    assert "Not really." in (home / ARCHIVE).read_text()
