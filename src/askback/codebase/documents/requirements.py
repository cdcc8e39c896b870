"""Stories and requirement statements, read from Markdown and Gherkin."""

import re
from bisect import bisect_left
from collections.abc import Iterator

from msgspec import Struct

from askback.codebase.index.discovery import Skipped, read_source, refuse_generated
from askback.codebase.languages import language_of
from askback.codebase.picking import Picker
from askback.domain.turn import Code

COMPARED = 300  # passages, of which a round takes the one that suits it best
STORY = re.compile(
    r"\bas (?:an?|the) [^.]{2,80}?\bI(?:['’]d| would| want| need| can| should)", re.I
)
STEP = re.compile(r"\s*(?:[-*] )?(Given|When|Then|And|But)\b")
BULLET = re.compile(r"\s*([-*+]|\d+[.)]) +(\[.\] )?")
_SCENARIO = re.compile(r"\s*(Scenario( Outline| Template)?|Example|Background|Rule):")
_HEADING = re.compile(r"(#{1,6}) ")
_MODAL = re.compile(r"\b(shall|must|should|needs? to|ha(s|ve) to)\b", re.IGNORECASE)
_ADVICE = re.compile(r"(We|You) should\b(?! be able)")  # said to people
_NAMED_AS_SUCH = re.compile(
    r"(?<![a-z])(spec(ification)?s?|requirements?|stor(y|ies)|prd|srs|brd|rfcs?|epics?|backlog)(?![a-z])",
    re.IGNORECASE,
)
_NEVER = re.compile(
    r"licen[sc]e|change(log|s)|history|conduct|contributing|template", re.IGNORECASE
)


class Passage(Struct):
    """A feature, a story or a section of requirements."""

    path: str
    line: int
    written: list[str]
    prose: list[str]  # the same lines, with code blocks, comments and emphasis blanked out

    @property
    def is_gherkin(self) -> bool:
        return language_of(self.path) == "gherkin"

    @property
    def place(self) -> str:
        return f"{self.path}:{self.line}"

    @property
    def text(self) -> str:
        return "\n".join(self.prose)

    def part(self, start: int, stop: int) -> "Passage":
        while stop > start + 1 and not self.written[stop - 1].strip():
            stop -= 1
        return Passage(
            self.path, self.line + start, self.written[start:stop], self.prose[start:stop]
        )

    def shown(self) -> Code:
        return Code("\n".join(self.written), language_of(self.path), self.line)

    def split(self, starts: list[int]) -> list["Passage"]:
        stops = [*starts[1:], len(self.prose)]
        return [self.part(start, stop) for start, stop in zip(starts, stops, strict=False)]

    def scenarios(self) -> list["Passage"]:
        found = self.split([at for at, line in enumerate(self.prose) if _SCENARIO.match(line)])
        return [each for each in found if each.prose[0].strip().startswith(("Scenario", "Example"))]

    def narrative(self) -> str:
        """What comes before the scenarios."""
        ends = (at for at, line in enumerate(self.prose) if _SCENARIO.match(line))
        return "\n".join(self.prose[: next(ends, len(self.prose))])

    def paragraphs(self) -> list["Passage"]:
        """Each paragraph, list item, heading, table row or step."""
        starts = [
            at
            for at, line in enumerate(self.prose)
            if not (at and line.strip() and self.prose[at - 1].strip())
            or BULLET.match(line)
            or (
                STEP.match(line)
                and (self.is_gherkin or not line.startswith(("And", "But", "When")))
            )
            or re.match(r"\s*([|#]|[A-Z][\w ]{1,20}:)", line)
            or self.prose[at - 1].startswith("#")
        ]
        return [each for each in self.split(starts) if each.text.strip()]

    def statements(self) -> Iterator[tuple["Passage", str]]:
        """Each sentence that demands something, with the passage to show for it."""
        if self.is_gherkin:
            for scenario in self.scenarios():
                keyword = ""
                for line in scenario.prose:
                    if step := STEP.match(line):
                        keyword = keyword if step[1] in ("And", "But") else step[1]
                        if keyword == "Then":
                            yield scenario, line.strip()
            return
        under_criteria = False
        for paragraph in self.paragraphs():
            flat = " ".join(paragraph.text.split())
            item = BULLET.match(flat)
            if not item:
                under_criteria = bool(re.search(r"(?i)acceptance|criteria|requirements", flat[:40]))
            for sentence in re.split(
                r"(?<!e\.g\.)(?<!i\.e\.)(?<=[.!])\s(?=[A-Z])", flat[item.end() :] if item else flat
            ):
                demands = (
                    _MODAL.search(sentence)
                    or STORY.search(sentence)
                    or sentence.startswith("Then ")
                )
                aside = flat.startswith("#") or _ADVICE.match(sentence)
                if (demands or (item and under_criteria)) and not aside:
                    yield paragraph, sentence


def documents(picker: Picker) -> Iterator[Passage]:
    """The requirement documents in scope, each as a whole, in random order."""
    paths = list(filter(picker.scope.has_path, picker.index.documents))
    picker.random.shuffle(paths)
    for path in paths:
        try:
            source = read_source(picker.index.root, path)
            refuse_generated(source[:600])
        except Skipped:
            continue
        document = read_document(path, source)
        if path in picker.scope.paths or _holds_requirements(document):
            yield document


def read_document(path: str, source: str) -> Passage:
    written, prose, fence = source.split("\n"), [], ""
    gherkin = language_of(path) == "gherkin"
    for line in written:
        mark = re.match(r"\s*(```|~~~|\"\"\")(\w*)", line)
        hidden = mark or (fence and fence != "gherkin") or (gherkin and re.match(r"\s*[#@]", line))
        prose.append("" if hidden else re.sub(r"\*\*|__|^> ?|<!--.*?-->", "", line))
        if mark and (not fence or fence in (mark[1], "gherkin")):
            fence = "" if fence else "gherkin" if mark[2] == "gherkin" else mark[1]
    return Passage(path, 1, written, prose)


def _holds_requirements(document: Passage) -> bool:
    if document.is_gherkin:
        return re.search(r"^\s*Feature:", document.text, re.MULTILINE) is not None
    title = next((line for line in document.prose if _HEADING.match(line)), "")
    named = _NAMED_AS_SUCH.search(f"{document.path} {title}")
    formal = len(re.findall(r"\b(shall|SHALL|MUST)\b|(?i:acceptance criteria)", document.text)) > 1
    return bool(named or formal or STORY.search(document.text)) and not _NEVER.search(document.path)


def stories(document: Passage) -> list[Passage]:
    """The parts of a document that can be judged as a whole."""
    prose = document.prose
    if document.is_gherkin:
        return document.split(
            [at for at, line in enumerate(prose) if re.match(r"\s*Feature:", line)]
        )
    told = [at for at in range(len(prose)) if _opens_story(prose, at)]
    depths = {at: len(found[1]) for at, line in enumerate(prose) if (found := _HEADING.match(line))}
    if len(told) == 1:
        return [document.part(0, len(prose))]
    if not told:
        sections = document.split(list(depths))
        apart = re.search(
            r"(?i)^#+ .*(acceptance|criteria|error|failure)", document.text, re.MULTILINE
        )
        return [document] if apart else [each for each in sections if any(each.statements())]
    starts = []
    for before, at, after in zip([-1, *told], told, [*told[1:], 0], strict=False):
        headings = [line for line in range(before + 1, at) if line in depths]
        shared = after and not any(line in depths for line in range(at + 1, after))
        # A story's own heading is the highest one since the last story, and the latest of those.
        highest = min(reversed(headings), key=depths.__getitem__, default=at)
        starts.append(at if shared else highest if before >= 0 else max(headings, default=at))
    apiece, marked = [], list(depths)
    for story in document.split(starts):
        above = bisect_left(marked, story.line)
        depth = depths[marked[above - 1]] if above else 0
        own = range(story.line, story.line - 1 + len(story.prose))
        ends = [line for line in own if depths.get(line, 9) <= depth and not _is_part(prose[line])]
        apiece.append(story.part(0, ends[0] - story.line + 1) if ends else story)
    return apiece


def _is_part(heading: str) -> bool:
    return (
        re.search(r"(?i)acceptance|criteria|scenario|question|notes|story\s*$", heading) is not None
    )


def _opens_story(prose: list[str], at: int) -> bool:
    if not re.search(r"(?i)\bas (an?|the) ", prose[at]):
        return False
    found = STORY.search(" ".join(prose[at : at + 3]))
    return found is not None and found.start() < len(prose[at])
