"""Actions that change cards for good, or keep them for the next hand."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from game.core.cards import Rank, Suit
from game.core.tower.cards import Cards, RunCard
from game.core.tower.effects import conditions
from game.core.tower.effects.actions import Grow, RunAction
from game.core.tower.effects.model import RESULTS, Facts, Trigger
from game.core.tower.state import LARGEST_DECK, SMALLEST_DECK, Run


class Which(NamedTuple):
    words: str
    find: Callable[[Facts], Cards]
    choose_from: str = ""
    """The zone, if the player has to choose."""


def _chosen(facts: Facts) -> Cards:
    play = facts.run.play
    return (play.hands[play.active or 0].cards[facts.which],)


def every(kind: Rank | Suit) -> Which:
    name = kind.name.lower().removesuffix("s")
    part = "rank" if isinstance(kind, Rank) else "suit"
    return Which(
        f"every {name}", lambda f: tuple(c for c in f.run.cards if getattr(c, part) == kind)
    )


FIRST_CARD = Which("your first card", lambda facts: facts.hand.cards[:1])
LAST_CARD = Which("your last card", lambda facts: facts.hand.cards[-1:])
HIGHEST_CARD = Which("your highest card", lambda f: (max(f.hand.cards, key=lambda c: c.value),))
EACH_CARD = Which("each card in your hand", lambda facts: facts.hand.cards)
STOLEN_CARD = Which("the card that you stole", conditions.stolen)
BAIT = Which("the card that you gave him", conditions.baits)
UP_CARD = Which("his up card", lambda facts: facts.run.play.dealer[:1])
LEFT_CARD = Which("it", lambda facts: (facts.run.play.board[facts.run.play.safe or 0],))
INKED_CARD = Which("it", lambda f: tuple(c for c in f.hand.cards if c.id == f.which))
CHOSEN_CARD = Which("a card of yours", _chosen, "hand")


class Alteration(NamedTuple):
    words: str
    brief: str
    becomes: Callable[[RunCard, Facts], Cards]
    ink: str = ""


def inked(ink: str) -> Alteration:
    return Alteration(f"gets {ink} ink", ink.title(), lambda c, _: (c._replace(ink=ink),), ink)


def turned_into(kind: Rank | Suit) -> Alteration:
    name = kind.name.lower().removesuffix("s")
    change = {"rank" if isinstance(kind, Rank) else "suit": int(kind)}
    return Alteration(
        f"turns into {'an' if name[0] in 'ae' else 'a'} {name} for good",
        name.title(),
        lambda card, _: (card._replace(**change),),  # type: ignore[arg-type]
    )


REMOVED = Alteration("leaves the deck for good", "Gone", lambda *_: ())
COPIED = Alteration("is copied into your deck", "Copied", lambda card, _: (card, card))
RAISED = Alteration("goes up a rank for good", "Raised", lambda card, _: (card.raised(1),))
MATCHED = Alteration(
    "takes your first card's rank for good",
    "Stamped",
    lambda card, facts: (card._replace(rank=facts.hand.cards[0].rank),),
)
DYED = Alteration(
    "takes the first board card's suit for good",
    "Dyed",
    lambda card, facts: (card._replace(suit=(*facts.run.play.board, card)[0].suit),),
)


def altered(run: Run, id: int, becomes: Cards) -> Run:
    """A copy joins the discards. A card that leaves the deck stays until it is swept away."""
    if not SMALLEST_DECK <= len(run.cards) - 1 + len(becomes) <= LARGEST_DECK:
        return run
    if not becomes:
        return run._replace(cards=tuple(card for card in run.cards if card.id != id))

    def anew(cards: Cards) -> Cards:
        return tuple(becomes[0] if card.id == id else card for card in cards)

    play, copies = run.play, tuple(card._replace(id=run.unused_id) for card in becomes[1:])
    play = play._replace(
        hands=tuple(hand._replace(cards=anew(hand.cards)) for hand in play.hands),
        board=anew(play.board),
        dealer=anew(play.dealer),
        discards=play.discards + copies,
    )
    return run._replace(cards=anew(run.cards) + copies, play=play)


@dataclass(frozen=True)
class Alter(RunAction):
    which: Which
    how: Alteration
    can_be_farmed = True
    triggers = RESULTS | {Trigger.SPLIT, Trigger.LEFT, Trigger.USED}

    def apply(self, facts: Facts, count: int) -> Run:
        run, ids = facts.run, {card.id for card in self.which.find(facts)}
        for card in facts.run.cards * count:
            if card.id in ids:
                run = altered(run, card.id, self.how.becomes(card, facts))
        return run

    def why_not(self, facts: Facts) -> str:
        return "That would change nothing" if self.apply(facts, 1) == facts.run else ""

    @property
    def words(self) -> str:
        return f"{self.which.words} {self.how.words}"

    def brief(self, count: int) -> str:
        return self.how.brief


@dataclass(frozen=True)
class EatInk(Grow):
    """It grows by what it eats, which an earlier charm may only just have inked."""

    triggers = RESULTS

    def apply(self, facts: Facts, count: int) -> Run:
        run, held = facts.run, {card.id for card in facts.hand.cards}
        meal = [card for card in run.cards if card.ink and card.id in held]
        for card in meal:
            run = altered(run, card.id, (card._replace(ink=""),))
        return super().apply(facts._replace(run=run), len(meal))

    @property
    def words(self) -> str:
        return "each card in your hand loses any ink"

    def brief(self, count: int) -> str:
        return "Eaten"


@dataclass(frozen=True)
class Keep(RunAction):
    which: Which
    triggers = RESULTS | {Trigger.USED}

    def apply(self, facts: Facts, count: int) -> Run:
        play = facts.run.play
        new = (card.id for card in self.which.find(facts) if card.id not in play.kept)
        return facts.run._replace(play=play._replace(kept=(*play.kept, *new)))

    def why_not(self, facts: Facts) -> str:
        return "That card is kept already" if self.apply(facts, 1) == facts.run else ""

    @property
    def words(self) -> str:
        return f"{self.which.words} starts your next hand"

    def brief(self, count: int) -> str:
        return "Kept"
