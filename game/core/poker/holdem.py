"""What makes a Hold'em deal, and its outs."""

from collections.abc import Callable, Iterable
from itertools import chain

from game.core.cards import Card, deck, spell
from game.core.errors import InputError, quote
from game.core.notation import Cards, as_cards, as_hands, refuse_repeats
from game.core.poker.lookup import check_hand, winners
from game.core.poker.overlap import can_be_dealt
from game.core.poker.range_text import parse_range
from game.core.poker.ranges import Range, mask_of

MAX_PLAYERS = 9
FULL_BOARD = 5
Player = Cards | Range
"""Two cards, a range, or text for either."""


def check_board(board: tuple[Card, ...]) -> None:
    if len(board) not in (0, 3, 4, 5):
        raise InputError(f"{quote(spell(board))}: a board has 0, 3, 4 or 5 cards, not {len(board)}")


def check_players(
    players: Iterable[Player], board: Cards = (), dead: Cards = ()
) -> tuple[tuple[Range, ...], tuple[Card, ...], tuple[Card, ...]]:
    """The ranges as they were given, the board and the dead cards, if they make a deal."""
    given = list(as_hands(players))
    if not 2 <= len(given) <= MAX_PLAYERS:
        named = quote(" | ".join(str(_as_range(each)) for each in given[: MAX_PLAYERS + 1]))
        raise InputError(f"{named}: Hold'em needs 2 to {MAX_PLAYERS} hands, not {len(given)}")
    ranges, shared, out = tuple(map(_as_range, given)), as_cards(board), as_cards(dead)
    check_board(shared)
    known = (*chain(*(each.only or () for each in ranges)), *shared, *out)
    refuse_repeats(known)
    left, needed = len(deck()) - len(out), 2 * len(ranges) + FULL_BOARD
    if left < needed:
        raise InputError(
            f"{len(out)} dead cards leave {left}, "
            f"but {len(ranges)} players and the board need {needed}"
        )
    _check_ranges(ranges, known)
    return ranges, shared, out


def _as_range(player: Player) -> Range:
    if isinstance(player, Range):
        return player
    if isinstance(player, str):
        return parse_range(player)
    cards = as_cards(player)
    check_hand(cards, 2, 2)
    return Range(frozenset([cards]))


def check_range(hands: Range, known: tuple[Card, ...], seat: int | None = None) -> None:
    """It must have a hand that needs none of the `known` cards. A `seat` counts from 1."""
    name = f"player {seat}'s range" if seat else "the range"
    if not hands:
        raise InputError(f"{name} is empty: it needs at least one hand")
    gone = mask_of(known)
    if all(mask & gone for mask in hands.masks):
        name += f" {quote(str(hands))}" if seat else ""
        blockers = (card for card in known if any(card in pocket for pocket in hands.pockets))
        raise InputError(f"{name} is blocked: each of its hands needs one of {spell(blockers)}")


def _check_ranges(ranges: tuple[Range, ...], known: tuple[Card, ...]) -> None:
    gone, choices = mask_of(known), {}
    for seat, each in enumerate(ranges, 1):
        if not each.only:
            check_range(each, known, seat)
            choices[seat] = [mask for mask in each.masks if not mask & gone]
    if can_be_dealt(list(choices.values())):
        return
    for seat in sorted(choices, key=lambda seat: (len(choices[seat]), seat), reverse=True):
        if not can_be_dealt([masks for other, masks in choices.items() if other != seat]):
            del choices[seat]
    *others, last = map(str, choices)
    raise InputError(
        f"the ranges of players {', '.join(others)} and {last} cannot be dealt together: "
        "they need the same cards"
    )


def outs(hands: Iterable[Player], board: Cards, dead: Cards = ()) -> list[tuple[Card, ...]]:
    """For each hand, the next cards that would give it the lead alone.

    A hand that already has that lead has none, and nor has any before the flop or on the river.

    >>> outs(["Ah Ad", "Ks Kd"], "2c 7d 9h")
    [(), (<Kh>, <Kc>)]
    """
    return _next_cards(hands, board, dead, lambda hand, now, then: then == [hand] != now)


def splitting_cards(
    hands: Iterable[Player], board: Cards, dead: Cards = ()
) -> list[tuple[Card, ...]]:
    """For each hand that is behind, the next cards that would give it a share of the lead.

    >>> splitting_cards(["Ah Kd", "As 2c"], "Ac 9d 9h 5s")
    [(), (<9s>, <Ad>, <9c>)]
    """
    return _next_cards(
        hands,
        board,
        dead,
        lambda hand, now, then: hand not in now and hand in then and len(then) > 1,
    )


def _next_cards(
    hands: Iterable[Player],
    board: Cards,
    dead: Cards,
    counts: Callable[[int, list[int], list[int]], bool],
) -> list[tuple[Card, ...]]:
    """`counts` is told a hand's place, who leads now, and who would after the card."""
    ranges, shared, out = check_players(hands, board, dead)
    pockets = [each.only for each in ranges if each.only]
    if len(pockets) < len(ranges):
        unknown = next(each for each in ranges if not each.only)
        raise InputError(f"{quote(str(unknown))} is a range, and outs are for known hands")
    if len(shared) not in (3, 4):
        return [() for _ in pockets]
    gone = {*chain(*pockets), *shared, *out}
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
