"""Finding the poker hands in a text file or a spreadsheet's export."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

from game.cli.output import warn
from game.cli.poker.text_records import SEPARATORS, Record, Records, cells_of
from game.core import InputError, parse_cards
from game.core.errors import quote

MOST_HEADINGS = 10
# An empty row, or the line by which Excel names its separator.
_EMPTY = re.compile(r"""[\s,;"'\ufeff]*(sep=.?"?[,;\s]*)?""")
# These begin with # and yet are data: an id such as #A17, and a spreadsheet's errors.
_NOT_A_COMMENT = re.compile(r"#(?:[A-Za-z_-]*[0-9][\w-]*|N/A|[A-Z/0]+[!?])")


class Row(NamedTuple):
    number: int
    text: str
    fault: str = ""
    """Why there is no hand to read from it."""


def rows_of(records: Records, columns: Sequence[str]) -> Iterator[Row]:
    """The rows that should hold hands: whole, or only their `columns` if any are named."""
    return _only_columns(records, columns) if columns else _whole_rows(records)


def has_other_columns(row: Row) -> bool:
    """Whether cards stand beside cells that are something else, such as an id."""
    counts = [_count_cards(cell) for cell in _filled(cells_of(row.text))]
    return 0 in counts and (max(counts) > 1 or sum(counts) >= 5)


def _whole_rows(records: Records) -> Iterator[Row]:
    filled = (record for record in records.read() if not _is_skipped(record, record.cells[1:]))
    headings: list[Record] = []
    for record in islice(filled, MOST_HEADINGS + 1):
        if record.fault or not _is_heading(record.text):
            for heading in headings:
                warn(f"line {heading.number}: {quote(heading.text)} is skipped as a heading")
            header = _filled(headings[-1].cells) if headings else []
            for each in chain([record], filled):
                yield Row(each.number, each.text, each.fault or _mixed_columns(each, header))
            return
        headings.append(record)
    # Words are a title or a header only if something else follows; otherwise they are faults.
    yield from (Row(each.number, each.text, each.fault) for each in chain(headings, filled))


def _mixed_columns(record: Record, header: list[str]) -> str:
    """Why a row's cells must not be joined into one hand; empty if they may."""
    if len(record.cells) < 2 or "|" in record.text:
        return ""
    cells = _filled(record.cells)
    counts = list(map(_count_cards, cells))
    names = header if len(header) == len(cells) else cells
    # `card1, card2` is one kind of column, and `hero1, hero2, flop1` two.
    kinds = {re.sub(r"[\W\d_]", "", name).lower() for name in header} if names is header else ()
    if len(cells) < 2 or not all(counts) or (max(counts) == 1 and len(kinds) < 2):
        return ""
    return (
        f"the columns {quote(', '.join(names), 100)} may be different things; "
        "name those of one hand with --column NAME, or put | between hands"
    )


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
    is_error = _NOT_A_COMMENT.fullmatch(text.strip())
    return wordy and not in_words and not is_error and sum(map(_count_cards, words)) < 2


def _only_columns(records: Records, columns: Sequence[str]) -> Iterator[Row]:
    separator, names = _find_header(records, columns)
    places = [names.index(_plain(column)) for column in columns]
    for record in records.read(separator):
        wanted = [record.cells[place] for place in places if place < len(record.cells)]
        if _is_skipped(record, wanted):
            continue
        fault = record.fault
        if len(names) == 1:  # its one cell needs no quotes
            wanted = record.cells
        elif not fault and _filled(record.cells[len(names) :]):
            fault = f"more cells than the header; quote any that hold {separator!r}"
        yield Row(record.number, " ".join(wanted), fault)


def _find_header(records: Records, columns: Sequence[str]) -> tuple[str, list[str]]:
    wanted, widest = [_plain(column) for column in columns], list[str]()
    for record in islice((each for each in records.read() if each.text.strip()), 2 * MOST_HEADINGS):
        splits = [(separator, cells_of(record.text, separator)) for separator in SEPARATORS]
        for separator, cells in sorted(splits, key=lambda split: -len(split[1])):
            names = [_plain(cell) for cell in cells]
            if all(name in names for name in wanted):
                for name in wanted:
                    if names.count(name) > 1:
                        raise InputError(
                            f"line {record.number}: two columns are named {quote(name)}"
                        )
                return separator, names
            if _is_heading(record.text) and len(cells) > len(widest):
                widest = cells
    found = ", ".join(filter(None, widest))
    advice = f"it has {quote(found, 200)}" if found else "put one on its first line"
    raise InputError(f"--column {quote(', '.join(columns))}: the file has no such header; {advice}")


def _is_skipped(record: Record, hand_cells: list[str]) -> bool:
    """An empty row, or a comment. A row with cards in its `hand_cells` is neither."""
    first = record.text.lstrip(" \t,;\"'\ufeff")
    if not first.startswith("#"):
        return bool(record.cells or not record.fault) and bool(_EMPTY.fullmatch(record.text))
    first = cells_of(first)[0].strip(' "')
    if _count_cards(first[1:]):  # a hand that is commented out
        return True
    return not _NOT_A_COMMENT.fullmatch(first) and not any(map(_count_cards, hand_cells))


def _filled(cells: list[str]) -> list[str]:
    return [cell.strip() for cell in cells if cell.strip(" \"'[]()\xa0")]


def _plain(name: str) -> str:
    return " ".join(name.strip("\ufeff'‘’“” ").casefold().split())


def _count_cards(text: str) -> int:
    try:
        return len(parse_cards(text))
    except InputError:
        return 0
