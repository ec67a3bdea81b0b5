"""The RULES flags that every blackjack command takes."""

from argparse import BooleanOptionalAction, Namespace
from dataclasses import replace

from game.cli.arguments import Parser, whole_number
from game.core.blackjack.rules import MAX_DECKS, MAX_HANDS, PAYOUTS, TABLES, Rules

_FIELDS = (
    "decks",
    "hits_soft_17",
    "double_after_split",
    "surrender",
    "insurance",
    "max_hands",
    "pays",
)


def add_rule_flags(parser: Parser) -> None:
    flags = parser.add_argument_group("rules", "a table, changed by any of the other flags")
    flag, switch = flags.add_argument, BooleanOptionalAction
    flag("--table", choices=TABLES, default="casino", help="default: casino")
    flag("--decks", type=whole_number(1, MAX_DECKS), metavar="N", help="decks in the shoe")
    for name, hits, does in (("--h17", True, "hits"), ("--s17", False, "stands on")):
        flag(
            name,
            dest="hits_soft_17",
            action="store_const",
            const=hits,
            help=f"dealer {does} soft 17",
        )
    flag("--das", dest="double_after_split", action=switch, help="double after a split")
    flag("--surrender", action=switch, help="late surrender")
    flag("--insurance", action=switch, help="insurance against an ace")
    flag("--max-hands", type=whole_number(1, MAX_HANDS), metavar="N", help="split to N hands")
    flag("--pays", choices=PAYOUTS, help="what a blackjack pays")


def rules_from(args: Namespace) -> Rules:
    changes = {name: value for name in _FIELDS if (value := getattr(args, name)) is not None}
    return replace(TABLES[args.table], **changes)


def flags_for(rules: Rules) -> list[str]:
    """Flags that play a round as these rules do."""
    for key, table in TABLES.items():
        if rules == table:
            return ["--table", key]
    switches = {
        "das": rules.double_after_split,
        "surrender": rules.surrender,
        "insurance": rules.insurance,
    }
    return [
        *("--table", "casino", "--decks", str(rules.decks)),
        "--h17" if rules.hits_soft_17 else "--s17",
        *(f"--{name}" if is_on else f"--no-{name}" for name, is_on in switches.items()),
        *("--max-hands", str(rules.max_hands), "--pays", rules.pays),
    ]
