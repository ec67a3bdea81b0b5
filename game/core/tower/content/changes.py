"""The changes to the deck that are for sale, inks among them. Each works on cards that you pick."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from game.core.cards import Suit
from game.core.tower.cards import Cards, RunCard
from game.core.tower.content.inks import INKS, Ink
from game.core.tower.effects.actions import RunAction
from game.core.tower.effects.model import Facts
from game.core.tower.state import LARGEST_DECK, SMALLEST_DECK, Run


class Change(NamedTuple):
    id: str
    name: str
    does: str
    """With a place for how many cards."""
    picks: int
    weight: float
    """How often it is in stock."""
    becomes: Callable[[RunCard], Cards]
    """What a picked card turns into."""

    @property
    def text(self) -> str:
        return self.does.format(f"{self.picks} cards")


def _paint(suit: Suit) -> Change:
    name = suit.name.lower()
    return Change(
        *(name, f"{name[:-1].title()} dye", f"Turn {{}} into {name}.", 5, 0.4),
        lambda card: (card._replace(suit=int(suit)),),
    )


def _step(id: str, name: str, does: str, by: int) -> Change:
    return Change(id, name, does, 4, 0.6, lambda card: (card.raised(by),))


def _mark(ink: Ink) -> Change:
    name, does = f"{ink.name} ink", f"Mark {{}}. {ink.text}"
    return Change(ink.id, name, does, ink.picks, 1, lambda card: (card._replace(ink=ink.id),))


_CHANGES = (
    Change("remove", "Shredder", "Take {} out of your deck.", 4, 1.5, lambda card: ()),
    Change("copy", "Forgery", "Add a copy of {} to your deck.", 3, 1.2, lambda card: (card,) * 2),
    _step("raise", "Promotion", "Raise {} by one rank.", 1),
    _step("lower", "Demotion", "Lower {} by one rank.", -1),
    *map(_paint, Suit),
    *map(_mark, INKS.values()),
)
CHANGES = {change.id: change for change in _CHANGES}


def why_not_change(cards: Cards, change: Change, card: RunCard) -> str:
    becomes = change.becomes(card)
    size = len(cards) - 1 + len(becomes)
    if size < min(SMALLEST_DECK, len(cards)):
        return f"A deck keeps at least {SMALLEST_DECK} cards"
    if size > max(LARGEST_DECK, len(cards)):
        return f"A deck holds at most {LARGEST_DECK} cards"
    return "That would change nothing" if becomes == (card,) else ""


@dataclass(frozen=True)
class StartPicking(RunAction):
    change: str

    def apply(self, facts: Facts, count: int) -> Run:
        run, picks = facts.run, CHANGES[self.change].picks
        assert run.shop
        return run._replace(shop=run.shop._replace(change=self.change, picks_left=picks, picked=()))

    def why_not(self, facts: Facts) -> str:
        cards, change = facts.run.cards, CHANGES[self.change]
        is_hopeless = all(why_not_change(cards, change, card) for card in cards)
        return why_not_change(cards, change, cards[0]) if is_hopeless else ""

    @property
    def words(self) -> str:
        return CHANGES[self.change].text.removesuffix(".")
