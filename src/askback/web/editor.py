"""The code editor, with its buttons and a box for an input of the learner's own."""

from nicegui import ui

from askback.web.draft import Draft
from askback.web.nodes import button, h
from askback.web.room import Room
from askback.web.view import View, box, field, on_enter


class Editor:
    def __init__(self, room: Room) -> None:
        assert room.overview
        self._room = room
        with box("editor pane", "section"):
            self._bar = View(act=room.say).classes("toolbar")
            self._code = ui.codemirror(
                self._draft.text,
                language="Python",
                theme="githubLight",
                line_wrapping=True,
                on_change=lambda event: self._draft.change(event.value),
                keymap={keys: lambda: room.say("/run") for keys in ("Mod-Enter", "Ctrl-Enter")},
            )
            with box("toolbar own-input") as self._own:
                names = ", ".join(f"{name} = …" for name in room.overview.inputs)
                self._input = field("Your own input", f"Your own input: {names}").classes("mono")
                on_enter(self._input, lambda text: room.say(f"/test {text}"))
                View(
                    button("Test", "/test"),
                    button("Trace", "/trace"),
                    act=lambda command: room.say(f"{command} {self._input.value}".strip()),
                ).classes("buttons")
        ui.run_javascript(f"askback.themeEditor({self._code.id})")

    @property
    def _draft(self) -> Draft:
        assert self._room.draft
        return self._room.draft

    def refresh(self) -> None:
        room, draft = self._room, self._draft
        draft.refresh()
        self._code.value = draft.text
        interviewing = room.turn.clock is not None
        self._own.visible = not (interviewing or room.closed)
        run = "Hand in" if interviewing else "Run"
        off = room.pending is not None or room.closed
        self._bar.show(
            h("span.file", draft.path.name, title=str(draft.path)),
            h("span.trouble", draft.trouble, role="alert"),
            h("kbd", "Ctrl ↵"),
            button(run, "/run", "primary", disabled=off),
        )
