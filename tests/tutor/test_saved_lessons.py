"""`saved/` holds unfinished lessons as earlier releases stored them. Never write those again."""

import shutil
from pathlib import Path

import pytest
from learners import Talk, strong

from askback.record.store import Record


@pytest.mark.parametrize("saved", sorted(Path(__file__).with_name("saved").iterdir()))
def test_a_lesson_paused_before_an_upgrade_is_finished_after_it(home, saved):
    (home / "sessions").mkdir(parents=True)
    shutil.copy(saved, home / "sessions")
    talk = Talk(home, "resume")
    slug = talk.state.slug
    assert talk.state.evidence.passing_code
    talk.play(strong)
    (row,) = Record(home).load(talk.clock()).rows
    assert (row.problem, row.verdict) in ((slug, "solved_independently"), (slug, "strong_pass"))
