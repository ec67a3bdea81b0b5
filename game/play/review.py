"""The verdict on each decision of a round from the history."""

from typing import NamedTuple

from game.core import Card, Chips, parse_cards
from game.core.blackjack import Action, TableView, total
from game.core.blackjack.chart import Chart
from game.core.blackjack.rules import alone
from game.play import sums
from game.play.profile import Profile
from game.play.replay import Replay
from game.play.worker import Question
from game.store.history import RoundRecord
from game.store.progress import Mistake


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
        self.is_from_the_table = profile.history.links_mistakes(record.number)
        self._record, self._progress = record, profile.progress
        self._chart = Question(profile.worker, sums.chart)
        replay, self._views = Replay(record), []
        replay.deal()
        for action in record.moves:
            self._views.append(replay.table.view)
            replay.act(action)

    def remarks(self) -> list[Remark] | None:
        """One for each move. None while the chart is being worked out."""
        rules, moves = (
            self._record.table_rules,
            [*zip(self._views, self._record.moves, strict=True)],
        )
        if self.is_from_the_table or not moves:
            mistakes = self._progress.mistakes_in(self._record.number)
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
