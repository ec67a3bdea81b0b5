"""One player's chips and tables, saved after every move."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from game.core import Shoe, Shuffler
from game.core.blackjack import Rules, Table
from game.core.blackjack.rules import OPENING_BANKROLL, TABLES
from game.core.chips import Chips
from game.store import state
from game.store.database import Database
from game.store.history import History, add_rebuy, add_round
from game.store.progress import Progress
from game.store.seats import VIDEO_POKER, Seat, VideoSeat
from game.store.tally import Tally


class Profile:
    """Tables share one bankroll, and at most one of them has chips at stake."""

    def __init__(self, database: Database, new_shuffler: Callable[[], Shuffler]) -> None:
        self.database = database
        self._new_shuffler = new_shuffler
        self.progress = Progress(database)
        self.visit = Tally()
        self.poker_shoe = Shoe(1, new_shuffler())
        self.history = History(database)
        self.settings = self._load().settings
        self._saved_settings = replace(self.settings)

    def _load(self) -> state.State:
        saved = state.load_state(self.database, self._new_shuffler)
        self.bankroll, self.last_bet = saved.bankroll, saved.last_bet
        self.custom_rules, self.tallies = saved.custom_rules, saved.tallies
        self._seats, self._video = saved.seats, saved.video
        return saved

    @property
    def is_new(self) -> bool:
        return not (
            self.settings.lesson_done or any(tally.rounds for tally in self.tallies.values())
        )

    @property
    def rules(self) -> dict[str, Rules]:
        """The rules in force: a change to Custom waits for its open round to end."""
        custom = self._seats["custom"].table.rules if self.is_open("custom") else self.custom_rules
        return {**TABLES, "custom": custom}

    @property
    def staked_table(self) -> str | None:
        """The table with chips at stake, if there is one."""
        return next(
            (key for key, seat in self._all_seats.items() if seat.is_open and seat.has_stakes), None
        )

    @property
    def _bankroll_with_stakes(self) -> Chips:
        staked = self.staked_table
        return self._all_seats[staked].bankroll_before if staked else self.bankroll

    def is_open(self, key: str) -> bool:
        return key in self._all_seats and self._all_seats[key].is_open

    @property
    def _all_seats(self) -> dict[str, Seat | VideoSeat]:
        return {**self._seats, VIDEO_POKER: self._video}

    def video_seat(self) -> VideoSeat:
        if not self._video.is_open:
            self._video.machine.bankroll = self.bankroll
        return self._video

    def sit_at(self, key: str) -> Table:
        """Call before each deal: it brings an idle table's bankroll and rules up to date."""
        rules, seat = self.rules[key], self._seats.get(key)
        if seat is None or not (seat.is_open or seat.table.rules == rules):
            same_shoe = seat and seat.table.rules.decks == rules.decks
            shoe = seat.shoe if seat and same_shoe else Shoe(rules.decks, self._new_shuffler())
            shoe.sweep()
            seat = self._seats[key] = Seat(Table(rules, shoe), shoe, self.bankroll)
        if not seat.is_open:
            seat.table.bankroll = seat.bankroll_before = self.bankroll
        return seat.table

    def record(self, key: str) -> None:
        """Call after each deal or action, before its result is shown."""
        seat = self._all_seats[key]
        changes = [state.put_seat(key, seat) if isinstance(seat, Seat) else state.put_video(seat)]
        if seat.has_stakes:
            self.bankroll = seat.bankroll
            changes.append(state.put_bankroll(self.bankroll))
        if seat.has_stakes and isinstance(seat, Seat):
            self.last_bet = seat.table.view.bet
            changes.append(state.put_last_bet(self.last_bet))
        if not seat.is_open:
            record, natural = seat.finished_round(key)
            if not seat.has_stakes:  # its own figure is from its deal, which may be long past
                record = record._replace(bankroll_before=self._bankroll_with_stakes)
            for tally in (self.tallies[key], self.visit):
                tally.count(record.result, record.net, natural)
            changes += [*add_round(record), state.put_tally(key, self.tallies[key])]
        self.database.write(changes)

    def rebuy(self) -> None:
        self.bankroll += OPENING_BANKROLL
        self.database.write([state.put_bankroll(self.bankroll), add_rebuy(OPENING_BANKROLL)])

    def set_custom_rules(self, rules: Rules) -> None:
        self.custom_rules = rules
        self.database.write([state.put_custom_rules(rules)])

    def override_settings(self, **for_this_visit: object) -> None:
        """Flags beat saved settings, but do not replace them."""
        for name, value in for_this_visit.items():
            if value:
                setattr(self.settings, name, value)
                setattr(self._saved_settings, name, value)

    def save_settings(self) -> None:
        before, self._saved_settings = vars(self._saved_settings), replace(self.settings)
        changed = {
            name: value for name, value in vars(self.settings).items() if value != before[name]
        }
        if changed:
            self.database.write([state.put_setting(name, value) for name, value in changed.items()])

    def start_afresh(self) -> Path | None:
        """Keeps the settings and Custom rules. Returns the backup; with none it does nothing."""
        backup = self.database.back_up()
        if backup:
            self.database.write(state.forget_play())
            self._load()
            self.visit = Tally()
        return backup
