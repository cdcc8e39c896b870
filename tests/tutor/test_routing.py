import pytest
from hypothesis import given
from hypothesis import strategies as st
from learners import Talk, strong

from askback.domain.errors import AskbackError
from askback.tutor.routing import read_request


@pytest.mark.parametrize(
    ("words", "goal", "subject"),
    [
        ("two sum", "learning", "two sum"),
        ("Teach me Two Sum, please!", "learning", "Two Sum"),
        ("can you walk me through word break?", "learning", "word break"),
        ("help me understand the LRU cache", "learning", "the LRU cache"),
        ("how to solve 3sum", "learning", "3sum"),
        ("break down word break", "learning", "word break"),
        ("implement Adam optimizer", "learning", "Adam optimizer"),
        ("explain how a hash table works", "learning", "a hash table"),
        ("quiz me on LRU cache", "recall", "LRU cache"),
        ("test my recall of two sum", "recall", "two sum"),
        ("drill me on 3sum", "recall", "3sum"),
        ("simulate an interview", "recall", ""),
        ("give me a mock interview on word break", "recall", "word break"),
        ("two sum in recall mode", "recall", "two sum"),
        ("I know this problem: two sum", "recall", "two sum"),
        ("I’ve done two sum before", "seen before", "two sum"),
        ("two sum, I remember this one", "seen before", "two sum"),
        ("I've done it before but teach me two sum", "learning", "two sum"),
        ("I already know the solution to two sum", "knows it", "two sum"),
        ("refresh my memory on two sum", "review", "two sum"),
        ("how am I doing?", "progress", ""),
        ("what are my weaknesses", "progress", ""),
        ("teach me logic-paths level 4", "learning", "logic-paths level 4"),
    ],
)
def test_requests(words, goal, subject):
    assert read_request(words) == (goal, subject)


@given(st.text(max_size=80))
def test_any_words_are_some_request(words):
    assert len(read_request(words).subject) <= len(words)


@pytest.mark.parametrize(
    "name", ["1", "two-sum", "tow sum", "https://leetcode.com/problems/two-sum/", "1. Two Sum"]
)
def test_a_problem_by_any_of_its_names(home, name):
    assert Talk(home, f"teach me {name}").state.slug == "two-sum"


def test_a_name_that_fits_several_gets_a_list(home):
    talk = Talk(home, "teach me linked")
    assert "Linked List Cycle" in talk.last
    talk.say("linked list cycle")
    assert talk.state.slug == "linked-list-cycle"


def test_a_name_that_fits_none_gets_the_nearest(home):
    talk = Talk(home, "teach me two summits of fog")
    assert "Two Sum" in talk.last and "Paste its statement" in talk.last
    with pytest.raises(AskbackError, match=r"no problem called.*nearest"):
        talk.tutor.pause()


def test_the_greeting_offers_the_unfinished_lesson(home):
    question = Talk(home, "two sum").play_to(strong, "brute").task.question[0].text
    talk = Talk(home, "")
    assert "Carry on with Two Sum" in talk.last
    assert question in talk.say("a")
