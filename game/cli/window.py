"""Soft 17: blackjack and poker, with the odds on the table.
With no command, the game opens in a window.

Example:
  soft17 --table casino --size 1600x900
"""

import gc
import os
import re
import signal
from argparse import SUPPRESS, ArgumentTypeError, Namespace
from contextlib import suppress
from urllib.parse import urlsplit

from game import __version__
from game.cli.arguments import COMMANDS, PUBLIC_API, Parser
from game.cli.output import warn
from game.core import InputError
from game.core.blackjack.options import MAX_DECKS
from game.core.blackjack.rules import ALL_TABLES
from game.core.errors import quote
from game.core.notation import as_shoe_cards
from game.store.database import Database
from game.store.files import data_folder
from game.store.settings import LARGEST_WINDOW, SMALLEST_WINDOW, load_settings
from game.ui.kit.display import Display, NoDisplayError
from game.ui.title import open_with_title

SCENES = ("menu", "poker", "rules", "history", "practice", "arcade", "settings", "tower")


def add_arguments(parser: Parser) -> None:
    flag = parser.add_argument
    start = parser.add_mutually_exclusive_group()
    tables = [*ALL_TABLES, "custom"]
    start.add_argument(
        "--table", choices=tables, metavar="KEY", help=f"start at this table: {', '.join(tables)}"
    )
    start.add_argument("--scene", choices=SCENES, help="start in this scene")
    flag("--size", type=_size, metavar="WxH", help="the window's size")
    flag("--fullscreen", action="store_true", help="fill the screen")
    flag("--mute", action="store_true", help="start with the sound off")
    flag("--drunk", action="store_true", help="start in drunk mode")
    flag("--offline", action="store_true", help="shuffle locally (or SOFT17_OFFLINE=1)")
    flag("--api-url", metavar="URL", help=f"the card service (or SOFT17_API_URL); {PUBLIC_API}")
    parser.add_seed("repeatable local shuffles; implies --offline")
    flag("--cards", help="put these on top of the shoe; implies --offline, and saves nothing")
    flag("--data-dir", metavar="DIR", help="where saves live (or SOFT17_DATA_DIR)")
    flag("--version", action="version", version=f"soft17 {__version__}")
    flag("stray", nargs="*", help=SUPPRESS)


def run(args: Namespace) -> int:
    database, display = open_window(args)
    # The one late import: it brings in the whole game, which takes a third of a second.
    gc.disable()  # all that is made meanwhile lives for good, so there is nothing to collect
    from game.cli.launch import launch

    app = launch(args, database, display)
    gc.freeze()
    gc.enable()
    if hasattr(signal, "SIGHUP"):  # SDL turns SIGTERM into a close, but not a lost terminal
        signal.signal(signal.SIGHUP, lambda *_: setattr(app, "running", False))
    try:
        app.run()
    finally:
        app.close()
    return 0


def open_window(args: Namespace) -> tuple[Database, Display]:
    """Check the options, open the save, and show the title."""
    for word in args.stray:
        if word in COMMANDS:
            raise InputError(f"{word!r} must come first, before any option")
        raise InputError(f"{quote(word)} is no command; try {', '.join(COMMANDS)} or --help")
    _settle_card_source(args)
    database = Database(data_folder(args.data_dir), trial=args.cards is not None)
    saved = load_settings(database)
    for notice in database.notices.waiting:
        warn(notice)
    size, fullscreen = args.size or saved.window, args.fullscreen or saved.fullscreen
    try:
        return database, open_with_title(size, fullscreen, fit=not args.size)
    except NoDisplayError as error:
        database.close()
        raise InputError(
            f"there is no display to open a window on ({error})."
            f" These commands need none: {', '.join(COMMANDS)}"
        ) from error


def _settle_card_source(args: Namespace) -> None:
    """Fold the environment into `args.offline` and `args.api_url`. A flag beats a variable."""
    decks = ALL_TABLES[args.table].decks if args.table in ALL_TABLES else MAX_DECKS
    (top_cards,) = as_shoe_cards(args.cards or "", decks=decks)
    if args.cards is not None and not top_cards:
        raise InputError(f"--cards {quote(args.cards)}: there are no cards in it")
    args.offline |= args.seed is not None or bool(top_cards)
    if not args.api_url:
        args.offline |= os.environ.get("SOFT17_OFFLINE", "").lower() not in ("", "0", "false", "no")
    args.api_url = args.api_url or os.environ.get("SOFT17_API_URL")
    if args.api_url and not args.offline:
        args.api_url = _checked(args.api_url)


def _checked(url: str) -> str:
    url, had_login = re.subn(r"^([^/]*//)?[^/]*@", r"\1", url)  # first, so that nothing repeats it
    with suppress(ValueError):
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            if had_login:
                warn("the card service's address has a login, which the game never sends")
            return url
    raise InputError(f"{quote(url)} is not an http or https address")


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9]{1,5})[xX×]([0-9]{1,5})", text)
    if not found:
        raise ArgumentTypeError(f"{quote(text)} is not a size such as 1280x720")
    size = int(found[1]), int(found[2])
    if not all(SMALLEST_WINDOW[n] <= size[n] <= LARGEST_WINDOW[n] for n in (0, 1)):
        limits = "{}x{} to {}x{}".format(*SMALLEST_WINDOW, *LARGEST_WINDOW)
        raise ArgumentTypeError(f"{quote(text)} is outside {limits}")
    return size
