"""A video poker game's exact return: the best hold of each of the 2,598,960 deals, averaged."""

from game.core.odds.video_poker.deals import as_percent, every_deal
from game.core.odds.video_poker.holds import totals_steps
from game.core.poker.games import game_named
from game.core.steps import Steps, finish


def return_percent(paytable: str = "9/6", bet: int = 5) -> float:
    return finish(return_steps(paytable, bet))


def return_steps(paytable: str, bet: int) -> Steps[float]:
    game, paid = game_named(paytable), 0
    for deals in every_deal(game, (yield from totals_steps(game, bet))):
        yield
        paid += deals.total(deals.paid.max(axis=0))
    return as_percent(paid)
