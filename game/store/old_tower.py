"""Carries a run of formats 2 to 5, from before the duel, over to today's rules."""

from typing import Any

from game.core import parse_cards
from game.core.blackjack.hand import Outcome
from game.core.poker import Category
from game.core.tower.cards import Cards, RunCard
from game.core.tower.content.changes import CHANGES
from game.core.tower.content.charms import CHARMS
from game.core.tower.engine import moves, route, shop
from game.core.tower.engine.turn import QuietEventLog
from game.core.tower.state import Hand, Held, Phase, Play, Run
from game.store.database import Put, Snapshot
from game.store.old_formats import NONSENSE

_INK_FOR = {"": "", "points": "silver", "mult": "wine"}
_CHANGE_FOR = {"gild-points": "silver", "gild-mult": "wine"}
_LIVES_BY_STAKE = (3, 3, 3, 3, 2)
_NOTCHES_A_NOTCH = {"acorn": 4, "snowball": 2}
"""These now grow less often."""


def carry_over(save: Snapshot) -> None:
    """Such a run is still saved by the names of its fields, where today's is an array."""
    saved = save.get("tower.run", dict[str, Any], {})
    if isinstance(saved.get("run"), dict):
        try:
            save.write([Put("tower.run", saved | {"run": _as_a_duel(saved["run"])})])
        except NONSENSE:
            save.discard("tower.run")


def _as_a_duel(old: dict[str, Any]) -> Run:
    """At the same table, dealt afresh, or in the shop after it. Every charm has kept its id."""
    new, _ = moves.start(old["seed"], old["deck"], old["stake"])
    floor, table, was = old["floor"], old["table"], old["play"]
    run = new._replace(
        cards=_cards(old["cards"]),
        nerve=max(1, round(new.nerve * old["lives"] / _LIVES_BY_STAKE[new.stake - 1])),
        coins=old["coins"],
        charms=tuple(
            Held(CHARMS[held["charm"]].id, held["grown"] // _NOTCHES_A_NOTCH.get(held["charm"], 1))
            for held in old["charms"]
        ),
        levels=tuple(old["levels"][hand] for hand in Category),
        tables_cleared=old["tables_cleared"],
        best_hand=old["best_hand"] and _best_hand(old["best_hand"]),
        play=Play(),
    )
    door = route.doors_to(run, floor, table)[0]._replace(prize="")
    turn = QuietEventLog(run)
    moves.enter(turn, door, floor, table)
    if Phase(old["phase"]) is not Phase.TABLE:
        turn.change_play(score=turn.play.target if was["score"] >= was["target"] else 0)
        shop.open_shop(turn)
        change = _CHANGE_FOR.get(old["shop"]["change"], old["shop"]["change"])
        paid_for = {
            "change": change and CHANGES[change].id,
            "picks_left": old["shop"]["picks_left"],
        }
        turn.change(shop=shop.shop_of(turn.run)._replace(**paid_for), phase=Phase(old["phase"]))
    return turn.run


def _cards(saved: list[str]) -> Cards:
    """Each was written as `As#12`, with any gilding after it."""
    cards = []
    for text in saved:
        code, _, rest = text.partition("#")
        id, _, gild = rest.partition(" ")
        (card,) = parse_cards(code)
        cards.append(RunCard(int(card.suit), int(card.rank), int(id), _INK_FOR[gild]))
    return tuple(cards)


def _best_hand(old: dict[str, Any]) -> Hand:
    poker, board = Category(old["tally"]["poker"]), _cards(old["board"])
    return Hand(
        _cards(old["cards"]), outcome=Outcome.WIN, board=board, poker=poker, score=old["score"]
    )
