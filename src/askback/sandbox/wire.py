"""What parent and child agree on: each frame is a kind, a length and that many bytes."""

HEADER = 5
READY, MESSAGE, CRASH = 1, 2, 3
OUT_OF_MEMORY = 86  # an exit status


def frame(kind: int, payload: bytes) -> bytes:
    return bytes([kind]) + len(payload).to_bytes(HEADER - 1) + payload


def length(header: bytes | bytearray) -> int:
    return int.from_bytes(header[1:HEADER])
