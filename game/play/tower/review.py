"""A run's coach. He notes the dearest decisions as they are made, and says nothing till the end."""

from game.core.tower.bots.judge import Judge
from game.core.tower.engine import moves, odds, rules
from game.core.tower.state import View
from game.store.run_story import Option, Regret

MOST_REGRETS = 3
_LEAST_COST = 1.5
"""In nerve. His figures are estimates, so he lets any smaller difference pass."""
_SWAPS = ("swap", "steal")
_JUDGED = ("hit", "stand", "double", "plant", *_SWAPS)
"""What a split or a trick is worth lies too far ahead for him."""


def reviewed(regrets: tuple[Regret, ...], view: View, move: str) -> tuple[Regret, ...]:
    """With this decision, if it is among the dearest."""
    play = view.play
    if _name(move) not in _JUDGED or view.has_won or len(play.hands) > 1 or _leads_on(view, move):
        return regrets
    judge = Judge(view, minds_the_board=False)
    worths = {each: judge.worth_of(each) for each in moves.legal(view) if _name(each) in _JUDGED}
    better = max(worths, key=lambda each: worths[each])
    least = max(_LEAST_COST, regrets[-1].cost if len(regrets) == MOST_REGRETS else 0)
    cost = worths[better] - worths[move]
    if cost > least:  # it may have been for the board's sake
        builder = Judge(view)
        cost = min(cost, builder.worth_of(better) - builder.worth_of(move))
    if cost > least and _name(move) in _SWAPS:  # or only the first step
        cost -= judge.gain_from_going_on(move)
    if cost <= least:
        return regrets
    table = rules.active_hand(view).cards, play.board, play.showing, play.pile[: play.shown][:1]
    regret = Regret(
        cost, view.floor, play.opponent, *table, _option(view, move), _option(view, better)
    )
    return tuple(sorted((*regrets, regret), key=lambda each: -each.cost)[:MOST_REGRETS])


def _leads_on(view: View, move: str) -> bool:
    """It may be the first step of a plan, which he cannot follow past an unseen card."""
    is_safe_hit = move == "hit" and view.play.swaps_left > 0 and not odds.hit_busts(view)
    return is_safe_hit or _name(move) == "plant"


def in_words(regret: Regret, option: Option) -> str:
    name, *numbers = option.move.split(":")
    if not numbers:
        return name.title()
    mine = regret.hand[int(numbers[0]) - 1].card.rank.name.lower()
    if name == "plant":
        return f"Plant the {mine}"
    other = regret.showing[0] if name == "steal" else regret.board[int(numbers[1]) - 1]
    if name == "steal":
        return f"Steal the {other.card.rank.name.lower()} for the {mine}"
    return f"Swap the {mine} for the {other.card.rank.name.lower()}"


def _option(view: View, move: str) -> Option:
    """With the exact figures that the table showed, or would have."""
    if move in ("hit", "double"):
        return Option(move, odds.hit_busts(view))
    if _name(move) == "plant":
        return Option(move)
    forecast = odds.forecast(
        view if move == "stand" else View(rules.swapped(view, *rules.swap_of(move)))
    )
    return Option(move, forecast.wins, forecast.win.score)


def _name(move: str) -> str:
    return move.partition(":")[0]
