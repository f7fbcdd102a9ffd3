"""Text on its way out of the library."""

from collections.abc import Callable


def decode(data: bytes) -> str:
    """Bytes that are no UTF-8 are unchanged when the string goes back in."""
    return data.decode("utf-8", "surrogateescape")


class Output:
    """Collects what a call writes."""

    def __init__(self) -> None:
        self.pieces: list[bytes] = []

    def __call__(self, data: bytes, _length: int) -> bool:
        self.pieces.append(data)
        return True


def bytes_from(call: Callable[[Output], None]) -> bytes:
    output = Output()
    call(output)
    return b"".join(output.pieces)


def text_from(call: Callable[[Output], None]) -> str:
    return decode(bytes_from(call))
