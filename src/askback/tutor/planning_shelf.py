"""The bank as planning sees it: cards by any of their names, and what each one needs and tests."""

from functools import cache
from pathlib import Path

from msgspec.structs import replace

from askback.bank import catalog, library
from askback.bank.lesson import Card, load_lesson
from askback.domain.errors import AskbackError
from askback.record.ledger import Row
from askback.record.markup import slug

_RECENT_PROBLEMS = 10
_TRACK_SHARE = 0.3


class Shelf:
    def __init__(self) -> None:
        self.cards = {card.slug: card for card in catalog.cards() if card.techniques}
        self._techniques = set(library.technique_ids())
        cards = self.cards.values()
        self._names = {
            _squashed(name): card
            for names in (_other_names, lambda card: (card.title, card.slug))
            for card in cards
            for name in names(card)
        }

    def named(self, name: str) -> Card | None:
        """Exact names only: a near miss would put a lesson under the wrong problem."""
        return self._names.get(_squashed(name))

    def aligned(self, rows: list[Row]) -> list[Row]:
        """The rows, with the bank's slug and pattern where they were written another way."""
        cards = {name: self.named(name) for name in {row.problem for row in rows}}
        return [self._aligned(row, card) if (card := cards[row.problem]) else row for row in rows]

    def prerequisites(self, card: Card) -> set[str]:
        known = self._techniques.intersection(card.techniques)
        needed = {each for name in known for each in library.technique(name).prerequisites}
        return needed - {pattern(card)}

    def tracks(self, rows: list[Row]) -> set[str]:
        """The kinds of lesson that the learner has lately been choosing."""
        latest = dict.fromkeys(row.problem for row in reversed(rows) if row.problem in self.cards)
        recent = [track(self.cards[name]) for name in list(latest)[:_RECENT_PROBLEMS]]
        chosen = {name for name in recent if recent.count(name) >= _TRACK_SHARE * len(recent)}
        # Data structures serve the algorithms; only ML is a course of its own.
        return chosen if "ml" in chosen else chosen | {"algorithm"}

    def _aligned(self, row: Row, card: Card) -> Row:
        named = row.pattern in self._techniques or row.pattern in card.techniques
        return replace(row, problem=card.slug, pattern=row.pattern if named else pattern(card))


def pattern(card: Card) -> str:
    return card.techniques[0]


def track(card: Card) -> str:
    return "algorithm" if card.kind == "hybrid" else card.kind


def tests_gap(card: Card, tag: str) -> bool:
    """Every lesson asks about cost and concepts; the rest needs an edge case or a mistake."""
    if tag.startswith(("complexity:", "concept:")):
        return True
    # Searching the text first spares the parsing of nearly every lesson.
    return tag.encode() in _source(card.folder) and tag in _gaps(card.folder)


@cache
def _source(folder: str) -> bytes:
    return Path(folder, "lesson.toml").read_bytes()


@cache
def _gaps(folder: str) -> set[str]:
    try:
        lesson = load_lesson(Path(folder))
    except AskbackError:
        return set()
    return {each.gap for each in lesson.edge_cases} | {each.gap for each in lesson.mistakes}


def _other_names(card: Card) -> tuple[str, ...]:
    return (*card.aliases, str(card.number)) if card.number else card.aliases


def _squashed(name: str) -> str:
    return slug(name).replace("-", "")
