"""Opening a file in the learner's editor."""

from pathlib import Path

import click

from askback.domain.errors import AskbackError


def open_in_editor(path: Path) -> None:
    """Returns when the editor is closed."""
    try:
        click.edit(filename=str(path))
    except click.ClickException as error:
        raise AskbackError(f"{error.message}. Set $EDITOR, or open {path} yourself.") from error
