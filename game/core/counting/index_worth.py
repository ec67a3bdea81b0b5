"""What knowing one index earns, at a table and a ramp."""

from collections.abc import Mapping

import numpy as np

from game.core.blackjack import Rules
from game.core.blackjack.chart import Chart
from game.core.counting.index_search import FoundIndex, average_shoe
from game.core.counting.plays import IndexPlay
from game.core.counting.systems import VALUES, System


def worth_of(
    found: FoundIndex, chart: Chart, rules: Rules, system: System, staked: Mapping[int, float]
) -> float:
    """For each round dealt.

    `staked` is the bet at each count, times that count's share of the rounds. It is an estimate:
    the gain is taken to be a straight line in the count, and the count not to move in a round.
    """
    play, is_chart_above = found.play, _chart_plays_above(found.play, chart)

    def how_often(count: int) -> float:
        shoe = average_shoe(rules, system, np.zeros(len(VALUES)), count)
        return float(np.prod((shoe / shoe.sum()) ** found.cards))

    gains = (
        stake * how_often(count) * (found.gain + found.slope * (count - play.index))
        for count, stake in staked.items()
        if (count >= play.index) != is_chart_above
    )
    return sum(gains) * (-1 if is_chart_above else 1) / how_often(system.count_like(0, rules.decks))


def _chart_plays_above(play: IndexPlay, chart: Chart) -> bool:
    ranked = chart.ranked(play.cell) if play.cell else ()
    sides = (action for action in ranked if action in (play.at_or_above, play.below))
    return next(sides, play.below) is play.at_or_above
