"""The two bots that a good game must beat."""

from functools import cache
from random import Random

from game.core.blackjack.chart import Chart
from game.core.blackjack.hand import Action
from game.core.cards import Rank, Suit, card_of
from game.core.odds import basic_strategy
from game.core.tower.engine import moves, rules
from game.core.tower.state import Phase, View

_LIKELIEST = card_of(Rank.TEN, Suit.SPADES)


def at_random(view: View, random: Random) -> str:
    """A kind of move first, or it would do little but swap and reorder."""
    kinds: dict[str, list[str]] = {}
    for move in moves.legal(view):
        kinds.setdefault(move.partition(":")[0], []).append(move)
    return random.choice(random.choice([*kinds.values()]))


def by_the_chart(view: View, random: Random) -> str:
    """It never swaps, and buys whatever it can afford, from the left."""
    if view.phase is Phase.SHOP:
        legal = moves.legal(view)
        picks = [move for move in legal if move.startswith("pick")]
        buys = (move for move in legal if move.startswith("buy"))
        return random.choice(picks) if picks else next(buys, legal[-1])
    if view.play.active is None:
        return "deal"
    plays = [action for action in rules.PLAYS if not rules.why_not(view, action)]
    if plays == [Action.STAND]:
        return Action.STAND
    up = view.play.dealer[0].card if view.play.dealer else _LIKELIEST
    return _chart().play([card.card for card in rules.active_hand(view).cards], [up], plays)


@cache
def _chart() -> Chart:

    return basic_strategy(rules.RULES)
