"""Whether a round could need more cards than are unseen, which makes its odds an estimate."""

from game.core.blackjack import Action, rulebook
from game.core.blackjack.hand import Points, points_of
from game.core.blackjack.position import Position
from game.core.composition import Counts


def could_run_out(position: Position) -> bool:
    """Whether the unseen cards' points might all be used while a card is still needed."""
    left = [(points, count) for points, count in enumerate(position.unseen, 1) if count]
    if not left:
        return True
    points, largest = sum(value * count for value, count in left), left[-1][0]
    hand, up = points_of(position.hand), position.dealer[0].points
    players_take = 21 - sum(hand)
    if position.rules.open_dealer:
        return points <= players_take
    worst_bust = 20 + largest
    if Action.SPLIT in position.plays:
        players_take = max(players_take, _split_takes(position, hand[0], largest))
    # A hand that waits its turn holds at least a two.
    players_take += position.other_hands * (worst_bust - 2)
    for waiting in position.waiting:
        players_take += _most_hands(position, waiting) * worst_bust - sum(waiting)
    last_drawn_to = rulebook.dealer_of(position.rules).stands_on - 1
    return points <= players_take + max(last_drawn_to - up, largest - 1)


def with_discards(position: Position) -> Counts:
    return tuple(map(sum, zip(position.unseen, position.discards, strict=True)))


def _split_takes(position: Position, pair: int, largest: int) -> int:
    rules = position.rules
    hands = min(position.most_hands, 2 + position.unseen[pair - 1])
    again = rulebook.legal_actions(rules, rulebook.Turn((pair, pair), hands=2))
    if Action.SPLIT not in again:
        hands = 2
    if Action.HIT not in again:
        return hands * largest + (hands - 2) * pair
    # One hand must stand for the dealer to draw; the others may bust.
    return 21 + (hands - 1) * (20 + largest) - 2 * pair


def _most_hands(position: Position, hand: Points) -> int:
    if hand[0] != hand[-1]:
        return 1
    return min(position.rules.max_hands, 2 + position.unseen[hand[0] - 1])
