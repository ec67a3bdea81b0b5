"""Play flat bets by basic strategy on the real table, and give the house edge that results.
Open House has no chart: there it hits until it is ahead, and a win counts one bet.

Example:
  soft17 simulate --rounds 10000 --seed 17 --table classic
"""

import multiprocessing
import os
import signal
import sys
from argparse import Namespace
from collections.abc import Generator
from contextlib import closing
from functools import partial
from random import Random, SystemRandom

from tqdm import tqdm

from game.cli.arguments import Parser, whole_number
from game.cli.output import to_json
from game.cli.rule_flags import add_rule_flags, rules_from
from game.core.blackjack import Rules
from game.core.odds import Chart, basic_strategy
from game.core.odds.simulation import Sample, simulate

BATCH = 10_000
"""Each batch has a shoe and a seed of its own, so it does not matter which process plays it."""
MOST_JOBS = 61  # Windows can wait on no more


def add_arguments(parser: Parser) -> None:
    flag = parser.add_argument
    flag("--rounds", type=whole_number(1), required=True, metavar="N", help="how many to play")
    flag("--seed", type=int, metavar="N", help="the same seed gives the same result")
    flag("--jobs", type=whole_number(1), metavar="N", help="processes; default: one for each core")
    flag("--fresh-shoe", action="store_true", help="shuffle before every round")
    parser.add_json()
    add_rule_flags(parser)


def run(args: Namespace) -> None:
    rules = rules_from(args)
    seed = SystemRandom().getrandbits(32) if args.seed is None else args.seed
    jobs = min(args.jobs or os.cpu_count() or 1, MOST_JOBS, -(-args.rounds // BATCH))
    whole = Sample()
    quiet = not sys.stderr.isatty()
    with (
        tqdm(total=args.rounds, unit=" rounds", unit_scale=True, leave=False, disable=quiet) as bar,
        closing(_samples(rules, args.fresh_shoe, args.rounds, seed, jobs)) as samples,
    ):
        for sample in samples:
            whole = whole.plus(sample)
            bar.update(sample.rounds)
    edge, error = whole.house_edge_percent, whole.standard_error_percent
    if args.json:
        figures = {"house_edge_percent": edge, "standard_error_percent": error}
        print(to_json({"rounds": whole.rounds, **figures, "seed": seed}))
        return
    margin = "" if error is None else f" (standard error {error:.3f}%)"
    played = "1 round" if whole.rounds == 1 else f"{whole.rounds:,} rounds"
    print(f"House edge {edge:.3f}%{margin} over {played}, seed {seed}")


def _samples(
    rules: Rules, fresh_shoe: bool, rounds: int, seed: int, jobs: int
) -> Generator[Sample, None, None]:
    chart = None if rules.open_dealer else basic_strategy(rules)
    play = partial(_play_batch, rules, chart, fresh_shoe, rounds, seed)
    starts = range(0, rounds, BATCH)
    if jobs == 1:
        yield from map(play, starts)
        return
    # Ctrl+C reaches every process, and only this one should answer. Children inherit the deafness.
    answer = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        pool = multiprocessing.get_context("spawn").Pool(
            jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)
        )
    finally:
        signal.signal(signal.SIGINT, answer)
    with pool:
        yield from pool.imap_unordered(play, starts)


def _play_batch(
    rules: Rules, chart: Chart | None, fresh_shoe: bool, rounds: int, seed: int, start: int
) -> Sample:
    own_seed = Random(f"{seed} {start}").getrandbits(128)
    return simulate(rules, chart, fresh_shoe, min(BATCH, rounds - start), own_seed)
