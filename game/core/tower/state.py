"""A run, as immutable values. This is what is saved, so that a run survives rebalancing."""

from enum import Enum, StrEnum, auto
from typing import NamedTuple, NewType

from game.core.blackjack.hand import Outcome
from game.core.poker import Category
from game.core.tower.cards import HIDDEN, Cards
from game.core.tower.ranking import FIRST_LEVELS

FLOORS = 6
TABLES_A_FLOOR = 3
"""The last is the boss's."""
CHARM_SLOTS = 5


class Phase(StrEnum):
    TABLE = auto()
    SHOP = auto()
    WON = auto()
    LOST = auto()


class Kind(StrEnum):
    """What can be gained. Mult and its multipliers are in hundredths."""

    POINTS = auto()
    MULT = auto()
    TIMES = auto()
    COINS = auto()
    SWAPS = auto()
    LEVELS = auto()


class Gain(NamedTuple):
    kind: Kind
    amount: int

    def __str__(self) -> str:
        match self.kind:
            case Kind.MULT:
                return f"+{hundredths(self.amount)} mult"
            case Kind.TIMES:
                return f"×{hundredths(self.amount)}"
        return f"+{self.amount:,} {self.kind.removesuffix('s' if self.amount == 1 else '')}"


def hundredths(amount: int) -> str:
    """
    >>> hundredths(150), hundredths(123400)
    ('1.5', '1,234')
    """
    whole, part = divmod(amount, 100)
    return f"{whole:,}.{part:02}".rstrip("0").rstrip(".")


class Cause(StrEnum):
    CARD = auto()
    CHARM = auto()
    BOSS = auto()
    DOUBLE = auto()
    BLACKJACK = auto()


class Step(NamedTuple):
    """One change to a hand's points or mult, and both as they stand after it."""

    cause: Cause
    which: int
    """A card's id, or a charm's slot."""
    gain: Gain
    points: int
    mult: int


class Scoring(NamedTuple):
    """What a hand scores if it wins. Mult is in hundredths."""

    poker: Category
    first_points: int
    first_mult: int
    steps: tuple[Step, ...]
    points: int
    mult: int

    @property
    def score(self) -> int:
        return self.points * self.mult // 100


class Hand(NamedTuple):
    cards: Cards = ()
    uses: int = 1
    """Of the table's hands."""
    is_doubled: bool = False
    is_split: bool = False
    is_natural: bool = False
    swaps: int = 0
    board: Cards = ()
    """As it lay when the hand stood. The tally is fixed then too, so the preview is the score."""
    tally: Scoring | None = None
    outcome: Outcome | None = None
    score: int = 0


class Play(NamedTuple):
    """One try at one table."""

    target: int
    boss: str
    """Empty at an ordinary table."""
    hands_left: int
    swaps_left: int
    pile: Cards
    """Drawn from the front."""
    score: int = 0
    board: Cards = ()
    discards: Cards = ()
    dealer: Cards = ()
    face_down: Cards = ()
    """The rest of the dealer's cards."""
    hands: tuple[Hand, ...] = ()
    active: int | None = None
    """The hand that waits for a decision."""
    shuffles: int = 0
    refunds: int = 0
    swaps_made: int = 0
    streak: int = 0
    won_with: tuple[Category, ...] = ()


class Held(NamedTuple):
    charm: str
    grown: int = 0


class Ware(StrEnum):
    CHARM = auto()
    STUDY = auto()
    CHANGE = auto()


class Offer(NamedTuple):
    ware: Ware
    id: str
    """Of a charm or a change, or the name of a poker `Category`."""
    price: int
    is_sold: bool = False


class Shop(NamedTuple):
    offers: tuple[Offer, ...]
    earned: tuple[tuple[str, int], ...] = ()
    """What the table paid, and what for."""
    restocks: int = 0
    change: str = ""
    """Bought, and waiting for its cards to be picked."""
    picks_left: int = 0


class Run(NamedTuple):
    seed: int
    deck: str
    stake: int
    bosses: tuple[str, ...]
    """One for each floor; the endless climb goes round them again."""
    cards: Cards
    lives: int
    coins: int
    play: Play
    """In the shop, the table just played."""
    phase: Phase = Phase.TABLE
    floor: int = 1
    table: int = 1
    attempt: int = 1
    charms: tuple[Held, ...] = ()
    levels: tuple[int, ...] = FIRST_LEVELS
    shop: Shop | None = None
    tables_cleared: int = 0
    best_hand: Hand | None = None

    @property
    def has_won(self) -> bool:
        return self.tables_cleared >= FLOORS * TABLES_A_FLOOR

    @property
    def is_cleared(self) -> bool:
        return self.play.score >= self.play.target

    def boss_of(self, floor: int) -> str:
        return self.bosses[(floor - 1) % len(self.bosses)]


View = NewType("View", Run)
"""A run as its player sees it."""


def seen(run: Run) -> View:
    """The pile is sorted, and has the face-down cards among it."""
    play = run.play
    unseen, backs = tuple(sorted(play.pile + play.face_down)), (HIDDEN,) * len(play.face_down)
    return View(run._replace(play=play._replace(pile=unseen, face_down=backs)))


class EventKind(Enum):
    TABLE_OPENED = auto()
    SHUFFLED = auto()
    SWEPT = auto()
    DEALT = auto()
    """To the player's hand `which`."""
    DEALT_TO_DEALER = auto()
    DEALT_TO_BOARD = auto()
    PEEKED = auto()
    SWAPPED = auto()
    DOUBLED = auto()
    SPLIT = auto()
    OFFERED = auto()
    """A decision, on hand `which`."""
    REVEALED = auto()
    """Before the dealer plays, or sooner if the pile runs out."""
    SETTLED = auto()
    """Hand `which` has its outcome, and its score is yet to be added."""
    SCORED = auto()
    REFUNDED = auto()
    TRIGGERED = auto()
    """The charm in slot `which` gave a `gain`."""
    GREW = auto()
    """The charm in slot `which`."""
    CLEARED = auto()
    FAILED = auto()
    BOUGHT = auto()
    """The offer at `which`."""
    SOLD = auto()
    REORDERED = auto()
    RESTOCKED = auto()
    PICKED = auto()
    """The card whose id is `which` was changed."""
    MOVED_ON = auto()
    """To the shop, or to the end of the run."""


class Event(NamedTuple):
    what: EventKind
    view: View
    """Just after it."""
    which: int = 0
    gain: Gain | None = None
