"""Simulate a card counter, and give what a bet ramp wins and risks.
With --min-bet or --max-bet, money is in chips; with neither, it is in smallest bets.

Example:
  soft17 spread --ramp 0=1,1=2,2=4,3=8,4=12 --bankroll 1000 --table double-deck
"""

from argparse import Namespace
from functools import partial

from game.cli.arguments import Parser, whole_number
from game.cli.blackjack.indices import add_system_flag, system_from
from game.cli.blackjack.rule_flags import add_rule_flags, rules_from
from game.cli.jobs import add_jobs_flag, map_batches, seed_of_batch, seed_or_any
from game.cli.output import print_columns, to_json
from game.core.blackjack import Rules
from game.core.counting import Ramp
from game.core.counting.indices import playbook_steps
from game.core.counting.outlook import REACH, AtCount, CountResults, Outlook, outlook
from game.core.counting.plays import WHICH
from game.core.counting.simulator.lockstep import prepare_steps, require_stakes, tally_steps
from game.core.counting.simulator.shoes import Counter
from game.core.counting.simulator.tables import Tables
from game.core.counting.systems import ESTIMATES, signed
from game.core.odds import house_edge_percent
from game.core.steps import finish

BATCH = 3_000_000
MOST_ROUNDS = 10**10
TOO_FEW_TO_JUDGE = 1000
VERDICTS = {
    True: "This ramp beats the game.",
    False: "This game cannot be beaten with this ramp: in the long run, ruin is certain.",
    None: "Too close to call: this result could be luck. Try more --rounds.",
}


def add_arguments(parser: Parser) -> None:
    flag = parser.add_argument
    flag("--ramp", required=True, help="COUNT=BET,...: the bet from each count up; 0 sits out")
    add_system_flag(parser)
    flag("--indices", choices=WHICH, default="top", help="default: top; with none it never insures")
    flag(
        "--deck-estimate",
        choices=ESTIMATES,
        default="half",
        help="judge the decks left to the nearest half (the default), or exactly",
    )
    flag("--bankroll", type=whole_number(1), metavar="N", help="default: 1,000 smallest bets")
    flag(
        "--rounds",
        type=whole_number(1, MOST_ROUNDS),
        default=50_000_000,
        metavar="N",
        help="default: 50,000,000",
    )
    parser.add_seed()
    add_jobs_flag(parser)
    parser.add_json()
    add_rule_flags(parser)


def run(args: Namespace) -> None:
    ramp, rules, system = Ramp.parse(args.ramp), rules_from(args), system_from(args)
    require_stakes(rules)
    seed = seed_or_any(args.seed)
    playbook = finish(playbook_steps(rules, system, args.indices))
    tables, counter = finish(prepare_steps(rules, system, playbook, args.deck_estimate))
    play = partial(_play_batch, tables, counter, seed)
    tally = sum(
        map_batches(play, args.rounds, batch=BATCH, jobs=args.jobs, unit="rounds"), CountResults()
    )
    in_chips = bool(args.min_bet or args.max_bet)
    unit, least = ("chips", rules.min_bet) if in_chips else ("smallest bets", 1)
    bankroll = args.bankroll or 1000 * least
    figures = outlook(tally, ramp, bankroll, least, args.max_bet)
    rows = tally.by_true_count(max(REACH, *(abs(count) for count, _ in ramp.steps)))
    beaten = _is_beaten(rules, figures)
    if args.json:
        money = {"unit": unit, "smallest_bet": least, "bankroll": bankroll}
        print(to_json({**_for_programs(figures, rows), **money, "beaten": beaten, "seed": seed}))
        return
    print(VERDICTS[beaten] if figures.played else "This ramp never found a count to bet at.")
    if rules.continuous:
        print("A continuous shuffler makes the count useless, whatever the ramp.")
    _print_figures(figures, bankroll, unit)
    print(f"Rounds dealt: {figures.rounds:,}, with seed {seed}\n")
    _print_counts(rows, ramp, least, args.max_bet, unit, system.fitted("True count"))


def _play_batch(tables: Tables, counter: Counter, seed: int, rounds: range) -> CountResults:
    return finish(tally_steps(tables, counter, len(rounds), seed_of_batch(seed, rounds)))


def _for_programs(figures: Outlook, rows: list[AtCount]) -> dict[str, object]:
    return {
        "rounds": figures.rounds,
        "average_bet": figures.average_bet,
        "played_percent": 100 * figures.played,
        "win_per_100_rounds": 100 * figures.win,
        "standard_error": 100 * figures.standard_error,
        "sd_per_round": figures.sd,
        "n0": figures.n0,
        "risk_of_ruin_percent": 100 * figures.risk_of_ruin,
        "by_true_count": [row._asdict() for row in rows],
    }


def _is_beaten(rules: Rules, figures: Outlook) -> bool | None:
    """None if the rounds played do not settle it."""
    if rules.continuous:  # every round is off the top, where the edge is known exactly
        return house_edge_percent(rules) < 0
    if figures.rounds < TOO_FEW_TO_JUDGE or abs(figures.win) < 2 * figures.standard_error:
        return None
    return figures.win > 0


def _print_figures(figures: Outlook, bankroll: int, unit: str) -> None:
    error = f"(standard error {100 * figures.standard_error:,.2f})"
    lines = [
        ("Win in 100 rounds", f"{100 * figures.win:+,.2f} {unit} {error}"),
        *([("Rounds played", f"{figures.played:.1%}")] if figures.played < 1 else []),
        ("Average bet", f"{figures.average_bet:,.2f} {unit}"),
        ("Standard deviation of a round", f"{figures.sd:,.2f} {unit}"),
        ("Rounds to the long run (N0)", "never" if figures.n0 is None else f"{figures.n0:,.0f}"),
        (f"Risk of ruin with {bankroll:,} {unit}", f"{figures.risk_of_ruin:.1%}"),
    ]
    print_columns(lines, "<<")


def _print_counts(
    rows: list[AtCount], ramp: Ramp, least: int, limit: int | None, unit: str, counted: str
) -> None:
    lines = [(counted, f"Bet ({unit})", "How often", "Your edge", "Standard error")]
    for row in rows:
        count = signed(row.true_count)
        if len(rows) > 1 and row in (rows[0], rows[-1]):
            count += " or less" if row is rows[0] else " or more"
        often, edge = f"{row.frequency_percent:.2f}%", f"{row.player_edge_percent:+.2f}%"
        bet = float(ramp.bet(row.true_count) * least)
        error = f"{row.standard_error:.2f}%"
        lines.append((count, f"{round(min(bet, limit or bet), 2):,g}", often, edge, error))
    print_columns(lines, "<>>>>")
