"""The shop after each table, and the rooms behind doors. `moves` passes only what is legal."""

import math
from typing import Any

from game.core.tower.content.changes import CHANGES, why_not_change
from game.core.tower.content.charms import CHARMS
from game.core.tower.content.lessons import FIRST_CHARMS, lesson_of
from game.core.tower.content.prizes import PRIZES, prize_behind
from game.core.tower.content.ware import Ware, WareKind
from game.core.tower.content.wares import WARES
from game.core.tower.effects.actions import why_too_dear
from game.core.tower.effects.altering import altered
from game.core.tower.effects.model import Facts, Trigger
from game.core.tower.engine.sources import rules_of
from game.core.tower.engine.turn import EventLog, luck
from game.core.tower.state import TABLES_A_FLOOR, Offer, Phase, Run, Shop

FIRST_RESTOCK = 3
_CHARM, _STUDY = (WareKind.CHARM,), (WareKind.STUDY,)
_SHELVES = (
    _CHARM,
    _CHARM,
    _CHARM,
    _STUDY,
    (WareKind.INK, WareKind.CHANGE),
    (WareKind.TRICK, *_STUDY),
)
_FIRST_SHELVES = (_CHARM, _CHARM, _CHARM, _STUDY)
"""While there are lessons to come."""


def shop_of(run: Run) -> Shop:
    assert run.shop
    return run.shop


def restock_price(run: Run) -> int:
    return FIRST_RESTOCK + shop_of(run).restocks


def why_not_restock(run: Run) -> str:
    return "This is no shop" if shop_of(run).room else why_too_dear(run, restock_price(run))


def why_not_buy(run: Run, place: int) -> str:
    shop, facts = shop_of(run), Facts(run, rules_of(run))
    offer = shop.offers[place]
    if offer.is_sold:
        return "Sold"
    if shop.room and any(each.is_sold for each in shop.offers):
        return "You may take only one"
    reasons = (action.why_not(facts) for action in WARES[offer.ware].actions)
    return next(filter(None, reasons), "") or why_too_dear(run, offer.price)


def why_not_pick(run: Run, place: int) -> str:
    shop, card = shop_of(run), run.cards[place]
    if card.id in shop.picked:
        return "Each card may be picked only once"
    return why_not_change(run.cards, CHANGES[shop.change], card)


def open_shop(turn: EventLog, earned: tuple[tuple[str, int], ...] = ()) -> None:
    turn.change(phase=Phase.SHOP)
    run = turn.run
    offers = [*_stock(run, 0)]
    if prize_behind(run.door).gives_a_charm:
        offers[0] = offers[0]._replace(price=0)
    if run.table == TABLES_A_FLOOR and run.is_cleared and not lesson_of(run):
        offers[-1] = Offer(f"{WareKind.CARD}:{run.boss_of(run.floor)}", 0)
    turn.change(shop=Shop(tuple(offers), earned))


def open_room(turn: EventLog, prize: str) -> None:
    run, room = turn.run, PRIZES[prize]
    stock = sorted(
        (ware for ware in _not_held(run) if room.shelf and room.shelf(ware)),
        key=lambda ware: luck(run.seed, "room", run.floor, run.table, ware.key),
    )
    offers = tuple(Offer(ware.key, 0) for ware in room.gifts or stock[:2])
    turn.change(phase=Phase.SHOP, doors=(), shop=Shop(offers, room=prize))


def restock(turn: EventLog) -> None:
    """What is free stays on its shelf."""
    run, shop = turn.run, shop_of(turn.run)
    free = {n: offer for n, offer in enumerate(shop.offers) if not (offer.price or offer.is_sold)}
    stock = _stock(run, shop.restocks + 1, {offer.ware for offer in free.values()})
    turn.change(coins=run.coins - restock_price(run))
    offers = tuple(free.get(place, offer) for place, offer in enumerate(stock))
    _change_shop(turn, offers=offers, restocks=shop.restocks + 1)


def buy(turn: EventLog, place: int) -> None:
    offers = list(shop_of(turn.run).offers)
    offer = offers[place] = offers[place]._replace(is_sold=True)
    turn.change(coins=turn.run.coins - offer.price)
    _change_shop(turn, offers=tuple(offers))
    for action in WARES[offer.ware].actions:
        turn.run = action.apply(Facts(turn.run, rules_of(turn.run)), 1)
    if WARES[offer.ware].kind is WareKind.STUDY:
        turn.happened(Trigger.STUDIED)
    _reprice(turn)


def pick(turn: EventLog, place: int) -> None:
    run, shop = turn.run, shop_of(turn.run)
    card, new_id = run.cards[place], run.unused_id
    turn.run = altered(run, card.id, CHANGES[shop.change].becomes(card))
    _change_shop(turn, picks_left=shop.picks_left - 1, picked=(*shop.picked, card.id, new_id))
    if shop.picks_left == 1:
        stop_picking(turn)


def stop_picking(turn: EventLog) -> None:
    _change_shop(turn, picks_left=0, change="", picked=())


def sell(turn: EventLog, slot: int) -> None:
    charms = list(turn.run.charms)
    turn.change(coins=turn.run.coins + CHARMS[charms.pop(slot).charm].resale, charms=tuple(charms))
    _reprice(turn)


def reorder(turn: EventLog, slot: int, to: int) -> None:
    charms = list(turn.run.charms)
    charms.insert(to, charms.pop(slot))
    turn.change(charms=tuple(charms))


def _price(run: Run, ware: Ware) -> int:
    return ware.price + rules_of(run).markup


def _reprice(turn: EventLog) -> None:
    """A charm can change the prices as it comes or goes. What is free stays so."""
    if shop := turn.run.shop:
        offers = (
            offer._replace(price=_price(turn.run, WARES[offer.ware]))
            if offer.price and not offer.is_sold
            else offer
            for offer in shop.offers
        )
        _change_shop(turn, offers=tuple(offers))


def _change_shop(turn: EventLog, **fields: Any) -> None:
    turn.change(shop=shop_of(turn.run)._replace(**fields))


def _not_held(run: Run) -> list[Ware]:
    """Nor locked."""
    charms = {*run.locked, *(held.charm for held in run.charms)}
    if lesson_of(run):
        charms |= CHARMS.keys() - FIRST_CHARMS
    keys = {f"charm:{id}" for id in charms} | {f"trick:{held.trick}" for held in run.tricks}
    return [ware for key, ware in WARES.items() if key not in keys]


def _stock(run: Run, restocks: int, taken: set[str] | None = None) -> list[Offer]:
    """Each ware has its own luck, so a new one, or one that is held, changes no other."""

    def wait(ware: Ware) -> float:
        return -math.log(luck(run.seed, run.floor, run.table, restocks, ware.key)) / ware.weight

    is_early = lesson_of(run) is not None
    line = sorted((w for w in _not_held(run) if w.weight and w.key not in (taken or ())), key=wait)
    offers = []
    for kinds in _FIRST_SHELVES if is_early else _SHELVES:
        line.remove(ware := next(each for each in line if each.kind in kinds))
        offers.append(Offer(ware.key, _price(run, ware)))
    return offers
