"""What a round means for its staging: the faces at the table, and the size of a win."""

from collections.abc import Sequence

from game.core.blackjack import Action, HandView, Outcome, TableView, events
from game.ui import wins
from game.ui.art.puppet import Mood

_LONG_HAND = 5


def reaction_to(event: events.Event, view: TableView) -> tuple[str, Mood] | None:
    """The occasion for the dealer's words, and the face. A house dealer is on the player's side."""
    match event:
        case events.ShoeShuffled() if not view.hands:
            return "shuffle", Mood.IDLE
        case events.ActionTaken(action=Action.DOUBLE | Action.SPLIT as action, seat=None):
            return action.value, Mood.IDLE
        case events.TableCleared() | events.DecisionOffered() | events.HoleCardShown():
            return "", Mood.IDLE
        case events.RoundFinished() if view.result > 0:
            if win_size(view).rays:
                return "big_win", Mood.BEATEN
            return "dealer_busts" if view.dealer_total.value > 21 else "you_win", Mood.PLEASED
        case events.RoundFinished() if view.result < 0:
            return "you_bust" if view.hand.outcome is Outcome.BUST else "you_lose", Mood.WORRIED
        case events.RoundFinished() if is_a_tie(view):
            return "tie", Mood.IDLE
    return None


def is_a_tie(view: TableView) -> bool:
    """To sit out is none, and nor is a loss that insurance or another hand makes up for."""
    return {hand.outcome for hand in view.hands} == {Outcome.PUSH}


def mood_of(hands: Sequence[HandView]) -> Mood:
    """Of another player."""
    moods = {
        Outcome.WIN: Mood.PLEASED,
        Outcome.BLACKJACK: Mood.PLEASED,
        Outcome.LOSE: Mood.WORRIED,
        Outcome.BUST: Mood.BEATEN,
    }
    return next((moods[hand.outcome] for hand in hands if hand.outcome in moods), Mood.IDLE)


def win_size(view: TableView) -> wins.WinSize:
    """The largest that the hand, the bets won or the share of the bankroll would make it."""
    sizes = [wins.SMALL]
    for hand in view.hands:
        sizes += [wins.BIG] * (hand.outcome is Outcome.BLACKJACK)
        sizes += [wins.GOOD] * (hand.outcome is Outcome.WIN and len(hand.cards) >= _LONG_HAND)
    if view.net and view.bet:
        net = float(view.net)
        sizes.append(wins.size_of(net / float(view.bet), (2, 3, 4)))
        sizes.append(wins.size_of(net / float(view.bankroll), (0.1, 0.2, 1 / 3)))
    return max(sizes, key=wins.SIZES.index)
