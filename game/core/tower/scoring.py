"""What a hand scores if it wins. The preview, the odds and the real score all come from here."""

from collections.abc import Iterator
from functools import lru_cache

from game.core.tower.cards import Cards, Gild, total
from game.core.tower.charms import CHARMS
from game.core.tower.climb import laws_of
from game.core.tower.effects import Echo, Effect, Facts, Grows, Scores, mult, points, times
from game.core.tower.laws import Laws
from game.core.tower.ranking import Poker, contained, pay
from game.core.tower.state import Cause, Gain, Hand, Held, Kind, Run, Step, Tally

GILDING = {Gild.POINTS: points(25), Gild.MULT: mult(3)}
"""A gilded card gives this from a winning hand, or from the board."""
BLACKJACK = times(1.5)


def facts_of(run: Run, hand: Hand, board: Cards, laws: Laws) -> Facts:
    return Facts(run, hand, board, total(hand.cards), contained(hand.cards + board, laws))


def tally(run: Run, hand: Hand, board: Cards) -> Tally:
    """Gilded cards act first, then charms from left to right, then the boss and any double."""
    laws = laws_of(run)
    facts = facts_of(run, hand, board, laws)
    best, (more_points, first_mult) = best_paying(facts.contains, run.levels, facts.total.value)
    first = now_points, now_mult = facts.total.value + more_points, 100 * first_mult
    steps = []
    for cause, which, gain in _gains(facts, best, laws):
        if gain.kind is Kind.POINTS:
            now_points += gain.amount
        elif gain.kind is Kind.MULT:
            now_mult += gain.amount
        else:
            now_mult = now_mult * gain.amount // 100
        steps.append(Step(cause, which, gain, now_points, now_mult))
    return Tally(best, *first, tuple(steps), now_points, now_mult)


def poker_of(run: Run, hand: Hand, board: Cards, laws: Laws) -> Poker:
    """The poker hand that `tally` would pay for."""
    hands = contained(hand.cards + board, laws)
    return best_paying(hands, run.levels, total(hand.cards).value)[0]


@lru_cache(maxsize=256)
def working(charms: tuple[Held, ...], asleep: int) -> tuple[tuple[int, Effect, int], ...]:
    """Each effect in force, with the slot that it acts from and how far it has grown."""
    found: list[tuple[int, Effect, int]] = []
    for slot in range(asleep, len(charms)):
        held = next((h for h in charms[slot:] if not _echoes(h)), None)
        found += (
            [(slot, effect, held.grown) for effect in CHARMS[held.charm].effects] if held else []
        )
    return tuple(found)


def _echoes(held: Held) -> bool:
    return any(isinstance(effect, Echo) for effect in CHARMS[held.charm].effects)


@lru_cache(maxsize=4096)
def best_paying(
    hands: tuple[Poker, ...], levels: tuple[int, ...], value: int
) -> tuple[Poker, tuple[int, int]]:
    """The higher, if two pay alike."""
    pays = {hand: pay(hand, levels[hand]) for hand in hands}
    best = max(hands, key=lambda hand: ((value + pays[hand].points) * pays[hand].mult, hand))
    return best, pays[best]


def _gains(facts: Facts, best: Poker, laws: Laws) -> Iterator[tuple[Cause, int, Gain]]:
    run, hand = facts.run, facts.hand
    for card in hand.cards + facts.board:
        if card.gild:
            yield Cause.CARD, card.id, GILDING[card.gild]
    for slot, effect, grown in working(run.charms, laws.sleeping_charms):
        if isinstance(effect, Scores | Grows) and (gain := effect.gain(facts, grown)):
            yield Cause.CHARM, slot, gain
    if facts.total.value < laws.least_to_score:
        yield Cause.BOSS, 0, times(0)
    elif laws.repeat_percent != 100 and best in run.play.won_with:
        yield Cause.BOSS, 0, Gain(Kind.TIMES, laws.repeat_percent)
    if hand.is_doubled:
        yield Cause.DOUBLE, 0, Gain(Kind.TIMES, laws.double_percent)
    if hand.is_natural:
        yield Cause.BLACKJACK, 0, BLACKJACK
