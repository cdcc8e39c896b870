"""Whatever a learner types, in whatever order: no crash, no dead end, no spoiler, one record."""

import os
from random import Random

import pytest
from learners import Talk, code_of, lost, mistaken, strong

from askback.bank.catalog import open_lesson
from askback.bank.mentions import spoilers_in
from askback.record.store import Record
from askback.tutor.front import Tutor
from askback.tutor.setting import Setting

SLUGS = ["two-sum", "valid-parentheses", "lru-cache", "binary-heap", "softmax", "rotate-image"]
OPENINGS = ["teach me {}", "teach me {}", "quiz me on {}", "I already know the solution to {}"]
LINES = [
    *("/hint", "/skip", "/answer", "/trace", "/test", "/test 1", "/notes", "/help", "/run", "/x"),
    *("no idea", "ugh", "walk me through it", "skip to the code", "yes", "no", "a", "b", "3", "[]"),
    *("can it be empty?", "why?", "O(n)", "union find", "def f(:", "def f(): pass", "quiz me"),
]


@pytest.mark.parametrize("seed", range(int(os.environ.get("RANDOM_TALKS", 12))))
def test_a_random_conversation(home, tmp_path, seed):
    rng = Random(seed)
    lesson = open_lesson(rng.choice(SLUGS))
    functions = [each.function for each in (*lesson.approaches, *lesson.mistakes)]
    talk = Talk(home, rng.choice(OPENINGS).format(lesson.slug), seed=seed)

    def erratic(talk):
        state = talk.state
        assert state.unlocked or not spoilers_in(lesson, talk.last, state.earned)
        assert talk.turns[-1].blocks, talk.messages
        roll = rng.random()
        if roll < 0.05:  # as if the process had been killed
            talk.tutor.pause()
            talk.tutor = Tutor(Setting(home, tmp_path / "work", talk.clock), goal="resume")
            assert talk.tutor.opening().expects == talk.turns[-1].expects
        if roll < 0.1:
            return code_of(lesson.slug, rng.choice(functions))
        return rng.choice(LINES) if roll < 0.6 else rng.choice([strong, lost, mistaken])(talk)

    talk.play(erratic)
    assert len(Record(home).load(talk.clock()).rows) == 1
