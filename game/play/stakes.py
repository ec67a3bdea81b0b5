"""What the player's chips run to in the next round, and what its side bets are worth."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from game.core import Card, Chips, deck
from game.core.blackjack import Rules
from game.core.blackjack.side_bets import SIDE_BETS, house_edge_percent
from game.store.settings import SIDE_BET_SETTINGS, Settings

_MOST_TABLES_NAMED = 3


class NextRound(NamedTuple):
    rules: Rules
    side_bets: Mapping[str, Chips]
    left_out: str


def next_round(rules: Rules, settings: Settings, bet: Chips, chips: Chips) -> NextRound:
    """The second spot and the side bets give way, so that a bet that one spot covers is dealt."""
    stakes = {name: getattr(settings, setting) for name, setting in SIDE_BET_SETTINGS.items()}
    side_bets = {
        name: Chips(min(stake, rules.max_bet))
        for name, stake in stakes.items()
        if stake and rules.stakes
    }
    lacks = []
    if rules.spots > 1 and bet * rules.spots > chips:
        rules = replace(rules, spots=1)
        lacks.append("a second spot")
    if side_bets and sum(side_bets.values(), bet) * rules.spots > chips:
        side_bets = {}
        lacks.append("side bets")
    return NextRound(rules, side_bets, f"Too few chips for {' or '.join(lacks)}" if lacks else "")


def tables_within_reach(tables: Iterable[Rules], chips: Chips) -> str:
    """For a player with a chip or more, who can always afford Classic and Casino."""
    *names, last = [r.name for r in tables if r.stakes and Chips(r.min_bet) <= chips]
    if len(names) < _MOST_TABLES_NAMED:
        return f"{', '.join(names)} or {last}"
    return f"{', '.join(names[:_MOST_TABLES_NAMED])} and more"


@lru_cache(1)  # it is asked at every frame
def side_bet_edges(decks: int, seen: tuple[Card, ...]) -> Mapping[str, float]:
    unseen = [*(Counter(deck() * decks) - Counter(seen)).elements()]
    return {name: house_edge_percent(name, unseen) for name in SIDE_BETS}
