"""What a page of the rules is made of."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ui.kit.inputs import device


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

    def for_device(self) -> "Page":
        fit = device.fit
        examples = [Example(cards, fit(name), fit(text)) for cards, name, text in self.examples]
        rows = [(fit(name), fit(text)) for name, text in self.rows]
        return Page(self.title, fit(self.intro), examples, rows)
