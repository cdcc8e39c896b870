"""Code as it arrives from a chat or a document. No line moves. Runs in the child too."""

_UNSEEN = dict.fromkeys(map(ord, "\u200b\u200c\u200d\u2060\ufeff"))
_SPACES = dict.fromkeys(map(ord, "\u00a0\u2002\u2003\u2009\u202f\u3000"), " ")
# A word processor turns the hyphen of `a - b` into a dash, and three dots into one character.
_SIGNS = str.maketrans(dict(zip("“”‘’−–…", [*"\"\"''--", "..."], strict=True)))
_TYPOGRAPHY = _UNSEEN | _SPACES | _SIGNS


def plainly_typed(text: str) -> str:
    return text.translate(_TYPOGRAPHY)


def untypeset(text: str) -> str:
    """Curly quotes stay where there are straight ones too: they are then in strings or comments."""
    typed = "'" in text or '"' in text
    return text.translate(_TYPOGRAPHY | ({ord(q): q for q in "“”‘’"} if typed else {}))


def unfenced(lines: list[str], sign_of_code: str) -> list[str]:
    """Blanks out Markdown fences and the prose around them."""
    fences = [at for at, line in enumerate(lines) if line.lstrip().startswith(("```", "~~~"))]
    if len(fences) < 2:
        return ["" if at in fences else line for at, line in enumerate(lines)]
    blocks = [range(a + 1, b) for a, b in zip(fences[::2], fences[1::2], strict=False)]
    code = [rows for rows in blocks if any(sign_of_code in lines[at] for at in rows)] or blocks
    kept = {at for rows in code for at in rows}
    return [line if at in kept else "" for at, line in enumerate(lines)]
