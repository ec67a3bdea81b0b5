"""What a page of the rules is made of."""

from collections.abc import Sequence
from typing import NamedTuple


class Example(NamedTuple):
    cards: str
    """`??` is a face-down card, and `|` stands between a hand and the board."""
    heading: str
    text: str


class Page(NamedTuple):
    title: str
    intro: str
    examples: Sequence[Example] = ()
    rows: Sequence[tuple[str, str]] = ()
