"""`askback doctor`: how code is confined here, and where things are."""

import platform
import sys

import click

from askback.cli.main import home_option
from askback.domain.home import home_folder
from askback.sandbox import consent
from askback.sandbox.child import Child


@click.command("doctor")
@home_option
def doctor_command() -> None:
    """Show how your code is confined, and where your record is."""
    with Child("askback.sandbox.probe") as child:
        trouble = child.trouble
    means = "sandbox-exec" if sys.platform == "darwin" else "Landlock, seccomp"
    level = f"limits only ({trouble})" if trouble else f"confined ({means} and resource limits)"
    click.echo(f"Sandbox  {level}")
    click.echo(f"Python   {platform.python_version()} ({sys.executable})")
    click.echo(f"System   {platform.system()} {platform.release()} on {platform.machine()}")
    click.echo(f"Record   {home_folder()}")
    if not trouble:
        return
    if consent.has_consent():
        agreement = home_folder() / consent.FILE_NAME
        click.echo(f"\nYou agreed to run code this way. To take that back, delete {agreement}")
    elif click.confirm("\n" + consent.ConsentNeeded(trouble).question):
        consent.give_consent()
