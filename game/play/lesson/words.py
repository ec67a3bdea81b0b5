"""What the lesson says of the moves that were made, and of what came of them."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core import Chips
from game.core.blackjack import Action, Outcome, TableView
from game.play.lesson.script import Dialogue, Speech, Tip, dealer_says, tip_for


class Move(NamedTuple):
    view: TableView
    """The table as it was before the move."""
    move: Action

    @property
    def tip(self) -> Tip:
        return tip_for(self.view)

    @property
    def is_best(self) -> bool:
        return self.move is self.tip.move


def in_play(view: TableView, last: Move) -> Dialogue:
    """The verdict on a move that leads to another decision."""
    title, verdict = "Good move", last.tip.why
    if not last.is_best:
        title, verdict = "Not the best", _correction(last)
    return Dialogue(None, Speech(title, f"{verdict} {_holding(view, last)}"))


def result(view: TableView, choices: Sequence[Move], best_net: Chips) -> Dialogue:
    """`best_net` is what the best play makes of the same cards."""
    assert view.net is not None
    slip = next((choice for choice in choices if not choice.is_best), None)
    if slip is None:
        said = _praise(view, choices[-1])
    elif view.net > best_net:
        luck = f"The best play would have {_made(best_net)} here, but does better over time."
        said = Speech("You got lucky", f"{_correction(slip)} {luck}")
    else:
        same = "done the same here" if view.net == best_net else _made(best_net)
        said = Speech("Not the best", f"{_correction(slip)} The best play would have {same}.")
    return Dialogue(dealer_says(_dealers_story(view)), said)


def _praise(view: TableView, last: Move) -> Speech:
    outcomes = [hand.outcome for hand in view.hands]
    if Outcome.PUSH in outcomes:
        return Speech("Well played", "Each hand stands alone. After a tie, its bet comes back.")
    if view.result < 0 and Outcome.SURRENDER not in outcomes:
        return Speech("Right, but unlucky", "The best move can lose. Over time, it loses least.")
    return Speech("Well played", last.tip.why)


def _correction(slip: Move) -> str:
    return f"On {slip.view.hand.total} it was better to {slip.tip.move}. {slip.tip.why}"


def _holding(view: TableView, last: Move) -> str:
    total = view.hand.total
    if len(view.hands) > 1:
        return f"Now play the {'second' if view.active else 'first'} hand: {total}."
    if last.view.hand.total.soft and not total.soft:
        return f"Your ace now counts 1, so you have hard {total}. What next?"
    return f"You have {total}. What next?"


def _dealers_story(view: TableView) -> str:
    total = view.dealer_total
    if all(hand.outcome is Outcome.BUST for hand in view.hands):
        return "You went over 21, so I win without drawing."
    if view.hand.outcome is Outcome.SURRENDER:
        return f"I had {total}. You gave up, and kept half your bet."
    if total.value > 21:
        return f"Under 17 I had to draw, and I bust with {total}."
    return f"I have {total}, so I must stand."


def _made(net: Chips) -> str:
    return f"{'won' if net.sign > 0 else 'lost'} {abs(net)}"
