"""A blackjack round from the history, played again."""

from game.core import IllegalActionError, InputError, OutOfCardsError, Shoe, parse_cards
from game.core.blackjack import Action, Table, TableView
from game.core.blackjack.chart import Chart
from game.core.steps import Steps
from game.play import sums
from game.play.by_column import ChartByColumn
from game.play.sitting import Sitting
from game.store.history import RoundRecord


class Replay(Sitting):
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


def chart_wanted(record: RoundRecord) -> Steps[Chart] | None:
    """The other players' column of the chart, if replaying would have to work it out."""
    rules = record.table_rules
    up_card = parse_cards(record.cards)[rules.spots + rules.others :][:1] if rules.others else ()
    column = tuple(card.points for card in up_card)
    return sums.chart(rules, column) if column and not sums.has_chart(rules, column) else None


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
