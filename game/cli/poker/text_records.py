"""The records of a text or CSV file, streamed in bounded memory. A record may span lines."""

import csv
import io
from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from charset_normalizer import from_bytes

from game.core import InputError

LONGEST_LINE = 4096
SEPARATORS = "\t;,"
_ALL_COMMAS = str.maketrans("\t;", ",,")
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]
_HIGH_BYTES = bytes(range(128, 256))


class Record(NamedTuple):
    number: int
    """Of its first line."""
    text: str
    cells: list[str]
    fault: str = ""


def cells_of(text: str, separator: str | None = None) -> list[str]:
    """With no `separator`, each of `SEPARATORS` is one."""
    line = " ".join((text if separator else text.translate(_ALL_COMMAS)).splitlines())
    return next(csv.reader([line], delimiter=separator or ",", skipinitialspace=True)) or [""]


class Records:
    def __init__(self, binary: io.BufferedReader, name: str) -> None:
        start = binary.peek()
        if not start:
            raise InputError(f"{name} is empty")
        # The end of a sample may fall in the middle of a character.
        match = from_bytes(start.rstrip(_HIGH_BYTES), cp_isolation=_ENCODINGS, threshold=1).best()
        if not match or "\0" in str(match):
            raise InputError(f"{name} is not text; save a spreadsheet as CSV first")
        encoding = match.encoding.replace("utf_8", "utf_8_sig")
        self._text = io.TextIOWrapper(binary, encoding, "replace")
        self._put_back: deque[str | None] = deque()
        self._number = 1

    def read(self, separator: str | None = None) -> Iterator[Record]:
        """The records not yet read. With no `separator`, each of `SEPARATORS` is one."""
        taken: list[str | None] = []

        def feed() -> Iterator[str]:
            for line in self._lines():
                taken.append(line)
                yield (line or "") if separator else (line or "").translate(_ALL_COMMAS)

        while True:
            try:
                rows = csv.reader(
                    feed(), delimiter=separator or ",", skipinitialspace=True, strict=True
                )
                for cells in rows:
                    yield self._record(taken, cells)
                return
            except csv.Error:
                # A stray quote costs its own line, and not those that it would swallow.
                self._put_back.extendleft(reversed(taken[1:]))
                del taken[1:]
                text = taken[0] or ""
                fault = "a quote is not closed" if text.count('"') % 2 else ""
                yield self._record(taken, cells_of(text, separator), fault)

    def _record(self, lines: list[str | None], cells: list[str], fault: str = "") -> Record:
        if None in lines:
            fault = f"longer than {LONGEST_LINE:,} characters"
        record = Record(self._number, "".join(filter(None, lines)).rstrip("\n"), cells, fault)
        self._number += len(lines)
        lines.clear()
        return record

    def _lines(self) -> Iterator[str | None]:
        """None for a line that is too long, having skipped it piece by piece."""
        while self._put_back:
            yield self._put_back.popleft()
        while line := self._text.readline(LONGEST_LINE + 1):
            if len(line) <= LONGEST_LINE or line.endswith("\n"):
                yield line.rstrip("\x1a")
                continue
            while line and not line.endswith("\n"):
                line = self._text.readline(LONGEST_LINE)
            yield None
