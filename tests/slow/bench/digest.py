"""A check on a stream that costs next to nothing: its size, and a hash of every 4,093rd byte."""

STRIDE = 4093


class Digest:
    def __init__(self) -> None:
        self._size = 0
        self._hash = 0

    def add(self, chunk: bytes) -> None:
        for byte in chunk[-self._size % STRIDE :: STRIDE]:
            self._hash = (self._hash * 31 + byte) & 0xFFFFFFFF
        self._size += len(chunk)

    @property
    def value(self) -> int:
        return self._size + self._hash
