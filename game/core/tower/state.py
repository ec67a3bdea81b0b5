"""A run, as immutable values. This is what is saved: cards, ids and counters."""

from enum import StrEnum, auto
from typing import NamedTuple, NewType

from game.core.blackjack.hand import Outcome
from game.core.poker import Category
from game.core.tower.cards import Cards

FLOORS = 6
TABLES_A_FLOOR = 3
"""The last is the boss's."""
CHARM_SLOTS, TRICK_SLOTS = 5, 2
SMALLEST_DECK, LARGEST_DECK = 30, 80
HOLE = 1
"""The hole card's place among the dealer's cards."""


class Phase(StrEnum):
    DOOR = auto()
    TABLE = auto()
    SHOP = auto()
    WON = auto()
    LOST = auto()


class Hand(NamedTuple):
    cards: Cards = ()
    swaps: int = 0
    is_doubled: bool = False
    outcome: Outcome | None = None
    board: Cards = ()
    """This and the next four are filled in when the hand is settled, after the dealer's cheat."""
    poker: Category = Category.HIGH_CARD
    score: int = 0
    lost: int = 0
    is_sting: bool = False
    has_had_its_last_swap: bool = False
    """The one after a double."""
    stolen: tuple[int, ...] = ()
    """The ids of the cards that were taken from him."""
    totals: tuple[int, ...] = ()
    """Yours and his as it was settled, since a charm may then change the cards."""


class Play(NamedTuple):
    """One table."""

    opponent: str = ""
    target: int = 0
    """His full rack."""
    score: int = 0
    """What has been taken from it."""
    stage: int = 0
    """A boss has a second."""
    pile: Cards = ()
    """Drawn from the front."""
    shown: int = 0
    """How many cards lie face up on the pile."""
    discards: Cards = ()
    board: Cards = ()
    dealer: Cards = ()
    is_hole_down: bool = False
    hands: tuple[Hand, ...] = ()
    active: int | None = None
    """The hand that waits for a decision."""
    swaps_left: int = 0
    mark: int | None = None
    """The place on the board that he means to use."""
    safe: int | None = None
    """The place where a card was left, which he may not mark for a hand."""
    given: tuple[int, ...] = ()
    """The ids of the cards that you have passed on in this hand. They can sting."""
    is_frozen: bool = False
    """He will not cheat in this hand, for a trick or a lesson."""
    may_leave: bool = False
    is_cashed: bool = False
    """The board is to be dealt afresh."""
    has_tied: bool = False
    streak: int = 0
    dealt: int = 0
    shuffles: int = 0
    kept: tuple[int, ...] = ()
    """The ids of the cards that will start your next hand."""

    @property
    def rack(self) -> int:
        return max(0, self.target - self.score)

    @property
    def showing(self) -> Cards:
        """The dealer's cards that are face up."""
        return self.dealer[:HOLE] + self.dealer[HOLE + 1 :] if self.is_hole_down else self.dealer

    @property
    def unseen(self) -> Cards:
        return self.pile[self.shown :] + (self.dealer[HOLE : HOLE + 1] if self.is_hole_down else ())

    def with_hand(self, place: int, hand: Hand) -> "Play":
        return self._replace(hands=(*self.hands[:place], hand, *self.hands[place + 1 :]))


class Held(NamedTuple):
    charm: str
    grown: int = 0


class HeldTrick(NamedTuple):
    trick: str
    is_spent: bool = False


class Door(NamedTuple):
    dealer: str
    prize: str = ""


class Offer(NamedTuple):
    ware: str
    """A key of `WARES`."""
    price: int
    is_sold: bool = False


class Shop(NamedTuple):
    offers: tuple[Offer, ...]
    earned: tuple[tuple[str, int], ...] = ()
    """What the table paid, and what for."""
    room: str = ""
    """The prize that led here, if this is no shop but a choice of one offer."""
    restocks: int = 0
    change: str = ""
    """Bought, and waiting for its cards to be picked."""
    picks_left: int = 0
    picked: tuple[int, ...] = ()
    """The ids of the cards that have had their turn, and of their copies."""


class Run(NamedTuple):
    seed: int
    deck: str
    """Or a challenge."""
    stake: int
    bosses: tuple[str, ...]
    """One for each floor; the endless climb goes round them again."""
    cards: Cards
    nerve: int
    coins: int
    play: Play = Play()
    """Away from a table, the one last played."""
    phase: Phase = Phase.TABLE
    floor: int = 1
    table: int = 1
    door: Door = Door("")
    """The way to this table."""
    doors: tuple[Door, ...] = ()
    """Those on offer."""
    charms: tuple[Held, ...] = ()
    tricks: tuple[HeldTrick, ...] = ()
    levels: tuple[int, ...] = (1,) * len(Category)
    shop: Shop | None = None
    tables_cleared: int = 0
    best_hand: Hand | None = None
    has_lessons: bool = False
    """Whether its first tables each teach one thing."""
    locked: tuple[str, ...] = ()
    """The charms that it never offers."""

    @property
    def has_won(self) -> bool:
        return self.tables_cleared >= FLOORS * TABLES_A_FLOOR

    @property
    def is_cleared(self) -> bool:
        return self.play.score >= self.play.target

    @property
    def unused_id(self) -> int:
        """For a new card. One that has left the deck may still be on the table."""
        held = (card for hand in self.play.hands for card in hand.cards)
        return 1 + max(card.id for card in (*self.cards, *self.play.board, *held))

    def boss_of(self, floor: int) -> str:
        return self.bosses[(floor - 1) % len(self.bosses)]


View = NewType("View", Run)
"""A run as its player sees it."""


def seen(run: Run) -> View:
    """The unseen cards are put in order, so the hole card and the pile give nothing away."""
    play = run.play
    unseen, dealer = sorted(play.unseen), play.dealer
    if play.is_hole_down:
        dealer = (*dealer[:HOLE], unseen.pop(), *dealer[HOLE + 1 :])
    pile = (*play.pile[: play.shown], *unseen)
    return View(run._replace(play=play._replace(pile=pile, dealer=dealer)))
