"""The lab: what a bet spread is worth at a table.

Its choices are a draft. Nothing at the tables changes until the player adopts it.
"""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from math import ceil
from typing import NamedTuple

from game.core import Chips
from game.core.blackjack import Rules
from game.core.blackjack.rules import alone
from game.core.counting.outlook import AtCount, outlook
from game.core.counting.ramp import Bet, Ramp, bar_counts
from game.core.counting.suggest import bankroll_for, best_ramp, ramp_over, ramps_to_try
from game.core.counting.systems import FURTHEST_COUNT
from game.play import dial
from game.play.dial import Dial
from game.play.lab.forecast import Forecast, forecast
from game.play.lab.trials import LabGame, LabSample, Trials
from game.play.profile import Profile, seated
from game.store.settings import Settings
from game.store.training import Plan

TRIP = "trip"
"""The key of the table of the player's plan."""
WIDEST_SPREAD = 20


class Suggestion(NamedTuple):
    ramp: Ramp
    bankroll_needed: int
    """For the chosen risk. It is more than the player's if no ramp is safe enough."""


class Lab:
    def __init__(self, profile: Profile) -> None:
        self._profile, self._settings = profile, profile.settings
        self._trials = Trials(profile.worker)
        self._tables = {key: rules for key, rules in profile.seated_rules.items() if rules.stakes}
        if plan := profile.training.plan:
            self._tables[TRIP] = replace(plan.rules, name="Your trip")
        self._own_figures = self._figures
        self._follow_the_plan()

    def start(self) -> None:
        self._trials.run(self.game)

    def stop(self) -> None:
        self._trials.stop()

    @property
    def is_running(self) -> bool:
        return self._trials.is_running

    @property
    def table(self) -> str:
        chosen = self._settings.lab_table
        return chosen if chosen in self._tables else "casino"  # Custom may have lost its stakes

    @property
    def rules(self) -> Rules:
        rules, s = self._tables[self.table], self._settings
        others = rules.others if s.lab_others is None else s.lab_others
        rules = seated(alone(rules), s.lab_spots or rules.spots, others)
        depth = self._settings.lab_depth or self.real_depth
        return rules if rules.continuous else replace(rules, penetration=depth)

    @property
    def real_depth(self) -> int:
        """The table's own, at which it is played whatever the lab supposes."""
        return self._tables[self.table].penetration

    @property
    def game(self) -> LabGame:
        return LabGame(self.rules, *self._wanted.method(self.rules.decks)[:2])

    @property
    def counts(self) -> range:
        """The ramp has a bar for each. The ends stand for all beyond them."""
        return bar_counts(self.game.system, self.rules.decks)

    @property
    def smallest_bet(self) -> int:
        rules, wanted = self.rules, self._settings.lab_smallest_bet or self._settings.smallest_bet
        return (
            rules.min_bet if self.table == TRIP else max(rules.min_bet, min(wanted, rules.max_bet))
        )

    @property
    def most_bets(self) -> int:
        """The table's limit, in smallest bets."""
        return self.rules.max_bet // self.smallest_bet

    @property
    def bets(self) -> list[Bet]:
        """At each of the counts, in smallest bets, as far as the table allows."""
        rules, least = self.rules, self.smallest_bet
        method = self._wanted.method(rules.decks)._replace(smallest_bet=least)
        return [Fraction(method.bet_at(count, rules), least) for count in self.counts]

    @property
    def ramp(self) -> Ramp:
        return ramp_over(self.counts, self.bets)

    @property
    def _wanted(self) -> Settings:
        s = self._settings
        system, indices = s.lab_system or s.system, s.lab_indices or s.indices
        return replace(s, system=system, indices=indices, ramps={**s.ramps, **s.lab_ramps})

    @property
    def sample(self) -> LabSample:
        return self._trials.sample(self.game)

    @property
    def forecast(self) -> Forecast | None:
        s = self._settings
        return forecast(
            self.sample, self.ramp, self.smallest_bet, s.lab_bankroll, s.lab_rounds_an_hour
        )

    @property
    def by_count(self) -> list[AtCount]:
        tally = self.sample.tally.within(self.counts[0], self.counts[-1])
        return tally.by_true_count(FURTHEST_COUNT)

    @property
    def dials(self) -> dict[str, Dial]:
        """By the name of the setting that each turns."""
        s, wanted, rules = self._settings, self._wanted, self.rules
        tables = {key: table.name for key, table in self._tables.items()}
        systems = {key: each.name for key, each in s.systems.items()}
        limits = range(rules.min_bet, rules.max_bet + 1)
        bets = [bet for bet in (rules.min_bet, *dial.BETS) if bet in limits]
        smallest = dial.numbers("Smallest bet", self.smallest_bet, bets, typed=limits)
        if self.table == TRIP:
            smallest = smallest._replace(disabled_reason="It is your plan's least bet", typed=None)
        return {
            "lab_table": Dial("Table", self.table, tables, wraps=True),
            "lab_depth": dial.depth_dial(rules, self.real_depth),
            "lab_spots": dial.spots_dial(rules),
            "lab_others": dial.others_dial(rules),
            "lab_system": Dial("System", wanted.counting_system.key, systems, wraps=True),
            "lab_indices": dial.indices_dial(s, wanted.indices),
            "lab_smallest_bet": smallest,
            "lab_bankroll": dial.bankroll_dial(s.lab_bankroll),
            "lab_rounds_an_hour": dial.pace_dial(s.lab_rounds_an_hour),
            "lab_hours": dial.hours_dial(s.lab_hours),
            "lab_spread": dial.numbers(
                "Bet spread",
                s.lab_spread,
                (2, 4, 6, 8, 10, 12, 16, WIDEST_SPREAD),
                "1 to {}".format,
            ),
            "lab_risk": dial.numbers(
                "Risk to allow", s.lab_risk, (1, 2, 5, 10, 15, 25), "{}%".format
            ),
        }

    def choose(self, name: str, value: object) -> None:
        before = self.game
        if not self._plan:
            self._own_figures = self._figures
        setattr(self._settings, name, value)
        if name == "lab_table":
            self._settings.lab_depth = 0
            self._settings.lab_spots = self._settings.lab_others = None
            self._follow_the_plan()
        if self.game != before:
            self.start()

    def set_bet(self, count: int, bet: Bet, others: Sequence[Bet] = ()) -> None:
        """A bar pushes the `others`, or else today's, so that no bet falls as the count rises.

        To sit out takes somebody else at the table, so one is seated.
        """
        may_sit_out = count < self.counts[-1] and bet <= 0
        most = min(Fraction(WIDEST_SPREAD), Fraction(self.rules.max_bet, self.smallest_bet))
        bet = 0 if may_sit_out else max(Fraction(1), min(Fraction(bet), most))
        bets = (
            bet if at == count else min(old, bet) if at < count else max(old, bet)
            for at, old in zip(self.counts, others or self.bets, strict=True)
        )
        self._draft_ramp(ramp_over(self.counts, bets))
        if not bet and not self.rules.others:
            self.choose("lab_others", 1)

    def wins_with(self, spread: int) -> bool:
        """Whether any ramp that the table allows, of at most this spread, shows a win."""
        spread = min(spread, self.rules.max_bet // self.rules.min_bet)
        tally = self.sample.tally
        steepest = ramps_to_try(tally, self.counts, spread)[-1:]
        return any(outlook(tally, ramp, 1).win > 0 for ramp in steepest)

    def suggest(self) -> Suggestion | None:
        """Take the best ramp for the spread, the bankroll and the risk, if one wins."""
        s, bet, tally = self._settings, self.smallest_bet, self.sample.tally
        spread, risk = min(s.lab_spread, self.most_bets), s.lab_risk / 100
        ramps = ramps_to_try(tally, self.counts, spread)
        if max(self.bets) <= spread:  # so that a suggestion is never a step back
            ramps.append(self.ramp)
        ramp = best_ramp(
            tally.within(self.counts[0], self.counts[-1]), ramps, s.lab_bankroll / bet, risk
        )
        if ramp is None or self.rules.continuous:
            return None
        self._draft_ramp(ramp)
        return Suggestion(ramp, ceil(bet * bankroll_for(outlook(tally, ramp, 1), risk)))

    def _draft_ramp(self, ramp: Ramp) -> None:
        key = self._wanted.method_key(self.rules.decks)
        self._settings.lab_ramps = {**self._settings.lab_ramps, key: str(ramp)}

    @property
    def draft(self) -> Settings:
        """A copy of the settings, with the lab's way of counting and betting."""
        draft = replace(self._wanted, ramps=self._settings.ramps, smallest_bet=self.smallest_bet)
        # Not `self.ramp`, which has lost whatever this one table does not allow.
        draft.set_ramp(self._wanted.method(self.rules.decks).ramp, self.rules.decks)
        return draft

    @property
    def is_adopted(self) -> bool:
        s, rules = self._settings, self.rules
        theirs, ours = (each.method(rules.decks) for each in (s, self.draft))
        if plan := self._plan:
            theirs, is_used = (
                theirs._replace(smallest_bet=rules.min_bet),
                plan == self._as_planned(plan),
            )
        else:
            real = self._profile.seated_rules[self.table]
            is_used = s.judged_by == "count" and (real.spots, real.others) == (
                rules.spots,
                rules.others,
            )
        counts = [count for count, _ in theirs.ramp.steps + ours.ramp.steps]
        bets = [[each.bet_at(count, rules) for count in counts] for each in (theirs, ours)]
        return is_used and theirs[:2] == ours[:2] and bets[0] == bets[1]

    def adopt(self) -> None:
        """Have the tables or the plan take up the draft, which then follows them."""
        s, draft, rules = self._settings, self.draft, self.rules
        if plan := self._plan:
            self._profile.training.set_plan(plan := self._as_planned(plan))
            self._tables[TRIP] = replace(plan.rules, name=rules.name)
        else:
            s.smallest_bet, s.judged_by = self.smallest_bet, "count"
            s.count_strip = True  # a bet cannot be judged by a count that is nowhere to be seen
            s.spots, s.others = (
                s.lab_spots or s.spots,
                s.others if s.lab_others is None else s.lab_others,
            )
        s.ramps, s.system, s.indices = draft.ramps, draft.system, draft.indices
        s.lab_ramps = {key: r for key, r in s.lab_ramps.items() if key != s.method_key(rules.decks)}
        s.lab_smallest_bet, s.lab_system, s.lab_indices = 0, "", ""

    def lay_first_bet(self) -> None:
        """Or the bet left from other play would be the first error. It tells nothing of a count."""
        rules = self.rules
        self._profile.state.last_bet = Chips(self.draft.method(rules.decks).first_bet(rules))

    @property
    def _plan(self) -> Plan | None:
        return self._profile.training.plan if self.table == TRIP else None

    @property
    def _figures(self) -> tuple[int, int, int]:
        s = self._settings
        return s.lab_bankroll, s.lab_hours, s.lab_rounds_an_hour

    def _follow_the_plan(self) -> None:
        """The trip's table has the plan's figures, and the others get back the lab's own."""
        s, plan = self._settings, self._plan
        s.lab_bankroll, s.lab_hours, s.lab_rounds_an_hour = (
            (plan.bankroll, plan.hours, plan.rounds_an_hour) if plan else self._own_figures
        )

    def _as_planned(self, plan: Plan) -> Plan:
        return Plan(replace(self.rules, name=plan.rules.name), *self._figures, True, plan.day)
