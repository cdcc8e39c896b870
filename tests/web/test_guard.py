"""Who the server answers."""

import subprocess
import sys
from http.client import HTTPConnection

import pytest
from workspaces import Server

SOCKET = "/_nicegui_ws/socket.io/?EIO=4&transport=websocket"
UPGRADE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "AAAAAAAAAAAAAAAAAAAAAA==",
}


@pytest.fixture
def server():
    server = Server()
    yield server
    server.stop()


def get(server, path, headers):
    connection = HTTPConnection("127.0.0.1", server.port, timeout=60)
    connection.request("GET", path, headers=headers)
    response = connection.getresponse()
    connection.close()
    return response


def test_only_its_own_pages_with_the_token_are_answered(server, askback):
    assert server.origin.startswith("http://127.0.0.1:")
    welcome = get(server, f"/?token={server.token}", {})
    assert (welcome.status, welcome.headers["Location"]) == (303, f"{server.origin}/")
    cookie, *flags = welcome.headers["Set-Cookie"].split("; ")
    assert {"HttpOnly", "SameSite=strict"} <= set(flags)

    own = {"Cookie": cookie, "Origin": server.origin}
    foreign = f"elsewhere.invalid:{server.port}"
    refused = [
        {"Origin": server.origin},
        own | {"Cookie": cookie[:-1]},
        own | {"Host": foreign},
        own | {"Host": foreign, "Origin": f"http://{foreign}"},
        own | {"Origin": f"http://{foreign}"},
        own | {"Origin": "http://127.0.0.1"},
        own | {"Origin": "null"},
    ]
    polling = SOCKET.replace("websocket", "polling")
    ways_in = [("/", {}, 200), ("/assets/page.js", {}, 200), (polling, {}, 200)]
    for path, more, status in [*ways_in, (SOCKET, UPGRADE, 101)]:
        assert get(server, path, own | more).status == status
        assert {get(server, path, headers | more).status for headers in refused} == {403}
    assert get(server, SOCKET, UPGRADE | {"Cookie": cookie}).status == 403
    assert get(server, "/?token=%C3%A9", {}).status == 403
    assert get(server, f"/?token={server.token}", {"Host": foreign}).status == 403
    assert "frame-ancestors 'none'" in get(server, "/", own).headers["Content-Security-Policy"]
    for path in ("/talk/no-such-lesson", "/talk/%00", "/notes/nothing", "/download/nothing"):
        assert get(server, path, own).status == 307

    second = askback("web", "--no-browser", "--port", server.port)
    assert second.returncode == 2 and f"Port {server.port} cannot be used" in second.stderr


def test_the_list_of_commands_does_not_load_the_server():
    check = "import sys, askback.cli.web; sys.exit('nicegui' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0
