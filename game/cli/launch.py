"""Puts the game together behind its title frame."""

import sys
from argparse import Namespace

from game.cli.arguments import PUBLIC_API
from game.core.notation import as_shoe_cards
from game.play.profile import Profile
from game.store.database import Database
from game.supply.cards import CardSupply
from game.supply.prefetch import Prefetcher, RetryPolicy
from game.ui.app import App
from game.ui.kit.display import Display
from game.ui.kit.scene import Help
from game.ui.places import Place, TableAt


def launch(args: Namespace, database: Database, display: Display) -> App:
    prefetcher = None if args.offline else Prefetcher(args.api_url or PUBLIC_API, RetryPolicy())
    profile = Profile(database, CardSupply(prefetcher, args.seed, *as_shoe_cards(args.cards or "")))
    profile.override_settings(
        window=args.size,
        fullscreen=args.fullscreen,
        muted=args.mute,
        drunk=args.drunk,
        use_api=bool(args.api_url),
    )
    if args.cards and args.table:
        as_shoe_cards(args.cards, decks=profile.rules[args.table].decks)
    sys.setswitchinterval(0.0005)  # or a busy thread holds a frame up for 5 ms at a time
    app = App(profile, display)
    if args.table:  # the menu stays beneath, for Esc to return to
        app.scenes.go(TableAt(args.table))
    elif args.scene not in (None, "menu"):
        app.scenes.go(
            Help() if args.scene == "rules" else Place(args.scene.replace("arcade", "exam"))
        )
    return app
