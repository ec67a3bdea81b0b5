"""The Tower's figures and results, in a player's words."""

from game.core.blackjack.hand import Outcome
from game.core.tower.cards import total
from game.core.tower.engine.rules import is_natural
from game.core.tower.state import Gain, Hand, Kind, Play, hundredths
from game.ui import figures
from game.ui.art.tower import MULT_COLOUR, POINTS_COLOUR
from game.ui.kit import theme
from game.ui.kit.theme import Colour

_COLOURS = {Kind.POINTS: POINTS_COLOUR, Kind.MULT: theme.ROSE, Kind.TIMES: MULT_COLOUR}
SHORT_NAMES = (
    *("High card", "Pair", "Two pair", "Three", "Straight"),
    *("Flush", "Full house", "Four", "Str. flush", "Five"),
)
"""For each `Category`."""


def number(value: int, digits: int = 13) -> str:
    """In full, up to so many digits."""
    text = str(value)
    if len(text) <= digits:
        return f"{value:,}"
    thousands, whole = divmod(len(text) - 1, 3)
    if thousands > 4:
        return f"{text[0]}.{text[1:3]}e{len(text) - 1}"
    return f"{text[: whole + 1]}.{text[whole + 1]}{' KMBT'[thousands]}"


def mult(amount: int) -> str:
    if amount >= 1000_00:
        return number(amount // 100, digits=5)
    return hundredths(amount if amount < 100_00 else amount // 10 * 10)


def chance(share: float) -> str:
    """Sums of floats fall a hair short of 0 and 1."""
    return figures.percent(round(share, 12))


def brief(gain: Gain) -> str:
    if gain.kind is Kind.POINTS:
        return f"+{number(gain.amount, 4)} pts"
    return f"×{mult(gain.amount)}" if gain.kind is Kind.TIMES else f"+{mult(gain.amount)} mult"


def colour_of(gain: Gain) -> Colour:
    return _COLOURS.get(gain.kind, theme.GOLD)


def result(play: Play, hand: Hand) -> tuple[str, Colour]:
    mine, theirs = total(hand.cards).value, total(play.dealer).value
    match hand.outcome:
        case Outcome.BLACKJACK:
            return "Blackjack!", theme.GOLD
        case Outcome.BUST:
            return f"Bust at {mine}", theme.ROSE
        case Outcome.PUSH:
            return f"A tie at {mine}", theme.CREAM
        case Outcome.WIN if theirs > 21:
            return "The dealer busts", theme.MINT
        case Outcome.WIN if mine == theirs:
            return "You win the tie", theme.MINT
        case Outcome.WIN:
            return f"{mine} beats {theirs}" if mine > theirs else f"{mine} wins", theme.MINT
        case _ if is_natural(play.dealer):
            return "Dealer's blackjack", theme.ROSE
    return "A tie loses here" if mine == theirs else f"{mine} loses to {theirs}", theme.ROSE
