"""`askback learn`, `recall`, `resume`, and requests in plain words."""

import sys
from collections.abc import Iterator
from pathlib import Path

import click

from askback.bank.catalog import cards
from askback.cli.converse import converse
from askback.cli.main import home_option, model_option
from askback.dialogue.asides import COMMANDS
from askback.domain.errors import AskbackError
from askback.domain.home import home_folder
from askback.tutor.front import Tutor
from askback.tutor.routing import Goal
from askback.tutor.setting import Setting

_seed_option = click.option("--seed", type=int, help="Ask the same questions every time.")


@click.command("ask", hidden=True)
@click.argument("words", nargs=-1)
@_seed_option
@model_option
@home_option
def ask_command(words: tuple[str, ...], seed: int | None = None, model: str | None = None) -> None:
    """A request in plain words."""
    _talk(words, None, seed, model)


@click.command("learn")
@click.argument("problem", nargs=-1, required=True)
@_seed_option
@model_option
@home_option
def learn_command(problem: tuple[str, ...], seed: int | None, model: str | None) -> None:
    """A lesson on PROBLEM: its name, LeetCode number or URL."""
    _talk(problem, "learning", seed, model)


@click.command("recall")
@click.argument("problem", nargs=-1)
@_seed_option
@model_option
@home_option
def recall_command(problem: tuple[str, ...], seed: int | None, model: str | None) -> None:
    """A mock interview on PROBLEM, or on one picked for you."""
    _talk(problem, "recall", seed, model)


@click.command("resume")
@model_option
@home_option
def resume_command(model: str | None) -> None:
    """Carry on with the unfinished lesson."""
    _talk((), "resume", None, model)


def _talk(words: tuple[str, ...], goal: Goal | None, seed: int | None, model: str | None) -> None:
    model = model or click.get_current_context().find_root().params["model"]
    edit = _edit if sys.stdin.isatty() else None
    setting = Setting(home_folder(), Path.cwd(), seed=seed, edit=edit, model=model)
    converse(Tutor(setting, " ".join(words), goal), COMMANDS, _titles())


def _titles() -> Iterator[str]:
    yield from (card.title for card in cards())


def _edit(path: Path) -> None:
    try:
        click.edit(filename=str(path))
    except click.ClickException as error:
        raise AskbackError(f"{error.message}. Set $EDITOR, or open {path} yourself.") from error
