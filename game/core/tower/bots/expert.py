"""A strong player, who makes whichever move its judge values most."""

from random import Random

from game.core.tower.bots import expert_shop
from game.core.tower.bots.judge import Judge
from game.core.tower.bots.steady import best_leave
from game.core.tower.state import Phase, View


def choose(view: View, legal: list[str], random: Random, aim: tuple[str, ...] = ()) -> str:
    if view.phase is not Phase.TABLE:
        return expert_shop.choose(view, legal, aim)
    if "deal" in legal:
        return best_leave(view, legal)
    return max(legal, key=Judge(view).worth_of)
