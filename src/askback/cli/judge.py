"""`askback judge`: a verdict on one file. It writes nothing to the record."""

import json
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

import click

from askback.bank.catalog import open_lesson
from askback.bank.source import shown_code
from askback.cli.main import home_option
from askback.dialogue.verdicts import fault_text, verdict_blocks
from askback.domain.errors import AskbackError
from askback.domain.turn import Text
from askback.domain.verdict import Judgement, Measurement
from askback.judge.lab import Lab
from askback.judge.runner import read_code

WATCH_EVERY = 0.15
OTHER_LANGUAGES = {".java", ".cpp", ".cc", ".c", ".js", ".ts", ".go", ".rs", ".cs", ".kt", ".rb"}


@click.command()
@click.argument("problem")
@click.argument("file", type=click.Path(dir_okay=False, exists=True, path_type=Path))
@click.option("--complexity", is_flag=True, help="Also measure how its time and space grow.")
@click.option("--watch", is_flag=True, help="Judge again whenever the file is saved.")
@click.option("--json", "as_json", is_flag=True, help="Print the verdict as one line of JSON.")
@home_option
def judge_command(problem: str, file: Path, complexity: bool, watch: bool, as_json: bool) -> None:
    """Run your solution in FILE against PROBLEM."""
    if file.suffix.lower() in OTHER_LANGUAGES:
        raise AskbackError(f"Only Python can be judged, and {file.name} is a {file.suffix} file.")
    with Lab(open_lesson(problem)) as lab:
        passed = (_watch if watch else _report)(lab, file, complexity, as_json)
    sys.exit(0 if passed else 1)


def _report(lab: Lab, file: Path, complexity: bool, as_json: bool) -> bool:
    code = read_code(file)
    judgement = lab.judge(code)
    right = judgement.verdict == "passed" or judgement.right_when_small
    measurement = lab.measure(code) if complexity and right else None
    if as_json:
        click.echo(json.dumps(_as_json(judgement, measurement)))
        return judgement.verdict == "passed"
    blocks = verdict_blocks(lab.lesson, judgement)
    if measurement:
        from askback.dialogue.growth import with_growth

        best = lab.measure(shown_code(lab.lesson, lab.lesson.optimal.function))
        blocks = with_growth(blocks, lab.lesson, measurement, best)
    elif complexity:
        blocks.append(Text("I will measure its growth once its answers are right.", "aside"))
    match blocks:
        case [Text(text, "good")]:  # the usual end of a run need not wait for rich
            click.echo(text)
        case _:
            from askback.cli.draw import draw

            draw(blocks)
    return judgement.verdict == "passed"


def _watch(lab: Lab, file: Path, complexity: bool, as_json: bool) -> bool:
    click.echo(f"Watching {file}. Ctrl-C stops.", err=True)
    judged, passed = None, False
    with suppress(KeyboardInterrupt):
        while True:
            try:
                before = read_code(file)
                time.sleep(WATCH_EVERY)  # an editor may be halfway through saving
                if judged != before == read_code(file):
                    judged, passed = before, False
                    click.echo(time.strftime("\n%H:%M:%S"), err=True)
                    passed = _report(lab, file, complexity, as_json)
            except FileNotFoundError:  # some editors save by replacing the file
                time.sleep(WATCH_EVERY)
            except AskbackError as error:
                click.echo(f"askback: {error}", err=True)
    return passed


def _as_json(judgement: Judgement, measurement: Measurement | None) -> dict[str, Any]:
    run = judgement.counterexample
    seen = run and {"input": run.input, "expected": run.expected, "got": run.got}
    return {
        "verdict": judgement.verdict,
        "cases": judgement.cases,
        # JSON has no NaN or infinity, so they are written as strings.
        "counterexample": json.loads(json.dumps(seen), parse_constant=str),
        "gap": judgement.gap,
        "question": judgement.question,
        "time": measurement and measurement.time,
        "space": measurement and measurement.space,
        "message": judgement.message or (run and fault_text(run)) or None,
    }
