"""How values are printed."""

import json
import os
import sys
from collections.abc import Iterable
from typing import Any, TextIO

from game.core import Chips


def to_json(value: Any) -> str:
    return _ENCODER.encode(value)


def number(chips: Chips) -> int | float:
    whole, part = divmod(chips.hundredths, 100)
    return float(chips) if part else whole


def _plain(value: object) -> object:
    return number(value) if isinstance(value, Chips) else str(value)


_ENCODER = json.JSONEncoder(default=_plain)


def print_columns(rows: Iterable[Iterable[object]], align: str) -> None:
    """Print a table; `align` has a < or a > for each column."""
    cells = [[str(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        padded = (f"{c:{side}{width}}" for c, side, width in zip(row, align, widths, strict=True))
        print("  ".join(padded).rstrip())


def warn(message: str) -> None:
    """One line on standard error. If nobody is listening there, the answers still go on."""
    try:
        print(f"soft17: {message}", file=sys.stderr, flush=True)
    except OSError:
        give_up_on(sys.stderr)


def give_up_on(stream: TextIO) -> None:
    """Python flushes again at exit, and would complain a second time."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


FAILED = 1
BAD_INPUT = 2
INTERRUPTED = 130
TERMINATED = 143


class FailedError(Exception):
    """The work could not be finished, through no fault of the input or of ours."""


def print_page(page: str) -> None:
    """In plain ASCII, so that it survives whatever encoding the shell redirects it in."""
    print(page.encode("ascii", "xmlcharrefreplace").decode(), end="")
