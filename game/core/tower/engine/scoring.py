"""What a hand scores if it wins. The preview, the odds and the real score all come from here."""

from collections.abc import Iterator
from functools import lru_cache

from game.core.poker import Category
from game.core.tower.cards import Cards, total
from game.core.tower.content.changes import GILDING
from game.core.tower.content.charms import CHARMS
from game.core.tower.content.climb import rules_of
from game.core.tower.content.effects import Echo, Effect, Facts, Grows, Scores, times
from game.core.tower.ranking import contained, pay
from game.core.tower.state import Cause, Gain, Hand, Held, Kind, Run, Scoring, Step
from game.core.tower.tower_rules import TowerRules

BLACKJACK = times(1.5)


def facts_of(run: Run, hand: Hand, board: Cards, laws: TowerRules) -> Facts:
    return Facts(run, hand, board, total(hand.cards), contained(hand.cards + board, laws))


def tally(run: Run, hand: Hand, board: Cards) -> Scoring:
    """Gilded cards act first, then charms from left to right, then the boss and any double."""
    laws = rules_of(run)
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
    return Scoring(best, *first, tuple(steps), now_points, now_mult)


def poker_of(run: Run, hand: Hand, board: Cards, laws: TowerRules) -> Category:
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
    hands: tuple[Category, ...], levels: tuple[int, ...], value: int
) -> tuple[Category, tuple[int, int]]:
    """The higher, if two pay alike."""
    pays = {hand: pay(hand, levels[hand]) for hand in hands}
    best = max(hands, key=lambda hand: ((value + pays[hand].points) * pays[hand].mult, hand))
    return best, pays[best]


def _gains(facts: Facts, best: Category, laws: TowerRules) -> Iterator[tuple[Cause, int, Gain]]:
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
