"""Starts the plugin's server in the environment that it names: `serve.py FOLDER`.

A first install outlasts a host's patience, so until it is done this answers for the server.
"""

import json
import os
import subprocess
import sys
import threading
from pathlib import Path
from typing import IO, Any

import install

_WAIT = "askback is installing its libraries, once. Tell the user to ask again in a minute."


class StandIn:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._handshake: list[bytes] = []
        self._server: IO[bytes] | None = None

    def listen(self) -> None:
        for line in sys.stdin.buffer:
            with self._lock:
                if self._server:
                    _send(self._server, line)
                elif line.strip():
                    self._answer(line)
        with self._lock:
            if not self._server:
                os._exit(0)  # the install goes on without us
            self._server.close()

    def hand_over(self, command: list[str]) -> int:
        server = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        assert server.stdin and server.stdout
        with self._lock:
            for line in self._handshake:
                _send(server.stdin, line)
                if "id" in json.loads(line):
                    server.stdout.readline()  # the host has had its answer
            self._server = server.stdin
            if self._handshake:
                _tell(method="notifications/tools/list_changed")
        for line in server.stdout:
            _send(sys.stdout.buffer, line)
        return server.wait()

    def _answer(self, line: bytes) -> None:
        message = json.loads(line)
        method = message.get("method")
        if method in ("initialize", "notifications/initialized"):
            self._handshake.append(line)
        if "id" not in message:
            return
        results = {
            "initialize": {
                "protocolVersion": "2024-11-05",  # every host speaks it, and the tools need no more
                "capabilities": {"tools": {"listChanged": True}},
                "serverInfo": {"name": "askback", "version": ""},
            },
            "ping": {},
            "tools/list": {
                "tools": [
                    {"name": "start", "description": _WAIT, "inputSchema": {"type": "object"}}
                ]
            },
            "tools/call": {"content": [{"type": "text", "text": _WAIT}], "isError": True},
        }
        if method in results:
            _tell(id=message["id"], result=results[method])
        else:
            _tell(id=message["id"], error={"code": -32601, "message": "Method not found"})


def _tell(**message: Any) -> None:
    _send(sys.stdout.buffer, json.dumps({"jsonrpc": "2.0", **message}).encode() + b"\n")


def _send(stream: IO[bytes], line: bytes) -> None:
    stream.write(line)
    stream.flush()


def main(venv: Path) -> None:
    command = [str(venv / "bin/python"), "-I", "-m", "askback", "mcp"]
    if install.is_done(venv):
        install.point_at_the_plugin(venv)
        os.execv(command[0], command)
    stand_in = StandIn()
    threading.Thread(target=stand_in.listen, daemon=True).start()
    venv.parent.mkdir(parents=True, exist_ok=True)
    log = venv.with_name("install.log")
    with log.open("w") as output:
        # In a session of its own, the install finishes even if the host is closed.
        failed = subprocess.call(
            [sys.executable, "-I", install.__file__, venv],
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            start_new_session=True,
        )
    if failed:
        print(f"askback's libraries could not be installed.\n{log.read_text()}", file=sys.stderr)
    os._exit(failed or stand_in.hand_over(command))  # the listener may still hold standard input


if __name__ == "__main__":
    main(Path(sys.argv[1]).absolute())
