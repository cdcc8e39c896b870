"""A weakness, and its course from new to resolved."""

from datetime import datetime, timedelta
from typing import Literal, get_args

from msgspec import Struct
from msgspec.structs import replace

from askback.record.labels import key_of, tag_of
from askback.record.ledger import Row
from askback.record.markup import one_line

Status = Literal["new", "recurring", "improving", "resolved (short-term)", "resolved (long-term)"]
STATUSES: tuple[Status, ...] = get_args(Status)
SHORT_TERM: Status = "resolved (short-term)"
LONG_TERM: Status = "resolved (long-term)"
RETEST_AFTER = timedelta(days=14)
_HOLDS_FOR = timedelta(weeks=4)
_STALLED_AT = 3  # lessons that showed it


class Weakness(Struct, frozen=True):
    label: str
    description: str = ""
    first_observed: datetime | None = None
    last_tested: datetime | None = None
    last_failed: datetime | None = None
    streak_start: datetime | None = None
    clean_lessons: int = 0
    status: Status = "new"
    stalled: bool = False  # worked out from the ledger, never written down

    @property
    def tag(self) -> str | None:
        return tag_of(self.label)

    @property
    def key(self) -> str:
        return key_of(self.label)

    @property
    def last_seen(self) -> datetime:
        return self.last_tested or self.last_failed or self.first_observed or datetime.min


def named(name: str, weaknesses: list[Weakness]) -> Weakness | None:
    """The one with that very label, or else the first that means the same."""
    name = one_line(name)
    same = [each for each in weaknesses if each.key == key_of(name)]
    return min(same, key=lambda each: each.label.casefold() != name.casefold(), default=None)


def read_status(text: str) -> Status | None:
    lowered = text.lower()
    if "resolved" in lowered:
        return LONG_TERM if "long" in lowered else SHORT_TERM
    return next((status for status in STATUSES if status == lowered.strip()), None)


def failures(rows: list[Row]) -> dict[str, list[Row]]:
    """The lessons that showed each gap, by the gap's key."""
    keys = {gaps: set(map(key_of, gaps)) for gaps in {row.gaps for row in rows}}
    found: dict[str, list[Row]] = {}
    for row in rows:
        for key in keys[row.gaps]:
            found.setdefault(key, []).append(row)
    return found


def with_stall(weakness: Weakness, failed_in: list[Row]) -> Weakness:
    if weakness.status != "recurring" or weakness.clean_lessons or len(failed_in) < _STALLED_AT:
        return weakness
    since = (weakness.first_observed or datetime.min).date()
    return replace(weakness, stalled=failed_in[-_STALLED_AT].when.date() >= since)


def retest_due(weakness: Weakness, now: datetime) -> bool:
    idle = now.date() - weakness.last_seen.date()
    return weakness.status == SHORT_TERM and idle >= RETEST_AFTER


def first_seen(label: str, description: str, when: datetime) -> Weakness:
    return Weakness(label, description, when, when, when)


def after_failure(weakness: Weakness, when: datetime) -> Weakness:
    return replace(
        weakness,
        last_tested=max(when, weakness.last_seen),
        last_failed=max(when, weakness.last_failed or when),
        streak_start=None,
        clean_lessons=0,
        status="recurring",
    )


def after_clean(weakness: Weakness, when: datetime, failed_in: list[Row]) -> Weakness:
    if weakness.last_failed and when < weakness.last_failed:
        return weakness  # a lesson that arrives late cannot outweigh a newer failure
    start, tested = weakness.streak_start or when, max(when, weakness.last_seen)
    if any(start < row.when < tested for row in failed_in):
        start = tested  # the ledger saw a failure that the profile did not
    clean = weakness.clean_lessons + 1
    earned: Status = SHORT_TERM if clean >= 3 else "improving" if clean == 2 else "new"
    status = max(weakness.status, earned, key=STATUSES.index)
    if status == SHORT_TERM and tested.date() - start.date() >= _HOLDS_FOR:
        status = LONG_TERM
    return replace(
        weakness, last_tested=tested, streak_start=start, clean_lessons=clean, status=status
    )
