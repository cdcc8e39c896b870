"""Reading what learners type."""

import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from askback.dialogue.answers import Unreadable, agrees, picks_in, value_in
from askback.dialogue.messages import read_message

OPTIONS = ["The list is sorted.", "Memory is tight.", "Values repeat."]


@pytest.mark.parametrize(
    ("intent", "messages"),
    [
        (
            "stuck",
            ["no idea", "idk", "I'm so lost", "i don’t know", "???", "not sure how to start"],
        ),
        ("hint", ["/hint", "hint please", "can I get a hint?", "help"]),
        (
            "answer",
            ["just tell me", "give me the answer", "show me the code", "what's the answer?"],
        ),
        ("frustrated", ["this is impossible", "I give up", "ugh"]),
        ("to_code", ["skip to the code", "I want to write the code", "let me code it"]),
        ("skip", ["skip", "let's move on", "skip this one please"]),
        ("question", ["can the list be empty?", "what is a heap", "are there duplicates?"]),
        (
            "words",
            [
                "skip the duplicates",
                "is it a stack?",
                "what about sorting first?",
                "not sure, maybe 5",
                "I need the answer to be a list of positions",
                "do a nested loop",
                "we get stuck when the two meet",
                "I don't know the index so I'd loop over everything",
                "can't I just sort it?",
                "I have a solution",
                "write the code with two loops",
                "stop when the sum is the target",
            ],
        ),
        ("code", ["def f(x):\n    return x", "here:\n```py\nclass Solution:\n    pass\n```"]),
    ],
)
def test_intents(intent, messages):
    assert {message: read_message(message).intent for message in messages} == dict.fromkeys(
        messages, intent
    )


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("oh indexes. [1,2]", [1, 2]),
        ("positions 1 and 2", [1, 2]),
        ("(0, 3)", [0, 3]),
        ("[1, 2], [3, 4]", [[1, 2], [3, 4]]),
        ("[[1 2] [3 4]]", [[1, 2], [3, 4]]),
        ("–3", -3),
        ("empty", []),
        ("a, b", ["a", "b"]),
        ("I think 5", 5),
        ("three", 3),
        ("10 - 4 = 6", 6),
        ("6 because 10 - 4", 6),
        ("−2", -2),
        ("1/4", 0.25),
        ("75%", 0.75),
        ("9, [-6]", [9.0, [-6.0]]),
        ("4x1", [4, 1]),
        ("0.33", 1 / 3),
        ("yes", True),
        ("it returns False", False),
        ("it's 'abc'", "abc"),
        ("abc", "abc"),
    ],
)
def test_values(text, value):
    assert agrees(value_in(text, value), value)


@pytest.mark.parametrize(
    ("text", "like"), [("3 or 4", 3), ("true or false", True), ("asdf", 0), ("asdf qwer", [1])]
)
def test_a_hedge_or_nonsense_is_no_answer(text, like):
    with pytest.raises(Unreadable):
        value_in(text, like)


@pytest.mark.parametrize(
    ("text", "picks"),
    [
        ("B", [1]),
        ("2", [1]),
        ("I think c, because of the ties", [2]),
        ("a and c", [0, 2]),
        ("c -> a -> b", [2, 0, 1]),
        ("the second one", [1]),
        ("memory is tight", [1]),
    ],
)
def test_picks(text, picks):
    assert picks_in(text, OPTIONS) == picks


def test_an_article_is_not_a_pick():
    with pytest.raises(Unreadable):
        picks_in("a hash map", OPTIONS)


VALUES = st.recursive(
    st.integers(-999, 999) | st.booleans() | st.text("abc xyz", max_size=5),
    lambda inner: st.lists(inner, max_size=3),
    max_leaves=6,
)


@given(VALUES)
def test_a_value_written_out_is_read_back(value):
    assert agrees(value_in(json.dumps(value), value), value)


@given(st.text(max_size=60), VALUES)
def test_any_text_is_read_or_refused(text, like):
    assert len(read_message(text).code) <= len(text)
    with suppress(Unreadable):
        assert type(value_in(text, like)) is not tuple
    with suppress(Unreadable):
        assert set(picks_in(text, OPTIONS)) <= {0, 1, 2}
