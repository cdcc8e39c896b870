"""The front door's answers that start no lesson: the greeting, and news of the record."""

from datetime import date, datetime
from pathlib import Path

from askback.domain.turn import Block, Heading, Text
from askback.domain.values import counted
from askback.record.settings import save_changes
from askback.record.store import Loaded
from askback.tutor import planning
from askback.tutor.progress import progress_blocks
from askback.tutor.routing import Goal

EXAMPLES = "“teach me two sum”, “mock interview”, “a medium graph problem”, “how am I doing”"


def hello(loaded: Loaded, today: date) -> list[Block]:
    days, lines = loaded.settings.days_left(today), ["Welcome back."]
    if not loaded.rows:
        lines = ["I teach by asking, and I run whatever code you write."]
    if loaded.reviews_due:
        lines.append(f"Due today: {counted(len(loaded.reviews_due), 'review')}.")
    if days is not None:
        lines.append(f"Your interview is {_in(days)}.")
    elif len(loaded.rows) < 3:
        lines.append(
            "If you have a date, say “my interview is in 4 weeks”, and I will plan for it."
        )
    notices = [Text(each, "aside") for each in (*loaded.repairs, *loaded.problems)]
    return [Heading("askback"), *notices, Text(" ".join(lines))]


def report(goal: Goal, loaded: Loaded, home: Path, now: datetime) -> list[Block]:
    settings = loaded.settings
    if goal == "plan":
        return planning.plan_blocks(planning.plan(loaded, settings, now), settings)
    if goal == "next":
        return planning.next_blocks(loaded, settings, now)
    if goal == "notes":
        folder = settings.notes_folder(home)
        if names := sorted(path.stem for path in folder.glob("*.md")):
            return [Text(f"Your notes are in {folder}: {planning.listed(names, most=20)}.")]
        return [Text("You have no notes yet. I offer them at the end of each lesson.")]
    offer = Text("If any of that is off, `askback profile edit` opens your profile.", "aside")
    return [*progress_blocks(loaded, settings, now), offer]


def change_plans(home: Path, changes: dict[str, str], today: date) -> Text:
    settings = save_changes(home, changes, today)
    days, said = settings.days_left(today), []
    if "interview" in changes:
        day = settings.interview
        said.append(
            "The interview is off your plan."
            if days is None
            else f"Saved: your interview is on {day:%A %d %B}, {_in(days)}."
        )
    said.append(f"I will plan for {settings.minutes} minutes a day.")
    if "minutes" not in changes:
        said.append("“90 minutes a day” changes that, and “plan” shows the days ahead.")
    return Text(" ".join(said))


def _in(days: int) -> str:
    return {0: "today", 1: "tomorrow"}.get(days, f"in {days} days")
