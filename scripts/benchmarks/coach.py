"""The blackjack odds, in units of the time that blackjack21 takes for 1,000 rounds.

No answer is cached. What is kept between calls is the lists of possible hands, which depend on
no shoe; the first call, which builds them, is shown too.
"""

from functools import partial
from itertools import pairwise
from statistics import median
from time import perf_counter

from benchmarks import peer
from benchmarks.measure import ms, report, seconds, timed
from game.core.blackjack import CASINO, Rules
from game.core.blackjack.rules import WORLD
from game.core.counting.indices import find_plays
from game.core.counting.systems import HI_LO
from game.core.odds import advise, hand_odds, house_edge_percent
from game.core.steps import finish
from tests.example_bot import exact, play

VALUES = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10")


def beside_the_unit(what: str, work, target: float, runs: int = 7) -> None:
    mine, unit = timed(work, partial(peer.play_rounds, 1000), runs=runs)
    report(what, ms(mine), f"unit {ms(unit)}", mine / unit, most=target)


def indices_afresh(rules: Rules, which: str) -> None:
    finish(find_plays(rules, HI_LO, which))


def longest_step(rules: Rules) -> float:
    """The window's frames wait for one step at most."""
    moments = [perf_counter(), *(perf_counter() for _ in find_plays(rules, HI_LO, "all"))]
    return max(later - earlier for earlier, later in pairwise(moments))


def time_indices() -> None:
    beside_the_unit("Top indices, six decks", partial(indices_afresh, CASINO, "top"), 100)
    mine, unit = timed(
        partial(indices_afresh, CASINO, "all"), partial(peer.play_rounds, 1000), runs=3
    )
    report("Every index, six decks", ms(mine), f"{mine / unit:.0f} units")
    report("  longest step", ms(longest_step(CASINO)))


def run() -> None:
    first = seconds(partial(house_edge_percent, CASINO))
    beside_the_unit("House edge, six decks", partial(house_edge_percent, CASINO), 50)
    report("  first call", ms(first))
    for rules in WORLD.values():
        beside_the_unit(f"House edge, {rules.name}", partial(house_edge_percent, rules), 20, 3)
    time_indices()

    views = []
    play(lambda view: views.append(view) or exact(view), seed=17, rounds=500)
    times = {view: seconds(partial(advise, view)) for view in views}
    middle = min(times, key=lambda view: abs(times[view] - median(times.values())))
    beside_the_unit(f"Median of {len(views)} decisions in play", partial(advise, middle), 0.2, 15)

    splits = [(f"{pair} {pair}", up) for pair in VALUES for up in VALUES]
    worst = max(splits, key=lambda split: min(seconds(partial(hand_odds, *split)) for _ in "12"))
    beside_the_unit("Worst split ({} v {})".format(*worst), partial(hand_odds, *worst), 5, 15)
