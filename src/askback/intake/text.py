"""From whatever was pasted or fetched (HTML, Markdown, LaTeX) to plain lines."""

import html
import re

_BLOCKS = "p|div|pre|ul|ol|h[1-6]|tr|table|blockquote|section|body|html"
_INLINE = "strong|b|em|i|u|code|span|font|a|sub|img|var|td|th|li|meta|tbody|thead"
_ATTRIBUTES = r"(?:\s+[\w-]+=[^<>]{0,2000}+)?\s*/?"
_HIDDEN = re.compile(
    r"<(details|script|style|head)\b[^<>]*+>.*?(?:</\1>|\Z)|<!--.*?(?:-->|\Z)", re.S
)
_UNSEEN = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u200b-\u200f\u202a-\u202e\u2060-\u2069\ud800-\udfff\ufeff]"
)
_SIGNS = {"≤": "<=", "≥": ">=", "−": "-", "⋅": "*", "·": "*", "：": ":", "≠": "!="}
_LATEX = {"le": "<=", "leq": "<=", "ge": ">=", "geq": ">=", "lt": "<", "gt": ">", "ne": "!="}
_LATEX |= {"neq": "!=", "cdot": "*", "times": "*", "ldots": "...", "dots": "...", "cdots": "..."}
_RAISED = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹", "0123456789")
_FENCE_LINE = re.compile(r"(?m)^[ \t]*(?:`{3,}|~{3,})[\w+#-]*[ \t]*$")


def plain_text(raw: str) -> str:
    text = _UNSEEN.sub("", _unstacked(raw.replace("\r\n", "\n").replace("\r", "\n")))
    text = _without_html(text).translate(str.maketrans(_SIGNS))
    text = re.sub(r"[^\S\n]", " ", _UNSEEN.sub("", text))
    text = re.sub("[⁰¹²³⁴⁵⁶⁷⁸⁹]+", lambda raised: "^" + raised[0].translate(_RAISED), text)
    text = re.sub(r"(?<![\w)])–(?=\d)", "-", text)  # a word processor's minus
    lines = _without_markdown(_without_latex(text)).split("\n")
    return re.sub(r"\n{3,}", "\n\n", "\n".join(line.rstrip() for line in lines)).strip()


def with_carets(page: str) -> str:
    return re.sub(r"<sup>\s*+([^<]*)</sup>", r"^\1", page)


def _unstacked(text: str) -> str:
    """Copied from a page that draws its formulas, each index and power has a line of its own."""
    text = re.sub(r" \n(\S{1,12})\n\u200b\n ", r"_\1", text)
    return re.sub(r"(?<=[≤<×⋅−])(10|2) \n(\d\d?)\n ", r"\1^\2", text)


def _without_html(text: str) -> str:
    """Only known tags go, since `1 < n` and `List<int>` are text. Folded hints go whole."""
    text = with_carets(_HIDDEN.sub("", text))
    text = re.sub(r"<br\s*/?>\n?", "\n", text)
    if not re.search(rf"</(?:{_BLOCKS}|li|code|strong)>", text):
        return text.replace("&nbsp;", " ").replace("&lt;", "<").replace("&quot;", '"')
    text = re.sub(r"</div>\s*<div\b", "<div", text)  # Codeforces gives each sample line a div
    text = re.sub(rf"<li{_ATTRIBUTES}>", "\n- ", text)
    text = re.sub(rf"</?(?:{_BLOCKS}){_ATTRIBUTES}>", "\n", text)
    return html.unescape(re.sub(rf"</?(?:{_INLINE}){_ATTRIBUTES}>", "", text))


def _without_latex(text: str) -> str:
    text = re.sub(r"\\([a-z]+)(?![a-z])", lambda word: _LATEX.get(word[1], word[0]), text)
    text = re.sub(r"(?<=\w)([\^_])\{(\w+)\}", r"\1\2", text).replace("\\,", "")
    text = re.sub(r'(?<![\w"$])(\${1,3})(?=[\w(|-])([^$"\n]{1,200})(?<! )\1(?![\d$])', r"\2", text)
    return re.sub(r"\\\((.{1,200}?)\\\)", r"\1", text)


def _without_markdown(text: str) -> str:
    text = _FENCE_LINE.sub("", text)
    text = re.sub(r"(?m)^#{1,6} +(?=[\w*\[]\S)|^> ", "", text)
    text = re.sub(r'(?<![\w*"])\*\*(\w[^*"\n]{0,200})\*\*', r"\1", text)
    text = re.sub(r"!\[[^\]\n]{0,200}\]\([^)\n]{0,500}\)", "", text)
    text = re.sub(r"\[([^\[\]\n]{1,200})\]\(https?:[^)\n]{0,500}\)", r"\1", text)
    return re.sub(r"\\([\[\]_*])", r"\1", text)
