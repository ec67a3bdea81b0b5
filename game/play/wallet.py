"""The chips that the staked games share."""

from game.core import Chips, IllegalActionError
from game.core.blackjack.rules import OPENING_BANKROLL, OPENING_BET
from game.play.state import State
from game.store.database import Append, Change, Database, Put
from game.store.history import Tally
from game.store.progress import Progress
from game.store.records import REBUYS, ROUNDS, Rebuy, RoundRecord, now
from game.store.seats import Seat


class Wallet:
    """At most one round has chips at stake. Each change is saved in one transaction."""

    def __init__(self, database: Database, state: State, progress: Progress) -> None:
        self._progress = progress
        self._database = database
        self._state = state
        self.visit = Tally()

    @property
    def bankroll(self) -> Chips:
        """The chips in hand, leaving out those at stake."""
        return self._state.bankroll

    @property
    def last_bet(self) -> Chips:
        return self._state.last_bet

    @property
    def staked_at(self) -> str | None:
        """The table or machine that has chips on it, if one has."""
        return next(
            (key for key, s in self._state.all_seats.items() if s.is_open and s.has_stakes), None
        )

    @property
    def with_stakes(self) -> Chips:
        staked = self.staked_at
        return self._state.all_seats[staked].bankroll_before if staked else self.bankroll

    def is_open(self, key: str) -> bool:
        return key in self._state.all_seats and self._state.all_seats[key].is_open

    def is_broke(self, least_bet: Chips) -> bool:
        return self.staked_at is None and self.bankroll < least_bet

    def for_new_round(self) -> Chips:
        """The bankroll that a staked round begins with."""
        if self.staked_at:
            raise IllegalActionError("another round has chips at stake; finish it first")
        return self.bankroll

    def rebuy(self) -> None:
        """The bet starts small again: the last one was too large."""
        self._state.bankroll, self._state.last_bet = self.bankroll + OPENING_BANKROLL, OPENING_BET
        rebuy = Rebuy(now(), self._database.count(ROUNDS), OPENING_BANKROLL)
        self._database.write([*self._money(), Append(REBUYS, rebuy)])

    def save_move(
        self, key: str, finished: RoundRecord | None = None, natural: bool = False
    ) -> None:
        """Save a seat as it stands, with the round that its move has `finished`, if any."""
        state, seat = self._state, self._state.all_seats[key]
        changes: list[Change] = [Put(f"seat.{key}", seat.as_saved())]
        if seat.has_stakes and (seat.is_open or finished):
            state.bankroll = seat.bankroll
            if isinstance(seat, Seat):
                state.last_bet = seat.table.view.bet
            changes += self._money()
        if finished:
            for tally in (state.tallies[key], self.visit):
                tally.count(finished.result, finished.net, natural)
            number = self._database.count(ROUNDS) + 1
            changes.append(Append(ROUNDS, finished._replace(number=number)))
            changes.append(Put(f"tally.{key}", state.tallies[key]))
            changes += self._progress.end_round(key, number)
            if isinstance(seat, Seat) and seat.link:
                seat.link.number = number
        self._database.write(changes)

    def _money(self) -> list[Change]:
        return [Put("bankroll", self.with_stakes), Put("last_bet", self.last_bet)]
