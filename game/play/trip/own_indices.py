"""Every index at a table, ranked by what it earns, for a player to choose their own from."""

from dataclasses import replace
from typing import NamedTuple

from game.core.blackjack import Rules
from game.core.blackjack.rules import alone
from game.core.counting.index_worth import worth_of
from game.core.counting.method import Method
from game.core.counting.plays import IndexPlay
from game.core.counting.simulator.lockstep import SHOES_FOR_SHORT_STEPS, prepare_steps, tally_steps
from game.core.counting.systems import OWN
from game.core.steps import Steps
from game.play import odds_jobs
from game.store.settings import Settings

_ROUNDS = 500_000
"""Enough to say how often each count comes."""


class RankedIndex(NamedTuple):
    computed: IndexPlay
    worth: float
    """In chips for each 100 rounds dealt."""


def ranking_steps(rules: Rules, method: Method) -> Steps[list[RankedIndex]]:
    """The most valuable first."""
    system = method.system
    book = yield from odds_jobs.playbook(rules, system, "none")
    prepared = yield from prepare_steps(rules, system, book, "half")
    tally = yield from tally_steps(*prepared, _ROUNDS, 0, SHOES_FOR_SHORT_STEPS)
    staked = {
        count: 100 * rules.spots * method.bet_at(count, rules) * sums.rounds / _ROUNDS
        for count, sums in tally.sums.items()
    }
    ranked = []
    for found in (yield from odds_jobs.every_index(rules, system)):
        yield
        ranked.append(
            RankedIndex(found.play, worth_of(found, book.chart, alone(rules), system, staked))
        )
    return sorted(ranked, key=lambda each: -each.worth)


def choose(
    settings: Settings, decks: int, known: tuple[IndexPlay, ...], play: IndexPlay, index: int | None
) -> None:
    """Know this play, at that index, or with None forget it. The rest of the `known` stay."""
    plays = {each.name: each for each in known}
    if index is None:
        plays.pop(play.name, None)
    else:
        plays[play.name] = replace(play, index=index)
    settings.own_indices = {**settings.own_indices, settings.method_key(decks): (*plays.values(),)}
    settings.indices = OWN
