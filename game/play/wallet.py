"""The chips that the staked games share."""

from game.core import Chips, IllegalActionError
from game.core.blackjack.rules import OPENING_BANKROLL, OPENING_BET
from game.store.database import Database, Statement
from game.store.history import History, RoundRecord, add_rebuy, add_round
from game.store.seats import Seat, VideoSeat
from game.store.state import (
    State,
    put_bankroll,
    put_bankroll_before,
    put_last_bet,
    put_seat,
    put_tally,
    put_video,
)
from game.store.tally import Tally


class Wallet:
    """At most one round has chips at stake. Each change is saved in one transaction."""

    def __init__(self, database: Database, state: State) -> None:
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
        return next((key for key, s in self._seats.items() if s.is_open and s.has_stakes), None)

    @property
    def with_stakes(self) -> Chips:
        staked = self.staked_at
        return self._seats[staked].bankroll_before if staked else self.bankroll

    def is_open(self, key: str) -> bool:
        return key in self._seats and self._seats[key].is_open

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
        self._database.write([*self._money(), add_rebuy(OPENING_BANKROLL)])

    def save_move(
        self, key: str, finished: RoundRecord | None = None, natural: bool = False
    ) -> None:
        """Save a seat as it stands, with the round that its move has `finished`, if any."""
        state, seat = self._state, self._seats[key]
        changes = [put_seat(key, seat) if isinstance(seat, Seat) else put_video(seat)]
        if seat.has_stakes and (seat.is_open or finished):
            state.bankroll = seat.bankroll
            if isinstance(seat, Seat):
                state.last_bet = seat.table.view.bet
            changes += self._money()
        if finished:
            for tally in (state.tallies[key], self.visit):
                tally.count(finished.result, finished.net, natural)
            changes += [*add_round(finished), put_tally(key, state.tallies[key])]
        self._database.write(changes)
        if finished and isinstance(seat, Seat) and seat.link:
            seat.link.number = len(History(self._database))

    def _money(self) -> list[Statement]:
        return [
            put_bankroll(self.bankroll),
            put_bankroll_before(self.with_stakes),
            put_last_bet(self.last_bet),
        ]

    @property
    def _seats(self) -> dict[str, Seat | VideoSeat]:
        return self._state.seats_in_use
