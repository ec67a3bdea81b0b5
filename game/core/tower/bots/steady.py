"""A casual player: it takes the best chance of winning each hand, and shops from a fixed list."""

from random import Random

from game.core.tower.bots.guesses import guesser_for, hard_and_ace, promise
from game.core.tower.content.wares import WARES
from game.core.tower.engine import rules, scoring, shop
from game.core.tower.engine.sources import rules_of
from game.core.tower.state import Phase, Run, View

_LIST = (
    *("drink", "trident", "acorn", "snowball", "beehive", "horseshoe", "cherries", "bullseye"),
    *("clover", "candle", "twin-bells", "crown", "rose", "bracelet", "ladder", "bandit-mask"),
    *("mousetrap", "kettle", "caterpillar", "dachshund", "jellyfish", "bandage", "gavel", "apple"),
    *("pocket-watch", "umbrella", "sleeve", "locket", "trophy", "sets", "aces", "tip", "plaster"),
    *("fish", "star", "three_of_a_kind", "full_house", "two_pair", "pair", "silver", "wine"),
)
_WORTH_A_SWAP = 0.06


def choose(view: View, legal: list[str], random: Random) -> str:
    if view.phase is Phase.DOOR:
        return "door:1" if view.nerve < 38 else "door:2"
    if view.phase is Phase.SHOP:
        return _shop(view, legal)
    if "deal" in legal:
        return best_leave(view, legal)
    chances = _chances(view, "hit" in legal)
    for move in legal:
        if move.startswith(("swap", "steal")):
            after = rules.swapped(view, *rules.swap_of(move))
            chances[move] = max(_chances(after, "hit" in legal).values()) - _WORTH_A_SWAP
    return max(chances, key=lambda move: chances[move])


def best_leave(view: View, legal: list[str]) -> str:
    def worth(move: str) -> float:
        places = [int(number) - 1 for number in move.split(":")[1:]]
        return promise(view, (rules.left(view, *places) if places else view).play.board)

    return max(legal, key=worth)


def _chances(run: Run, may_hit: bool) -> dict[str, float]:
    """Of standing and of hitting, with a tie as half a win."""
    after = scoring.cheated(run)
    outlook, cards = guesser_for(run).outlook(after.play), rules.active_hand(run).cards
    ways = {"stand": outlook.played_on(*hard_and_ace(rules.active_hand(after).cards), False, False)}
    hard, has_ace = hard_and_ace(cards)
    if may_hit and run.play.shown:
        hit = run.play._replace(pile=run.play.pile[1:], shown=run.play.shown - 1)
        outlook = guesser_for(run).outlook(scoring.cheated(run._replace(play=hit)).play)
        ways["hit"] = outlook.played_on(*hard_and_ace(cards + run.play.pile[:1]), False, True)
    elif may_hit and hard < rules_of(run).highest_safe:
        ways["hit"] = outlook.after_a_card(hard, has_ace, run.play.swaps_left > 0, True)
    return {move: wins + ties / 2 for move, (wins, ties) in ways.items()}


def _shop(view: View, legal: list[str]) -> str:
    if "done" in legal:
        picks = (m for m in legal[:-1] if not view.cards[int(m[5:]) - 1].ink)
        return max(picks, key=lambda move: view.cards[int(move[5:]) - 1].points, default="done")
    offers = {WARES[o.ware].id: f"buy:{n}" for n, o in enumerate(shop.shop_of(view).offers, 1)}
    wanted = (offers[id] for id in _LIST if offers.get(id) in legal)
    is_rich = view.coins >= 12 and "restock" in legal
    return next(wanted, "restock" if is_rich else "next")
