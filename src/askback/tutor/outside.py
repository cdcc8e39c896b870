"""From a statement to the lesson that teaches it."""

from askback.intake.lesson import save_lesson
from askback.intake.statement import Statement
from askback.tutor.setting import Setting


def lesson_for(statement: Statement, setting: Setting) -> str:
    """The slug of a lesson on a complete statement that is not in the bank."""
    return save_lesson(statement, setting.home)
