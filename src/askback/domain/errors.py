"""The one kind of error that a learner is meant to read."""


class AskbackError(Exception):
    """Bad input or a failure of ours, in a sentence that names the cause."""
