"""The player's own seat at a table: for their own chips, coached, and saved at every move."""

from collections.abc import Iterable, Mapping
from functools import partial

from game.core import Card, Chips, IllegalActionError
from game.core.blackjack import Action, Outcome, Rules, TableView, events
from game.core.blackjack.options import MIN_BET
from game.core.blackjack.position import position_at
from game.core.blackjack.rules import OPENING_BET, alone
from game.core.counting.systems import System
from game.core.odds.blackjack.advice import Advice
from game.play import odds_jobs
from game.play.blackjack.record import record_of
from game.play.blackjack.rehearsal import Rehearsal
from game.play.blackjack.seating import seat_for_next_round
from game.play.blackjack.session import Events, Session
from game.play.coach.coach import Coach, Decision, Verdict
from game.play.counting.count_keeper import CountKeeper
from game.play.counting.ramp_bets import BetVerdict, Counts
from game.play.counting.report import Report
from game.play.profile import Profile
from game.play.stakes import NextRound, next_round, side_bet_edges, tables_within_reach
from game.play.worker import LatestResult
from game.store.seats import RoundLink, Seat
from game.store.settings import SIDE_BET_SETTINGS
from game.store.training import BETS, INDICES, PLAYS, RUNNING, TRUE


class BankrollSession(Session):
    def __init__(self, profile: Profile, key: str) -> None:
        self.key = key
        self._keeper = CountKeeper(profile, self._hear_of_bet)
        self._profile, self._wallet = profile, profile.wallet
        self._columns = LatestResult(profile.worker, odds_jobs.columns)
        self.bet = self._wallet.last_bet
        self._fit_bet(profile.rules[key])
        seat = self._seat()
        super().__init__(seat.table.rules.name, seat.table, seat.shoe)
        if not seat.is_open:
            self.clear()
        self.mistake: Verdict | None = None
        self.departure: Verdict | None = None
        """Each is the latest of this round."""
        self.coach = Coach(profile, self.name, lambda: self._keeper.judge(self.table.rules))
        self._position = position_at(self.table.view) if seat.is_open else None
        self._was_advised = seat.is_open  # a resumed decision may have had its advice already
        self.rounds = 0
        """Dealt or watched at this sitting."""
        self._rehearsal = Rehearsal(profile)

    @property
    def drunk(self) -> bool:
        return self._profile.settings.drunk

    @drunk.setter
    def drunk(self, is_on: bool) -> None:
        self._profile.settings.drunk = is_on

    # Between rounds

    @property
    def least_bet(self) -> Chips:
        return Chips(self.table.rules.min_bet)

    @property
    def side_bets(self) -> Mapping[str, Chips]:
        """Those of the settings, unless the chips do not run to them."""
        return self._next_round().side_bets

    @side_bets.setter
    def side_bets(self, stakes: Mapping[str, Chips]) -> None:
        for name, setting in SIDE_BET_SETTINGS.items():
            setattr(self._profile.settings, setting, stakes.get(name, Chips(0)).hundredths // 100)
        self._profile.save_settings()

    def side_bet_edges(self) -> dict[str, float]:
        """For the cards that the next round will come from, as far as the player has seen."""
        return dict(side_bet_edges(self.table.rules.decks, self._seen_at_the_bet))

    @property
    def left_out(self) -> str:
        """What the next round will do without, for lack of chips; empty if nothing."""
        return self._next_round().left_out

    @property
    def is_short(self) -> bool:
        """The player has chips, but fewer than this table's least bet."""
        is_short = self.table.rules.stakes and self._wallet.is_broke(self.least_bet)
        return is_short and not self.is_broke

    @property
    def why_not_deal(self) -> str:
        """Empty if the bet can be dealt."""
        if not self.table.rules.stakes:
            return ""
        # A Custom table that had no stakes when the player sat down can gain them.
        if (key := self._wallet.staked_at) not in (None, self.key):
            place = self._profile.rules[key].name if key in self._profile.rules else "video poker"
            return f"Finish your round at {place} first"
        least, chips = f"The least bet here is {self.least_bet}", self._wallet.bankroll
        if self.is_short:
            within_reach = tables_within_reach(self._profile.rules.values(), chips)
            return f"{least}, and you have {chips}. You can afford {within_reach}"
        return least if self.bet < self.least_bet else self.why_not_bet(self.bet)

    @property
    def is_broke(self) -> bool:
        return self.table.rules.stakes and self._wallet.is_broke(Chips(MIN_BET))

    @property
    def must_shuffle(self) -> bool:
        """A counter bets on the cards left, so a shuffle that is due comes before the bet."""
        rules = self.table.rules
        is_used = self.shoe.source is not None and rules.stakes and not rules.continuous
        return is_used and self.table.shuffle_due and not self.table.legal_actions

    @property
    def count_to_ask(self) -> float | None:
        """The running count, when rehearsal is due to ask for it before the next deal."""
        seen = self.table.view.seen
        is_due = self._rehearsal.is_question_due and not self.table.rules.continuous
        return self.counts.running if is_due and seen and not self.table.shuffle_due else None

    def count_asked(self, was_right: bool | None = None) -> None:
        if was_right is not None:
            self.report.add_count(was_right)
            self._note(RUNNING, was_right)
        self._rehearsal.asked()

    def why_not_bet(self, bet: Chips) -> str:
        if bet > (limit := Chips(self.table.rules.max_bet)):
            return f"The table limit is {limit}"
        return f"You have only {self._wallet.bankroll}" if bet > self._wallet.bankroll else ""

    def follow_rules(self) -> bool:
        """Take up the newest rules and seating, unless a round is open. Returns if they are new."""
        old, new = self.table.rules, self._profile.rules[self.key]
        if (old.min_bet, old.max_bet) != (new.min_bet, new.max_bet):
            self._fit_bet(new)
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
        self._fit_bet(self.table.rules)

    # Moves

    def watch(self) -> Events:
        """Sit a round out. It is judged as a bet of nothing, and is no part of History."""
        cleared = self._ready_to_deal()
        seen, rules = self._seen_at_the_bet, self.table.rules
        happened = (*cleared, *self.table.watch())
        self._keeper.note_bet(rules, seen, self._wallet.bankroll, Chips(0), {})
        self._note_deal()
        self._wallet.save_move(self.key)
        return happened

    def _ready_to_deal(self) -> Events:
        had_cards = bool(self.shoe.on_table)
        cleared = (events.TableCleared(),) if self.follow_rules() and had_cards else ()
        if self.must_shuffle:
            raise IllegalActionError("the cut card is out: shuffle before betting")
        return cleared

    def deal(self, by_mouse: bool = False) -> Events:
        cleared = self._ready_to_deal()
        if self.table.rules.stakes:
            self.table.bankroll = self._wallet.for_new_round()
        if refusal := not self.table.legal_actions and self.why_not_deal:
            raise IllegalActionError(refusal)
        seen, side_bets = self._seen_at_the_bet, self.side_bets
        before, happened = self.table.bankroll, (*cleared, *super().deal())
        seat = self._profile.state.seats[self.key]
        seat.bankroll_before, seat.link = before, RoundLink(self.key)
        seat.bet_count = self._keeper.note_bet(self.table.rules, seen, before, self.bet, side_bets)
        self._note_deal()
        self._moved()
        return happened

    def _note_deal(self) -> None:
        self.mistake = self.departure = None
        self.rounds += 1
        self._rehearsal.dealt()
        if verdict := self.last_bet_verdict:
            self._note(BETS, verdict.is_right)
        self.thinking = 0

    def act(self, action: Action, by_mouse: bool = False) -> Events:
        position, unaided, happened = self._position, not self._was_advised, super().act(action)
        assert position
        bet, link = self._moved().bet, self._profile.state.seats[self.key].link
        hear = partial(self._hear, self.report, self.rounds, self.thinking)
        self.thinking = 0
        self.coach.judge(Decision(position, action, bet, unaided, link), hear)
        return happened

    # The coach

    @property
    def coach_mode(self) -> str:
        settings = self._profile.settings
        return "off" if settings.rehearsal else settings.coach

    def advice(self) -> Advice | None:
        """For the open decision, if it is ready and the player wants it. It then counts as read."""
        if not self._position:
            return None
        advice = self.coach.advice(self._position)  # even unwanted, so that a verdict comes at once
        self._was_advised |= self.coach_mode == "full"
        return advice if self.coach_mode == "full" else None

    # The count

    @property
    def system(self) -> System:
        return self._profile.settings.counting_system

    @property
    def counts(self) -> Counts:
        return self.counts_of(self.table.view.seen)

    def counts_of(self, seen: Iterable[Card]) -> Counts:
        """For a screen that has yet to show some of the cards."""
        return self._keeper.counts(self.table.rules, tuple(seen))

    @property
    def grades_bets(self) -> bool:
        return self._keeper.grades_bets(self.table.rules)

    @property
    def ramp_bet(self) -> Chips:
        """For the next round."""
        rules, chips = self.table.rules, self._wallet.bankroll
        return self._keeper.ramp_bets(rules, self._seen_at_the_bet, chips).wanted

    @property
    def last_bet_verdict(self) -> BetVerdict | None:
        return self._keeper.last_bet_verdict

    def answer_true_count(self, answer: int) -> bool:
        is_right = self._keeper.answer_true_count(self.table.rules, self.table.view.seen, answer)
        self._note(TRUE, is_right)
        return is_right

    @property
    def report(self) -> Report:
        """Its `expected` and `luck` hold only in rehearsal, or when judged by the count."""
        return self._keeper.report

    def start_report(self) -> None:
        self._keeper.report = Report()

    @property
    def _seen_at_the_bet(self) -> tuple[Card, ...]:
        return () if self.table.shuffle_due else self.table.view.seen

    def _note(self, skill: str, is_right: bool) -> None:
        self._rehearsal.answered(skill, is_right, self.thinking)
        self.thinking = 0

    def _hear_of_bet(self, verdict: BetVerdict) -> None:
        """For a session that keeps account of what errors cost."""

    def _hear(self, report: Report, round_number: int, seconds: float, verdict: Verdict) -> None:
        report.add_play(verdict, self.system)
        self._rehearsal.answered(INDICES if verdict.is_by_index else PLAYS, verdict.passes, seconds)
        if verdict.cost and round_number == self.rounds:
            self.mistake = verdict
        if verdict.is_departure and round_number == self.rounds:
            self.departure = verdict

    def _moved(self) -> TableView:
        view = self.table.view
        self._position, self._was_advised = position_at(view) if view.legal else None, False
        natural = any(hand.outcome is Outcome.BLACKJACK for hand in view.hands)
        seat = self._profile.state.seats[self.key]
        record = None if view.legal else record_of(self.key, seat, self._wallet.with_stakes)
        self._wallet.save_move(self.key, record, natural)
        if view.net is not None:
            self.report.add_round(view.net)
        self._fit_bet(view.rules)
        return view

    def _next_round(self) -> NextRound:
        profile = self._profile
        return next_round(
            profile.rules[self.key], profile.settings, self.bet, self._wallet.with_stakes
        )

    def _fit_bet(self, rules: Rules) -> None:
        """To the table's limits. One that would take every chip starts small again."""
        whole_chips = Chips(self._wallet.bankroll.hundredths // 100)
        if whole_chips and self.bet >= whole_chips and not self._profile.is_open(self.key):
            self.bet = OPENING_BET if whole_chips > OPENING_BET else Chips(rules.min_bet)
        self.bet = max(Chips(rules.min_bet), min(self.bet, Chips(rules.max_bet)))

    def _seat(self) -> Seat:
        profile = self._profile
        if profile.is_open(self.key):
            rules, seat = profile.rules[self.key], profile.state.seats[self.key]
        else:
            rules = self._next_round().rules
            seat = seat_for_next_round(profile, self.key, rules)
        profile.supply.prepare(rules.decks)
        self._keeper.prepare(rules)
        if rules.others:
            self._columns.about(alone(rules))
        return seat
