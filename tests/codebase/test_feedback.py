"""A model's feedback in the quiz, from a server on loopback."""

import pytest
from model_server import ModelServer

ROUND = "it takes an order\n/skip\n/skip\n/skip\n/end\n"


@pytest.fixture
def server():
    with ModelServer(say=lambda prompt: "You left out the guard.") as running:
        yield running


def remote(server):
    """A name that ends in "cloud" counts as remote, wherever its server is."""
    return server.choice("ollama").replace("tiny", "tiny-cloud")


def quiz(askback, model, typed):
    result = askback("repo", "level 1", "--no-track", "--seed", "1", "--model", model, stdin=typed)
    assert result.returncode == 0
    return " ".join(result.stdout.split())


def test_feedback_is_marked_and_never_scored(shop, askback, server):
    out = quiz(askback, server.choice(), ROUND)
    assert "Allow it" not in out
    assert "not scored): You left out the guard. Round missed." in out
    assert "used 10 tokens in and 3 out" in out
    [(_, sent)] = server.requests
    assert "it takes an order" in sent and "def " in sent


def test_nothing_is_sent_before_the_round_is_settled(shop, askback, server):
    quiz(askback, server.choice(), "it takes an order\n/end\n")
    assert not server.requests


def test_a_yes_is_remembered_for_that_folder_alone(shop, askback, server, monkeypatch):
    assert "You left out" in quiz(askback, remote(server), "yes\n" + ROUND)
    again = quiz(askback, remote(server), ROUND)
    assert "You left out" in again and "Allow it" not in again
    monkeypatch.chdir("shop")
    assert "Allow it" in quiz(askback, remote(server), "")


@pytest.mark.parametrize(
    ("reply", "asks_again"), [("no\n", False), ("please don't\nok but not all of it\n", True)]
)
def test_without_a_yes_nothing_is_sent(shop, askback, server, reply, asks_again):
    assert "Round missed" in quiz(askback, remote(server), reply + ROUND)
    assert ("Allow it" in quiz(askback, remote(server), ROUND)) == asks_again
    assert not server.requests


def test_the_quiz_outlasts_its_model(shop, askback, server):
    server.fault = 500
    out = quiz(askback, server.choice(), ROUND)
    assert "Going on without the model" in out and "Summary" in out


def test_plain_words_reach_the_model_too(shop, askback, server):
    askback("--model", server.choice(), "teach", "me", "level", "1", stdin="no\n" + ROUND)
    assert len(server.requests) == 1
