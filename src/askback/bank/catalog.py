"""Listing lessons and finding one by name."""

import os
import re
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import msgspec

from askback.bank.lesson import OUTSIDE_FILE, Card, Lesson, load_lesson
from askback.bank.parsed import kept
from askback.domain.errors import AskbackError
from askback.domain.home import home_folder

BUILT_IN = Path(__file__).with_name("lessons")
OUTSIDE = "outside"  # the folder, in the record's, of problems that the learner brought
_NUMERALS = {"2": "ii", "3": "iii"}
_FILLER = {"a", "an", "the", "of", "in", "from", "problem", "leetcode", "lc"}


class Match(NamedTuple):
    """`fits` holds one card when the name is clear, several when it is not, or none."""

    fits: list[Card]
    nearest: list[Card]
    exact: bool = False


def folders() -> dict[str, Path]:
    """Every lesson's folder by slug. The learner's own cannot hide a built-in one."""
    return _folders_in(home_folder() / "lessons") | _built_in_folders()


def _folders_in(root: Path) -> dict[str, Path]:
    return {path.parent.name: path.parent for path in root.glob("*/lesson.toml")}


@cache
def _built_in_folders() -> dict[str, Path]:
    return _folders_in(BUILT_IN)


def outside_folders() -> dict[str, Path]:
    found = (home_folder() / OUTSIDE).glob(f"*/{OUTSIDE_FILE}")
    return {path.parent.name: path.parent for path in found}


def cards() -> list[Card]:
    """A lesson that does not parse is left out here; `bank check` says what is wrong with it."""
    own = outside_folders() | _folders_in(home_folder() / "lessons")
    every = {slug: card for slug, folder in own.items() if (card := _card(folder))} | _built_in()
    return [every[slug] for slug in sorted(every)]


@cache
def _built_in() -> dict[str, Card]:
    def parse() -> dict[str, Card]:
        found = _built_in_folders().items()
        return {slug: card for slug, folder in found if (card := _card(folder))}

    heads = (f"{BUILT_IN}/{slug}/lesson.toml" for slug in sorted(os.listdir(BUILT_IN)))
    return kept("cards", filter(os.path.exists, heads), dict[str, Card], parse)


def open_lesson(name: str) -> Lesson:
    """The one lesson that `name` means, or an error that offers the nearest."""
    if re.fullmatch(r"[\w-]{1,100}", name) and (BUILT_IN / name / "lesson.toml").is_file():
        return load_lesson(BUILT_IN / name)
    if folder := folders().get(name) or outside_folders().get(name):
        return load_lesson(folder)
    fits, nearest, _ = find(name)
    if len(fits) == 1:
        return load_lesson(Path(fits[0].folder))
    if fits:
        raise AskbackError(f"{name!r} fits several problems: {_slugs(fits)}.")
    raise unknown(name, nearest)


def unknown(name: str, nearest: list[Card]) -> AskbackError:
    return AskbackError(
        f"There is no problem called {name[:80]!r}. The nearest are: {_slugs(nearest)}. "
        "`askback problems` lists them all."
    )


def _slugs(cards: list[Card]) -> str:
    return ", ".join(card.slug for card in cards)


def find(name: str) -> Match:
    """By slug, title, alias, LeetCode number or URL; then by words; then by spelling."""
    if url := re.search(r"/problems/([\w-]+)", name):
        name = url[1]
    wanted = _words(re.sub(r"^\s*#?\d+\.\s+(?=\S)", "", name[:200]))
    named = [(card, _names(card)) for card in cards()]
    squashed = "".join(wanted)
    if exact := [card for card, names in named if squashed in map("".join, names)]:
        return Match(exact, [], exact=True)
    asked = set(wanted)
    if asked and (within := [card for card, names in named if any(map(asked.issubset, names))]):
        return Match(within[:8], [])
    return _by_spelling(squashed, named)


def named_within(sentence: str) -> list[Card]:
    """The problems with the longest title that stands whole among other words."""
    said = f" {' '.join(_words(sentence[:200]))} "
    titles = [(" ".join(_words(card.title)), card) for card in cards()]
    found = [(len(title), card) for title, card in titles if f" {title} " in said]
    return [card for length, card in found if length == max(each for each, _ in found)]


def _by_spelling(squashed: str, named: list[tuple[Card, list[list[str]]]]) -> Match:
    from rapidfuzz.fuzz import ratio

    scored = sorted(
        ((max(ratio(squashed, "".join(words)) for words in names), card) for card, names in named),
        key=lambda pair: -pair[0],
    )
    # A typo keeps the length; "two sum iv" is another problem, not a misspelling.
    sequel = re.search(r"(ii|iv|\d)$", squashed)
    fits = [card for score, card in scored if score >= max(82, scored[0][0] - 2) and not sequel]
    return Match(fits, [card for _, card in scored[:3]])


def _names(card: Card) -> list[list[str]]:
    return [_words(name) for name in (card.slug, card.title, *card.aliases, str(card.number))]


@lru_cache(maxsize=4096)
def _words(name: str) -> list[str]:
    words = [word for word in re.findall(r"[^\W_]+", name.lower()) if word not in _FILLER]
    if len(words) > 1:
        words[-1] = _NUMERALS.get(words[-1], words[-1])
    return words


@cache
def _card(folder: Path) -> Card | None:
    try:
        if folder.parent.name == OUTSIDE:
            return load_lesson(folder)
        # Parsing only the head keeps a search quick however large the bank grows.
        head = (folder / "lesson.toml").read_text("utf-8-sig").partition("\nstatement")[0]
        card = msgspec.toml.decode(head, type=Card)
    except (msgspec.MsgspecError, UnicodeError, AskbackError):
        return None
    return msgspec.structs.replace(card, folder=str(folder))
