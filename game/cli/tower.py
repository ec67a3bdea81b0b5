"""Play moves of a run up the Tower and print where it stands, let a bot play whole runs,
or list what it holds. Nothing is locked or saved.

Examples:
  soft17 tower --seed 17 --moves deal,steal:1,stand
  soft17 tower --seed "lucky cat" --moves -
  soft17 tower --bot steady --runs 100 --seed 17
  soft17 tower --list
"""

import sys
from argparse import Namespace
from functools import partial

from game.cli import tower_report
from game.cli.arguments import Parser, whole_number
from game.cli.jobs import add_jobs_flag, map_batches, seed_or_any
from game.cli.output import print_columns, to_json, warn
from game.core import IllegalActionError, InputError
from game.core.tower.bots import BOTS, play_run
from game.core.tower.content.charms import CHARMS
from game.core.tower.content.climb import STAKES
from game.core.tower.content.decks import CHALLENGES, DECKS, FIRST_DECK, STARTS
from game.core.tower.content.inks import INKS
from game.core.tower.content.opponents import BOSSES, DEALERS
from game.core.tower.content.tricks import TRICKS
from game.core.tower.engine import moves
from game.core.tower.state import seen

MOST_RUNS = 1_000_000
_TAKES = {
    "--list": (),
    "--bot": ("--runs", "--seed", "--deck", "--stake", "--jobs"),
    "--seed": ("--deck", "--stake", "--moves"),
}
"""The option that chooses each use of the command, and those that go with it."""


def add_arguments(parser: Parser) -> None:
    flag, stakes = parser.add_argument, whole_number(1, len(STAKES))
    parser.add_seed("of the run, or of a bot's first run")
    flag("--deck", choices=STARTS, default=FIRST_DECK, metavar="ID", help="a deck or a challenge")
    flag("--stake", type=stakes, default=1, metavar="N", help=f"1 (the default) to {len(STAKES)}")
    flag(
        "--moves",
        default="",
        metavar="a,b,...",
        help="the output lists the legal ones; - reads one a line",
    )
    flag("--bot", choices=BOTS, help="who plays")
    flag("--runs", type=whole_number(1, MOST_RUNS), metavar="N", help=f"up to {MOST_RUNS:,}")
    add_jobs_flag(parser)
    flag(
        "--list",
        action="store_true",
        help="every charm, dealer, boss, trick, ink, deck and challenge",
    )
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
    played = moves.start(args.seed, args.deck, args.stake)
    if args.moves.strip() == "-":
        _play_line_by_line(played, args.json)
        return
    for place, move in enumerate(args.moves.lower().replace(",", " ").split(), start=1):
        try:
            played = moves.play(played[0], move)
        except IllegalActionError as error:
            raise IllegalActionError(f"move {place}: {error}") from None
    _show(played, args.json)


def _play_line_by_line(played: moves.Played, as_json: bool) -> None:
    """A refused move changes nothing, and the next line is read."""
    _show(played, as_json)
    typed = sys.stdin.buffer if sys.stdin else ()  # it may be closed
    lines = (line.decode("utf-8-sig", "replace").strip().lower() for line in typed)
    for move in filter(None, lines):
        try:
            played = moves.play(played[0], move)
        except IllegalActionError as error:
            if as_json:
                print(to_json({"error": str(error)}), flush=True)
            else:
                warn(str(error))
        else:
            _show(played, as_json)


def _show(played: moves.Played, as_json: bool) -> None:
    view, events = seen(played[0]), played[1]
    report = (
        to_json(tower_report.as_data(view, events))
        if as_json
        else tower_report.as_text(view, events)
    )
    print(report, flush=True)


def _let_a_bot_play(args: Namespace) -> None:
    seed = seed_or_any(args.seed)
    play = partial(_play_batch, args.bot, seed, args.stake, args.deck)
    batches = map_batches(play, args.runs, batch=1, jobs=args.jobs, unit="runs")
    wins, tables = zip(*(end for batch in batches for end in batch), strict=True)
    won, mean = sum(wins), sum(tables) / args.runs
    if args.json:
        print(to_json({"runs": args.runs, "won": won, "mean_tables_cleared": mean, "seed": seed}))
        return
    played = "1 run" if args.runs == 1 else f"{args.runs:,} runs"
    print(f"Won {won:,} of {played} at stake {args.stake}, from seed {seed}")
    print(f"Tables cleared: {mean:.1f} a run")


def _play_batch(bot: str, seed: int, stake: int, deck: str, runs: range) -> list[tuple[bool, int]]:
    ends = (play_run(bot, seed + number, stake, deck) for number in runs)
    return [(end.has_won, end.tables_cleared) for end in ends]


def _list(args: Namespace) -> None:
    shelves = {
        title: [{"id": each.id, "name": each.name, "text": each.text} for each in shelf]
        for title, shelf in (
            ("charms", CHARMS.values()),
            ("dealers", DEALERS.values()),
            ("bosses", BOSSES.values()),
            ("tricks", TRICKS.values()),
            ("inks", INKS.values()),
            ("decks", DECKS.values()),
            ("challenges", CHALLENGES.values()),
        )
    }
    for charm in shelves["charms"]:
        charm["rarity"] = CHARMS[charm["id"]].rarity.name.lower()
    if args.json:
        print(to_json(shelves))
        return
    for title, shelf in shelves.items():
        print(title.title() if title == "charms" else f"\n{title.title()}")
        print_columns(
            [(each["name"], each.get("rarity", ""), each["text"]) for each in shelf], "<<<"
        )
