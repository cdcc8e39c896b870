"""The real `askback web`, and a learner's hands on its pages."""

import shutil
import subprocess
import sys
from pathlib import Path

CHROMIUM = shutil.which("chromium") or shutil.which("google-chrome")
FAILING = """class Solution:
    def twoSum(self, nums, target):
        seen = {}
        for i, x in enumerate(nums):
            seen[x] = i
            if target - x in seen:
                return [seen[target - x], i]
"""
PASSING = FAILING.replace("            seen[x] = i\n", "") + "            seen[x] = i\n"
ENDLESS = "def twoSum(nums, target):\n    while True:\n        pass\n"


class Server:
    def __init__(self, folder=None):
        self.folder, self.port = folder or Path.cwd(), 0
        self.start()

    def start(self):
        """On the same port as before, if there was a before."""
        words = ["web", "--no-browser", "--seed", "1", "--port", str(self.port)]
        self.process = subprocess.Popen(
            [sys.executable, "-m", "askback", *words],
            cwd=self.folder,
            stdout=subprocess.PIPE,
            text=True,
        )
        self.link = self.process.stdout.readline().strip()
        self.origin, self.token = self.link.split("/?token=")
        self.port = int(self.origin.rpartition(":")[2])

    def stop(self):
        self.process.terminate()
        self.process.communicate(timeout=60)


class Tab:
    def __init__(self, page, server):
        self.page, self.server = page, server
        self.turns = page.locator(".exchange")
        self.last, self.editor = self.turns.last, page.locator(".cm-content")
        self.reply = page.get_by_label("Your reply")

    def visit(self, path="/"):
        self.page.goto(f"{self.server.origin}{path}?token={self.server.token}")
        return self.connected()

    def connected(self):
        self.page.wait_for_function("window.did_handshake")
        return self

    def ask(self, words):
        self.visit().page.get_by_label("Your request").fill(words)
        self.page.keyboard.press("Enter")
        self.last.wait_for()
        return self.connected()

    def turn(self, act):
        """The text of the turn that `act` brings."""
        before = self.turns.count()
        act()
        return self.turns.nth(before).inner_text()

    def say(self, text):
        self.reply.fill(text)
        return self.turn(lambda: self.reply.press("Enter"))

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, name):
        return self.turn(self.button(name).click)

    def write(self, code):
        self.editor.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(code)

    def run(self, code):
        self.write(code)
        return self.turn(lambda: self.editor.press("Control+Enter"))
