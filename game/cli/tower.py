"""Play moves of a run up the Tower and print where it stands, let a bot play whole runs,
or list the charms and bosses. A run has the first deck, and nothing is locked or saved.

Examples:
  soft17 tower --seed 17 --moves deal,swap:1:3,stand
  soft17 tower --bot chart --runs 100 --seed 17
  soft17 tower --list
"""

from argparse import Namespace
from functools import partial

from game.cli import tower_report
from game.cli.arguments import Parser, whole_number
from game.cli.jobs import add_jobs_flag, map_batches, seed_or_any
from game.cli.output import print_columns, to_json
from game.core import IllegalActionError, InputError
from game.core.tower.bots import BOTS, play_run
from game.core.tower.content.bosses import BOSSES
from game.core.tower.content.charms import CHARMS
from game.core.tower.content.climb import STAKES
from game.core.tower.engine import moves
from game.core.tower.state import EventKind, seen

MOST_RUNS = 1_000_000
_TAKES = {
    "--list": (),
    "--bot": ("--runs", "--seed", "--stake", "--jobs"),
    "--seed": ("--stake", "--moves"),
}
"""The option that chooses each use of the command, and those that go with it."""


def add_arguments(parser: Parser) -> None:
    flag, stakes = parser.add_argument, whole_number(1, len(STAKES))
    parser.add_seed("of the run, or of a bot's first run")
    flag("--stake", type=stakes, default=1, metavar="N", help=f"1 (the default) to {len(STAKES)}")
    flag("--moves", default="", metavar="a,b,...", help="the output lists those that are legal")
    flag("--bot", choices=BOTS, help="who plays")
    flag("--runs", type=whole_number(1, MOST_RUNS), metavar="N", help=f"up to {MOST_RUNS:,}")
    add_jobs_flag(parser)
    flag("--list", action="store_true", help="every charm and boss")
    parser.add_json()


def run(args: Namespace) -> None:
    given = [option.flag for option in args.typed if option.flag != "--json"]
    use = next((flag for flag in _TAKES if flag in given), None)
    if use != "--list" and ("--bot" in given) != ("--runs" in given):
        raise InputError("give --bot and --runs together, as in --bot chart --runs 100")
    if not use:
        raise InputError("give --seed N to play a run, or --bot or --list")
    if stray := [flag for flag in given if flag not in (use, *_TAKES[use])]:
        raise InputError(
            f"{stray[0]} does not go with {use}{' alone' if stray[0] == '--jobs' else ''}"
        )
    {"--list": _list, "--bot": _let_a_bot_play, "--seed": _play}[use](args)


def _play(args: Namespace) -> None:
    now, events = moves.start(args.seed, stake=args.stake)
    for place, move in enumerate(args.moves.lower().replace(",", " ").split(), start=1):
        try:
            now, events = moves.play(now, move)
        except IllegalActionError as error:
            raise IllegalActionError(f"move {place}: {error}") from None
    settled = sorted(event.which for event in events if event.what is EventKind.SETTLED)
    if args.json:
        print(to_json(tower_report.as_data(seen(now), settled)))
    else:
        tower_report.show(seen(now))


def _let_a_bot_play(args: Namespace) -> None:
    seed = seed_or_any(args.seed)
    play = partial(_play_batch, args.bot, seed, args.stake)
    batches = map_batches(play, args.runs, batch=1, jobs=args.jobs, unit="runs")
    wins, tables = zip(*(end for batch in batches for end in batch), strict=True)
    won, mean = sum(wins), sum(tables) / args.runs
    if args.json:
        print(to_json({"runs": args.runs, "won": won, "mean_tables_cleared": mean, "seed": seed}))
        return
    played = "1 run" if args.runs == 1 else f"{args.runs:,} runs"
    print(f"Won {won:,} of {played} at stake {args.stake}, from seed {seed}")
    print(f"Tables cleared: {mean:.1f} a run")


def _play_batch(bot: str, seed: int, stake: int, runs: range) -> list[tuple[bool, int]]:
    ends = (play_run(bot, seed + number, stake) for number in runs)
    return [(end.has_won, end.tables_cleared) for end in ends]


def _list(args: Namespace) -> None:
    charms = [
        {"id": c.id, "name": c.name, "text": c.text, "rarity": c.rarity.name.lower()}
        for c in CHARMS.values()
    ]
    bosses = [{"id": b.id, "name": b.name, "text": b.text} for b in BOSSES.values()]
    if args.json:
        print(to_json({"charms": charms, "bosses": bosses}))
        return
    print("Charms")
    print_columns([(c["name"], c["rarity"], c["text"]) for c in charms], "<<<")
    print("\nBosses")
    print_columns([(b["name"], b["text"]) for b in bosses], "<<")
