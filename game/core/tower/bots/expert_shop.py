"""The expert away from a table. It scores sample hands with and without each ware."""

import math
from functools import lru_cache
from random import Random
from statistics import mean

from game.core.tower.bots.guesses import promise
from game.core.tower.cards import Cards, RunCard, total
from game.core.tower.content.charms import CHARMS
from game.core.tower.content.ware import WareKind
from game.core.tower.content.wares import WARES
from game.core.tower.effects.model import Facts
from game.core.tower.engine import scoring, shop
from game.core.tower.engine.sources import rules_of
from game.core.tower.state import TRICK_SLOTS, Hand, Held, Phase, Play, Run, View

_SAMPLES = 24
_WORTH_ALIKE = {
    0.33: "spyglass monocle",
    0.3: "burn dump slip champagne pocket-watch safety-net apple trojan-horse helmet"
    " envelope white-glove eraser",
    0.25: "gavel umbrella espresso scorpion fishhook bandage"
    " gold-bar boomerang pillow quill anvil kettle"
    " smelling-salts watering-can cheese alarm-clock trophy corkscrew bookmark",
    0.2: "peek palm switch boxing-glove dice-cup scissors golden-goose crowbar magpie cactus"
    " seedling lifebuoy anthill white-flag wasp rabbit",
    0.15: "stack freeze pocket nudge lead anchor thorn jade mercury pearl coupon chameleon dynamite"
    " rubber-stamp compass postcard bat",
    0.1: "firecracker glue-pot wishbone paintbrush diamond-ring tip-jar swag-bag banana airbag"
    " thimble safe train wine silver star venom amber gild aces reds darks queens",
    0.06: "battery shovel starfish turtle loaded-die abacus keystone snow-globe see-saw rocket"
    " zipper butterfly parachute amoeba glass gold loan fish fix bet",
    0.04: "sweep remove copy word tip sixes moss",
    -0.45: "ball-and-chain",
    -0.52: "martini",
    -0.8: "contract",
}
_UNSCORED = {id: worth for worth, ids in _WORTH_ALIKE.items() for id in ids.split()}
"""What sample hands cannot show, as the logarithm of the rise in every win that it is like."""
_GROWTH_TO_COME = {
    **{"acorn": 0.3, "snowball": 0.6, "beehive": 0.4, "peacock": 0.1, "owl": 0.2},
    **{"jellyfish": 0.3, "phoenix": 0.1, "moth": 0.1, "swag-bag": 1, "tip-jar": 1},
}
"""For each table still to play."""
_HEALING = {"drink": 15, "cure": 18, "plaster": 4}
_A_COIN = 0.014
_AIMED_FOR = 0.5


def choose(view: View, legal: list[str], aim: tuple[str, ...] = ()) -> str:
    def strength(run: Run) -> float:
        return _strength(run) + _AIMED_FOR * sum(held.charm in aim for held in run.charms)

    if view.phase is Phase.DOOR:
        is_safe = view.nerve > (36 if view.doors[0].prize == "bar" else 44)
        return "door:2" if is_safe else "door:1"
    if "done" in legal:
        change = shop.shop_of(view).change
        return max(
            legal[:-1], key=lambda m: _want(change, view.cards[int(m[5:]) - 1]), default="done"
        )
    plans = {"next": 0.0}
    for place, offer in enumerate(shop.shop_of(view).offers):
        ware, move = WARES[offer.ware], f"buy:{place + 1}"
        cost = offer.price * _A_COIN * (1.5 if view.coins - offer.price < 10 else 0.7)
        cost -= _AIMED_FOR * (ware.kind is WareKind.CHARM and ware.id in aim)
        is_full = len(view.charms) == rules_of(view).charm_slots
        if move in legal:
            plans[move] = _gain(view, offer.ware) - cost
        elif (
            ware.kind is WareKind.CHARM and is_full and not offer.is_sold and not _has_chosen(view)
        ):
            slot = max(range(len(view.charms)), key=lambda n: strength(_without(view, n)))
            if view.coins + CHARMS[view.charms[slot].charm].resale >= offer.price:
                fewer = _without(view, slot)
                gain = _gain(fewer, offer.ware) + strength(fewer) - strength(view) - cost - 0.03
                plans[f"sell:{slot + 1}"] = max(gain, plans.get(f"sell:{slot + 1}", -1))
    if "restock" in legal and view.coins >= shop.restock_price(view) + (8 if aim else 12):
        plans["restock"] = 0.01
    best = max(plans, key=lambda move: plans[move])
    return (_tidy(view) or best) if best == "next" else best


def _has_chosen(view: View) -> bool:
    stock = shop.shop_of(view)
    return bool(stock.room) and any(offer.is_sold for offer in stock.offers)


def _tidy(view: View) -> str:
    """The first exchange of neighbours that scores more."""
    for slot in range(1, len(view.charms)):
        charms = [*view.charms]
        charms[slot - 1], charms[slot] = charms[slot], charms[slot - 1]
        if (
            _is_ordered(view)
            and _strength(view._replace(charms=tuple(charms))) > _strength(view) + 0.01
        ):
            return f"move:{slot}:{slot + 1}"
    return ""


def _is_ordered(view: View) -> bool:
    """Whether the order can matter: only added mult and an echo mind it."""
    minding = "cherries", "caterpillar", "mouse", "phoenix", "tightrope", "parrot"
    return any(held.charm in minding for held in view.charms)


def _without(run: Run, slot: int) -> Run:
    return run._replace(charms=run.charms[:slot] + run.charms[slot + 1 :])


def _gain(run: Run, key: str) -> float:
    ware = WARES[key]
    if ware.id in _HEALING:
        return 0.02 * min(_HEALING[ware.id], rules_of(run).nerve - run.nerve) - 0.2 * (
            ware.id == "cure"
        )
    if ware.kind is WareKind.TRICK and len(run.tricks) == TRICK_SLOTS:
        return _UNSCORED[ware.id] - _UNSCORED[run.tricks[0].trick]
    if ware.kind in (WareKind.CHARM, WareKind.STUDY) or ware.id in ("sets", "runs", "wish"):
        after = run
        for action in ware.actions:
            after = action.apply(Facts(after, rules_of(after)), 1)
        return _strength(after) - _strength(run) - _A_COIN * (run.coins - after.coins)
    return 0.01 if ware.kind is WareKind.CARD else _UNSCORED.get(ware.id, 0)


def _want(change: str, card: RunCard) -> float:
    if change == "remove":
        return -card.points if card.points > 1 else -20
    liked = {"lead": (8, 7, 9, 6), "thorn": (6, 5, 4), "venom": (6, 5, 4), "pearl": (6, 7)}.get(
        change, (10, 1)
    )
    return (card.points in liked) + card.rank / 20 - 2 * bool(card.ink) * (change != "copy")


def _strength(run: Run) -> float:
    to_come = max(0, 17 - run.tables_cleared)
    charms = tuple(
        Held(h.charm, h.grown + round(to_come * _GROWTH_TO_COME.get(h.charm, 0)))
        for h in run.charms
    )
    bare = Run(
        0,
        run.deck,
        run.stake,
        (),
        run.cards,
        min(33, rules_of(run).nerve),
        10,
        charms=charms,
        levels=run.levels,
    )
    return _scored(bare) + sum(_UNSCORED.get(held.charm, 0) for held in run.charms)


@lru_cache(maxsize=64)
def _scored(run: Run) -> float:
    """Half by the usual hand, and half by the mean, which the rare large ones swell."""
    rules = rules_of(run)
    plays = _samples(run.cards, rules.board)
    scores = [scoring.win_of(scoring.facts_of(run._replace(play=p), 0)).score for p in plays]
    return (sum(map(math.log, scores)) / len(scores) + math.log(mean(scores))) / 2


@lru_cache(maxsize=4)
def _samples(cards: Cards, size: int) -> list[Play]:
    """Hands that would win, beside boards that have been built a little."""
    random, plays = Random(17), list[Play]()
    plain = Run(0, "house", 1, (), cards, 0, 0)
    while len(plays) < _SAMPLES:
        boards = (tuple(random.sample(cards, size)) for _ in range(6))
        board = max(boards, key=lambda each: promise(plain, each))
        up, *rest = random.sample([card for card in cards if card not in board], 9)
        for start in range(4):
            hand = tuple(rest[start : start + 2])
            while total(hand).value < 17 and start + len(hand) < len(rest):
                hand += (rest[start + len(hand)],)
            if total(hand).value <= 21 and (total(hand).value > 18 or start == 3):
                turn = len(plays)
                swaps, given = turn % 3 and 1 + (turn % 8 == 0), (up.id,) if turn % 3 == 0 else ()
                stolen = (hand[0].id,) if turn % 4 == 0 else ()
                play = Play(
                    board=board,
                    dealer=(up,),
                    hands=(Hand(hand, swaps, stolen=stolen),),
                    given=given,
                )
                plays.append(play._replace(swaps_left=turn % 2, streak=turn % 3))
                break
    return plays
