"""A Tower run as JSON, and the checks that it passes on the way back.

Each part is written under its field's name in `core/tower/state.py`, so those names are part of
the save's format. A field that is added there needs a default, which older saves then get.
"""

import re
from enum import Enum
from functools import cache
from types import UnionType
from typing import Any, get_args, get_origin, get_type_hints

from game.core.seeds import LARGEST_SEED
from game.core.tower import moves
from game.core.tower.bosses import BOSSES
from game.core.tower.cards import Gild, RunCard
from game.core.tower.changes import CHANGES
from game.core.tower.charms import CHARMS
from game.core.tower.climb import DECKS, STAKES, draw_bosses
from game.core.tower.ranking import Poker
from game.core.tower.state import FLOORS, TABLES_A_FLOOR, Cause, Hand, Phase, Run, Ware
from game.store import shapes
from game.store.errors import DamagedSaveError

_CARD = re.compile(r"(..)#([0-9]{1,9})(?: (.+))?")
_MOST = 10**6  # of anything but a score; some counts are used as powers
_fields_of = cache(get_type_hints)


def write_run(run: Run) -> object:
    return _write(run)


def read_run(saved: object) -> Run:
    """Raises DamagedSaveError, and nothing else."""
    run: Run = _read(Run, saved)
    _check_counts(run)
    _check_table(run)
    run = _without_lost_wares(_without_lost_bosses(_without_lost_charms(run)))
    shapes.require(moves.legal(run))
    return run


def _write(value: Any) -> object:
    if isinstance(value, RunCard):
        return f"{value}#{value.id} {value.gild or ''}".rstrip()
    if hasattr(value, "_fields"):
        return {name: _write(part) for name, part in value._asdict().items()}
    return [_write(part) for part in value] if isinstance(value, tuple) else value


def _read(kind: Any, saved: object) -> Any:
    if kind is RunCard:
        return _read_card(saved)
    if isinstance(kind, UnionType):
        return None if saved is None else _read(get_args(kind)[0], saved)
    if get_origin(kind) is tuple:
        parts, kinds = shapes.items(saved), get_args(kind)
        kinds = kinds[:1] * len(parts) if kinds[-1] is ... else kinds
        shapes.require(len(kinds) == len(parts))
        return tuple(map(_read, kinds, parts))
    if hasattr(kind, "_fields"):
        needed = (name for name in kind._fields if name not in kind._field_defaults)
        found = shapes.fields(saved, *needed, optional=kind._field_defaults)
        return kind(**{name: _read(_fields_of(kind)[name], part) for name, part in found.items()})
    if issubclass(kind, Enum):
        shapes.require(saved in list(kind))
        return kind(saved)
    shapes.require(type(saved) is kind)
    return shapes.text(saved) if kind is str else saved


def _read_card(saved: object) -> RunCard:
    if not (found := _CARD.fullmatch(shapes.text(saved))):
        raise DamagedSaveError
    (card,) = shapes.cards(found[1])
    gild = shapes.member(Gild, found[3]) if found[3] else None
    return RunCard(int(card.suit), int(card.rank), int(found[2]), gild)


def _check_counts(run: Run) -> None:
    play, shop = run.play, run.shop
    shapes.require(run.deck in DECKS and len(run.bosses) == FLOORS)
    shapes.require(len(run.levels) == len(Poker) and play.target > 0 and play.score >= 0)
    shapes.whole(run.seed, -LARGEST_SEED, LARGEST_SEED)
    shapes.whole(run.stake, 1, len(STAKES))
    shapes.whole(run.table, 1, TABLES_A_FLOOR)
    for count in (run.floor, run.attempt, run.lives, *run.levels):
        shapes.whole(count, 1, _MOST)
    used = play.shuffles, play.refunds, play.swaps_made, play.streak, *(h.uses for h in play.hands)
    for count in (run.coins, play.hands_left, play.swaps_left, *used):
        shapes.whole(count, most=_MOST)
    for held in run.charms:
        shapes.whole(held.grown, most=_MOST)
    below = (run.floor - 1) * TABLES_A_FLOOR + run.table - 1
    shapes.require(run.tables_cleared - below in (0, shop is not None))
    shapes.require((shop is None) == (run.phase is Phase.TABLE))
    if shop:
        for count in (shop.restocks, *(offer.price for offer in shop.offers)):
            shapes.whole(count, most=_MOST)
        shapes.require(shop.picks_left > 0 if shop.change else not shop.picks_left)
    shapes.require(not run.best_hand or run.best_hand.tally)


def _check_table(run: Run) -> None:
    play = run.play
    held = [card for hand in play.hands for card in hand.cards]
    dealt = [*play.pile, *play.board, *play.discards, *play.dealer, *play.face_down, *held]
    for cards in (run.cards, dealt):
        shapes.require(0 < len(cards) == len({card.id for card in cards}))
    # The shop changes the deck, and leaves the last table as it lay.
    shapes.require(run.phase is Phase.SHOP or set(dealt) == set(run.cards))
    if play.active is None:
        shapes.require(not play.face_down and all(h.tally and h.outcome for h in play.hands))
        shapes.require(run.shop or play.hands_left)
    else:
        shapes.whole(play.active, most=len(play.hands) - 1)
        shapes.require(not run.shop and all(hand.cards for hand in play.hands))
        shapes.require(all(hand.tally for hand in play.hands[: play.active]))
        shapes.require(not any(hand.tally for hand in play.hands[play.active :]))


def _without_lost_charms(run: Run) -> Run:
    """A later version may lack a charm. Those after it move up a slot."""
    kept = [slot for slot, held in enumerate(run.charms) if held.charm in CHARMS]
    if len(kept) == len(run.charms):
        return run

    def renumbered(hand: Hand) -> Hand:
        if not hand.tally:
            return hand
        steps = tuple(
            step._replace(which=kept.index(step.which)) if step.cause is Cause.CHARM else step
            for step in hand.tally.steps
            if step.cause is not Cause.CHARM or step.which in kept
        )
        return hand._replace(tally=hand.tally._replace(steps=steps))

    play = run.play._replace(hands=tuple(map(renumbered, run.play.hands)))
    return run._replace(charms=tuple(run.charms[slot] for slot in kept), play=play)


def _without_lost_bosses(run: Run) -> Run:
    """A table in play goes on without the rule. Its floor gets the boss that the seed now draws."""
    pairs = zip(run.bosses, draw_bosses(run.seed), strict=True)
    play = run.play if run.play.boss in BOSSES else run.play._replace(boss="")
    return run._replace(
        bosses=tuple(old if old in BOSSES else new for old, new in pairs), play=play
    )


def _without_lost_wares(run: Run) -> Run:
    if not (shop := run.shop):
        return run
    known = {Ware.CHARM: set(CHARMS), Ware.STUDY: set(Poker.__members__), Ware.CHANGE: set(CHANGES)}
    shop = shop._replace(offers=tuple(o for o in shop.offers if o.id in known[o.ware]))
    if shop.change not in CHANGES:
        shop = shop._replace(change="", picks_left=0)
    return run._replace(shop=shop)
