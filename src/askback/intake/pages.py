"""The text of a problem at a URL: from LeetCode's API, from Exa, or from the page itself."""

import os
import re
import warnings
from contextlib import suppress
from typing import TypeVar

import msgspec
from msgspec import Struct

from askback.intake.statement import LONGEST, read_statement
from askback.intake.text import plain_text, with_carets
from askback.intake.web import Reply, Unreachable, fetch

Body = TypeVar("Body")

MOST_ELEMENTS = 30_000
_LEETCODE_URL = re.compile(r"(?i)https?://(?:www\.)?leetcode\.(?:com|cn)/(?:.*/)?problems/([\w-]+)")
_QUERY = """query question($titleSlug: String!) { question(titleSlug: $titleSlug) {
    questionFrontendId title content difficulty isPaidOnly codeSnippets { langSlug code } } }"""
_LOGIN = re.compile(r"(?i)\b(?:log|sign)[ _-]?in\b|subscribe|just a moment|enable javascript")


class _Snippet(Struct, rename="camel"):
    lang_slug: str
    code: str


class _Question(Struct, rename="camel"):
    title: str
    content: str | None
    question_frontend_id: str | None = None
    difficulty: str | None = None
    is_paid_only: bool = False
    code_snippets: list[_Snippet] | None = None


class _Data(Struct):
    question: _Question | None


class _Answer(Struct):
    data: _Data


class _Page(Struct):
    text: str
    title: str | None = None


class _Contents(Struct):
    results: list[_Page]  # a URL that failed is left out here, and explained under `statuses`


def text_at(url: str, *, public_only: bool = False) -> str:
    """`public_only` is for a URL that the learner did not type. Raises `Unreachable`."""
    if leetcode := _LEETCODE_URL.match(url):
        return leetcode_text(leetcode[1].lower())
    if key := os.environ.get("EXA_API_KEY"):
        with suppress(Unreachable):
            return _through_exa(url, key)
    return _main_text(fetch(url, public_only=public_only))


def leetcode_text(slug: str) -> str:
    site = os.environ.get("ASKBACK_LEETCODE_URL", "https://leetcode.com")
    asked = {"query": _QUERY, "variables": {"titleSlug": slug}}
    reply = fetch(f"{site}/graphql", json=asked, headers={"Referer": site})
    question = _decoded(reply, _Answer).data.question
    if question is None:
        raise Unreachable(f"LeetCode has no problem called {slug!r}.")
    if not question.content:
        why = "is for subscribers, behind a login" if question.is_paid_only else "has no text"
        raise Unreachable(f"On LeetCode, that problem {why}.")
    number = question.question_frontend_id or ""
    title = f"{number}. {question.title}" if number.isdecimal() else question.title
    python = [each.code for each in question.code_snippets or () if each.lang_slug == "python3"]
    return "\n".join([title, question.difficulty or "", plain_text(question.content), *python])


def _through_exa(url: str, key: str) -> str:
    site = os.environ.get("ASKBACK_EXA_URL", "https://api.exa.ai")
    asked = {"urls": [url], "text": {"maxCharacters": LONGEST // 2}}
    reply = fetch(f"{site}/contents", json=asked, headers={"x-api-key": key})
    for page in _decoded(reply, _Contents).results:
        if read_statement(text := page.text[: LONGEST // 2]).examples:
            return text if read_statement(text).titled else f"{page.title or ''}\n{text}"
    raise Unreachable("Exa found no problem there.")


def _decoded(reply: Reply, kind: type[Body]) -> Body:
    try:
        return msgspec.json.decode(reply.text, type=kind)
    except (msgspec.MsgspecError, RecursionError):
        raise Unreachable(f"I cannot read the reply from {reply.url.host}.") from None


def _main_text(reply: Reply) -> str:
    if not re.search(r"text/|xml|^$", reply.type):
        raise Unreachable("That address is not a page of text.")
    text = page_text(reply.text) if "html" in reply.type else reply.text
    if len(text) <= LONGEST and not read_statement(text).examples:
        if _LOGIN.search(f"{reply.url.path} {text[:600]}") or 'type="password"' in reply.text:
            raise Unreachable("That page is behind a login, or turns programs away.")
        if len(text.split()) < 20:
            raise Unreachable("I found no problem on that page. It may need a browser to draw it.")
    return text


def page_text(page: str) -> str:
    if page.count("</") > MOST_ELEMENTS:
        raise Unreachable(f"That page is too large to read: over {MOST_ELEMENTS:,} elements.")
    warnings.filterwarnings("ignore", "SOCKS support")  # of a downloader that we do not use
    import trafilatura  # slow to import

    page = with_carets(page)
    main = trafilatura.extract(page, favor_recall=True, include_comments=False) or ""
    heading = re.search(r"<h1\b[^<>]*+>([^<]{1,80})</h1>", page)
    if heading and not main.startswith(title := plain_text(heading[1])):
        main = f"{title}\n{main}"
    # The main text is a guess, which can drop the examples or run their lines together.
    whole = plain_text(re.sub(r"(?s)<(nav|header|footer|aside)\b.*?(?:</\1>|\Z)", "", page))
    readings = [each for each in (main, whole) if len(each) <= LONGEST] or [main]
    return max(readings, key=_worth)


def _worth(text: str) -> tuple[int, int, int]:
    found = read_statement(text[:LONGEST])
    lines = sum(repr(each.input).count("\\n") for each in found.examples)
    return len(found.examples), lines, -len(found.missing)
