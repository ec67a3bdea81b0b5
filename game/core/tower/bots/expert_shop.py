"""The expert away from a table. It scores sample hands with and without each ware."""

import math
from functools import lru_cache
from random import Random
from statistics import mean

from game.core.tower.bots.guesses import promise
from game.core.tower.cards import Cards, RunCard, total
from game.core.tower.content.charms import CHARMS
from game.core.tower.content.wares import WARES, WareKind
from game.core.tower.effects.model import Facts
from game.core.tower.engine import scoring, shop
from game.core.tower.engine.sources import rules_of
from game.core.tower.state import CHARM_SLOTS, TRICK_SLOTS, Hand, Held, Phase, Play, Run, View

_SAMPLES = 24
_UNSCORED = {
    **dict.fromkeys(("white-glove", "spyglass", "monocle"), 0.4),
    **dict.fromkeys(("bandage", "champagne", "pocket-watch", "safety-net"), 0.27),
    **dict.fromkeys(("gavel", "umbrella", "espresso", "scorpion", "fishhook", "gold-bar"), 0.25),
    **dict.fromkeys(("boomerang", "pillow", "quill"), 0.25),
    **dict.fromkeys(("boxing-glove", "dice-cup", "scissors", "golden-goose"), 0.2),
    **dict.fromkeys(
        ("firecracker", "glue-pot", "wishbone", "paintbrush", "diamond-ring", "tip-jar"), 0.12
    ),
    **dict.fromkeys(("battery", "shovel", "starfish", "turtle", "loaded-die"), 0.08),
    "martini": -0.52,
    **{"lead": 0.15, "thorn": 0.13, "jade": 0.13, "glass": 0.08, "wine": 0.1, "silver": 0.1},
    **{"gold": 0.07, "remove": 0.05, "copy": 0.05, "word": 0.05, "anchor": 0.13, "star": 0.1},
    **{"burn": 0.3, "peek": 0.2, "palm": 0.2, "stack": 0.15, "freeze": 0.15, "sweep": 0.05},
    **{"loan": 0.06, "tip": 0.05},
}
"""What sample hands cannot show, as the logarithm of the rise in every win that it is like."""
_GROWTH_TO_COME = {"acorn": 0.3, "snowball": 0.6, "beehive": 0.4, "peacock": 0.1, "owl": 0.2}
"""For each table still to play."""
_A_COIN = 0.014


def choose(view: View, legal: list[str]) -> str:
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
        if move in legal:
            plans[move] = _gain(view, offer.ware) - cost
        elif ware.kind is WareKind.CHARM and len(view.charms) == CHARM_SLOTS and not offer.is_sold:
            slot = max(range(CHARM_SLOTS), key=lambda n: _strength(_without(view, n)))
            if view.coins + CHARMS[view.charms[slot].charm].resale >= offer.price:
                fewer = _without(view, slot)
                gain = _gain(fewer, offer.ware) + _strength(fewer) - _strength(view) - cost - 0.03
                plans[f"sell:{slot + 1}"] = max(gain, plans.get(f"sell:{slot + 1}", -1))
    if "restock" in legal and view.coins >= shop.restock_price(view) + 12:
        plans["restock"] = 0.01
    best = max(plans, key=lambda move: plans[move])
    return (_tidy(view) or best) if best == "next" else best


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
    return any(held.charm in ("cherries", "caterpillar", "parrot") for held in view.charms)


def _without(run: Run, slot: int) -> Run:
    return run._replace(charms=run.charms[:slot] + run.charms[slot + 1 :])


def _gain(run: Run, key: str) -> float:
    ware = WARES[key]
    if ware.id == "drink":
        return 0.02 * min(15, rules_of(run).nerve - run.nerve)
    if ware.kind is WareKind.TRICK and len(run.tricks) == TRICK_SLOTS:
        return _UNSCORED[ware.id] - _UNSCORED[run.tricks[0].trick]
    if ware.kind in (WareKind.CHARM, WareKind.STUDY) or ware.id in ("sets", "runs"):
        after = run
        for action in ware.actions:
            after = action.apply(Facts(after, rules_of(after)), 1)
        return _strength(after) - _strength(run)
    return 0.01 if ware.kind is WareKind.CARD else _UNSCORED.get(ware.id, 0)


def _want(change: str, card: RunCard) -> float:
    if change == "remove":
        return -card.points if card.points > 1 else -20
    liked = {"lead": (8, 7, 9, 6), "thorn": (6, 5, 4)}.get(change, (10, 1))
    return (card.points in liked) + card.rank / 20 - 2 * bool(card.ink) * (change != "copy")


def _strength(run: Run) -> float:
    to_come = max(0, 17 - run.tables_cleared)
    charms = tuple(
        Held(h.charm, h.grown + round(to_come * _GROWTH_TO_COME.get(h.charm, 0)))
        for h in run.charms
    )
    bare = Run(0, run.deck, run.stake, (), run.cards, 35, 10, charms=charms, levels=run.levels)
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
                play = Play(board=board, dealer=(up,), hands=(Hand(hand, swaps),), given=given)
                plays.append(play._replace(swaps_left=turn % 2, streak=turn % 3))
                break
    return plays
