"""Requests and answers, as people type them and as noise."""

from contextlib import suppress
from random import Random

import pytest

from askback.dialogue.quiz.answers import names_route, with_letters
from askback.domain.errors import AskbackError
from askback.tutor.quiz.request import QuizRequest, only_modifiers

LINES = ("Line 4: `raise ValueError(x)`", "Line 12: `return None`", "Line 15: `return total`")
CALLS = ("`Cart.add` (my shop/cart.py:3)", "`place` (orders.py:9)", "`Mailer.__init__` (m.py:2)")
GATES = ("Benefit: it has none.", "Failure case: no case.", "No open question: something is.")
WORDING = ("“heavy load”", "“etc.”", "“The API”")
PRINCIPLES = ("Open/closed", "Liskov substitution", "Single responsibility")
TESTS = tuple(
    f"`a` (line 2) is {one} and `b` (line 3) is {other}"
    for one in ("true", "false")
    for other in ("true", "false")
)
NOISE = ["level", "lvl", "-", "3", "9" * 5000, "٣", "²", "~", "~\0", "..", "/", "\\", '"', "'", ","]
NOISE += ["shop", "flow", "c++", "@0", "@7", "line", "12", "true", "both", "raises", "`", "\ud800"]
NOISE += ["a", "b", "place", "etc", "İ", "(", "*", "\n", " ", " ", " ", "#", "::", "because"]


def noise(random):
    return "".join(random.choices(NOISE, k=random.randint(0, 8)))


@pytest.mark.parametrize(
    ("options", "answer", "letters"),
    [
        (LINES, "it ends on line 12, because 4 is skipped", "b"),
        (LINES, "I think it raises", "a"),
        (LINES, "returns None", "b"),
        (LINES, "it returns", ""),
        (LINES, "not line 4", ""),
        (LINES, "it does not raise", ""),
        (LINES, "a and 12", ""),
        (CALLS, "place() -> Mailer -> self.add", "b c a"),
        (GATES, "it fails benefit and open questions", "a c"),
        (WORDING, "etc", "b"),
        (WORDING, '"heavy load" and etc.', "a b"),
        (PRINCIPLES, "SRP", "c"),
        (PRINCIPLES, "the open closed principle", "a"),
        (TESTS, "first is true and second is false", "b"),
        (TESTS, "both false", "d"),
    ],
)
def test_an_option_can_be_named_in_place_of_its_letter(options, answer, letters):
    assert with_letters(answer, options) == (letters or answer)


@pytest.mark.parametrize(
    ("answer", "is_route"),
    [
        ("checkout calls place, which calls billing.charge and finally post", False),
        ("checkout calls place, which calls charge, and finally post", True),
        ("1. place() 2. Card::charge()", True),
        ("place calls charge, then charge calls post", True),
        ("charge, place, post", False),
        ("place, refund, charge, post", False),
    ],
)
def test_a_route_can_be_told_in_a_sentence(answer, is_route):
    assert names_route(answer, ("place", "Card.charge", "post")) == is_route


def test_noise_is_left_alone_or_read_as_options_on_offer():
    random = Random(1)
    for _ in range(1500):
        answer = noise(random)
        options = random.choice((LINES, CALLS, GATES, WORDING, PRINCIPLES, TESTS))
        read = with_letters(answer, options)
        assert read == answer or set(read.split()) <= set("abcd"[: len(options)])
        assert not names_route(answer, ("first_step", "second_step", "end"))


def test_a_request_means_the_same_in_any_order_and_spelling(shop):
    random = Random(2)
    wanted = QuizRequest("logic-paths", 4, "passive", "go", "async", ("shop/web.py",))
    spellings = [
        ("flow", "Logic Paths", "logic_paths"),
        ("level 4", "LEVEL=4", "level-4", "lvl4", "level four", "level 4."),
        ("passive", "in passive mode"),
        ("go", "Golang"),
        ("async", "about promises"),
        ("shop/web.py", "./shop/web.py", '"shop\\web.py"', str(shop / "shop/web.py")),
    ]
    for _ in range(200):
        words = [random.choice(each) for each in random.sample(spellings, len(spellings))]
        assert only_modifiers(random.choice((" ", ", ", "\t")).join(words), shop) == wanted


def test_noise_is_refused_or_stays_inside_the_folder(shop):
    random = Random(3)
    for _ in range(1500):
        with suppress(AskbackError):
            request = only_modifiers(noise(random), shop)
            assert request.level in (None, 1, 2, 3, 4, 5)
            assert all((shop / path).resolve().is_relative_to(shop) for path in request.paths)


def test_two_levels_are_refused(shop):
    with pytest.raises(AskbackError, match="level 4"):
        only_modifiers("level 2 level 4", shop)
