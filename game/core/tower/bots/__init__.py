"""Players that balance the Tower. Each sees only a `View`, and not even the seed in that."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random

from game.core.errors import InputError, quote
from game.core.tower.bots import expert, simple, steady
from game.core.tower.content.decks import FIRST_DECK
from game.core.tower.engine import moves
from game.core.tower.engine.turn import stream
from game.core.tower.state import Phase, Run, View, seen

_PLAYERS: dict[str, Callable[[View, list[str], Random], str]] = {
    "random": simple.at_random,
    "chart": simple.by_the_chart,
    "steady": steady.choose,
    "expert": expert.choose,
}
BOTS = tuple(_PLAYERS)
Ban = Callable[[View, str], bool]
"""Whether a move is forbidden, to measure what it is worth."""


def play_run(bot: str, seed: int, stake: int = 1, deck: str = FIRST_DECK) -> Run:
    """To a win or a loss. The same seed gives the same run."""
    *_, (_, run) = steps(bot, moves.start(seed, deck, stake)[0])
    return run


def steps(
    bot: str, run: Run, ban: Ban | None = None, aim: tuple[str, ...] = ()
) -> Iterator[tuple[str, Run]]:
    """Each move that a bot makes from here, and the run after it.

    With an `aim`, it is the expert, and goes out of its way for those charms.
    """
    if bot not in _PLAYERS:
        raise InputError(f"{quote(bot)} is no bot; choose {', '.join(BOTS)}")
    random, choose = (
        stream(run.seed, "bot"),
        partial(expert.choose, aim=aim) if aim else _PLAYERS[bot],
    )
    while run.phase not in (Phase.WON, Phase.LOST):
        view = seen(run._replace(seed=0))
        legal = [move for move in moves.legal(view) if not (ban and ban(view, move))]
        move = choose(view, legal, random) if len(legal) > 1 else legal[0]
        run = moves.play_quietly(run, move)
        yield move, run
