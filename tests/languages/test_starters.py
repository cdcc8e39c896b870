"""Starters compile, run and fail. `EVERY_STARTER=1` tries all 150, not only one of each type."""

import os

import pytest
from languages.support import needs

from askback.bank.catalog import cards, open_lesson
from askback.domain.languages import PYTHON, TITLES
from askback.judge.lab import Lab
from askback.judge.languages.problem import problem_of, why_python_only

LESSONS = [open_lesson(card.slug) for card in cards() if card.number]
LANGUAGES = [pytest.param(each, marks=needs(each)) for each in TITLES if each != PYTHON]


def features(lesson):
    """All that the text of a starter or a driver turns on."""
    problem = problem_of(lesson)
    found = {problem.style, ("in place", bool(problem.in_place), problem.node)}
    for method in problem.methods:
        found.add(("gives", method.returns, method.name in problem.lists))
        found |= {("takes", each.type, each.name in problem.lists) for each in method.parameters}
    return found


def covering():
    wanted = {lesson.slug: features(lesson) for lesson in LESSONS}
    while any(wanted.values()):
        slug = max(wanted, key=lambda each: len(wanted[each]))
        yield slug
        wanted = {each: left - wanted[slug] for each, left in wanted.items()}


def test_all_150_can_be_written_in_any_language():
    assert len(LESSONS) == 150
    assert [lesson.slug for lesson in LESSONS if why_python_only(lesson)] == []


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    "slug", [each.slug for each in LESSONS] if os.environ.get("EVERY_STARTER") else [*covering()]
)
def test_a_starter_compiles_and_fails(slug, language):
    with Lab(open_lesson(slug)) as lab:
        # With a comment it is no longer known for the starter, and has to fail on its merits.
        judgement = lab.judge(lab.starter(language) + "// mine\n", language, explain=False)
    assert judgement.verdict == "wrong_answer", judgement
    assert judgement.counterexample
