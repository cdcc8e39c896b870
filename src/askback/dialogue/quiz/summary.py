"""Levels, the welcome back and the closing summary of the codebase quiz."""

from datetime import date
from typing import NamedTuple

from msgspec import UNSET

from askback.codebase.rounds import Round
from askback.dialogue.quiz.round import Outcome
from askback.domain.scores import Scores, Session
from askback.domain.turn import Block, Bullets, Heading, Table, Text
from askback.domain.values import counted

DEFAULT_LEVEL = 3
_WORTH = {"complete": 2, "partial": 1, "missed": 0}  # in halves


class Played(NamedTuple):
    round: Round
    level: int
    outcome: Outcome


def within_levels(level: int | None) -> int:
    return DEFAULT_LEVEL if level is None else min(5, max(1, level))


def level_after(played: Played) -> int:
    return within_levels(played.level + _WORTH[played.outcome] - 1)


def _percent(played: list[Played]) -> float:
    return 50 * sum(_WORTH[each.outcome] for each in played) / len(played)


def session_of(played: list[Played], theme: str, mode: str, today: date) -> Session:
    outcomes = [each.outcome for each in played]
    skills = {
        each.round.skill: [p.outcome for p in played if p.round.skill == each.round.skill]
        for each in played
    }
    level, score = played[-1].level, _percent(played)
    starts = list({each.round.start_point: 0 for each in played})
    return Session(
        date=today.isoformat(),
        theme=theme,
        mode=mode,
        level=level,
        rounds=len(played),
        complete=outcomes.count("complete"),
        partial=outcomes.count("partial"),
        missed=outcomes.count("missed"),
        suggested_next_level=within_levels(level + (score >= 70) - (score < 40)),
        files_covered=list({path: 0 for each in played for path in each.round.files}),
        start_point_types=starts if theme == "logic-paths" else UNSET,
        strengths=[skill for skill, results in skills.items() if set(results) == {"complete"}],
        weaknesses=[skill for skill, results in skills.items() if "missed" in results],
    )


def _place(round_: Round) -> str:
    path, _, line = round_.subject.rpartition(":")
    return round_.subject if path in round_.files and line.isdigit() else round_.files[0]


def closing_summary(played: list[Played], session: Session) -> list[Block]:
    rows = tuple(
        (str(number), str(each.level), each.round.skill, each.outcome)
        for number, each in enumerate(played, 1)
    )
    blocks: list[Block] = [
        Heading("Summary"),
        Table(("Round", "Level", "Skill", "Outcome"), rows),
        Text(
            f"{session.complete} complete, {session.partial} partial, {session.missed} missed: "
            f"a score of {int(_percent(played))}%."
        ),
    ]
    if session.strengths:
        blocks.append(Text(f"Strengths: {', '.join(session.strengths)}.", "good"))
    weak = tuple(
        f"Round {number}: {each.round.skill}. Read {_place(each.round)} again."
        for number, each in enumerate(played, 1)
        if each.outcome != "complete"
    )
    if weak:
        blocks += [Text("To strengthen:"), Bullets(weak)]
    return [*blocks, Text(f"Suggested next level: {session.suggested_next_level}.")]


def welcome_back(name: str, scores: Scores) -> list[Block]:
    stats = scores.stats
    lines = [
        f"{counted(stats.total_rounds, 'round')} in "
        f"{counted(stats.total_sessions, 'session')} so far."
    ]
    if stats.total_sessions or scores.sessions:
        last = scores.sessions[-1] if scores.sessions else {}
        setting = [
            f"level {within_levels(stats.last_level)}",
            *(str(last[k]) for k in ("theme", "mode") if last.get(k)),
        ]
        result = ", ".join(f"{last[key]} {key}" for key in _WORTH if last.get(key) is not None)
        lines.append(f"Last time: {', '.join(setting)}{': ' * bool(result)}{result}.")
        lines.append(f"Suggested level: {within_levels(stats.suggested_next_level)}.")
    for title, skills in (("Strengths", stats.strengths), ("To review", stats.weaknesses)):
        if skills:
            lines.append(f"{title}: {', '.join(skills)}.")
    return [Text(f"Welcome back, {name}!", "good"), Bullets(tuple(lines))]
