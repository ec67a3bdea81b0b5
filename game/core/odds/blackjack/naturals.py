"""How a dealer's natural enters the odds.

A play's *joint* value is its result in the rounds with no natural, times their chance, less
whatever a natural takes beyond the first bet. So at any table, a round is worth the joint value of
its play, plus what a natural does to one bet.
"""

from game.core.blackjack import Action, Outcome, Rules, rulebook
from game.core.blackjack.hand import Points


def takes_extra_bets(rules: Rules, up: int) -> bool:
    """Whether a natural could take the bets of doubles and splits too."""
    return rulebook.natural_may_come(rules, up) and rulebook.taken_by_natural(rules, 2, 1) > 1


def surrender_value(rules: Rules, up: int, no_natural: float) -> float:
    """Joint, for a surrender that is one of the hand's plays."""
    if rulebook.surrenders_early(rules, up) and not rulebook.asks_early_surrender(rules, up):
        return early_surrender_value(rules, no_natural)
    return rulebook.worth_of(rules, Outcome.SURRENDER) * no_natural


def early_surrender_value(rules: Rules, no_natural: float) -> float:
    """Joint. It gets back the bet that a natural is otherwise counted to take."""
    return rulebook.worth_of(rules, Outcome.SURRENDER) + 1 - no_natural


def round_values(
    rules: Rules, hand: Points, joint: dict[Action, float], no_natural: float
) -> dict[Action, float]:
    """What each play of an unsplit hand makes the round worth, before any peek."""
    if not rulebook.is_natural(rules, hand):
        return {action: value - (1 - no_natural) for action, value in joint.items()}
    tie = rulebook.worth_of(rules, rulebook.showdown(rulebook.dealer_of(rules), 21, 21))
    paid = rulebook.worth_of(rules, Outcome.BLACKJACK)
    return {Action.STAND: paid * no_natural + tie * (1 - no_natural)}
