"""Where code cannot be confined, it runs only once the learner has agreed.

A face catches `ConsentNeeded`, shows its `question`, calls `give_consent` on a yes and tries again.
"""

from askback.domain.errors import AskbackError
from askback.domain.home import home_folder

FILE_NAME = "run-with-limits-only"


class ConsentNeeded(AskbackError):
    def __init__(self, trouble: str) -> None:
        super().__init__(
            f"No code was run, because it cannot be confined here: {trouble}. "
            "Run `askback doctor` to allow it with limits only."
        )
        self.question = (
            f"Code cannot be confined here: {trouble}. It would still have limits on time and "
            "memory, but could read and change your files like any script that you run. "
            "Run your code that way from now on?"
        )


def has_consent() -> bool:
    return (home_folder() / FILE_NAME).exists()


def give_consent() -> None:
    home_folder().mkdir(mode=0o700, parents=True, exist_ok=True)
    (home_folder() / FILE_NAME).write_text(
        "You agreed to run code with limits only. Delete this file to be asked again.\n"
    )
