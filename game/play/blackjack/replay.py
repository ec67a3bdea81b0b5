"""A blackjack round from the history, played again, and the verdict on each decision."""

from typing import NamedTuple

from game.core import (
    Card,
    Chips,
    IllegalActionError,
    InputError,
    OutOfCardsError,
    Shoe,
    parse_cards,
)
from game.core.blackjack import Action, Table, TableView, total
from game.core.blackjack.chart import Chart
from game.core.blackjack.rules import alone
from game.play import odds_jobs
from game.play.blackjack.session import Session
from game.play.odds_jobs import ChartByColumn
from game.play.profile import Profile
from game.play.worker import LatestResult
from game.store.records import Mistake, RoundRecord


class Replay(Session):
    def __init__(self, record: RoundRecord) -> None:
        rules, shoe = record.table_rules, Shoe.stacked(record.cards)
        table = Table(rules, shoe, record.bankroll_before, ChartByColumn(rules))
        super().__init__(f"Replay: {rules.name}", table, shoe)
        self.record, self.bet, self.side_bets = record, record.bet, record.side_bets

    @property
    def next_move(self) -> Action | None:
        is_open = bool(self.table.legal_actions)
        return self.record.moves[len(self.table.actions)] if is_open else None

    def why_not(self, view: TableView, action: Action) -> str:
        is_next = view.legal and action is self.next_move
        return "" if is_next else "This is a replay: the moves are already made"


def can_replay(record: RoundRecord) -> bool:
    """Whether its cards and moves make one whole round, as a spoiled record's may not."""
    try:
        trial = Replay(record)
        trial.deal()
        for action in record.moves:
            trial.act(action)
    except (InputError, IllegalActionError, OutOfCardsError):
        return False
    return trial.table.view.net == record.net


class Remark(NamedTuple):
    hand: tuple[Card, ...]
    dealer: tuple[Card, ...]
    legal: tuple[Action, ...]
    action: Action
    better: Action | None = None
    """None if the move was right."""
    cost: Chips = Chips(0)
    true_count: int | None = None
    threshold: int | None = None


class Review:
    """A record has no discards, so the odds are not worked out again: the verdicts are those saved.

    Older saves do not say in which round a mistake was made. There the chart judges.
    """

    def __init__(self, profile: Profile, record: RoundRecord) -> None:
        self.is_from_the_table = record.has_verdicts
        self._record, self._progress = record, profile.progress
        self._chart = LatestResult(profile.worker, odds_jobs.chart)
        replay, self._views = Replay(record), []
        replay.deal()
        for action in record.moves:
            self._views.append(replay.table.view)
            replay.act(action)

    def remarks(self) -> list[Remark] | None:
        """One for each move. None while the chart is being worked out."""
        rules = self._record.table_rules
        moves = list(zip(self._views, self._record.moves, strict=True))
        if self.is_from_the_table or not moves:
            mistakes = self._progress.mistakes_in([self._record.number])
            return [_as_saved(view, action, mistakes) for view, action in moves]
        chart = None
        if not rules.open_dealer:
            chart = self._chart.about(alone(rules), (self._views[0].dealer_cards[0].points,))
            if chart is None:
                return None
        return [_by_the_chart(view, action, chart) for view, action in moves]


def _as_saved(view: TableView, action: Action, mistakes: list[Mistake]) -> Remark:
    """Takes the decision's mistake, if it has one, out of `mistakes`."""
    remark = Remark(view.hand.cards, view.dealer_cards, view.legal, action)
    for mistake in mistakes:
        is_this_move = (parse_cards(mistake.hand), mistake.action) == (remark.hand, action)
        if is_this_move and mistake.better in view.legal:
            mistakes.remove(mistake)
            return remark._replace(
                better=Action(mistake.better),
                cost=mistake.cost,
                true_count=mistake.true_count,
                threshold=mistake.threshold,
            )
    return remark


def _by_the_chart(view: TableView, action: Action, chart: Chart | None) -> Remark:
    """Open House has none, as there is only one thing to know: hit until you are ahead."""
    hand, dealer = view.hand.cards, view.dealer_cards
    if chart:
        best = chart.play(hand, dealer[0], view.legal)
    else:
        best = Action.STAND if total(hand).value > total(dealer).value else Action.HIT
    return Remark(hand, dealer, view.legal, action, None if best is action else best)
