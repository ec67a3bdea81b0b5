"""The events of a round, each made only once.

Events cannot change, and the same few come round after round, so this saves much of a round's
time. The keys are plain numbers, which hash faster than cards and chips.
"""

from collections.abc import Callable
from functools import cache, lru_cache

from game.core.blackjack import events
from game.core.blackjack.events import Event
from game.core.blackjack.hand import Action, Outcome
from game.core.cards import deck
from game.core.chips import Chips

decision_offered = cache(events.DecisionOffered)


@cache
def card_dealt(hand: int | None, place: int | None, seat: int | None) -> Event:
    return events.CardDealt(hand, None if place is None else deck()[place], seat)


@cache
def hole_card_shown(place: int) -> Event:
    return events.HoleCardShown(deck()[place])


@lru_cache
def action_taken(hand: int, action: Action, stake: int, seat: int | None) -> Event:
    return events.ActionTaken(hand, action, Chips.from_hundredths(stake), seat)


@lru_cache
def hand_settled(hand: int, outcome: Outcome, net: int, seat: int | None) -> Event:
    return events.HandSettled(hand, outcome, Chips.from_hundredths(net), seat)


@lru_cache
def of_chips(kind: Callable[[Chips], Event], hundredths: int) -> Event:
    return kind(Chips.from_hundredths(hundredths))
