"""In the browser, the tutor names buttons where it would name commands."""

from askback.dialogue import ways

WORDING = ways.Wording(
    {
        ways.WRITE: "in the editor and press Run",
        ways.SKETCH: "in the editor and press Run",
        ways.HAND_IN: "in the editor, then press Hand in",
        "a /hint": "a hint",
        "A /hint": "A hint",
        "/run FILE": "`/run FILE`",
        "/test ARGS": "`/test ARGS`",
        "/trace ARGS": "`/trace ARGS`",
        "/language NAME": "The menu above the editor",
        "`askback resume` carries": "The Today page carries",
        "`askback profile edit` opens it": "The Progress page has it",
        "Run `askback` to see": "The Today page shows",
        "`askback` offers": "The Today page offers",
        "`askback problems` lists": "The Problems page lists",
        "/run checks": "`/run` checks",  # a quiz has no editor, and so no such button
        **{f"/{name.lower()}": name for name in ("Hint", "Skip", "End", "Run", "Test", "Trace")},
    }
)
