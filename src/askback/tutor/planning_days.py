"""Choosing a day's lessons, and the days after it."""

from collections import Counter
from collections.abc import Callable, Iterator
from datetime import date, datetime, time
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from askback.bank.lesson import Card
from askback.domain.gaps import GAPS
from askback.record import schedule
from askback.record.ledger import Row
from askback.record.settings import Settings
from askback.record.store import Loaded
from askback.record.weakness import RETEST_AFTER, SHORT_TERM, Weakness, failures
from askback.tutor.planning_shelf import Shelf, pattern, tests_gap, track

Mode = Literal["learning", "recall"]
Kind = Literal["review", "retest", "solved", "new"]

_LEVELS = {"easy": 0, "medium": 1, "hard": 2}
_MINUTES = {"learning": (20, 30, 45), "recall": (10, 15, 25)}  # by level
# Days that a weakness rests between tests, most pressing first.
_RESTS = {SHORT_TERM: RETEST_AFTER.days, "recurring": 1, "improving": 3, "new": 3}
_FRESH_DAYS = 3  # a problem this recent would test memory, not the weakness
_BACKLOG_DAYS = 2  # with more days' worth of reviews than this, new problems wait
_REVIEW_ONLY_DAYS = 2  # before an interview
_EASY_ENOUGH = 2  # problems passed in a pattern, after which its easy ones give way


class Item(Struct, frozen=True):
    slug: str
    title: str
    mode: Mode
    reason: str  # never names a new problem's technique
    kind: Kind
    minutes: int
    gap: str | None = None  # for a retest: the tag to probe
    weakness: str | None = None  # and its label in the profile


class Planner:
    """`day` gives a queue; `assume_passed` moves on as if it had been done."""

    def __init__(self, loaded: Loaded, settings: Settings, today: date) -> None:
        self.shelf, self.settings = Shelf(), settings
        self.rows = self.shelf.aligned(loaded.rows)
        self.attempts = schedule.by_problem(self.rows)
        self.upcoming = {
            review.problem: review
            for review in schedule.reviews(self.rows, settings.interview, today)
        }
        cards = self.shelf.cards
        self.solved = [name for name in loaded.solved_elsewhere if name in cards]
        self.tracks = self.shelf.tracks(self.rows)
        self._weaknesses = [each for each in loaded.weaknesses if each.status in _RESTS]
        self._tested = {each.label: each.last_seen.date() for each in self._weaknesses}
        self._failures = failures(self.rows)
        self._previous = self.rows[-1].pattern if self.rows else ""
        self._passed = {row.problem for row in self.rows if schedule.rating(row) > schedule.AGAIN}
        self._passed.update(self.solved)
        self._elsewhere = {row.pattern for row in self.rows if row.problem in self._passed}
        self._taught = {pattern(card) for card in cards.values() if track(card) in self.tracks}

    def day(self, day: date) -> list[Item]:
        """One review, one retest and one new problem where they fit; then reviews come first."""
        left = self.settings.minutes - self.minutes_done(day)
        reviews, fresh = self._reviews(day), self.new_problems()
        new = fresh if self._room_for_new(day, reviews) else []
        once: list[Callable[[], Iterator[Item]]] = [
            reviews.__iter__,
            lambda: self._retests(day, reviews, new),
            self._solved,
            lambda: self._mixed(new, queue),
        ]
        always = [once[0], *once[2:], lambda: iter(() if new else self._rehearsals(day))]
        queue: list[Item] = []
        while True:
            # The first lesson is offered even when it overruns: a queue should not be empty.
            room = left if queue else max(left, *_MINUTES["learning"])
            sources = [*once, *always]
            picks = ((source, self._first(source(), queue, room)) for source in sources)
            source, item = next(((source, item) for source, item in picks if item), (None, None))
            if not item and not queue:
                item = next(iter([*reviews, *self._solved(), *map(_new_item, fresh)]), None)
            if not item:
                break
            once = [each for each in once if each is not source]
            queue.append(item)
            left -= item.minutes
            self._previous = pattern(self.shelf.cards[item.slug])
        return queue

    def assume_passed(self, items: list[Item], day: date) -> None:
        for item in items:
            when, kind = datetime.combine(day, time.max), pattern(self.shelf.cards[item.slug])
            row = Row(when, "", item.slug, kind, item.mode, "pass", (), None, item.title)
            attempts = self.attempts.setdefault(item.slug, [])
            attempts.append(row)
            due = schedule.next_review(attempts, self.settings.interview)
            self.upcoming[item.slug] = schedule.Review(item.slug, due, row)
            self._passed.add(item.slug)
            if item.weakness:
                self._tested[item.weakness] = date.max  # its result decides what comes next

    def minutes_done(self, day: date) -> int:
        done = (row for row in self.rows if row.when.date() == day)
        return sum(_minutes(self.shelf.cards.get(row.problem), row.mode) for row in done)

    def due(self, day: date) -> list[schedule.Review]:
        """What went badly comes first, then what has waited longest."""
        due = schedule.due_by(list(self.upcoming.values()), day)
        return sorted(due, key=lambda review: (schedule.passed(review.last), review.due))

    def new_problems(self) -> list[Card]:
        """Those whose prerequisites are met, in the order in which they should come."""
        passed = [card for name, card in self.shelf.cards.items() if name in self._passed]
        known = self._elsewhere.union(*(card.techniques for card in passed))
        practice = Counter(map(pattern, passed))
        seen = {*self.attempts, *self.solved}
        unseen = [card for card in self.shelf.cards.values() if card.slug not in seen]
        pool = [card for card in unseen if track(card) in self.tracks] or unseen
        # A technique that no lesson teaches cannot be asked for, and a dead end is no plan.
        unmet = {c.slug: len(self.shelf.prerequisites(c) & self._taught - known) for c in pool}
        fewest = min(unmet.values(), default=0)

        def order(card: Card) -> tuple[bool, float, bool, int, int]:
            level: float = _LEVELS[card.difficulty]
            if level == 0 and practice[pattern(card)] >= _EASY_ENOUGH:
                level = 1.5
            listed = not card.lists, level, "blind75" not in card.lists
            return *listed, practice[pattern(card)], card.number or 0

        return sorted((card for card in pool if unmet[card.slug] == fewest), key=order)

    def _first(self, items: Iterator[Item], queue: list[Item], room: int) -> Item | None:
        """The first that would not repeat a pattern, if there is time for it."""
        taken = {item.slug for item in queue}
        for item in items:
            if item.slug not in taken and pattern(self.shelf.cards[item.slug]) != self._previous:
                if item.minutes <= room:
                    return item
                if item.kind == "new":
                    break  # a shorter one would be out of order
        return None

    def _room_for_new(self, day: date, reviews: list[Item]) -> bool:
        days_left = self.settings.days_left(day)
        if days_left is not None and days_left < _REVIEW_ONLY_DAYS and self.attempts:
            return False
        backlog = sum(item.minutes for item in reviews)
        return backlog <= _BACKLOG_DAYS * self.settings.minutes

    def _reviews(self, day: date) -> list[Item]:
        due = (each for each in self.due(day) if each.problem in self.shelf.cards)
        return [_review_item(self.shelf.cards[each.problem], each, day) for each in due]

    def _solved(self) -> Iterator[Item]:
        for name in self.solved:
            if name not in self.attempts:
                yield _item(self.shelf.cards[name], "recall", "solved", "solved before askback")

    def _rehearsals(self, day: date) -> list[Item]:
        """Time that is spare in the last days goes to what was seen longest ago."""
        days_left = self.settings.days_left(day)
        if days_left is None or days_left > _REVIEW_ONLY_DAYS:
            return []
        cards = sorted(self._rested(day, []), key=lambda card: self.attempts[card.slug][-1].when)
        return [_item(card, "recall", "review", "a last run-through") for card in cards]

    def _mixed(self, new: list[Card], queue: list[Item]) -> Iterator[Item]:
        """The learner's tracks take turns."""
        latest = [*self.attempts, *(item.slug for item in queue if item.kind == "new")][-1:]
        last = [track(self.shelf.cards[name]) for name in latest if name in self.shelf.cards]
        return map(_new_item, sorted(new, key=lambda card: track(card) in last))

    def _retests(self, day: date, reviews: list[Item], new: list[Card]) -> Iterator[Item]:
        ranks = list(_RESTS)
        for weakness in sorted(
            self._weaknesses, key=lambda w: (ranks.index(w.status), w.last_seen)
        ):
            tag = weakness.tag
            if not tag or (day - self._tested[weakness.label]).days < _RESTS[weakness.status]:
                continue
            showed_it = {row.problem for row in self._failures.get(tag, [])[-3:]}
            # Only a problem that is new to the learner can test how they find an idea.
            seen = [] if tag.startswith("concept:") else self._rested(day, reviews)
            for card in (*seen, *new):
                if card.slug not in showed_it and tests_gap(card, tag):
                    yield _retest_item(card, weakness, tag, card.slug in self.attempts)

    def _rested(self, day: date, reviews: list[Item]) -> list[Card]:
        """Solved problems that could carry a retest: first those that are due anyway."""
        due = [item.slug for item in reviews if item.mode == "recall"]
        by_date = sorted(self.upcoming.values(), key=lambda review: review.due)
        rested = (r.problem for r in by_date if (day - r.last.when.date()).days >= _FRESH_DAYS)
        names = dict.fromkeys([*due, *(name for name in rested if name in self._passed)])
        return [self.shelf.cards[name] for name in names if name in self.shelf.cards]


def _minutes(card: Card | None, mode: str) -> int:
    return _MINUTES.get(mode, _MINUTES["recall"])[_LEVELS[card.difficulty] if card else 1]


def _item(card: Card, mode: Mode, kind: Kind, reason: str) -> Item:
    return Item(card.slug, card.title, mode, reason, kind, _minutes(card, mode))


def _new_item(card: Card) -> Item:
    return _item(card, "learning", "new", "new, Blind 75" if "blind75" in card.lists else "new")


def _review_item(card: Card, review: schedule.Review, day: date) -> Item:
    if review.last.verdict == "did_not_reach_solution":
        return _item(card, "learning", "review", "not solved last time")
    late = (day - review.due).days
    when = {0: "today", 1: "yesterday"}.get(late, f"{late} days ago")
    return _item(card, "recall", "review", f"review due {when}")


def _retest_item(card: Card, weakness: Weakness, tag: str, seen: bool) -> Item:
    # A label such as "window shrink" would give a new problem's technique away.
    telling = GAPS[tag].techniques and not seen
    reason = "new, and a retest" if telling else f"retest: {weakness.label}"
    item = _item(card, "recall" if seen else "learning", "retest", reason)
    return replace(item, gap=tag, weakness=weakness.label)
