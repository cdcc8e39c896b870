"""`askback profile`: load the record, write a lesson back, or edit it."""

import gc
import os
import sys
from datetime import date, datetime
from uuid import uuid4

import click

from askback.cli.main import home_option
from askback.domain.errors import AskbackError
from askback.domain.home import home_folder
from askback.record.markup import stamp
from askback.record.result import LARGEST, read_result
from askback.record.store import Loaded, Record
from askback.record.weakness import Weakness

_FIRST_SESSION = (
    "[FIRST SESSION] About Me is empty. At the end of this lesson, draft it from what you saw, "
    "and save it once the learner has confirmed it."
)


@click.group("profile")
@home_option
def profile_command() -> None:
    """Load, update or edit your record."""


@profile_command.command()
@home_option
def load() -> None:
    """Repair the record if need be, then print it with what is due."""
    now = datetime.now()
    loaded = Record(home_folder()).load(now)
    blocks = {
        "SESSION METADATA": [f"Session ID: {uuid4()}", f"Session Timestamp: {stamp(now)}"],
        "LEARNER PROFILE": loaded.profile.lstrip("\ufeff").rstrip().splitlines(),
        "RETEST SUGGESTIONS": [_retest(weakness, now.date()) for weakness in loaded.retests_due],
        "REPAIRS": [f"- {line}" for line in (*loaded.repairs, *loaded.problems)],
        "REVIEWS DUE": [f"- {review.problem} (due {review.due})" for review in loaded.reviews_due],
    }
    parts = [
        "\n".join([f"=== {name} ===", *(lines or ["None"]), f"=== END {name} ==="])
        for name, lines in blocks.items()
    ]
    # Programs read this, so it is UTF-8 whatever the console's code page.
    click.echo("\n\n".join([*parts, _FIRST_SESSION] if loaded.just_made else parts).encode())
    gc.freeze()  # spares the exit a last sweep, which is a tenth of this command's time


@profile_command.command("write-back")
@home_option
def write_back() -> None:
    """Record a lesson's result, read as JSON from standard input."""
    data = b"" if sys.stdin.isatty() else sys.stdin.buffer.read(LARGEST + 1)
    if not data.strip():
        raise AskbackError("Pipe in the lesson's result: askback profile write-back < result.json")
    written = Record(home_folder()).write_back(read_result(data), datetime.now())
    click.echo("Write-back complete.")
    if written.repeat:
        click.echo("- Ledger: 0 rows appended (this lesson was already recorded)")
        click.echo("- Profile: unchanged, 0 weakness(es) modified")
    else:
        modified = len(written.modified)
        click.echo("- Ledger: 1 row appended")
        click.echo(f"- Profile: Session history updated, {modified} weakness(es) modified")


@profile_command.command()
@home_option
def edit() -> None:
    """Open the profile in your editor ($VISUAL or $EDITOR)."""
    edit_profile()


def edit_profile() -> None:
    record = Record(home_folder())
    load_and_tell(record, datetime.now())
    path = record.folder.profile
    if not sys.stdin.isatty() and not {"VISUAL", "EDITOR"} & os.environ.keys():
        raise AskbackError(f"There is no terminal and no $EDITOR. Your profile is {path}")
    try:
        click.edit(filename=str(path))
    except click.ClickException as error:
        raise AskbackError(f"{error.message}. Set $EDITOR, or open {path} yourself.") from error
    load_and_tell(record, datetime.now())
    click.echo(f"Your profile is {path}", err=True)


def load_and_tell(record: Record, now: datetime) -> Loaded:
    loaded = record.load(now)
    for line in (*loaded.repairs, *loaded.problems):
        click.echo(line, err=True)
    return loaded


def _retest(weakness: Weakness, today: date) -> str:
    if weakness.last_seen == datetime.min:
        return f"- {weakness.label} (never tested)"
    day = weakness.last_seen.date()
    return f"- {weakness.label} (last tested {day}, {(today - day).days // 7} weeks ago)"
