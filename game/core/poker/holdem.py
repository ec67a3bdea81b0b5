"""What makes a Hold'em deal, and its outs."""

from collections.abc import Callable, Iterable
from itertools import chain

from game.core.cards import Card, deck, spell
from game.core.errors import InputError, quote
from game.core.notation import Cards, as_cards, as_hands, refuse_repeats
from game.core.poker.lookup import check_hand, winners

MAX_PLAYERS = 6
Pocket = tuple[Card, ...]


def check_board(board: tuple[Card, ...]) -> None:
    if len(board) not in (0, 3, 4, 5):
        raise InputError(f"{quote(spell(board))}: a board has 0, 3, 4 or 5 cards, not {len(board)}")


def check_deal(hands: Iterable[Cards], board: Cards) -> tuple[list[Pocket], tuple[Card, ...]]:
    pockets = [as_cards(hand) for hand in as_hands(hands)]
    shared = as_cards(board)
    if not 2 <= len(pockets) <= MAX_PLAYERS:
        given = quote(" | ".join(map(spell, pockets)))
        raise InputError(f"{given}: Hold'em needs 2 to {MAX_PLAYERS} hands, not {len(pockets)}")
    for pocket in pockets:
        check_hand(pocket, 2, 2)
    check_board(shared)
    refuse_repeats((*chain(*pockets), *shared))
    return pockets, shared


def outs(hands: Iterable[Cards], board: Cards) -> list[tuple[Card, ...]]:
    """For each hand, the next cards that would give it the lead alone.

    A hand that already has that lead has none, and nor has any before the flop or on the river.

    >>> outs(["Ah Ad", "Ks Kd"], "2c 7d 9h")
    [(), (<Kh>, <Kc>)]
    """
    return _next_cards(hands, board, lambda hand, now, then: then == [hand] != now)


def splitting_cards(hands: Iterable[Cards], board: Cards) -> list[tuple[Card, ...]]:
    """For each hand that is behind, the next cards that would give it a share of the lead.

    >>> splitting_cards(["Ah Kd", "As 2c"], "Ac 9d 9h 5s")
    [(), (<9s>, <Ad>, <9c>)]
    """
    return _next_cards(
        hands, board, lambda hand, now, then: hand not in now and hand in then and len(then) > 1
    )


def _next_cards(
    hands: Iterable[Cards], board: Cards, counts: Callable[[int, list[int], list[int]], bool]
) -> list[tuple[Card, ...]]:
    """`counts` is told a hand's place, who leads now, and who would after the card."""
    pockets, shared = check_deal(hands, board)
    if len(shared) not in (3, 4):
        return [() for _ in pockets]
    gone = {*chain(*pockets), *shared}
    now = winners(pocket + shared for pocket in pockets)
    after = {
        card: winners((*pocket, *shared, card) for pocket in pockets)
        for card in deck()
        if card not in gone
    }
    return [
        tuple(card for card, then in after.items() if counts(hand, now, then))
        for hand in range(len(pockets))
    ]
