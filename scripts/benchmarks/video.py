"""Each video poker game's whole return, beside phevaluator's loop for one Hold'em match-up.

In processor time, so that a busy machine changes little.
"""

import time
import tracemalloc
from itertools import pairwise

from benchmarks.measure import ms, report
from benchmarks.poker import equity_by_loop
from game.core import parse_cards
from game.core.odds.video_poker.payback import return_percent, return_steps
from game.core.poker.games import GAMES, MOST_CHIPS


def steps_of(key: str) -> list[float]:
    times = [time.process_time()]
    times += (time.process_time() for _ in return_steps(key, MOST_CHIPS))
    return [end - start for start, end in pairwise([*times, time.process_time()])]


def run() -> None:
    start = time.process_time()
    equity_by_loop([parse_cards("Ah Kh"), parse_cards("Qs Qd")])
    loop, longest = time.process_time() - start, 0.0
    for key, game in GAMES.items():
        steps = steps_of(key)
        longest = max(longest, *steps)
        report(
            game.name, ms(sum(steps)), f"phevaluator loop {ms(loop)}", sum(steps) / loop, most=10
        )
    report("Longest step", ms(longest))
    tracemalloc.start()
    return_percent("deuces", 1)
    report("Peak memory of one return", f"{tracemalloc.get_traced_memory()[1] / 1e6:.1f} MB")
