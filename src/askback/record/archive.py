"""What the caps push out of the profile."""

from datetime import date

from askback.record import history, known, markup
from askback.record.sections import Layout, Span, without

_NEW = "# Archive\n\n<!-- What no longer fits in the profile, word for word. -->\n"


def within_caps(profile: str, spared: set[str]) -> tuple[str, list[str]]:
    """The profile cut down to its caps, and the entries that were cut."""
    layout = Layout(profile)
    spans = [*known.over_cap(layout, spared), *history.over_cap(layout)]
    return without(profile, spans), [profile[span.start : span.end] for span in spans]


def with_pieces(archive: str, pieces: list[str], today: date) -> str:
    """A piece that is already there is skipped, so a write that is retried adds it once."""
    held = archive.replace("\r\n", "\n")
    plain = (piece.replace("\r\n", "\n").strip("\n") for piece in pieces)
    if not (fresh := [piece for piece in plain if f"\n{piece}\n" not in held]):
        return archive
    archive = archive or _NEW
    return markup.insert(archive, len(archive), "\n\n".join([f"## Moved on {today}", *fresh]))


def weaknesses(archive: str) -> list[known.Entry]:
    """Oldest first. A bullet in a lesson's observations has no dates, and is left out."""
    entries = known.entries_in(Layout(archive), Span(0, len(archive)))
    return [entry for entry in entries if entry.weakness.first_observed]


def lessons(archive: str) -> list[history.Entry]:
    return history.entries(Layout(archive), Span(0, len(archive)))
