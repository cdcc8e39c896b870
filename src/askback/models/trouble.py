"""A model's failure, in words that are safe to show."""


class Trouble(Exception):
    def __init__(self, cause: str, rest: float = 0) -> None:
        super().__init__(cause)
        self.rest = rest  # seconds before it is worth asking again
