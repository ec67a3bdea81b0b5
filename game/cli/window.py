"""Soft 17: blackjack and poker, with the odds on the table.
With no command, the game opens in a window.

Example:
  soft17 --table casino --size 1600x900
"""

import os
import re
import signal
import sys
from argparse import SUPPRESS, ArgumentTypeError, Namespace
from contextlib import suppress
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from game import __version__
from game.cli.arguments import COMMANDS, Parser
from game.cli.output import warn
from game.cli.start_up import starting_up
from game.core import InputError
from game.core.blackjack.rules import ALL_TABLES, MAX_DECKS
from game.core.errors import quote
from game.core.notation import as_shoe_cards
from game.play.profile import Profile
from game.store.database import Database
from game.store.files import data_folder
from game.store.settings import LARGEST_WINDOW, SMALLEST_WINDOW, is_window_size
from game.supply.cards import CardSupply
from game.supply.prefetch import Patience, Prefetcher

if TYPE_CHECKING:
    from game.ui.app import App

PUBLIC_API = "https://deckofcardsapi.com"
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
    with starting_up():
        app = open_window(args)
    if hasattr(signal, "SIGHUP"):  # SDL turns SIGTERM into a close, but not a lost terminal
        signal.signal(signal.SIGHUP, lambda *_: setattr(app, "running", False))
    try:
        app.run()
    finally:
        app.close()
    return 0


def open_window(args: Namespace) -> "App":
    for word in args.stray:
        if word in COMMANDS:
            raise InputError(f"{word!r} must come first, before any option")
        raise InputError(f"{quote(word)} is no command; try {', '.join(COMMANDS)} or --help")
    supply = _card_supply(args)
    database = Database(data_folder(args.data_dir), trial=args.cards is not None)
    profile = Profile(database, supply)
    profile.override_settings(
        window=args.size, fullscreen=args.fullscreen, muted=args.mute, drunk=args.drunk
    )
    if args.api_url or os.environ.get("SOFT17_API_URL"):
        profile.override_settings(use_api=True)
    if args.cards and args.table:
        as_shoe_cards(args.cards, decks=profile.rules[args.table].decks)
    for notice in database.notices:
        warn(notice)

    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from game.ui.app import App  # only now, so that bad options are answered at once
    from game.ui.kit.display import NoDisplayError
    from game.ui.kit.scene import Help
    from game.ui.places import Place, Table

    sys.setswitchinterval(0.0005)  # or a busy thread holds a frame up for 5 ms at a time
    try:
        app = App(profile, fit=not args.size)
    except NoDisplayError as error:
        database.close()
        raise InputError(
            f"there is no display to open a window on ({error})."
            f" These commands need none: {', '.join(COMMANDS)}"
        ) from error
    if args.table:  # the menu stays beneath, for Esc to return to
        app.scenes.go(Table(args.table))
    elif args.scene not in (None, "menu"):
        app.scenes.go(Help() if args.scene == "rules" else Place(args.scene))
    return app


def _card_supply(args: Namespace) -> CardSupply:
    (top_cards,) = as_shoe_cards(args.cards or "", decks=MAX_DECKS)
    if args.cards is not None and not top_cards:
        raise InputError(f"--cards {quote(args.cards)}: there are no cards in it")
    offline = args.offline or args.seed is not None or bool(top_cards)
    if not args.api_url:
        offline |= os.environ.get("SOFT17_OFFLINE", "").lower() not in ("", "0", "false", "no")
    if offline:
        return CardSupply(None, args.seed, top_cards)
    url = args.api_url or os.environ.get("SOFT17_API_URL") or PUBLIC_API
    return CardSupply(Prefetcher(_checked(url), Patience()))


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
    if not is_window_size(size):
        limits = "{}x{} to {}x{}".format(*SMALLEST_WINDOW, *LARGEST_WINDOW)
        raise ArgumentTypeError(f"{quote(text)} is outside {limits}")
    return size
