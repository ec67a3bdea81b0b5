"""The exact chances for the decision on the table, from only what its player has seen."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from game.core.blackjack.hand import ACE, Outcome, Points, total_of
from game.core.blackjack.rulebook import Dealer, dealer_draws, is_natural
from game.core.composition import Counts
from game.core.poker import Category
from game.core.tower.cards import Cards, RunCard, points_of, total
from game.core.tower.content.climb import rules_of
from game.core.tower.content.effects import Moment
from game.core.tower.engine import rules
from game.core.tower.engine.scoring import poker_of, tally
from game.core.tower.engine.turn import EventLog
from game.core.tower.state import Hand, Scoring, View
from game.core.tower.tower_rules import TowerRules


class Chances(NamedTuple):
    stand_wins: float
    hit_busts: float
    hit_makes_21: float
    hit_makes: dict[Category, float]
    """Without a bust, each poker hand that would pay better than the one held."""


def preview(view: View) -> Scoring:
    """What the hand in play scores if it stands now and wins."""
    return tally(view, rules.active_hand(view), view.play.board)


def preview_of_swap(view: View, mine: int, theirs: int) -> Scoring:
    turn = EventLog(rules.after_swap(view, mine, theirs))
    turn.happened(Moment.SWAP)
    return preview(View(turn.run))


def chances(view: View) -> Chances:
    """A split hand is valued alone, as if the dealer played straight after it."""
    play, laws, hand = view.play, rules_of(view), rules.active_hand(view)
    wins = _wins(hand, dealer_finals(view), laws)
    busts = makes_21 = 0.0
    makes: defaultdict[Category, float] = defaultdict(float)
    held = preview(view).poker
    for card, chance in next_cards(view).items():
        longer = hand._replace(cards=(*hand.cards, card))
        if rules.is_bust(longer, laws):
            busts += chance
            continue
        makes_21 += chance if total(longer.cards).value == 21 else 0
        if (poker := poker_of(view, longer, play.board, laws)) is not held:
            makes[poker] += chance
    return Chances(wins, busts, makes_21, dict(makes))


def wins_after_swaps(view: View) -> dict[tuple[int, int], float]:
    """For each legal swap, the chance that standing would then win."""
    laws, hand, finals = rules_of(view), rules.active_hand(view), dealer_finals(view)
    swaps = {
        pair: rules.swapped(hand, view.play.board, *pair)[0] for pair in rules.legal_swaps(view)
    }
    return {pair: _wins(after, finals, laws) for pair, after in swaps.items()}


def _wins(hand: Hand, finals: dict[int, float], laws: TowerRules) -> float:
    return sum(p for end, p in finals.items() if rules.outcome_of(hand, end, laws) is Outcome.WIN)


def next_cards(view: View) -> dict[RunCard, float]:
    """Not quite alike: the peek has told something about which of the unseen are face down."""
    play = view.play
    unseen, left = _counts(play.pile), len(play.pile) - len(play.face_down)
    if not left:
        return dict.fromkeys(play.discards, 1 / max(1, len(play.discards)))
    by_value = [0.0] * 10
    for _, rest, chance in _face_down(view):
        by_value = [so_far + chance * n / left for so_far, n in zip(by_value, rest, strict=True)]
    possible = (card for card in play.pile if by_value[card.points - 1])
    return {card: by_value[card.points - 1] / unseen[card.points - 1] for card in possible}


def dealer_finals(view: View) -> dict[int, float]:
    """The chance of each total that the dealer could end on, given no blackjack."""
    dealer, discards = rules_of(view).dealer, _counts(view.play.discards)
    finals: defaultdict[int, float] = defaultdict(float)
    # By hard total, any ace and the pile, so that every order of the same draws is one entry.
    drawing: defaultdict[tuple[int, bool, Counts], float] = defaultdict(float)
    for points, pile, chance in _face_down(view):
        drawing[sum(points), ACE in points, pile] += chance
    while drawing:
        hands, drawing = drawing, defaultdict(float)
        for (hard, has_ace, pile), chance in hands.items():
            value, draws = _dealer_on(dealer, hard, has_ace)
            source = pile if any(pile) else discards
            if not draws or not (size := sum(source)):
                finals[value] += chance
                continue
            for drawn, copies in enumerate(source, 1):
                if copies:
                    ace, share = has_ace or drawn == ACE, chance * copies / size
                    value, draws = _dealer_on(dealer, hard + drawn, ace)
                    if draws:
                        drawing[hard + drawn, ace, _without(source, drawn)] += share
                    else:
                        finals[value] += share
        if not any(pile):  # all have drawn as many cards, so all ran out together
            discards = ()
    return dict(finals)


@cache
def _dealer_on(dealer: Dealer, hard: int, has_ace: bool) -> tuple[int, bool]:
    """The total, and whether the dealer draws to it."""
    value, soft = total_of((ACE, hard - ACE) if has_ace else (hard,))
    return value, dealer_draws(dealer, value, soft)


def _face_down(view: View) -> list[tuple[Points, Counts, float]]:
    """Each hand that the dealer could hold, the pile that it leaves, and its chance."""
    ways = [(points_of(view.play.dealer), _counts(view.play.pile), 1.0)]
    for _ in view.play.face_down:
        ways = [
            ((*points, value), rest, chance * share)
            for points, counts, chance in ways
            for value, rest, share in _draws(counts)
        ]
    ways = [way for way in ways if not is_natural(rules.RULES, way[0])]
    whole = sum(chance for _, _, chance in ways)
    return [(points, rest, chance / whole) for points, rest, chance in ways]


def _draws(counts: Counts) -> Iterator[tuple[int, Counts, float]]:
    size = sum(counts)
    for value, copies in enumerate(counts, 1):
        if copies:
            yield value, _without(counts, value), copies / size


def _without(counts: Counts, value: int) -> Counts:
    return (*counts[: value - 1], counts[value - 1] - 1, *counts[value:])


def _counts(cards: Cards) -> Counts:
    points = points_of(cards)
    return tuple(points.count(value) for value in range(1, 11))
