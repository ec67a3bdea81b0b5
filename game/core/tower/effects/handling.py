"""Actions that move cards about the table: your swaps, your tricks and his cheats."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from game.core.tower.cards import Cards, RunCard, total
from game.core.tower.effects.actions import RunAction
from game.core.tower.effects.model import IN_PLAY, Facts, Trigger
from game.core.tower.state import HOLE, Play, Run

_IN_A_HAND = IN_PLAY | {Trigger.USED}
_ENOUGH_FOR_A_HAND = 10


class Position(NamedTuple):
    zone: str
    """`hand`, or a field of `Play` that holds cards."""
    place: int
    hand: int = 0

    def cards(self, play: Play) -> Cards:
        return play.hands[self.hand].cards if self.zone == "hand" else getattr(play, self.zone)

    def card(self, play: Play) -> RunCard:
        return self.cards(play)[self.place]

    def filled(self, play: Play, new: Cards, instead_of: int = 1) -> Play:
        """With these cards here. What is put on the pile or in the hole lies face up."""
        old = self.cards(play)
        cards = (*old[: self.place], *new, *old[self.place + instead_of :])
        if self.zone == "hand":
            return play.with_hand(self.hand, play.hands[self.hand]._replace(cards=cards))
        if self.zone == "pile":
            return play._replace(pile=cards, shown=max(0, play.shown - instead_of) + len(new))
        if self[:2] == ("dealer", HOLE):
            return play._replace(dealer=cards, is_hole_down=False)
        return play._replace(**{self.zone: cards})  # type: ignore[arg-type]


def traded(play: Play, first: Position, second: Position) -> Play:
    one, other = first.card(play), second.card(play)
    return second.filled(first.filled(play, (other,)), (one,))


class Spot(NamedTuple):
    """A way to name a position."""

    words: str
    find: Callable[[Play, int], Position | None]
    """It is also given the place that the player chose."""
    choose_from: str = ""
    """The zone, if the player has to choose."""


def _yours(pick: Callable[[Cards], int]) -> Callable[[Play, int], Position | None]:
    """In your last hand that has not bust."""

    def find(play: Play, _: int) -> Position | None:
        standing = [place for place, hand in enumerate(play.hands) if not hand.outcome]
        if not standing:
            return None
        return Position("hand", pick(play.hands[standing[-1]].cards), standing[-1])

    return find


def _place_of(pick: Callable[..., RunCard]) -> Callable[[Cards], int]:
    return lambda cards: cards.index(pick(cards, key=lambda card: card.value))


YOUR_FIRST_CARD = Spot("your first card", _yours(lambda _: 0))
YOUR_LAST_CARD = Spot("your last card", _yours(lambda cards: len(cards) - 1))
YOUR_HIGHEST_CARD = Spot("your highest card", _yours(_place_of(max)))
YOUR_LOWEST_CARD = Spot("your lowest card", _yours(_place_of(min)))
INTO_YOUR_HAND = Spot("into your hand", _yours(len))
INTO_HIS_HAND = Spot("into his hand", lambda play, _: Position("dealer", len(play.dealer)))
HIS_UP_CARD = Spot("his up card", lambda *_: Position("dealer", 0))
HIS_HOLE_CARD = Spot("his hole card", lambda *_: Position("dealer", HOLE))
MARKED = Spot(
    "the marked card", lambda play, _: None if play.mark is None else Position("board", play.mark)
)
FACE_UP_ON_THE_PILE = Spot(
    "the pile's top card", lambda play, _: Position("pile", 0) if play.shown else None
)
TOP_CARD = Spot("the pile's top card", lambda play, _: Position("pile", 0) if play.pile else None)
ONTO_THE_PILE = Spot("onto the pile, to be drawn first", lambda *_: Position("pile", 0))
AWAY = Spot("out of play", lambda *_: Position("discards", 0))
A_BOARD_CARD = Spot("a board card", lambda _, chosen: Position("board", chosen), "board")
A_CARD_OF_YOURS = Spot(
    "a card of yours", lambda play, chosen: Position("hand", chosen, play.active or 0), "hand"
)


@dataclass(frozen=True)
class Handling(RunAction):
    first: Spot
    second: Spot
    triggers = frozenset({Trigger.STOOD, Trigger.USED})

    def positions(self, play: Play, chosen: int = 0) -> tuple[Position, Position] | None:
        first, second = self.first.find(play, chosen), self.second.find(play, chosen)
        return (first, second) if first and second else None

    def why_not(self, facts: Facts) -> str:
        return "" if self.positions(facts.run.play, facts.which) else "There is no card to move"

    def apply(self, facts: Facts, count: int) -> Run:
        run = facts.run
        positions = self.positions(run.play, facts.which)
        return run._replace(play=self.handled(run.play, *positions)) if positions else run

    def handled(self, play: Play, first: Position, second: Position) -> Play:
        raise NotImplementedError


class Trade(Handling):
    def handled(self, play: Play, first: Position, second: Position) -> Play:
        return traded(play, first, second)

    @property
    def words(self) -> str:
        return f"{self.first.words} trades places with {self.second.words}"


class Send(Handling):
    def handled(self, play: Play, first: Position, second: Position) -> Play:
        return second.filled(first.filled(play, ()), (first.card(play),), instead_of=0)

    @property
    def words(self) -> str:
        return f"{self.first.words} goes {self.second.words}"


class Replace(Handling):
    def handled(self, play: Play, first: Position, second: Position) -> Play:
        gone = (*play.discards, second.card(play))
        return second.filled(first.filled(play, ()), (first.card(play),))._replace(discards=gone)

    @property
    def words(self) -> str:
        return f"{self.first.words} replaces {self.second.words}"


@dataclass(frozen=True)
class TurnUp(RunAction):
    from_the_pile: int = 0
    triggers = _IN_A_HAND

    def apply(self, facts: Facts, count: int) -> Run:
        play = facts.run.play
        shown = max(play.shown, min(self.from_the_pile, len(play.pile)))
        return facts.run._replace(play=play._replace(is_hole_down=False, shown=shown))

    @property
    def words(self) -> str:
        more = f" and the pile's top {self.from_the_pile}" if self.from_the_pile else ""
        return f"turn up his hole card{more}"

    def brief(self, count: int) -> str:
        return "Seen"


@dataclass(frozen=True)
class Freeze(RunAction):
    triggers = _IN_A_HAND

    def apply(self, facts: Facts, count: int) -> Run:
        return facts.run._replace(play=facts.run.play._replace(is_frozen=True))

    def why_not(self, facts: Facts) -> str:
        return "He is not cheating in this hand" if facts.run.play.is_frozen else ""

    @property
    def words(self) -> str:
        return "he cannot cheat in this hand"

    def brief(self, count: int) -> str:
        return "No cheat"


@dataclass(frozen=True)
class NewBoard(RunAction):
    triggers = _IN_A_HAND | {Trigger.DEALING}

    def apply(self, facts: Facts, count: int) -> Run:
        play = facts.run.play
        size = 0 if self.why_not(facts) else len(play.board)
        play = play._replace(
            board=play.pile[:size] + play.board[size:],
            pile=play.pile[size:],
            shown=max(0, play.shown - size),
            discards=play.discards + play.board[:size],
        )
        return facts.run._replace(play=play)

    def why_not(self, facts: Facts) -> str:
        play = facts.run.play
        return (
            "The pile is too low" if len(play.pile) < len(play.board) + _ENOUGH_FOR_A_HAND else ""
        )

    @property
    def words(self) -> str:
        return "the board is dealt afresh"

    def brief(self, count: int) -> str:
        return "New board"


# How much a dealer wants each card of the board, as he marks one
Taste = Callable[[RunCard, Play], int]


def highest(card: RunCard, _: Play) -> int:
    return card.value


def lowest(card: RunCard, _: Play) -> int:
    return -card.value


def most_matched(card: RunCard, play: Play) -> int:
    """The one that your poker hand needs most."""
    yours = play.board + play.hands[0].cards
    return 100 * sum(other.rank == card.rank for other in yours) + highest(card, play)


def best_beside_his(card: RunCard, play: Play) -> int:
    value = total((play.dealer[0], card)).value
    return value if value >= 17 else -value
