import json
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from askback.intake import web
from askback.intake.pages import leetcode_text, text_at
from askback.intake.statement import read_statement
from askback.intake.web import Unreachable, is_public

STATEMENTS = Path(__file__).with_name("statements")
HTML = {"Content-Type": "text/html; charset=utf-8"}
PAGE = """<html><head><title>Site</title></head><body><nav><a href="/login">Log in</a></nav>
<h1>Ferry Islands</h1><div><p>A country has n islands, and m ferries that each run both ways between
two islands. Count the groups of islands that can reach each other by ferry.</p>
<h2>Input</h2><p>The first line has two integers n and m. Then there are m lines.</p>
<h2>Output</h2><p>Print one integer: the number of groups.</p>
<h2>Constraints</h2><ul><li>1 &le; n &le; 10<sup>5</sup></li></ul>
<h2>Example</h2><p>Input:</p><pre><div>5 2</div><div>1 2</div><div>4 5</div></pre>
<p>Output:</p><pre>3</pre></div></body></html>"""


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        sent = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.server.seen.append((self.path, self.headers, json.loads(sent or "null")))
        replies = self.server.replies
        status, headers, body = replies.pop(0) if len(replies) > 1 else replies[0]
        if status == "hang":
            self.server.over.wait(5)
            return
        with suppress(OSError):
            self.send_response(status)
            for name, value in ({"Content-Length": len(body.encode())} | headers).items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body.encode())

    do_POST = do_GET

    def log_message(self, *_):
        pass


@pytest.fixture
def site(monkeypatch):
    """A loopback server that stands in for LeetCode, Exa and any page."""
    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    server.seen, server.replies, server.over = [], [], threading.Event()
    server.url = f"http://127.0.0.1:{server.server_port}"
    monkeypatch.setenv("ASKBACK_LEETCODE_URL", server.url)
    monkeypatch.setenv("ASKBACK_EXA_URL", server.url)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    yield server
    server.over.set()
    server.shutdown()
    server.server_close()


def question(**changes):
    found = {
        "questionFrontendId": "4001",
        "title": "Tally Up",
        "content": (STATEMENTS / "tally.html").read_text(),
        "difficulty": "Easy",
        "isPaidOnly": False,
        "codeSnippets": [
            {"langSlug": "python3", "code": "class Tally:\n\n    def __init__(self):"}
        ],
    }
    return 200, {}, json.dumps({"data": {"question": found | changes}})


TROUBLES = [
    ((401, {}, "{}"), "behind a login"),
    ((403, HTML, "<html>Just a moment</html>"), "turns programs away"),
    ((429, {"Retry-After": "120"}, ""), "wait of 120 seconds"),
    ((503, {}, ""), "HTTP 503"),
    (("hang", {}, ""), "in time"),
    ((200, {"Content-Length": 999}, '{"data"'), "cut short"),
]
BAD_BODIES = [((200, {}, body), "cannot read") for body in ("null", "{oops", '{"data": null}')]


@pytest.mark.parametrize(
    ("reply", "why"),
    [
        *TROUBLES,
        *BAD_BODIES,
        ((200, {}, '{"data": {"question": null}}'), "no problem called"),
        (question(content=None, isPaidOnly=True, codeSnippets=None), "for subscribers"),
    ],
)
def test_each_failure_of_leetcode_is_named(site, monkeypatch, reply, why):
    monkeypatch.setattr(web, "SECONDS", 0.5 if reply[0] == "hang" else 15)
    site.replies = [reply]
    with pytest.raises(Unreachable, match=why):
        leetcode_text("tally-up")


@pytest.mark.parametrize(
    "reply",
    [
        *(reply for reply, _ in TROUBLES + BAD_BODIES),
        (200, {}, '{"results": [], "statuses": [{"id": "x", "status": "error", "error": {}}]}'),
    ],
)
def test_when_exa_fails_the_page_itself_is_read(site, monkeypatch, reply):
    monkeypatch.setattr(web, "SECONDS", 1.5 if reply[0] == "hang" else 15)
    monkeypatch.setenv("EXA_API_KEY", "made-up")
    site.replies = [reply, (200, HTML, PAGE)]
    found = read_statement(text_at(f"{site.url}/task"))
    assert (found.title, found.constraints) == ("Ferry Islands", ("1 <= n <= 10^5",))
    assert found.examples[0].input == ["5 2\n1 2\n4 5"]
    assert [headers["x-api-key"] for _, headers, _ in site.seen] == ["made-up", None]


def test_exa_goes_first_when_it_has_a_key(site, monkeypatch):
    monkeypatch.setenv("EXA_API_KEY", "made-up")
    page = {"title": "Ferry", "text": (STATEMENTS / "ferry.txt").read_text()}
    site.replies = [(200, {}, json.dumps({"results": [page]}))]
    assert read_statement(text_at(f"{site.url}/task")).title == "Ferry Islands"
    ((path, _, asked),) = site.seen
    assert path == "/contents" and asked["text"]["maxCharacters"] > 10_000


@pytest.mark.parametrize(
    ("reply", "why"),
    [
        *TROUBLES[:4],
        ((302, {"Location": "/again"}, ""), "too many times"),
        ((302, {"Location": "file:///nothing"}, ""), "Only http"),
        ((200, HTML, "x" * 3_000_001), "too large"),
        ((200, {"Content-Type": "application/pdf"}, "%PDF"), "not a page of text"),
        ((200, HTML, '<html><body><form><input type="password"></form></body></html>'), "login"),
    ],
    ids=range(9),
)
def test_each_failure_of_a_page_is_named(site, reply, why):
    site.replies = [reply]
    with pytest.raises(Unreachable, match=why):
        text_at(f"{site.url}/task")


def test_a_name_is_looked_up_after_a_short_wait(site, askback):
    site.replies = [(429, {"Retry-After": "0"}, ""), question()]
    run = askback("learn", "tally up", stdin="b\n")
    assert run.returncode == 0 and "Tally Up" in run.stdout and "Intuition" in run.stdout
    assert site.seen[1][2]["variables"] == {"titleSlug": "tally-up"}


def test_after_a_wall_a_paste_carries_on(site, askback):
    site.replies = [(403, HTML, "<html></html>")]
    paste = f"```\n{(STATEMENTS / 'ferry.txt').read_text()}```\n"
    run = askback("teach", "me", f"{site.url}/task", stdin=paste)
    assert "behind a login" in run.stdout and "Intuition" in run.stdout


def test_a_url_from_a_model_never_reaches_a_private_address(site):
    with pytest.raises(Unreachable, match="private address"):
        text_at(f"{site.url}/task", public_only=True)
    assert not site.seen


def test_the_address_is_checked_again_after_a_redirect(site, monkeypatch):
    verdicts = iter([True, False])
    monkeypatch.setattr(web, "is_public", lambda _: next(verdicts))
    site.replies = [(302, {"Location": "/inner"}, "")]
    with pytest.raises(Unreachable, match="private address"):
        text_at(f"{site.url}/task", public_only=True)
    assert len(site.seen) == 1


def test_which_addresses_are_public():
    private = "127.0.0.1 10.1.2.3 192.168.0.9 169.254.1.1 100.64.0.1 0.0.0.0 224.0.0.1 ::1 fd00::1"
    wrapped = "::ffff:10.0.0.1 64:ff9b::a00:1 2002:a00:1:: ::10.0.0.1"
    assert not any(map(is_public, f"{private} {wrapped}".split()))
    assert is_public("93.184.216.34") and is_public("2606:2800:220:1::1")
