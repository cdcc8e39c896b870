"""From a statement to the lesson that teaches it."""

from pathlib import Path

from askback.bank import catalog
from askback.domain.errors import AskbackError
from askback.intake.lesson import save_lesson
from askback.intake.statement import Statement
from askback.models.assistant import Assistant


def lesson_for(statement: Statement, text: str, home: Path, model: Assistant | None) -> str:
    """The slug of a lesson on a complete statement that is not in the bank."""
    # The lesson format has no place for a program that reads its input.
    if model and statement.style != "stdin" and statement.slug not in catalog.folders():
        from askback.tutor.outside.authored import written_by

        examples = [(each.input, each.output) for each in statement.examples]
        try:
            if written_by(model, statement.slug, text, examples):
                return statement.slug
        except AskbackError as error:
            model.notice(str(error))
    return save_lesson(statement, home)
