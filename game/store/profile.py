"""One player's chips, and the tables that they sit at."""

from collections import defaultdict
from collections.abc import Callable

from game.core import Shoe, Shuffler
from game.core.blackjack import Outcome, Rules, Table
from game.core.blackjack.rules import OPENING_BANKROLL, OPENING_BET, TABLES
from game.store.settings import Settings
from game.store.tally import Tally


class Profile:
    """Tables share one bankroll, and at most one of them has chips at stake."""

    def __init__(self, new_shuffler: Callable[[], Shuffler]) -> None:
        self._new_shuffler = new_shuffler
        self._tables: dict[str, Table] = {}
        self.settings = Settings()
        self.bankroll = OPENING_BANKROLL
        self.last_bet = OPENING_BET
        self.tallies: defaultdict[str, Tally] = defaultdict(Tally)
        self.visit = Tally()
        self.poker_shoe = Shoe(1, new_shuffler())

    @property
    def rules(self) -> dict[str, Rules]:
        return TABLES

    @property
    def staked_table(self) -> str | None:
        """The table with chips at stake, if there is one."""
        staked = (key for key, table in self._tables.items() if table.rules.stakes)
        return next((key for key in staked if self.is_open(key)), None)

    def is_open(self, key: str) -> bool:
        return key in self._tables and bool(self._tables[key].legal_actions)

    def table(self, key: str) -> Table:
        rules = self.rules[key]
        if key not in self._tables:
            self._tables[key] = Table(rules, Shoe(rules.decks, self._new_shuffler()))
        table = self._tables[key]
        if not table.legal_actions:
            table.bankroll = self.bankroll
        return table

    def record(self, key: str) -> None:
        """Call after each deal or action, before its result is shown."""
        view = self._tables[key].view
        if view.rules.stakes:
            self.bankroll, self.last_bet = view.bankroll, view.bet
        if view.net is not None:
            for tally in (self.tallies[key], self.visit):
                tally.count(view.result, view.net, view.hand.outcome is Outcome.BLACKJACK)

    def rebuy(self) -> None:
        self.bankroll += OPENING_BANKROLL
