"""Finding the poker hands in a text file or a spreadsheet's export."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

from game.cli.lines import LONGEST_LINE
from game.cli.output import warn
from game.core import InputError, parse_cards
from game.core.errors import quote

MOST_HEADINGS = 10
_SEPARATORS = "\t;,"
# An empty row, a comment, or the line by which Excel names its separator.
_NOTHING_TO_ANSWER = re.compile(r"""[\s,;"'\ufeff]*(#|$|sep=.?"?[,;\s]*$)""")


class Row(NamedTuple):
    number: int
    text: str
    fault: str = ""
    """Why there is no text to read cards from."""
    header: str = ""
    """The header above it, where all columns are read."""


def rows_of(lines: Iterable[str | None], columns: Sequence[str]) -> Iterator[Row]:
    """The rows that should hold hands: whole, or only their `columns` if any are named."""
    rows = (
        Row(number, line or "", f"longer than {LONGEST_LINE:,} characters" if line is None else "")
        for number, line in enumerate(lines, start=1)
    )
    if columns:
        return _only_columns(rows, columns)
    return _after_headings(row for row in rows if row.fault or not _is_blank(row.text))


def merges_columns(row: Row, cards: int) -> bool:
    """Whether the row's hand is made of cells that may well be different things."""
    cells = len(_filled_cells(row.text))
    return cells > 1 and (cells < cards or len(_kinds_of_column(row.header)) > 1)


def has_other_columns(row: Row) -> bool:
    """Whether cards stand beside cells that are something else, such as an id."""
    counts = [_count_cards(cell) for cell in _filled_cells(row.text)]
    return 0 in counts and (max(counts) > 1 or sum(counts) >= 5)


def _after_headings(rows: Iterator[Row]) -> Iterator[Row]:
    """Words are a title or a header only if something else follows; otherwise they are faults."""
    headings: list[Row] = []
    for row in islice(rows, MOST_HEADINGS + 1):
        if not _is_heading(row.text):
            for heading in headings:
                warn(f"line {heading.number}: {quote(heading.text)} is skipped as a heading")
            header = headings[-1].text if headings else ""
            yield from (each._replace(header=header) for each in chain([row], rows))
            return
        headings.append(row)
    yield from chain(headings, rows)


def _is_heading(text: str) -> bool:
    """A mistyped hand must never pass for one, yet a title may hold a word such as "as"."""
    if all(map(_count_cards, text.split("|"))):
        return False
    words = re.findall(r"[^\s,;|\"']+", text)
    if len(words) > 1 and re.fullmatch(r"([a-z]+)1(?: \1[0-9])+", " ".join(words).lower()):
        return True  # c1, c2, c3
    in_words = re.search(
        r"(?i)\b(spade|heart|diamond|club)s\b|[♠-♧]|(?:[2-9tjqka0][shdc]){3}", text
    )
    wordy = any(re.search(r"[^\W\d_]{4}", word) for word in words)
    return wordy and not in_words and sum(map(_count_cards, words)) < 2


def _only_columns(rows: Iterator[Row], columns: Sequence[str]) -> Iterator[Row]:
    separator, names = _find_header(rows, columns)
    places = [names.index(_plain(column)) for column in columns]
    for row in rows:
        cells = _cells(row.text, separator)
        text = " ".join(cells[place] for place in places if place < len(cells))
        if row.fault:
            yield row
        elif _is_blank(row.text) and not (cells and cells[0][1:].isdigit()):  # "#7" is an id
            continue
        elif any(cell.strip() for cell in cells[len(names) :]):
            yield row._replace(
                fault=f"more cells than the header; quote any that hold {separator!r}"
            )
        else:
            yield row._replace(text=text)


def _find_header(rows: Iterator[Row], columns: Sequence[str]) -> tuple[str, list[str]]:
    wanted, widest = [_plain(column) for column in columns], list[str]()
    for row in islice((row for row in rows if row.text.strip()), 2 * MOST_HEADINGS):
        splits = [(separator, _cells(row.text, separator)) for separator in _SEPARATORS]
        for separator, cells in sorted(splits, key=lambda split: -len(split[1])):
            names = [_plain(cell) for cell in cells]
            if all(name in names for name in wanted):
                for name in wanted:
                    if names.count(name) > 1:
                        raise InputError(f"line {row.number}: two columns are named {quote(name)}")
                return separator, names
            if _is_heading(row.text) and len(cells) > len(widest):
                widest = cells
    found = ", ".join(filter(None, widest))
    advice = f"it has {quote(found, 200)}" if found else "put one on its first line"
    raise InputError(f"--column {quote(', '.join(columns))}: the file has no such header; {advice}")


def _cells(text: str, separator: str) -> list[str]:
    return next(csv.reader([text], delimiter=separator, skipinitialspace=True))


def _filled_cells(text: str) -> list[str]:
    return [cell for cell in re.split(f"[{_SEPARATORS}]", text) if cell.strip(" \"'[]()")]


def _kinds_of_column(header: str) -> set[str]:
    """`card1, card2` is one kind, and `hero1, hero2, flop1` two."""
    return {re.sub(r"[\W\d]", "", cell).lower() for cell in _filled_cells(header)}


def _plain(name: str) -> str:
    return " ".join(name.strip("\ufeff'‘’“” ").casefold().split())


def _is_blank(text: str) -> bool:
    return bool(_NOTHING_TO_ANSWER.match(text))


def _count_cards(text: str) -> int:
    try:
        return len(parse_cards(text))
    except InputError:
        return 0
