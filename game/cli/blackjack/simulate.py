"""Play flat bets by basic strategy on the real table, and give the house edge that results.
Open House has no chart: there it hits until it is ahead, and a win counts one bet.

Example:
  soft17 simulate --rounds 10000 --seed 17 --table classic
"""

from argparse import Namespace
from functools import partial, reduce

from game.cli.arguments import Parser, whole_number
from game.cli.blackjack.rule_flags import add_rule_flags, rules_from
from game.cli.jobs import add_jobs_flag, map_batches, seed_of_batch, seed_or_any
from game.cli.output import to_json
from game.core.blackjack import Rules
from game.core.odds import Chart, basic_strategy
from game.core.odds.blackjack.simulation import SimulatedRounds, simulate

BATCH = 10_000
MOST_ROUNDS = 1_000_000_000


def add_arguments(parser: Parser) -> None:
    flag = parser.add_argument
    rounds = whole_number(1, MOST_ROUNDS)
    flag("--rounds", type=rounds, required=True, metavar="N", help=f"up to {MOST_ROUNDS:,}")
    parser.add_seed()
    add_jobs_flag(parser)
    flag("--fresh-shoe", action="store_true", help="shuffle before every round")
    parser.add_json()
    add_rule_flags(parser)


def run(args: Namespace) -> None:
    rules = rules_from(args)
    seed = seed_or_any(args.seed)
    chart = None if rules.open_dealer else basic_strategy(rules)
    play = partial(_play_batch, rules, chart, args.fresh_shoe, seed)
    samples = map_batches(play, args.rounds, batch=BATCH, jobs=args.jobs, unit="rounds")
    whole = reduce(SimulatedRounds.plus, samples)
    edge, error = whole.house_edge_percent, whole.standard_error_percent
    if args.json:
        figures = {"house_edge_percent": edge, "standard_error_percent": error}
        print(to_json({"rounds": whole.rounds, **figures, "seed": seed}))
        return
    margin = "" if error is None else f" (standard error {error:.3f}%)"
    played = "1 round" if whole.rounds == 1 else f"{whole.rounds:,} rounds"
    print(f"House edge {edge:.3f}%{margin} over {played}, seed {seed}")


def _play_batch(
    rules: Rules, chart: Chart | None, fresh_shoe: bool, seed: int, rounds: range
) -> SimulatedRounds:
    return simulate(rules, chart, fresh_shoe, len(rounds), seed_of_batch(seed, rounds))
