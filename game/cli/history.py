"""List finished rounds, oldest first. It works while the game is open.
Any blackjack round can be given to `soft17 replay` with its rules and bankroll_before.

Examples:
  soft17 history --last 20
  soft17 history --csv > rounds.csv
"""

import csv
import io
import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator
from datetime import datetime
from functools import lru_cache
from typing import Any

from game.cli.arguments import Parser, whole_number
from game.cli.blackjack.rule_flags import flags_for
from game.cli.output import number, to_json
from game.cli.saved import reading_the_save
from game.core import Chips
from game.core.blackjack import Rules
from game.core.chips import signed
from game.play.state import State, load_state
from game.store.history import History
from game.store.records import VIDEO_POKER, Rebuy, RoundRecord
from game.supply.cards import CardSupply

_COLUMNS = ("time", "table", "bet", "net", "source", "rules", "bankroll_before", "cards", "actions")
_COUNT_COLUMNS = ("running_count", "true_count", "system")


def add_arguments(parser: Parser) -> None:
    parser.add_argument("--data-dir", metavar="DIR", help="where saves live (or SOFT17_DATA_DIR)")
    parser.add_argument("--last", type=whole_number(0), metavar="N", help="only the last N rounds")
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="print JSON, for programs")
    form.add_argument("--csv", action="store_true", help="print CSV, for a spreadsheet")


def run(args: Namespace) -> None:
    with reading_the_save(args.data_dir) as save:
        _print(load_state(save, CardSupply()), History(save), args)


def _print(state: State, history: History, args: Namespace) -> None:
    bankroll = state.bankroll
    in_progress = state.video.is_open or any(seat.is_open for seat in state.seats.values())
    first = 1 if args.last is None else max(1, len(history) + 1 - args.last)
    rounds = history.rounds(first)
    rebuys = [rebuy for rebuy in history.rebuys() if rebuy.after_round >= first - 1]
    if args.csv:
        _print_csv(rounds)
    elif args.json:
        head = {
            "bankroll": bankroll,
            "in_progress": in_progress,
            "rebuys": [r._asdict() for r in rebuys],
        }
        print(to_json(head).removesuffix("}"), end=', "rounds": [')
        for place, record in enumerate(rounds):
            sys.stdout.write((",\n" if place else "\n") + to_json(_as_data(record)))
        print("]}")
    else:
        for line in _as_lines(rounds, rebuys):
            print(line)
        played = "No rounds yet" if not len(history) else f"Rounds played: {len(history):,}"
        print(
            f"{played}. Bankroll {bankroll}"
            + (", with a round still open." if in_progress else ".")
        )


def _as_data(record: RoundRecord) -> dict[str, Any]:
    return {
        "number": record.number,
        "time": record.time,
        "table": record.table,
        "bet": number(record.bet),
        "net": number(record.net),
        "source": record.source,
        "rules": _flags(record),
        "bankroll_before": number(record.bankroll_before),
        "cards": record.cards.split(),
        "actions": record.actions.split(),
        "result": ("lose", "push", "win")[record.result + 1],
        "summary": record.summary,
        "side_bets": {name: number(stake) for name, stake in record.side_bets.items()},
        "running_count": _plain(record.running_count),
        "true_count": record.true_count,
        "system": record.system,
    }


def _plain(count: float | None) -> float | None:
    """Only Halves has a use for the point."""
    return int(count) if count is not None and count.is_integer() else count


def _flags(record: RoundRecord) -> list[str]:
    if record.table == VIDEO_POKER:
        return ["--paytable", record.rules["paytable"]]
    return _flags_for(record.table_rules, *record.side_bets.items())


@lru_cache(64)  # the same few tables come round after round
def _flags_for(rules: Rules, *side_bets: tuple[str, Chips]) -> list[str]:
    return flags_for(rules, dict(side_bets))


def _print_csv(rounds: Iterable[RoundRecord]) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(newline="")  # or Windows doubles the line ends
    writer = csv.DictWriter(
        sys.stdout,
        ["number", *_COLUMNS, "result", "summary", *_COUNT_COLUMNS],
        extrasaction="ignore",
    )
    writer.writeheader()
    for record in rounds:
        row = {
            name: " ".join(v) if isinstance(v, list) else v for name, v in _as_data(record).items()
        }
        # A spreadsheet takes a cell that starts with a dash for a formula, and knows no time zones.
        row["rules"] = row["rules"].replace("--", "")
        row["time"] = record.time[:19].replace("T", " ")
        writer.writerow(row)


def _as_lines(rounds: Iterable[RoundRecord], rebuys: list[Rebuy]) -> Iterator[str]:
    def rebuys_before(round_number: float) -> Iterator[str]:
        while rebuys and rebuys[0].after_round < round_number:
            rebuy = rebuys.pop(0)
            yield f"{_local(rebuy.time)}  took {rebuy.amount} more chips"

    for record in rounds:
        yield from rebuys_before(record.number)
        money = f"bet {record.bet:>5} {signed(record.net):>8}" if record.bet else " " * 18
        story = f"{record.summary}  ({record.cards})"
        yield f"{_local(record.time)}  {record.table:<13}  {money}  {story}"
    yield from rebuys_before(float("inf"))


def _local(time: str) -> str:
    return f"{datetime.fromisoformat(time).astimezone():%Y-%m-%d %H:%M}"
