"""The figures on the screen. They are exact after his cheat, and use only what a player sees."""

from collections import Counter, defaultdict
from typing import NamedTuple

from game.core.blackjack.hand import ACE, Outcome
from game.core.tower.cards import Cards, total
from game.core.tower.engine import scoring
from game.core.tower.engine.scoring import Scoring, he_draws, his_points, his_value
from game.core.tower.engine.sources import rules_of
from game.core.tower.state import Play, Run, View

_BITS = 7
"""Enough to count the copies of one value in the largest deck."""


class Forecast(NamedTuple):
    """Of standing now."""

    after: Run
    """As the cards lie after his cheat."""
    win: Scoring
    loss: int
    wins: float
    ties: float
    hit_busts: float


def forecast(view: View) -> Forecast:
    assert view.play.active is not None
    after = scoring.cheated(view)
    facts = scoring.facts_of(after, view.play.active)
    ends = his_ends(after.play, view.play.unseen, facts.rules.dealer_stands_on)
    wins, ties = (
        sum(chance for his, chance in ends.items() if scoring.outcome_of(facts, his) is outcome)
        for outcome in (Outcome.WIN, Outcome.PUSH)
    )
    return Forecast(
        after, scoring.win_of(facts), scoring.loss_of(facts), wins, ties, hit_busts(view)
    )


def hit_busts(view: View) -> float:
    play, limit = view.play, rules_of(view).highest_safe
    assert play.active is not None
    coming, hand = play.pile[:1] if play.shown else play.unseen, play.hands[play.active].cards
    return sum(total((*hand, card), limit).value > limit for card in coming) / max(1, len(coming))


def his_ends(play: Play, unseen: Cards, stands_on: int) -> dict[int, float]:
    """The chance of each of his final totals.

    He turns his hole card, then draws any cards that lie face up, and then unseen ones. If the
    pile runs out, he stands. Hands that took the same unseen values are followed as one.
    """
    copies = [*enumerate(Counter(map(his_points, unseen)).items())]
    # None is an unseen card.
    coming: list[int | None] = [None] if play.is_hole_down else []
    coming += [his_points(card) for card in play.pile[: play.shown]]
    coming += [None] * (len(play.pile) - play.shown)
    known = [his_points(card) for card in play.showing]
    hands = {(sum(known), ACE in known, 0): 1.0}
    ends: dict[int, float] = defaultdict(float)
    left, must_take = len(unseen), play.is_hole_down
    for value in coming:
        longer: dict[tuple[int, bool, int], float] = defaultdict(float)
        for (hard, has_ace, taken), chance in hands.items():
            if not must_take and not he_draws(hard, has_ace, stands_on):
                ends[his_value(hard, has_ace)] += chance
            elif value is not None:
                longer[hard + value, has_ace or value == ACE, taken] += chance
            else:
                for place, (points, count) in copies:
                    if rest := count - (taken >> place * _BITS) % (1 << _BITS):
                        key = hard + points, has_ace or points == ACE, taken + (1 << place * _BITS)
                        longer[key] += chance * rest / left
        hands, left, must_take = longer, left - (value is None), False
    for (hard, has_ace, _), chance in hands.items():
        ends[his_value(hard, has_ace)] += chance
    return ends
