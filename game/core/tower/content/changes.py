"""The changes to the deck that the shop sells."""

from collections.abc import Callable
from typing import NamedTuple

from game.core.cards import Rank, Suit
from game.core.tower.cards import Cards, Gild, RunCard
from game.core.tower.content.effects import mult, points

SMALLEST_DECK, LARGEST_DECK = 30, 80
GILDING = {Gild.POINTS: points(25), Gild.MULT: mult(3)}
"""A gilded card gives this from a winning hand, or from the board."""


class Change(NamedTuple):
    id: str
    name: str
    does: str
    """With a place for how many cards."""
    picks: int
    price: int
    weight: float
    """How often it is in stock."""
    becomes: Callable[[RunCard], Cards]
    """What a picked card turns into."""

    @property
    def text(self) -> str:
        return self.does.format(f"up to {self.picks} cards")


def _paint(suit: Suit) -> Change:
    name = suit.name.lower()
    return Change(
        *(name, f"{name[:-1].title()} ink", f"Turn {{}} into {name}.", 5, 3, 0.5),
        lambda card: (card._replace(suit=int(suit)),),
    )


def _gild(gild: Gild, name: str) -> Change:
    does = f"Gild {{}}: each gives {GILDING[gild]} in your hand or on the board."
    return Change(f"gild-{gild}", name, does, 3, 4, 1, lambda card: (card._replace(gild=gild),))


def _step(id: str, name: str, does: str, by: int) -> Change:
    def stepped(card: RunCard) -> Cards:
        return (card._replace(rank=(card.rank - Rank.TWO + by) % len(Rank) + Rank.TWO),)

    return Change(id, name, does, 4, 3, 0.6, stepped)


_CHANGES = (
    Change("remove", "Shredder", "Take {} out of your deck.", 4, 4, 1.5, lambda card: ()),
    Change(
        "copy", "Forgery", "Add a copy of {} to your deck.", 3, 4, 1.2, lambda card: (card,) * 2
    ),
    _step("raise", "Promotion", "Raise {} by one rank.", 1),
    _step("lower", "Demotion", "Lower {} by one rank.", -1),
    _gild(Gild.POINTS, "Silver leaf"),
    _gild(Gild.MULT, "Gold leaf"),
    *map(_paint, Suit),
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


def changed(cards: Cards, change: Change, card: RunCard) -> Cards:
    """Every card keeps its place, and a copy comes straight after its original."""
    becomes, place = change.becomes(card), cards.index(card)
    new_id = max(each.id for each in cards) + 1
    copies = (copy._replace(id=new_id) for copy in becomes[1:])
    return (*cards[:place], *becomes[:1], *copies, *cards[place + 1 :])
