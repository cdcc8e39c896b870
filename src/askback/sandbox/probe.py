"""A child with nothing to serve: starting one shows whether code can be confined here."""


def serve(channel: object) -> None:
    pass
