"""What the commands' argument parsers share."""

import argparse
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, NoReturn, TypeVar

from game.cli.output import warn
from game.core import InputError
from game.core.errors import quote
from game.core.numbers import read_whole
from game.core.seeds import parse_seed

_Value = TypeVar("_Value")

PUBLIC_API = "https://deckofcardsapi.com"
COMMANDS = {
    "tower": "play moves of a Tower run, or let a bot play",
    "progress": "say how far you have got in the Tower and in training",
    "replay": "play one blackjack round from given cards",
    "odds": "value each action for a blackjack hand",
    "edge": "give the exact house edge of some rules",
    "chart": "give a basic strategy chart, or a page to print",
    "indices": "give the true counts at which to leave the chart",
    "side-bets": "give the exact house edge of each side bet",
    "simulate": "play many rounds by basic strategy",
    "spread": "price a counter's bet ramp: its win and its risk",
    "history": "list the rounds that you have played",
    "poker": "name poker hands and the winner",
    "equity": "give the equity of Hold'em hands and ranges",
    "hold": "rank the 32 video poker holds",
    "payback": "give a video poker game's exact return",
    "strategy": "give a video poker game's strategy card",
}
LISTS = ("--seen", "--board", "--dead", "--dealer", "--cards", "--actions", "--moves")
"""Options whose one value holds several things. Given again, they add to it."""


class TypedOption(NamedTuple):
    """An option as it was typed, and the loose words between it and the next."""

    flag: str
    value: str | None
    words: list[str]

    def __str__(self) -> str:
        return self.flag if self.value is None else f"{self.flag} {self.value}"

    def with_quotes(self) -> str:
        return f'{self.flag} "{quote(" ".join([self.value or "", *self.words]))[1:-1]}"'


class Parser(argparse.ArgumentParser):
    """Takes its help from a command's docstring: a description, then `Example:`."""

    def __init__(self, command: str, docstring: str) -> None:
        description, heading, examples = docstring.partition("Example")
        epilog = heading + examples
        if command not in COMMANDS:
            listed = "".join(f"  {name:11}{about}\n" for name, about in COMMANDS.items())
            epilog = f"commands without a window (see soft17 COMMAND --help):\n{listed}\n{epilog}"
        super().__init__(
            prog=f"soft17 {command}" if command in COMMANDS else "soft17",
            description=description,
            epilog=epilog,
            formatter_class=argparse.RawDescriptionHelpFormatter,
            allow_abbrev=False,
        )

    def read(self, arguments: Sequence[str], args: argparse.Namespace) -> argparse.Namespace:
        """Parse into `args`, dropping nothing in silence. `args.typed` lists the options."""
        args.typed = self._as_typed(arguments)
        self.parse_intermixed_args(arguments, args)
        by_name: dict[str, list[TypedOption]] = {}
        for option in args.typed:
            by_name.setdefault(self._option_string_actions[option.flag].dest, []).append(option)
        for name, options in by_name.items():
            *earlier, last = options
            if last.flag in LISTS:
                setattr(args, name, " ".join(option.value or "" for option in options))
            elif not isinstance(getattr(args, name, None), list):
                for lost in dict.fromkeys(str(o) for o in earlier if str(o) != str(last)):
                    warn(f"{quote(lost)} is overruled by the later {quote(str(last))}")
        return args

    def _as_typed(self, arguments: Sequence[str]) -> list[TypedOption]:
        options: list[TypedOption] = []
        words = iter(arguments)
        for word in words:
            flag, equals, value = word.partition("=")
            if word == "--":
                break
            if action := self._option_string_actions.get(flag):
                given = value if equals else None if action.nargs == 0 else next(words, "")
                options.append(TypedOption(flag, given, []))
            elif options and not word.startswith("--"):
                options[-1].words.append(word)
        return options

    def add_json(self) -> None:
        self.add_argument("--json", action="store_true", help="print JSON, for programs")

    def add_seed(self, about: str = "the same seed gives the same result") -> None:
        self.add_argument("--seed", type=reading(parse_seed), help=f"a number or words; {about}")

    def error(self, message: str) -> NoReturn:
        raise InputError(f"{' '.join(message.split())} (see {self.prog} --help)")


def quoting_advice(args: argparse.Namespace) -> str:
    """For the end of an error: the likely mend, if loose words follow a list's value."""
    hands = getattr(args, "hand", None) or getattr(args, "hands", None)
    for option in getattr(args, "typed", ()):
        loose = option.words not in ([], hands) and not any(" " in word for word in option.words)
        if option.flag in LISTS and loose:
            return f"; to give {option.flag} several, quote them: {option.with_quotes()}"
    return ""


def reading(reader: Callable[[str], _Value]) -> Callable[[str], _Value]:
    """One of the core's readers as an option's `type`. Argparse would hide its message."""

    def convert(text: str) -> _Value:
        try:
            return reader(text)
        except InputError as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return convert


def whole_number(least: int, most: int = 10**15) -> Callable[[str], int]:
    return reading(partial(read_whole, allowed=range(least, most + 1)))
