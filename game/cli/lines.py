"""Lines of a text file however it was saved, in bounded memory."""

import codecs
import io
from collections.abc import Iterator

LONGEST_LINE = 4096


def read_lines(binary: io.BufferedReader) -> Iterator[str | None]:
    """Yields None for a line that is too long, having skipped it piece by piece."""
    codecs.register_error("soft17-windows", _as_windows)
    encoding = _encoding_of(binary.peek(LONGEST_LINE))
    errors = "soft17-windows" if encoding == "utf-8-sig" else "replace"
    text = io.TextIOWrapper(binary, encoding, errors)
    try:
        while line := text.readline(LONGEST_LINE + 1):
            if len(line) <= LONGEST_LINE or line.endswith("\n"):
                yield line.rstrip("\n\x1a")
                continue
            yield None
            while line and not line.endswith("\n"):
                line = text.readline(LONGEST_LINE)
    finally:
        if not text.closed:
            text.detach()  # the file is the caller's to close


def _encoding_of(start: bytes) -> str:
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    # Spaces, line ends and Latin letters all have a zero byte in UTF-16, and never in UTF-8.
    zeros_first, zeros_second = start[0::2].count(0), start[1::2].count(0)
    if abs(zeros_first - zeros_second) * 16 > len(start):
        return "utf-16-be" if zeros_first > zeros_second else "utf-16-le"
    return "utf-8-sig"


def _as_windows(error: UnicodeError) -> tuple[str, int]:
    """A spreadsheet's plain CSV has its curly quotes and hard spaces in Windows-1252."""
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end
