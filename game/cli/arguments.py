"""What the commands' argument parsers share."""

import argparse
from collections.abc import Callable
from typing import NoReturn

from game.core import InputError
from game.core.errors import quote

COMMANDS = {
    "replay": "play one blackjack round from given cards",
    "odds": "value each action for a blackjack hand",
    "edge": "give the exact house edge of some rules",
    "simulate": "play many rounds by basic strategy",
    "history": "list the rounds that you have played",
    "poker": "name poker hands and the winner",
    "equity": "count every Hold'em board",
    "hold": "rank the 32 video poker holds",
}


class Parser(argparse.ArgumentParser):
    """Takes its help from a command's docstring: a description, then `Example:`."""

    def __init__(self, command: str, docstring: str) -> None:
        description, heading, examples = docstring.partition("Example")
        epilog = heading + examples
        if command not in COMMANDS:
            listed = "".join(f"  {name:10}{about}\n" for name, about in COMMANDS.items())
            epilog = f"commands without a window (see soft17 COMMAND --help):\n{listed}\n{epilog}"
        super().__init__(
            prog=f"soft17 {command}" if command in COMMANDS else "soft17",
            description=description,
            epilog=epilog,
            formatter_class=argparse.RawDescriptionHelpFormatter,
            allow_abbrev=False,
        )

    def add_json(self) -> None:
        self.add_argument("--json", action="store_true", help="print JSON, for programs")

    def error(self, message: str) -> NoReturn:
        raise InputError(f"{' '.join(message.split())} (see {self.prog} --help)")


def whole_number(least: int, most: int = 10**15) -> Callable[[str], int]:
    def convert(text: str) -> int:
        try:
            if least <= int(text) <= most:
                return int(text)
        except ValueError:
            pass
        name_the_top = most < 10**15 or len(text) > 15
        limits = f"from {least} to {most:,}" if name_the_top else f"of {least} or more"
        raise argparse.ArgumentTypeError(f"{quote(text)} is not a whole number {limits}")

    return convert
