"""The Tower's figures and results, in a player's words."""

from game.core.blackjack.hand import Outcome
from game.core.tower.content.charms import CHARMS
from game.core.tower.effects.tally import Factor, compact, figure
from game.core.tower.engine import rules
from game.core.tower.engine.scoring import Scoring, his_total
from game.core.tower.engine.sources import Cause, rules_of
from game.core.tower.state import Hand, View
from game.ui import figures
from game.ui.kit import theme
from game.ui.kit.theme import Colour

SHORT_NAMES = (
    *("High card", "Pair", "Two pair", "Three", "Straight"),
    *("Flush", "Full house", "Four", "Str. flush", "Five"),
)
"""For each `Category`."""


def mult(amount: Factor) -> str:
    return compact(int(amount), digits=5) if amount >= 100 else figure(amount)


def chance(share: float) -> str:
    """Sums of floats fall a hair short of 0 and 1."""
    return figures.percent(round(share, 12))


def sum_of(view: View, win: Scoring) -> str:
    """Where each part of a win comes from."""
    parts = [f"Your total of {win.total}", f"×{win.first_mult} for {win.poker.phrase}"]
    for origin, action, times, *_ in win.steps:
        is_charm = origin.cause is Cause.CHARM
        source = CHARMS[view.charms[origin.which].charm].name if is_charm else origin.cause.words
        parts.append(f"{source} {action.brief(times)}")
    return ", ".join(parts)


def result(view: View, hand: Hand) -> tuple[str, Colour]:
    mine, his = hand.totals or (rules.value_of(view, hand.cards), his_total(view.play.dealer).value)
    match hand.outcome:
        case Outcome.BUST:
            return f"Bust at {mine}", theme.ROSE
        case Outcome.PUSH:
            return f"A tie at {mine}", theme.SKY
        case Outcome.WIN if his > rules_of(view).his_highest_safe:
            return ("Stung! He busts" if hand.is_sting else "He busts"), theme.MINT
        case Outcome.WIN if mine == his:
            return "You win the tie", theme.MINT
        case Outcome.WIN:
            return f"{mine} beats {his}" if mine > his else f"{mine} wins", theme.MINT
    return "A tie loses here" if mine == his else f"{mine} loses to {his}", theme.ROSE
