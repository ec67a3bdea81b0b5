"""The player's own seat at a table: for their own chips, coached, and saved at every move."""

from dataclasses import asdict
from functools import partial
from typing import TYPE_CHECKING

from game.core import Chips, IllegalActionError, Shoe, Source
from game.core.blackjack import Action, Outcome, Table, TableView, events, words
from game.core.blackjack.counting import running_count
from game.core.blackjack.position import position_at
from game.core.blackjack.rules import MAX_BET, MIN_BET
from game.core.cards import spell
from game.play.coach import Coach, Decision, Verdict
from game.play.profile import Profile
from game.play.sitting import Events, Sitting
from game.store.history import RoundRecord, now
from game.store.seats import Seat

if TYPE_CHECKING:
    from game.core.odds.advice import Advice

_ROUNDS_BETWEEN_QUESTIONS = (3, 6)


class OwnSeat(Sitting):
    def __init__(self, profile: Profile, key: str) -> None:
        self.key = key
        self._profile, self._wallet = profile, profile.wallet
        seat = self._seat()
        super().__init__(seat.table.rules.name, seat.table, seat.shoe)
        if not seat.is_open:
            self.clear()
        self.bet = self._wallet.last_bet
        self._lower_bet()
        self.mistake: Verdict | None = None
        """The latest of this round."""
        self.coach = Coach(profile, self.name)
        self._position = position_at(self.table.view) if seat.is_open else None
        self._was_advised = seat.is_open  # a resumed decision may have had its advice already
        self._rounds_dealt = 0
        self._quizzer = profile.supply.stream("questions")
        self._rounds_to_question = self._quizzer.randint(*_ROUNDS_BETWEEN_QUESTIONS)

    @property
    def drunk(self) -> bool:
        return self._profile.settings.drunk

    @drunk.setter
    def drunk(self, is_on: bool) -> None:
        self._profile.settings.drunk = is_on

    # Between rounds

    @property
    def is_broke(self) -> bool:
        return self.table.rules.stakes and self._wallet.is_broke(Chips(MIN_BET))

    @property
    def must_shuffle(self) -> bool:
        """A counter bets on the cards left, so a shuffle that is due comes before the bet."""
        is_used = self.shoe.source is not None and self.table.rules.stakes
        return is_used and self.table.shuffle_due and not self.table.legal_actions

    @property
    def count_to_ask(self) -> int | None:
        """The running count, when rehearsal is due to ask for it before the next deal."""
        seen = self.table.view.seen
        is_due = self._profile.settings.rehearsal and self._rounds_to_question <= 1
        return running_count(seen) if is_due and seen and not self.table.shuffle_due else None

    def count_asked(self) -> None:
        self._rounds_to_question = self._quizzer.randint(*_ROUNDS_BETWEEN_QUESTIONS) + 1

    def why_not_bet(self, bet: Chips) -> str:
        if bet > Chips(MAX_BET):
            return f"The table limit is {MAX_BET}"
        return f"You have only {self._wallet.bankroll}" if bet > self._wallet.bankroll else ""

    def follow_rules(self) -> bool:
        """Take up the newest Custom rules, if no round is open. Returns whether they are new."""
        seat, before = self._seat(), self.table
        self.table, self.shoe = seat.table, seat.shoe
        return self.table is not before

    def shuffle(self) -> Events:
        cleared = self.clear()
        self.shoe.shuffle()
        self._wallet.save_move(self.key)
        return (*cleared, events.ShoeShuffled(len(self.shoe), self.shoe.source))

    def rebuy(self) -> None:
        if not self.is_broke:
            raise IllegalActionError("more chips are only for a player who has run out")
        self._wallet.rebuy()
        self.table.bankroll, self.bet = self._wallet.bankroll, self._wallet.last_bet

    # Moves

    def deal(self, by_mouse: bool = False) -> Events:
        if self.must_shuffle:
            raise IllegalActionError("the cut card is out: shuffle before betting")
        if self.table.rules.stakes:
            self.table.bankroll = self._wallet.for_new_round()
        before, happened = self.table.bankroll, super().deal()
        self._profile.state.seats[self.key].bankroll_before = before
        self.mistake = None
        self._rounds_dealt += 1
        self._rounds_to_question -= self._profile.settings.rehearsal
        self._moved()
        return happened

    def act(self, action: Action, by_mouse: bool = False) -> Events:
        position, unaided, happened = self._position, not self._was_advised, super().act(action)
        assert position
        bet = self._moved().bet
        hear = partial(self._hear, self._rounds_dealt)
        self.coach.judge(Decision(position, action, bet, unaided), hear)
        return happened

    # The coach

    @property
    def coach_mode(self) -> str:
        settings = self._profile.settings
        return "off" if settings.rehearsal else settings.coach

    def advice(self) -> "Advice | None":
        """For the open decision, if it is ready and the player wants it. It then counts as read."""
        if not self._position:
            return None
        advice = self.coach.advice(self._position)  # even unwanted, so that a verdict comes at once
        self._was_advised |= self.coach_mode == "full"
        return advice if self.coach_mode == "full" else None

    def _hear(self, round_number: int, verdict: Verdict) -> None:
        if verdict.cost and round_number == self._rounds_dealt:
            self.mistake = verdict

    def _moved(self) -> TableView:
        view = self.table.view
        self._position, self._was_advised = position_at(view) if view.legal else None, False
        natural = view.hand.outcome is Outcome.BLACKJACK
        self._wallet.save_move(self.key, None if view.legal else self._record(view), natural)
        self._lower_bet()
        return view

    def _record(self, view: TableView) -> RoundRecord:
        assert view.net is not None
        before = view.bankroll - view.net if view.rules.stakes else self._wallet.with_stakes
        return RoundRecord(
            number=0,
            time=now(),
            table=self.key,
            rules=asdict(view.rules),
            bankroll_before=before,
            bet=view.bet,
            net=view.net,
            source=view.table_source or Source.LOCAL,
            cards=spell(self.shoe.on_table),
            actions=" ".join(self.table.actions),
            result=view.result,
            summary=words.summary(view),
        )

    def _lower_bet(self) -> None:
        whole_chips = Chips(self._wallet.bankroll.hundredths // 100)
        if whole_chips and not self.table.legal_actions:
            self.bet = min(self.bet, whole_chips)

    def _seat(self) -> Seat:
        """The table keeps its shoe through a change of rules, unless the decks change."""
        profile, seats = self._profile, self._profile.state.seats
        rules, seat = profile.rules[self.key], seats.get(self.key)
        if seat is None or seat.table.rules != rules:
            fits = seat and seat.shoe.decks == rules.decks
            shoe = seat.shoe if seat and fits else Shoe(rules.decks, profile.supply.for_new_shoe())
            shoe.sweep()
            seat = seats[self.key] = Seat(Table(rules, shoe), shoe, profile.bankroll)
        if not seat.is_open:
            seat.table.bankroll = profile.bankroll
        profile.supply.prepare(rules.decks)
        return seat
