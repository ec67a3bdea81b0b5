"""What is right in a decision, by the yardstick that the player has chosen."""

from typing import NamedTuple

from game.core.blackjack import Action
from game.core.blackjack.position import Position
from game.core.blackjack.words import doing
from game.core.counting.plays import Indices
from game.core.counting.systems import HI_LO, System, signed
from game.core.odds.blackjack.advice import Advice
from game.core.steps import Steps
from game.play import odds_jobs


class Judge(NamedTuple):
    by: str = "chart"
    """As the setting `judged_by`."""
    system: System = HI_LO
    indices: Indices = "top"


class Guidance(NamedTuple):
    best: Action
    reason: str
    threshold: int | None = None
    """The index, if one decides the play."""
    true_count: int | None = None
    """Set if the count is the judge."""


class Ruling(NamedTuple):
    advice: Advice
    guidance: Guidance
    right: frozenset[Action]
    """The best play, and any other that passes."""


def ruling_on(position: Position, judge: Judge) -> Steps[Ruling]:
    """Open House has no chart and no indices, so there the cards always judge."""
    advice = yield from odds_jobs.advice(position)
    by_the_chart = advice.by_the_chart
    if by_the_chart is None or judge.by == "cards":
        return _by_the_cards(advice)
    if judge.by == "chart":
        return _by_the_chart(advice, by_the_chart)
    return (yield from _by_the_count(advice, judge))


def _by_the_cards(advice: Advice) -> Ruling:
    ties = (action for action in advice.odds.ev if not advice.short_by(action))
    return Ruling(advice, Guidance(advice.odds.best, advice.why()), frozenset(ties))


def _by_the_chart(advice: Advice, best: Action) -> Ruling:
    doing_it = doing(best, advice.position.legal).capitalize()
    reason = f"{doing_it} is the chart's play: over all hands like this one, it does best."
    guidance = Guidance(best, advice.why() if best is advice.odds.best else reason)
    return Ruling(advice, guidance, frozenset([best]))


def _by_the_count(advice: Advice, judge: Judge) -> Steps[Ruling]:
    """The player's own indices give the advice, but a play by any of the system's is right."""
    position, system = advice.position, judge.system
    own = yield from odds_jobs.playbook(position.rules, system, judge.indices)
    whole = yield from odds_jobs.playbook_for(position, system)
    to_come = sum(system.tags[value] * left for value, left in enumerate(position.unseen, 1))
    running = system.imbalance - to_come  # as the unseen cards will bring it to its end
    unseen, decision = sum(position.unseen), (position.hand, position.dealer[:1], position.legal)
    true, fair = system.count(running, unseen), system.fair_counts(running, unseen)
    best, index = own.play(*decision, true), own.index_for(*decision, true)
    right = frozenset(book.play(*decision, count) for book in (own, whole) for count in fair)
    if index is None:
        return Ruling(advice, _by_the_chart(advice, best).guidance._replace(true_count=true), right)
    reason = f"{system.fitted(index.sentence)}. It is {signed(true)}."
    return Ruling(advice, Guidance(best, reason, index.index, true), right)
