"""What makes a Hold'em deal, and its outs."""

from collections.abc import Iterable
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
    pockets, shared = check_deal(hands, board)
    found: list[list[Card]] = [[] for _ in pockets]
    if len(shared) in (3, 4):
        gone = {*chain(*pockets), *shared}
        leaders = winners(pocket + shared for pocket in pockets)
        for card in deck():
            if card not in gone:
                best = winners((*pocket, *shared, card) for pocket in pockets)
                if len(best) == 1 and best != leaders:
                    found[best[0]].append(card)
    return [tuple(cards) for cards in found]
