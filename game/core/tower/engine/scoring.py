"""What a hand wins or loses. The preview, the odds, the bots and the result all come from here."""

from typing import NamedTuple

from game.core.blackjack.hand import Outcome, Total
from game.core.poker import Category
from game.core.tower.cards import Cards, RunCard, total, total_of
from game.core.tower.content.climb import FIRST_LOSS, MOST_TICKS
from game.core.tower.content.inks import INKS
from game.core.tower.effects.handling import Position
from game.core.tower.effects.model import Facts, Heavy, Trigger
from game.core.tower.effects.tally import Factor, TallyAction, Times
from game.core.tower.engine.sources import Cause, Origin, cheat_of, firing, rules_of
from game.core.tower.ranking import BIG, contained, mult_of
from game.core.tower.state import FLOORS, Run
from game.core.tower.tower_rules import TowerRules

_WEIGHTS = {id: e.times for id, ink in INKS.items() for e in ink.effects if isinstance(e, Heavy)}
_TWICE = Times(2)


class Step(NamedTuple):
    """One change to a hand's points or mult, and both as they stand after it."""

    origin: Origin
    action: TallyAction
    times: int
    points: int
    mult: Factor


class Scoring(NamedTuple):
    """What a hand takes if it wins."""

    poker: Category
    total: int
    first_mult: int
    steps: tuple[Step, ...] = ()

    @property
    def points(self) -> int:
        return self.steps[-1].points if self.steps else self.total

    @property
    def mult(self) -> Factor:
        return self.steps[-1].mult if self.steps else self.first_mult

    @property
    def score(self) -> int:
        return int(self.points * self.mult)

    def then(self, origin: Origin, action: TallyAction, times: int = 1) -> "Scoring":
        step = Step(origin, action, times, *action.apply(self.points, self.mult, times))
        return Scoring(self.poker, self.total, self.first_mult, (*self.steps, step))


def cheated(run: Run) -> Run:
    """As the cards will lie once you stand. He moves only cards that you can see, or discards."""
    cheat, positions = cheat_of(run), cheat_positions(run)
    return (
        run._replace(play=cheat.action.handled(run.play, *positions))
        if cheat and positions
        else run
    )


def cheat_positions(run: Run) -> tuple[Position, Position] | None:
    """What he will move, and where to. A hand that is bust is no longer worth cheating."""
    cheat, play, rules = cheat_of(run), run.play, rules_of(run)
    limit = rules.highest_safe
    if (
        play.active is not None
        and total((hand := play.hands[play.active]).cards, limit).value > limit
    ):
        play = play.with_hand(play.active, hand._replace(outcome=Outcome.BUST))
    standing = [hand for hand in play.hands if not hand.outcome]
    if not cheat or not standing:
        return None
    last = standing[-1]
    if cheat.when and not cheat.when.holds(Facts(run, rules, last, total(last.cards, limit).value)):
        return None
    return cheat.action.positions(play)


def poker_cards(run: Run, rules: TowerRules) -> Cards:
    """Both halves of a split count for both."""
    play = run.play
    cards = play.board + play.dealer[: rules.up_card_joins]
    for hand in play.hands:
        cards += hand.cards
    return cards


def facts_of(run: Run, place: int) -> Facts:
    rules, hand = rules_of(run), run.play.hands[place]
    value = total(hand.cards, rules.highest_safe).value
    return Facts(run, rules, hand, value, contained(poker_cards(run, rules), rules))


def win_of(facts: Facts) -> Scoring:
    """Without a sting. A double, last call and an earlier tie come after every effect."""
    scoring = Scoring(facts.contains[-1], facts.total, mult_of(facts.contains, facts.run.levels))
    for origin, effect, count in firing(Trigger.SCORING, facts):
        assert isinstance(effect.action, TallyAction)
        scoring = scoring.then(origin, effect.action, count)
    if facts.hand.is_doubled:
        scoring = scoring.then(Origin(Cause.DOUBLE), Times(facts.rules.double))
    if facts.run.play.dealt >= facts.rules.last_call:
        scoring = scoring.then(Origin(Cause.LAST_CALL), _TWICE)
    return scoring.then(Origin(Cause.TIE), _TWICE) if facts.run.play.has_tied else scoring


def plain_loss(run: Run, dealt: int) -> int:
    """The table's clock, at its hand with this number."""
    ticks = min(max(0, dealt - 1), MOST_TICKS)
    return FIRST_LOSS[min(run.floor, FLOORS) - 1] + ticks * rules_of(run).clock


def loss_of(facts: Facts) -> int:
    play = facts.run.play
    nerve = plain_loss(facts.run, play.dealt)
    mult: Factor = 2 if facts.hand.is_doubled else 1
    for _, effect, count in firing(Trigger.STAKING, facts):
        assert isinstance(effect.action, TallyAction)
        nerve, mult = effect.action.apply(nerve, mult, count)
    loss = int(max(1, nerve) * mult)
    if facts.contains[-1] >= BIG:
        loss -= loss // 2
    return spared(facts, min(max(1, loss), facts.rules.most_loss // len(play.hands)))


def spared(facts: Facts, loss: int, already_lost: int = 0) -> int:
    """The other half of a split may have cost some nerve since the `facts` were fixed."""
    spare = facts.run.nerve - 1
    return min(loss, spare - already_lost) if facts.rules.spares and spare else loss


def his_points(card: RunCard) -> int:
    """A heavy ace is a plain 2."""
    return card.points * _WEIGHTS.get(card.ink, 1)


def his_total(cards: Cards) -> Total:
    return total_of([his_points(card) for card in cards])


def he_draws(hard: int, has_ace: bool, stands_on: int) -> bool:
    return his_value(hard, has_ace) < stands_on


def his_value(hard: int, has_ace: bool) -> int:
    return hard + 10 if has_ace and hard <= 11 else hard


def outcome_of(facts: Facts, his: int) -> Outcome:
    """Against the dealer's final total."""
    rules, mine = facts.rules, facts.total
    if mine > rules.highest_safe:
        return Outcome.BUST
    if (
        his > rules.his_highest_safe
        or mine > his
        or 0 < rules.cards_that_win <= len(facts.hand.cards)
    ):
        return Outcome.WIN
    if mine < his:
        return Outcome.LOSE
    if rules.ties > 0 or facts.contains[-1] >= BIG:
        return Outcome.WIN
    return Outcome.LOSE if rules.ties < 0 else Outcome.PUSH
