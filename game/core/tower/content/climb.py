"""The floors and their targets, and the decks and stakes that a run can begin with."""

from functools import lru_cache
from random import Random
from typing import NamedTuple

from game.core.cards import Card, Rank, Suit, card_of, deck
from game.core.tower.content.bosses import BOSSES
from game.core.tower.content.charms import CHARMS
from game.core.tower.content.effects import sentence_of
from game.core.tower.state import FLOORS, TABLES_A_FLOOR, Held, Run
from game.core.tower.tower_rules import RuleChange, TowerRules, bent

FLOOR_NAMES = ("Lobby", "Neon Floor", "Velvet Lounge", "Vault", "Sky Bar", "Penthouse")
TARGETS = (
    (120, 170, 250),
    (550, 850, 1300),
    (2100, 3000, 4300),
    (7000, 10_000, 14_000),
    (20_000, 27_000, 37_000),
    (55_000, 75_000, 100_000),
)
ENDLESS_RISE = 3
"""Each floor above the last multiplies its targets by this."""


class Deck(NamedTuple):
    id: str
    about: str
    cards: tuple[Card, ...]
    bends: tuple[RuleChange, ...]
    unlocked_by: int
    """Tables cleared in one run."""

    @property
    def name(self) -> str:
        return self.id.capitalize().replace("-", " ")

    @property
    def text(self) -> str:
        return f"{self.about} {sentence_of(self.bends)}" if self.bends else self.about


_NO_PICTURES = tuple(card for card in deck() if not Rank.TEN < card.rank < Rank.ACE)
_TWO_SUITS = tuple(card_of(card.rank, Suit(card.suit % 2)) for card in deck())
_DECKS = (
    Deck("house", "The usual 52 cards.", deck(), (), 0),
    Deck(
        "commoner",
        "40 cards, with no pictures.",
        _NO_PICTURES,
        (RuleChange("target_percent", 100),),
        2 * TABLES_A_FLOOR,
    ),
    Deck(
        "two-tone",
        "26 spades and 26 hearts.",
        _TWO_SUITS,
        (RuleChange("swaps", -2), RuleChange("target_percent", 100)),
        4 * TABLES_A_FLOOR,
    ),
    Deck(
        "high-roller",
        "The usual 52.",
        deck(),
        (RuleChange("coins", 16), RuleChange("hands", -1)),
        FLOORS * TABLES_A_FLOOR,
    ),
)
DECKS = {each.id: each for each in _DECKS}
FIRST_DECK = _DECKS[0].id
STAKES = (
    None,
    RuleChange("target_percent", 10),
    RuleChange("swaps", -1),
    RuleChange("markup", 1),
    RuleChange("lives", -1),
)
"""Each has the bends of those below it too. A win unlocks the next."""


def stake_text(stake: int) -> str:
    bends = tuple(filter(None, STAKES[:stake]))
    return sentence_of(bends) if bends else "The Tower as it comes."


def floor_name(floor: int) -> str:
    return FLOOR_NAMES[floor - 1] if floor <= FLOORS else "Open Sky"


def stream(seed: int, *key: object) -> Random:
    """Each use of chance has its own, so that two players of one seed meet the same things."""
    return Random(" ".join(map(str, (seed, *key))))


def draw_bosses(seed: int) -> tuple[str, ...]:
    left, chosen = stream(seed, "bosses").sample([*BOSSES.values()], len(BOSSES)), []
    for floor in range(1, FLOORS + 1):
        chosen.append(next(boss for boss in left if boss.lowest_floor <= floor))
        left.remove(chosen[-1])
    return tuple(boss.id for boss in chosen)


def rules_of(run: Run) -> TowerRules:
    return rules_for(run.deck, run.stake, run.play.boss, run.charms)


@lru_cache(maxsize=256)
def rules_for(deck: str, stake: int, boss: str = "", charms: tuple[Held, ...] = ()) -> TowerRules:
    bends = [*DECKS[deck].bends, *filter(None, STAKES[:stake])]
    bends += [BOSSES[boss].rule] if boss else []
    awake = charms[bent(bends).sleeping_charms :]
    return bent(
        bends + [e for h in awake for e in CHARMS[h.charm].effects if isinstance(e, RuleChange)]
    )


def next_table(run: Run) -> tuple[int, int]:
    """The floor and table after the shop: the same again, if this one was failed."""
    floors, table = divmod(run.table - 1 + run.is_cleared, TABLES_A_FLOOR)
    return run.floor + floors, table + 1


def boss_at(run: Run, floor: int, table: int) -> str:
    return run.boss_of(floor) if table == TABLES_A_FLOOR else ""


def target_at(run: Run, floor: int, table: int) -> int:
    target: int = TARGETS[min(floor, FLOORS) - 1][table - 1] * ENDLESS_RISE ** max(
        0, floor - FLOORS
    )
    target = target * rules_for(run.deck, run.stake).target_percent // 100
    if boss := boss_at(run, floor, table):
        target = target * BOSSES[boss].target_percent // 100
    return round(target, min(-1, 2 - len(str(target))))
