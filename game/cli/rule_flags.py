"""The RULES flags that every blackjack command takes."""

from argparse import BooleanOptionalAction, Namespace
from dataclasses import replace
from functools import partial

from game.cli.arguments import Parser, whole_number
from game.core.blackjack.options import OPTIONS, SWITCH, Flag, Option
from game.core.blackjack.rules import TABLES, Rules

_FLAGS = [(option, option.flag) for option in OPTIONS if option.flag]
_TABLE_KEYS = {rules: key for key, rules in TABLES.items()}


def add_rule_flags(parser: Parser) -> None:
    flags = parser.add_argument_group("rules", "a table, changed by any of the other flags")
    flags.add_argument("--table", choices=TABLES, default="casino", help="default: casino")
    for option, flag in _FLAGS:
        add = partial(flags.add_argument, f"--{flag.name}", dest=option.field, help=flag.help)
        if off := option.off_flag:
            add(action="store_const", const=True)
            flags.add_argument(
                f"--{off.name}", dest=option.field, help=off.help, action="store_const", const=False
            )
        elif option.values is SWITCH:
            add(action=BooleanOptionalAction)
        elif isinstance(option.values, range):
            add(type=whole_number(option.values[0], option.values[-1]), metavar="N")
        else:
            add(choices=option.values)


def rules_from(args: Namespace) -> Rules:
    given = {option.field: getattr(args, option.field) for option, _ in _FLAGS}
    changes = {field: value for field, value in given.items() if value is not None}
    return replace(TABLES[args.table], **changes)


def flags_for(rules: Rules) -> list[str]:
    """Flags that play a round as these rules do."""
    if key := _TABLE_KEYS.get(rules):
        return ["--table", key]
    words = ["--table", "casino"]
    for option, flag in _FLAGS:
        words += _spell(option, flag, getattr(rules, option.field))
    return words


def _spell(option: Option, flag: Flag, value: object) -> list[str]:
    if option.values is not SWITCH:
        return [f"--{flag.name}", str(value)]
    if value:
        return [f"--{flag.name}"]
    return [f"--{option.off_flag.name}" if option.off_flag else f"--no-{flag.name}"]
