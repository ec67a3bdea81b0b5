"""What a run can begin with: a deck, or a challenge, which is a deck with harsher rules."""

from collections.abc import Container
from fractions import Fraction
from typing import NamedTuple

from game.core.cards import Rank, Suit, card_of, deck
from game.core.tower.cards import PICTURES, Cards, numbered
from game.core.tower.content.charms import CHARMS
from game.core.tower.effects import conditions as c
from game.core.tower.effects.actions import Nerve, Swaps
from game.core.tower.effects.altering import EACH_CARD, REMOVED, Alter
from game.core.tower.effects.handling import NewBoard
from game.core.tower.effects.model import Effect, Forbid, On, Trigger, text_of
from game.core.tower.effects.tally import Times
from game.core.tower.state import FLOORS, TABLES_A_FLOOR
from game.core.tower.tower_rules import RuleChange

_USUAL = numbered(deck())


class Deck(NamedTuple):
    """Its id names its picture, and is saved."""

    id: str
    about: str
    effects: tuple[Effect, ...] = ()
    rack_percent: int = 100
    cards: Cards = _USUAL
    charms: tuple[str, ...] = ()
    unlocked_by: int = 3 * TABLES_A_FLOOR
    """Tables cleared in one run."""

    @property
    def name(self) -> str:
        return self.id.capitalize().replace("-", " ")

    @property
    def rules(self) -> tuple[Effect, ...]:
        racks = RuleChange("rack_percent", self.rack_percent - 100)
        return (*self.effects, racks) if racks.by else self.effects

    @property
    def text(self) -> str:
        names = " and ".join(CHARMS[id].name for id in self.charms)
        parts = self.about, text_of(self.rules), names and f"Start with {names}."
        return " ".join(filter(None, parts))


def _only(ranks: Container[int], copies: int = 1) -> Cards:
    return numbered(card for card in deck() * copies if card.rank in ranks)


def _inked(inks: dict[int, str]) -> Cards:
    return tuple(card._replace(ink=inks.get(card.rank, "")) for card in _USUAL)


def _forbid(*moves: str) -> tuple[Forbid, ...]:
    return tuple(map(Forbid, moves))


_DECKS = (
    Deck("house", "The usual 52 cards.", unlocked_by=0),
    Deck(
        "drifter",
        "",
        (RuleChange("board"), On(Trigger.DEALING, NewBoard()), Forbid("leave")),
        rack_percent=110,
        unlocked_by=TABLES_A_FLOOR,
    ),
    Deck(
        "commoner",
        "40 cards, with no pictures.",
        rack_percent=125,
        cards=_only({*Rank} - {*PICTURES}),
        unlocked_by=2 * TABLES_A_FLOOR,
    ),
    Deck(
        "marked",
        "",
        (RuleChange("hole_up"), RuleChange("ties", -1), RuleChange("most_swaps", -1)),
        rack_percent=125,
        unlocked_by=3 * TABLES_A_FLOOR,
    ),
    Deck(
        "two-tone",
        "26 spades and 26 hearts.",
        rack_percent=150,
        cards=numbered(card_of(card.rank, Suit(card.suit % 2)) for card in deck()),
        unlocked_by=4 * TABLES_A_FLOOR,
    ),
    Deck(
        "tattooed",
        "Twos have wine ink, fives thorn and sixes lead.",
        (RuleChange("charm_slots", -1),),
        rack_percent=115,
        cards=_inked({Rank.TWO: "wine", Rank.FIVE: "thorn", Rank.SIX: "lead"}),
        unlocked_by=5 * TABLES_A_FLOOR,
    ),
    Deck(
        "high-roller",
        "",
        (RuleChange("coins", 16), RuleChange("nerve", -12), RuleChange("most_interest", 3)),
        unlocked_by=FLOORS * TABLES_A_FLOOR,
    ),
    Deck(
        "pinochle",
        "Two of each card from nine to ace.",
        rack_percent=400,
        cards=_only(range(Rank.NINE, Rank.ACE + 1), 2),
        unlocked_by=(FLOORS + 1) * TABLES_A_FLOOR,
    ),
)
_CHALLENGES = (
    Deck("honest", "", _forbid("swap", "steal", "plant"), 35, charms=("monocle", "spyglass")),
    Deck("stand-pat", "", (*_forbid("hit", "double"), On(Trigger.DEALT, Swaps(1))), 170),
    Deck("light-fingers", "", _forbid("swap", "plant"), 80, charms=("white-glove", "magpie")),
    Deck("green-fingers", "", _forbid("swap", "steal"), 70, charms=("watering-can", "seedling")),
    Deck(
        "glass-house",
        "Every card from two to seven has glass ink.",
        rack_percent=250,
        cards=_inked(dict.fromkeys(range(Rank.TWO, Rank.EIGHT), "glass")),
    ),
    Deck(
        "last-legs",
        "",
        (RuleChange("nerve", -38), On(Trigger.WON, Nerve(2))),
        charms=("lifebuoy", "hourglass"),
    ),
    Deck("window-shopping", "", (RuleChange("markup", 10),), charms=("snowball", "trophy")),
    Deck(
        "small-change",
        "Two of each card from ace to seven.",
        rack_percent=450,
        cards=_only({Rank.ACE, *range(Rank.TWO, Rank.EIGHT)}, 2),
    ),
    Deck(
        "going-gone",
        "",
        (On(Trigger.LOST, Alter(EACH_CARD, REMOVED)), RuleChange("boss_heals", -12)),
        260,
        charms=("razor",),
    ),
    Deck("rush-hour", "", (RuleChange("clock", 3), RuleChange("last_call", -3))),
    Deck(
        "two-timer",
        "",
        (On(Trigger.SCORING, Times(Fraction(1, 4)), c.NOT_SPLIT),),
        charms=("scissors", "zipper"),
    ),
    Deck(
        "wrecking-ball",
        "",
        (On(Trigger.SCORING, Times(Fraction(1, 4))), On(Trigger.BUSTED, Nerve(2))),
        charms=("dynamite", "airbag"),
    ),
)
DECKS = {each.id: each for each in _DECKS}
CHALLENGES = {each.id: each for each in _CHALLENGES}
STARTS = DECKS | CHALLENGES
FIRST_DECK = _DECKS[0].id


def decks_unlocked_by(tables_cleared: int) -> set[str]:
    return {id for id, deck in DECKS.items() if 0 < deck.unlocked_by <= tables_cleared}
