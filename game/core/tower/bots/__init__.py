"""Players that balance the Tower. Each sees only a `View`, and not even the seed in that."""

from collections.abc import Callable, Iterator
from random import Random

from game.core.errors import InputError, quote
from game.core.tower.bots import expert_play, expert_shop, simple
from game.core.tower.content.climb import FIRST_DECK, stream
from game.core.tower.engine import moves
from game.core.tower.state import Phase, Run, View, seen


def _expert(view: View, random: Random) -> str:
    return expert_shop.choose(view) if view.phase is Phase.SHOP else expert_play.choose(view)


_PLAYERS: dict[str, Callable[[View, Random], str]] = {
    "random": simple.at_random,
    "chart": simple.by_the_chart,
    "expert": _expert,
}
BOTS = tuple(_PLAYERS)


def play_run(bot: str, seed: int, stake: int = 1, deck: str = FIRST_DECK) -> Run:
    """To a win or a loss. The same seed gives the same run."""
    *_, (_, run) = steps(bot, moves.start(seed, deck, stake)[0])
    return run


def steps(bot: str, run: Run) -> Iterator[tuple[str, Run]]:
    """Each move that a bot makes from here, and the run after it."""
    if bot not in _PLAYERS:
        raise InputError(f"{quote(bot)} is no bot; choose {', '.join(BOTS)}")
    random = stream(run.seed, "bot")
    while run.phase in (Phase.TABLE, Phase.SHOP):
        move = _PLAYERS[bot](seen(run._replace(seed=0)), random)
        run = moves.play_quietly(run, move)
        yield move, run
