"""`askback judge`: a verdict on one file. It writes nothing to the record."""

import gc
import os
import sys

import click

from askback.cli.main import home_option
from askback.domain.errors import AskbackError
from askback.judge.children import started_early

OTHER_LANGUAGES = {".java", ".cpp", ".cc", ".c", ".js", ".ts", ".go", ".rs", ".cs", ".kt", ".rb"}


@click.command()
@click.argument("problem")
@click.argument("file", type=click.Path(dir_okay=False, exists=True))
@click.option("--complexity", is_flag=True, help="Also measure how its time and space grow.")
@click.option("--watch", is_flag=True, help="Judge again whenever the file is saved.")
@click.option("--json", "as_json", is_flag=True, help="Print the verdict as one line of JSON.")
@home_option
def judge_command(problem: str, file: str, complexity: bool, watch: bool, as_json: bool) -> None:
    """Run your solution in FILE against PROBLEM."""
    if (suffix := os.path.splitext(file)[1].lower()) in OTHER_LANGUAGES:
        raise AskbackError(f"Only Python can be judged, and {file} is a {suffix} file.")
    gc.set_threshold(50_000)  # importing makes many objects, and no garbage
    with started_early():
        from askback.cli.judging import judge_file

        passed = judge_file(problem, file, complexity, watch, as_json)
    gc.freeze()  # spares the exit a last sweep
    sys.exit(0 if passed else 1)
