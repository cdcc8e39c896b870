"""Reading a list of solved problems: lines of names, a checklist, or a spreadsheet's CSV."""

import csv
import io
import re
from collections.abc import Iterator
from functools import cache, partial
from itertools import islice

from msgspec import Struct

from askback.domain.errors import AskbackError
from askback.record import ledger
from askback.record.markup import escape, one_line
from askback.tutor.planning.shelf import Shelf

_NAME_COLUMN = re.compile(
    r"(leetcode ?|problem ?|question ?|title ?)?(slug|url|link|title|name)|(problem|question)s?"
)
_NUMBER_COLUMN = re.compile(r"(leetcode|lc|problem|question|frontend)? ?(number|no|id|#)")
_STATUS_COLUMN = re.compile(r"(is )?(status|solved|done|completed?|result)")
_UNSOLVED = re.compile(
    r"|-|n|no|false|0|☐|❌|to ?do|not.*|un.*|attempt.*|tried|in progress|pending|skip.*|fail.*"
    r"|wrong.*|.*(error|exceeded)"
)
_BULLET = re.compile(r"^\s*(?:[-*+•]\s+)?(?:\[[xX✓]\]\s*)?")
_UNTICKED = re.compile(r"\s*+(?:[-*+•]|\d+\.)?\s*\[ ?\]")
_NUMBER = re.compile(r"(?i)^(?:leetcode|lc)? ?#?(\d+)(?:\.0)?$")
_LEAD = re.compile(r"(?i)^(?:leetcode|lc)? ?#?\d+[\s.):–—-]+")
_REMARK = re.compile(r"\s+[-–—#(\[✓✔✅].*|:.*")
_HEADER_WITHIN = 20  # rows
_LONGEST_NAME = 300


class Listed(Struct, frozen=True):
    solved: tuple[str, ...]
    unknown: list[str]
    unsolved: int


def read_list(text: str, shelf: Shelf) -> Listed:
    solved, unknown, unsolved = [], [], 0
    slug_of = cache(partial(_slug, shelf=shelf))  # a list of submissions repeats its names
    for names in _entries(text):
        if names is None:
            unsolved += 1
        elif slugs := [slug for name in names if (slug := slug_of(name))]:
            solved += slugs
        elif names:
            unknown.append(names[0])
    return Listed(tuple(dict.fromkeys(solved)), unknown, unsolved)


def as_ledger(text: str) -> str:
    """The ledger that `askback export csv` was made from, or nothing for any other file."""
    wanted = set(map(_heading, ledger.COLUMNS))
    for rows in _readings(text):
        if wanted.issubset(map(_heading, rows[0])):
            cells = ([escape(re.sub(r"^'(?=[=+@-])", "", cell)) for cell in row] for row in rows)
            return "".join(f"| {' | '.join(row)} |\n" for row in cells)
    return ""


def _entries(text: str) -> Iterator[list[str] | None]:
    """For each row, the names in it; None for a row that is marked as not solved."""
    if rows := max(_readings(text), key=lambda rows: len(rows[0]), default=None):
        yield from _table_entries(rows)
        return
    for line in text.lstrip("\ufeff").splitlines():
        if _UNTICKED.match(line):
            yield None
        elif any(map(str.isalnum, line)) and not re.match(r"#+ |#+[^\W\d]", line):
            line = one_line(_BULLET.sub("", line.replace("\t", ";")))
            # A comma inside brackets is part of a name, as in Pow(x, n).
            cells = [cell.strip(' "') for cell in re.split(r"[;|]|,(?![^(]{0,20}\))", line)]
            # Beside words, a number may be a row number or a count.
            yield [c for c in cells if c and not _NUMBER.match(c)] or list(filter(None, cells))


def _table_entries(rows: list[list[str]]) -> Iterator[list[str] | None]:
    named, numbered, status = (
        [place for place, cell in enumerate(rows[0]) if column.fullmatch(_heading(cell))]
        for column in (_NAME_COLUMN, _NUMBER_COLUMN, _STATUS_COLUMN)
    )
    for row in rows[1:]:
        cells = [one_line(cell) for cell in row] + [""] * len(rows[0])
        names = [cells[place] for place in named or numbered[-1:] if cells[place].strip("-:` ")]
        if names and names != [rows[0][place] for place in named]:
            yield None if status and _UNSOLVED.fullmatch(cells[status[0]].lower()) else names


def _readings(text: str) -> Iterator[list[list[str]]]:
    """The rows from the header down, for each delimiter that gives a header."""
    for delimiter in ",;\t|":
        lines = io.StringIO(text.lstrip("\ufeff"), newline=None)
        rows = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
        try:
            for row in islice(rows, _HEADER_WITHIN):
                headings = list(map(_heading, row))
                if any(_NAME_COLUMN.fullmatch(h) or _NUMBER_COLUMN.fullmatch(h) for h in headings):
                    yield [row, *rows]
                    break
        except csv.Error as error:
            raise AskbackError(f"Line {rows.line_num} cannot be read as CSV: {error}.") from error


def _heading(cell: str) -> str:
    return " ".join(cell.lower().replace("_", " ").strip(" *?.:").split())


def _slug(name: str, shelf: Shelf) -> str | None:
    if len(name) > _LONGEST_NAME:
        return None
    bare = _LEAD.sub("", name)
    forms = (_NUMBER.sub(r"\1", name), bare, _REMARK.sub("", name), _REMARK.sub("", bare))
    # A remark is dropped last, and what is left of `7 - Some Title` is no problem number.
    usable = (form for place, form in enumerate(forms) if not (place and form.isdigit()))
    return next((card.slug for form in usable if (card := shelf.named(form))), None)
