"""The shop after each table. It trusts `moves` to pass only what is legal."""

from collections.abc import Mapping
from random import Random
from typing import Any

from game.core.poker import Category
from game.core.tower.content.changes import CHANGES, changed, why_not_change
from game.core.tower.content.charms import CHARMS, Rarity
from game.core.tower.content.climb import rules_for, stream
from game.core.tower.content.effects import Moment
from game.core.tower.engine.turn import EventLog
from game.core.tower.state import CHARM_SLOTS, EventKind, Held, Offer, Phase, Run, Shop, Ware
from game.core.tower.tower_rules import counted

CHARMS_IN_STOCK, STUDIES_IN_STOCK = 3, 2
STUDY_PRICE, FIRST_RESTOCK = 4, 3
_CHARM_WEIGHTS = {Rarity.COMMON: 1.0, Rarity.UNCOMMON: 0.7, Rarity.RARE: 0.2}
_STUDY_WEIGHTS = (0.3, 1, 1, 1, 0.8, 1, 1, 0.5, 0.2, 0.2)


def shop_of(run: Run) -> Shop:
    assert run.shop
    return run.shop


def restock_price(run: Run) -> int:
    return FIRST_RESTOCK + shop_of(run).restocks


def why_not_restock(run: Run) -> str:
    return _why_too_dear(run, restock_price(run))


def why_not_buy(run: Run, place: int) -> str:
    offer = shop_of(run).offers[place]
    if offer.is_sold:
        return "Sold"
    if offer.ware is Ware.CHARM and len(run.charms) >= CHARM_SLOTS:
        return f"You hold {CHARM_SLOTS} charms: sell one first"
    if offer.ware is Ware.CHANGE:
        reasons = [why_not_change(run.cards, CHANGES[offer.id], card) for card in run.cards]
        if all(reasons):
            return reasons[0]
    return _why_too_dear(run, offer.price)


def why_not_pick(run: Run, place: int) -> str:
    return why_not_change(run.cards, CHANGES[shop_of(run).change], run.cards[place])


def open_shop(turn: EventLog, earned: tuple[tuple[str, int], ...]) -> None:
    turn.change(phase=Phase.SHOP, shop=Shop(_stock(turn.run, 0), earned))


def restock(turn: EventLog) -> None:
    run, restocks = turn.run, shop_of(turn.run).restocks + 1
    turn.change(coins=run.coins - restock_price(run))
    _change_shop(turn, offers=_stock(run, restocks), restocks=restocks)
    turn.say(EventKind.RESTOCKED)


def buy(turn: EventLog, place: int) -> None:
    run, offers = turn.run, list(shop_of(turn.run).offers)
    offer = offers[place] = offers[place]._replace(is_sold=True)
    turn.change(coins=run.coins - offer.price)
    _change_shop(turn, offers=tuple(offers))
    match offer.ware:
        case Ware.CHARM:
            turn.change(charms=(*run.charms, Held(offer.id)))
        case Ware.STUDY:
            turn.level_up(Category[offer.id])
        case Ware.CHANGE:
            _change_shop(turn, change=offer.id, picks_left=CHANGES[offer.id].picks)
    turn.say(EventKind.BOUGHT, place)
    if offer.ware is Ware.STUDY:
        play = turn.play
        turn.change_play(boss="")  # the boss's rule ended with the table
        turn.happened(Moment.STUDY)
        turn.change(play=play)


def pick(turn: EventLog, place: int) -> None:
    run, shop = turn.run, shop_of(turn.run)
    turn.change(cards=changed(run.cards, CHANGES[shop.change], run.cards[place]))
    left = shop.picks_left - 1
    _change_shop(turn, picks_left=left, change=shop.change if left else "")
    turn.say(EventKind.PICKED, run.cards[place].id)


def stop_picking(turn: EventLog) -> None:
    _change_shop(turn, picks_left=0, change="")
    turn.say(EventKind.PICKED, -1)


def sell(turn: EventLog, slot: int) -> None:
    charms = list(turn.run.charms)
    turn.change(coins=turn.run.coins + CHARMS[charms.pop(slot).charm].resale, charms=tuple(charms))
    turn.say(EventKind.SOLD, slot)


def reorder(turn: EventLog, slot: int, to: int) -> None:
    charms = list(turn.run.charms)
    charms.insert(to, charms.pop(slot))
    turn.change(charms=tuple(charms))
    turn.say(EventKind.REORDERED, to)


def _change_shop(turn: EventLog, **fields: Any) -> None:
    turn.change(shop=shop_of(turn.run)._replace(**fields))


def _why_too_dear(run: Run, price: int) -> str:
    return f"You need {counted(price - run.coins, 'coin')} more" if price > run.coins else ""


def _stock(run: Run, restocks: int) -> tuple[Offer, ...]:
    """A charm that is held gives way to the next in line, and nothing else changes."""
    random = stream(run.seed, "shop", run.floor, run.table, run.attempt, restocks)
    held, markup = {each.charm for each in run.charms}, rules_for(run.deck, run.stake).markup
    charms = _in_line(random, {id: _CHARM_WEIGHTS[charm.rarity] for id, charm in CHARMS.items()})
    studies = _in_line(random, {hand.name: _STUDY_WEIGHTS[hand] for hand in Category})
    change = _in_line(random, {id: change.weight for id, change in CHANGES.items()})[0]
    charms = [id for id in charms if id not in held][:CHARMS_IN_STOCK]
    return (
        *(Offer(Ware.CHARM, id, CHARMS[id].price + markup) for id in charms),
        *(Offer(Ware.STUDY, id, STUDY_PRICE + markup) for id in studies[:STUDIES_IN_STOCK]),
        Offer(Ware.CHANGE, change, CHANGES[change].price + markup),
    )


def _in_line(random: Random, weights: Mapping[str, float]) -> list[str]:
    """A shuffle in which the heavier tend to come first."""
    return sorted(weights, key=lambda id: random.expovariate(weights[id]))
