"""The two bots that a good game must beat."""

from functools import cache
from random import Random

from game.core.blackjack import Action, Rules
from game.core.blackjack.chart import Chart
from game.core.odds import basic_strategy
from game.core.tower.cards import total
from game.core.tower.engine import rules
from game.core.tower.state import View

_PLAYS = (Action.HIT, Action.STAND, Action.DOUBLE, Action.SPLIT)


def at_random(view: View, legal: list[str], random: Random) -> str:
    """A kind of move first, or it would do little but swap and reorder."""
    kinds: dict[str, list[str]] = {}
    for move in legal:
        kinds.setdefault(move.partition(":")[0], []).append(move)
    return random.choice(random.choice([*kinds.values()]))


def by_the_chart(view: View, legal: list[str], random: Random) -> str:
    """It never cheats, and buys whatever it can afford, from the left."""
    if "stand" not in legal:
        picks = [move for move in legal if move.startswith("pick")]
        firsts = (move for move in legal if move.startswith(("buy", "deal", "door")))
        return random.choice(picks) if picks else next(firsts, legal[-1])
    cards = rules.active_hand(view).cards
    if "hit" not in legal or total(cards).value >= 21:
        return "stand"
    plays = [action for action in _PLAYS if action in legal]
    if len({card.rank for card in cards}) > 1:
        plays = [action for action in plays if action is not Action.SPLIT]
    return _chart().play([card.card for card in cards], [view.play.dealer[0].card], plays)


@cache
def _chart() -> Chart:
    return basic_strategy(Rules(name="The Tower", surrender=False))
