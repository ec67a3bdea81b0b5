"""The lab: what a bet spread is worth at a table.

Its choices are a draft. Nothing at the tables changes until the player adopts it.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from math import ceil
from typing import Any, NamedTuple

from game.core import Chips
from game.core.blackjack import Rules
from game.core.blackjack.rules import composition
from game.core.counting.outlook import AtCount, outlook
from game.core.counting.ramp import Ramp
from game.core.counting.suggest import bankroll_for, best_ramp, ramp_over, ramps_to_try
from game.core.counting.systems import SYSTEMS
from game.play.lab.forecast import Forecast, forecast
from game.play.lab.trials import LabGame, LabSample, Trials
from game.play.profile import Profile
from game.store.settings import Settings

COUNTS = range(-3, 11)
"""The ramp has a bar for each. The ends stand for all beyond them."""
WIDEST_SPREAD = 20
_INDICES = {"none": "None", "top": "Top plays", "all": "All"}
_BETS = (1, 2, 3, 5, 10, 15, 20, 25, 50, 75, 100, 150, 200, 300, 500, 1000)
_BANKROLLS = [
    tenths * 10**power for power in range(1, 5) for tenths in (10, 15, 20, 25, 30, 40, 50, 60, 75)
] + [1_000_000]
_PACES = (*range(40, 121, 10), 150, 200, 250)
_TRIPS = (2, 4, 8, 12, 20, 40, 100, 250, 1000)


class Dial(NamedTuple):
    """One choice, with the words for each value that it can take."""

    label: str
    value: Any
    options: Mapping[Any, str]
    disabled_reason: str = ""
    wraps: bool = False
    typed: range | None = None
    """What may be typed in its place, if anything."""

    def turned(self, way: int) -> Any:
        """The value next to this one, or None at the end."""
        values = list(self.options)
        place = values.index(self.value) + way
        return values[place % len(values)] if self.wraps or 0 <= place < len(values) else None


class Suggestion(NamedTuple):
    ramp: Ramp
    bankroll_needed: int
    """For the chosen risk. It is more than the player's if no ramp is safe enough."""


class Lab:
    def __init__(self, profile: Profile) -> None:
        self._profile, self._settings = profile, profile.settings
        self._trials = Trials(profile.worker)
        self._tables = {key: rules for key, rules in profile.seated_rules.items() if rules.stakes}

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
        rules = self._tables[self.table]
        depth = self._settings.lab_depth or self.real_depth
        return rules if rules.continuous else replace(rules, penetration=depth)

    @property
    def real_depth(self) -> int:
        """The table's own, at which it is played whatever the lab supposes."""
        return self._tables[self.table].penetration

    @property
    def game(self) -> LabGame:
        s = self._settings
        return LabGame(self.rules, s.lab_system or s.system, s.lab_indices or s.indices)

    @property
    def smallest_bet(self) -> int:
        rules, wanted = self.rules, self._settings.lab_smallest_bet or self._settings.smallest_bet
        return max(rules.min_bet, min(wanted, rules.max_bet))

    @property
    def most_bets(self) -> int:
        """The table's limit, in smallest bets."""
        return self.rules.max_bet // self.smallest_bet

    @property
    def bets(self) -> list[int]:
        """At each of the counts, in smallest bets, as far as the table allows."""
        s, system, most = self._settings, self.game.system, self.most_bets
        wanted = Ramp.parse(s.lab_ramps.get(system) or s.ramp_for(system))
        return [min(wanted.bet(count), most) for count in COUNTS]

    @property
    def ramp(self) -> Ramp:
        return ramp_over(COUNTS, self.bets)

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
        return self.sample.tally.within(COUNTS[0], COUNTS[-1]).by_true_count(COUNTS[-1])

    @property
    def dials(self) -> dict[str, Dial]:
        """By the name of the setting that each turns."""
        s, (rules, system, indices) = self._settings, self.game
        tables = {key: table.name for key, table in self._tables.items()}
        depths = [*range(50, 91, 5), self.real_depth]
        depth = _numbers(
            "Depth",
            rules.penetration,
            depths,
            lambda depth: f"{dealt_percent(replace(rules, penetration=depth))}% dealt",
        )
        if rules.continuous:
            depth = Dial("Depth", 0, {0: "One round"}, "A machine shuffles after every round")
        systems = {key: each.name for key, each in SYSTEMS.items()}
        bets = [bet for bet in (rules.min_bet, *_BETS) if rules.min_bet <= bet <= rules.max_bet]
        return {
            "lab_table": Dial("Table", self.table, tables, wraps=True),
            "lab_depth": depth,
            "lab_system": Dial("System", system, systems, wraps=True),
            "lab_indices": Dial("Indices", indices, _INDICES, wraps=True),
            "lab_smallest_bet": _numbers(
                "Smallest bet",
                self.smallest_bet,
                bets,
                typed=range(rules.min_bet, rules.max_bet + 1),
            ),
            "lab_bankroll": _numbers(
                "Bankroll", s.lab_bankroll, _BANKROLLS, typed=range(100, 10**7 + 1)
            ),
            "lab_rounds_an_hour": _numbers(
                "Rounds an hour", s.lab_rounds_an_hour, _PACES, typed=range(10, 501)
            ),
            "lab_hours": _numbers("Trip", s.lab_hours, _TRIPS, "{:,} hours".format, range(2, 1001)),
            "lab_spread": _numbers(
                "Bet spread",
                s.lab_spread,
                (2, 4, 6, 8, 10, 12, 16, WIDEST_SPREAD),
                "1 to {}".format,
            ),
            "lab_risk": _numbers("Risk to allow", s.lab_risk, (1, 2, 5, 10, 15, 25), "{}%".format),
        }

    def choose(self, name: str, value: object) -> None:
        before = self.game
        setattr(self._settings, name, value)
        if name == "lab_table":
            self._settings.lab_depth = 0
        if self.game != before:
            self.start()

    def set_bet(self, count: int, bet: int, others: Sequence[int] = ()) -> None:
        """A bar pushes the `others`, or else today's, so that no bet falls as the count rises."""
        bet = max(1, min(bet, WIDEST_SPREAD, self.most_bets))
        bets = (
            bet if at == count else min(old, bet) if at < count else max(old, bet)
            for at, old in zip(COUNTS, others or self.bets, strict=True)
        )
        self._draft_ramp(ramp_over(COUNTS, bets))

    def wins_with(self, spread: int) -> bool:
        """Whether any ramp that the table allows, of at most this spread, shows a win."""
        spread = min(spread, self.rules.max_bet // self.rules.min_bet)
        tally = self.sample.tally
        steepest = ramps_to_try(tally, COUNTS, spread)[-1:]
        return any(outlook(tally, ramp, 1).win > 0 for ramp in steepest)

    def suggest(self) -> Suggestion | None:
        """Take the best ramp for the spread, the bankroll and the risk, if one wins."""
        s, bet, tally = self._settings, self.smallest_bet, self.sample.tally
        spread, risk = min(s.lab_spread, self.most_bets), s.lab_risk / 100
        ramps = ramps_to_try(tally, COUNTS, spread)
        if max(self.bets) <= spread:  # so that a suggestion is never a step back
            ramps.append(self.ramp)
        ramp = best_ramp(tally.within(COUNTS[0], COUNTS[-1]), ramps, s.lab_bankroll / bet, risk)
        if ramp is None or self.rules.continuous:
            return None
        self._draft_ramp(ramp)
        return Suggestion(ramp, ceil(bet * bankroll_for(outlook(tally, ramp, 1), risk)))

    def _draft_ramp(self, ramp: Ramp) -> None:
        self._settings.lab_ramps = {**self._settings.lab_ramps, self.game.system: str(ramp)}

    @property
    def draft(self) -> Settings:
        """A copy of the settings, with the lab's way of counting and betting."""
        _, system, indices = self.game
        draft = replace(self._settings, system=system, indices=indices)
        draft.ramp, draft.smallest_bet = str(self.ramp), self.smallest_bet
        return draft

    @property
    def is_adopted(self) -> bool:
        s, game = self._settings, self.game
        theirs, ours = Ramp.parse(s.ramp), self.ramp
        return (
            (s.judged_by, s.system, s.indices) == ("count", game.system, game.indices)
            and s.smallest_bet == self.smallest_bet
            and all(theirs.bet(count) == ours.bet(count) for count, _ in theirs.steps + ours.steps)
        )

    def adopt(self) -> None:
        """Have the tables grade against the draft, which then follows them until it is changed."""
        s, game = self._settings, self.game
        s.ramps, s.smallest_bet = self.draft.ramps, self.smallest_bet
        s.judged_by, s.system, s.indices = "count", game.system, game.indices
        s.count_strip = True  # a bet cannot be judged by a count that is nowhere to be seen
        s.lab_ramps = {key: ramp for key, ramp in s.lab_ramps.items() if key != game.system}
        s.lab_smallest_bet, s.lab_system, s.lab_indices = 0, "", ""

    def lay_first_bet(self) -> None:
        """Or the bet left from other play would be the first error. It tells nothing of a count."""
        self._profile.state.last_bet = Chips(self.ramp.bet(0) * self.smallest_bet)


def dealt_percent(rules: Rules) -> int:
    """As the table really deals: a small shoe or company brings the shuffle before the cut."""
    return round(100 - 100 * rules.shuffle_below / composition(rules).size)


def _numbers(
    label: str,
    value: int,
    usual: Sequence[int],
    words: Callable[[int], str] = "{:,}".format,
    typed: range | None = None,
) -> Dial:
    return Dial(label, value, {each: words(each) for each in sorted({value, *usual})}, typed=typed)
