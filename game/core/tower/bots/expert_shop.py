"""The expert in the shop: it buys what adds most to its build for the price."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from math import log

from game.core.poker import Category
from game.core.tower.bots.strength import Strength, strength
from game.core.tower.cards import Cards, RunCard
from game.core.tower.content.changes import CHANGES, Change, changed, why_not_change
from game.core.tower.content.charms import CHARMS
from game.core.tower.content.climb import boss_at, next_table, rules_for, target_at
from game.core.tower.content.effects import Echo, Grows, Moment, Scores
from game.core.tower.engine import shop
from game.core.tower.engine.table import MOST_INTEREST, SAVINGS_A_COIN
from game.core.tower.engine.turn import QuietEventLog
from game.core.tower.state import CHARM_SLOTS, FLOORS, TABLES_A_FLOOR, Held, Kind, Run, View, Ware

A_COIN = 0.025
"""What one should add to the logarithm of a build's score."""
COMFORTABLE = 2.5
"""A build that scores this many times its next target can afford to save."""
ENOUGH_TO_BROWSE = 7
"""Coins to spare, after paying for new stock."""
Charms = tuple[Held, ...]


def choose(view: View) -> str:
    if change := shop.shop_of(view).change:
        card = _best_pick(view.cards, CHANGES[change], _now(_bare(view)).aim)
        return f"pick:{view.cards.index(card) + 1}" if card else "done"
    run = _bare(view)
    run = run._replace(charms=_arranged(run, run.charms))
    bargain, move = max(_bargains(view, run), default=(0, ""))
    restocked = run._replace(coins=run.coins - shop.restock_price(view))
    is_rich = restocked.coins - _savings(run) * _is_comfortable(run) >= ENOUGH_TO_BROWSE
    if bargain > (0.5 if is_rich else 1):
        return move
    if is_rich and _worth(run) - _worth(restocked) < 0.05:
        return "restock"
    wanted = _for_the_next_table(run)
    for slot, held in enumerate(wanted):
        if view.charms[slot] != held:
            return f"move:{view.charms.index(held) + 1}:{slot + 1}"
    return "next"


def _bare(view: View) -> Run:
    """Only what a build is, at the table to come, so that its worth can be remembered."""
    floor, table = next_table(view)
    play = view.play._replace(pile=(), discards=(), hands=(), board=(), dealer=(), boss="")
    return view._replace(play=play, shop=None, best_hand=None, floor=floor, table=table)


def _bargains(view: View, run: Run) -> Iterator[tuple[float, str]]:
    """What each offer adds over what its coins would, and the first move toward it."""
    for place, offer in enumerate(shop.shop_of(view).offers):
        before, move = run, f"buy:{place + 1}"
        if offer.ware is Ware.CHARM and not offer.is_sold and len(run.charms) >= CHARM_SLOTS:
            weakest = _weakest(run)
            coins = run.coins + CHARMS[weakest.charm].resale
            before = _without(run, weakest)._replace(coins=coins)
            move = f"sell:{view.charms.index(weakest) + 1}"
            if offer.price > coins:
                continue
        elif shop.why_not_buy(view, place):
            continue
        after = before._replace(coins=before.coins - offer.price)
        match offer.ware:
            case Ware.CHARM:
                charms = _arranged(after, (*after.charms, Held(offer.id)))
                gain = _worth(after._replace(charms=charms)) - _worth(run)
            case Ware.STUDY:
                gain = _worth(_studied(after, Category[offer.id])) - _worth(run)
            case Ware.CHANGE:
                gain = _change_gain(after, CHANGES[offer.id]) + _worth(after) - _worth(run)
        yield gain / _cost(run, after.coins), move


def _studied(run: Run, hand: Category) -> Run:
    turn = QuietEventLog(run)
    turn.level_up(hand)
    turn.happened(Moment.STUDY)
    return turn.run


# What things are worth


def _tables_left(run: Run) -> int:
    """After the next."""
    return max(0, FLOORS * TABLES_A_FLOOR - run.tables_cleared - 1)


@lru_cache(maxsize=256)
def _now(run: Run) -> Strength:
    """A build is judged by what it will have grown to in a few tables."""
    return strength(run, min(4, _tables_left(run) / 2))


@lru_cache(maxsize=16)
def _today(run: Run) -> float:
    return strength(run, aims=(_now(run).aim,)).score


def _worth(run: Run) -> float:
    build = _now(run)
    return log(build.score) + A_COIN * build.coins * min(8, 0.7 * _tables_left(run))


def _change_gain(run: Run, change: Change) -> float:
    """Other cards make other samples, so half of the difference is put down to luck."""
    build = _now(run)
    after = run._replace(cards=_improved(run.cards, change, build.aim))
    score = strength(after, min(4, _tables_left(run) / 2), (build.aim,)).score
    return 0.6 * log(score / build.score) + (0.03 if after.cards != run.cards else 0)


def _is_comfortable(run: Run) -> bool:
    return _today(run) > COMFORTABLE * target_at(run, run.floor, run.table)


def _savings(run: Run) -> int:
    return min(MOST_INTEREST, _tables_left(run)) * SAVINGS_A_COIN


def _cost(run: Run, coins_after: int) -> float:
    """The coins, and the interest that they would have earned."""
    spent = max(1, run.coins - coins_after)
    if not _tables_left(run):
        return spent * A_COIN / 10
    saved = min(_savings(run), run.coins) - min(_savings(run), coins_after)
    return A_COIN * (spent + max(0, saved) * _is_comfortable(run))


def _without(run: Run, held: Held) -> Run:
    return run._replace(charms=tuple(each for each in run.charms if each != held))


def _weakest(run: Run) -> Held:
    return max(sorted(run.charms), key=lambda held: _worth(_without(run, held)))


# The order of the charms


def _arranged(run: Run, charms: Charms) -> Charms:
    """What adds comes before what multiplies, and an echo goes where it does most."""
    echoes = [held for held in charms if Echo() in CHARMS[held.charm].effects]
    order = tuple(sorted(set(charms) - set(echoes), key=lambda held: (_multiplies(held), held)))
    for echo in echoes:
        ways = [(*order[:n], echo, *order[n:]) for n in range(max(1, len(order)))]
        order = max(ways, key=lambda way: _worth(run._replace(charms=way)))
    return order


def _multiplies(held: Held) -> bool:
    effects = CHARMS[held.charm].effects
    gains = (
        e.by if isinstance(e, Grows) else e.gives for e in effects if isinstance(e, Grows | Scores)
    )
    return any(gain.kind is Kind.TIMES for gain in gains)


def _for_the_next_table(run: Run) -> Charms:
    boss = boss_at(run, run.floor, run.table)
    if run.charms and rules_for(run.deck, run.stake, boss).sleeping_charms:
        return (weakest := _weakest(run), *_without(run, weakest).charms)
    return run.charms


# The deck


@lru_cache(maxsize=16)
def _improved(cards: Cards, change: Change, aim: str) -> Cards:
    for _ in range(change.picks):
        if card := _best_pick(cards, change, aim):
            cards = changed(cards, change, card)
    return cards


@lru_cache(maxsize=64)
def _best_pick(cards: Cards, change: Change, aim: str) -> RunCard | None:
    """It gathers its deck into fewer ranks or fewer suits, and gilds the cards that it keeps."""
    ranks, suits = Counter(c.rank for c in cards), Counter(c.suit for c in cards)
    by_rank, by_suit = (1, 0.1) if aim == "rank" else (0.2, 1)
    usual = (
        by_rank * sum(n * n for n in ranks.values()) + by_suit * sum(n * n for n in suits.values())
    ) / len(cards)

    def fit(card: RunCard, is_new: bool) -> float:
        company = by_rank * (ranks[card.rank] + is_new) + by_suit * (suits[card.suit] + is_new)
        return company - usual + (3 if card.gild else 0) + _EASY_TO_PLAY[card.points]

    def gain(card: RunCard) -> float:
        becomes = change.becomes(card)
        if len(becomes) != 1:
            return fit(card, False) * (len(becomes) - 1)
        if becomes[0].gild != card.gild:
            return 0 if card.gild else 100 + fit(card, False)
        return fit(becomes[0], True) - fit(card, False)

    card = max((c for c in cards if not why_not_change(cards, change, c)), key=gain, default=None)
    return card if card and gain(card) > 0 else None


_EASY_TO_PLAY = (0, 0.4, 0.2, 0.1, 0, -0.1, -0.4, -0.4, -0.3, -0.1, 0.2)
"""By a card's value: the middle ones make stiff totals."""
