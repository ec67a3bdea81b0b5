"""The RULES flags that every blackjack command takes."""

from argparse import BooleanOptionalAction, Namespace
from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from game.cli.arguments import Parser, reading, whole_number
from game.core.blackjack.options import (
    FIRST_OPTIONS,
    HOUSE_OPTIONS,
    OPTIONS,
    PENETRATIONS,
    SEATING,
    SWITCH,
    Option,
    read_payout,
)
from game.core.blackjack.rules import ALL_TABLES, Rules, alone
from game.core.chips import Chips
from game.core.numbers import read_whole_percent

_TABLE_KEYS = {replace(rules, pitch=False): key for key, rules in ALL_TABLES.items()}


def add_rule_flags(parser: Parser, seating: bool = False) -> None:
    flags = parser.add_argument_group("rules", "a table, changed by any of the other flags")
    flags.add_argument(
        "--table",
        choices=ALL_TABLES,
        default="casino",
        metavar="TABLE",
        help=f"{', '.join(ALL_TABLES)} (default: casino)",
    )
    for option in OPTIONS:
        if not (flag := option.flag) or (option in SEATING and not seating):
            continue
        add = partial(flags.add_argument, f"--{flag.name}", dest=option.field, help=flag.help)
        if off := option.off_flag:
            add(action="store_const", const=True)
            flags.add_argument(
                f"--{off.name}", dest=option.field, help=off.help, action="store_const", const=False
            )
        elif option.values is SWITCH:
            add(action=BooleanOptionalAction)
        elif option.field == "penetration":
            add(type=reading(partial(read_whole_percent, allowed=PENETRATIONS)), metavar="N")
        elif option.field == "pays":
            add(type=reading(read_payout), choices=option.values)
        elif isinstance(option.values, range):
            add(type=whole_number(option.values[0], option.values[-1]), metavar="N")
        else:
            add(choices=option.values)


def rules_from(args: Namespace) -> Rules:
    given = {option.field: getattr(args, option.field, None) for option in OPTIONS if option.flag}
    changes = {field: value for field, value in given.items() if value is not None}
    return replace(ALL_TABLES[args.table], **changes)


def flags_for(rules: Rules, side_bets: Mapping[str, Chips] | None = None) -> list[str]:
    """Flags with which `replay` plays a round as these rules do.

    The cut card plays no part, nor does a pitch game: all its cards are shown by the end.
    """
    rules = replace(rules, pitch=False)
    key = _TABLE_KEYS.get(alone(rules))
    base = key or ("casino" if rules.stakes else "open-house")
    table = replace(ALL_TABLES[base], pitch=False)
    listed = [] if key else [*FIRST_OPTIONS]
    for option in (*HOUSE_OPTIONS, *SEATING):
        if getattr(rules, option.field) != getattr(table, option.field):
            listed.append(option)
    words = ["--table", base]
    for option in listed:
        words += _spell(option, getattr(rules, option.field))
    for name, stake in (side_bets or {}).items():
        words += ["--side", f"{name}={stake.hundredths // 100}"]
    return words


def _spell(option: Option, value: object) -> list[str]:
    assert option.flag
    if option.values is not SWITCH:
        return [f"--{option.flag.name}", str(value)]
    if value:
        return [f"--{option.flag.name}"]
    return [f"--{option.off_flag.name}" if option.off_flag else f"--no-{option.flag.name}"]
