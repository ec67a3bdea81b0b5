"""The plan of a trip: its choices, the way that it is played, and what that is worth."""

from dataclasses import replace
from datetime import timedelta
from math import sqrt

from msgspec import structs

from game.core.blackjack import CASINO, Rules
from game.core.blackjack.options import HIGHEST_LIMIT, MAX_BET
from game.core.blackjack.rules import alone, as_played
from game.core.counting.method import Method
from game.core.counting.plays import Playbook
from game.core.counting.ramp import Ramp
from game.core.counting.risk import Trip
from game.core.counting.systems import HI_LO
from game.play import dial
from game.play.coach.chart_page import Counting, chart_page
from game.play.dial import Dial
from game.play.lab.forecast import forecast
from game.play.lab.lab import TRIP
from game.play.lab.trials import LabGame, Trials
from game.play.lab.words import percent
from game.play.profile import Profile, seated
from game.store import training
from game.store.settings import Settings
from game.store.training import Plan, Pricing

FIRST_PLAN = Plan(replace(CASINO, min_bet=10))
FLAT = Ramp(((0, 1),))
PRICED_BY = 40_000_000
"""Rounds."""
_LIMIT_IN_LEAST_BETS = 20
_DAYS = (0, 1, 2, 3, 5, 7, 10, 14, 21, 30, 45, 60, 90)
_OWN_RULES = "Your own"


def method_of(plan: Plan, settings: Settings) -> Method:
    """Its ramp is in least bets, and is as the table would have it."""
    rules = plan.rules
    if not plan.counts or rules.continuous:
        return Method(HI_LO, "none", FLAT, rules.min_bet)
    return settings.method(rules.decks)._replace(smallest_bet=rules.min_bet).at(rules)


def is_counted(plan: Plan) -> bool:
    return plan.counts and not plan.rules.continuous


def way_of(plan: Plan, method: Method) -> str:
    return method.system.saved_as if is_counted(plan) else "flat"


def days_to_go(plan: Plan) -> int | None:
    """None if there is no date, or it has passed."""
    days = (plan.day - training.today()).days if plan.day else -1
    return days if days >= 0 else None


def known_pricing(plan: Plan, settings: Settings, saved: Pricing | None) -> Pricing | None:
    return saved if saved and saved.of == _name_of(plan, settings) else None


def whole_trip(plan: Plan, pricing: Pricing) -> Trip:
    return Trip(pricing.win * plan.hours, pricing.sd * sqrt(plan.hours), plan.bankroll)


def about_seats(rules: Rules) -> str:
    depth = "" if rules.continuous else f"{dial.dealt_percent(rules)}% dealt"
    others = f"{rules.others} other player{'s' * (rules.others > 1)}" if rules.others else "alone"
    facts = ("pitch game" * rules.pitch, depth, "two spots" * (rules.spots > 1), others)
    return ", ".join(filter(None, facts)).capitalize() + "."


def about_trip(plan: Plan, pricing: Pricing) -> str:
    trip = whole_trip(plan, pricing)
    ahead, broke = percent(trip.chance_above(0)), percent(trip.risk_of_ruin)
    words = f"In {plan.hours:,} hours with {plan.bankroll:,}, {ahead} of trips end ahead"
    words += f" and {broke} go broke."
    return (
        f"{words} Played for ever, the risk of ruin is {percent(pricing.risk_of_ruin)}."
        if pricing.win > 0
        else words
    )


def page_to_take(plan: Plan, method: Method, book: Playbook, pricing: Pricing) -> str:
    counting = (
        Counting(method.system, book.plays, method.ramp, method.smallest_bet)
        if is_counted(plan)
        else None
    )
    flat = "" if counting else f"Bet {method.smallest_bet:,} on every hand. "
    does = "wins" if pricing.win > 0 else "loses"
    figures = (
        f"{flat}Without a slip, an hour of {plan.rounds_an_hour} rounds {does}"
        f" {abs(pricing.win):,.1f} (give or take {pricing.error:,.1f}),"
        f" with a swing of {pricing.sd:,.0f}."
    )
    return chart_page(
        replace(plan.rules, name="Your trip"),
        book.chart,
        counting,
        f"{about_seats(plan.rules)} {figures} {about_trip(plan, pricing)}",
    )


def _name_of(plan: Plan, settings: Settings) -> str:
    return repr((plan.rules, plan.bankroll, plan.rounds_an_hour, method_of(plan, settings)))


class Planner:
    """Each choice is saved as it is made."""

    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self._trials = Trials(profile.worker, PRICED_BY)

    @property
    def plan(self) -> Plan:
        return self._profile.training.plan or FIRST_PLAN

    @property
    def method(self) -> Method:
        return method_of(self.plan, self._profile.settings)

    @property
    def dials(self) -> dict[str, Dial]:
        plan, settings, rules = self.plan, self._profile.settings, self.plan.rules
        names = {name: name for name in self._tables}
        ways = {"": "Flat bet", **{key: system.name for key, system in settings.systems.items()}}
        betting = Dial(
            "Counting", settings.counting_system.key if is_counted(plan) else "", ways, wraps=True
        )
        if rules.continuous:
            betting = betting._replace(disabled_reason="A shuffler leaves nothing to count")
        return {
            "table": Dial("Rules", self._table, names | {self._table: self._table}, wraps=True),
            "min_bet": dial.numbers("Least bet", rules.min_bet, dial.BETS, typed=range(1, 10_001)),
            "penetration": dial.depth_dial(rules),
            "others": dial.others_dial(rules),
            "spots": dial.spots_dial(rules),
            "system": betting,
            "bankroll": dial.bankroll_dial(plan.bankroll),
            "hours": dial.hours_dial(plan.hours),
            "rounds_an_hour": dial.pace_dial(plan.rounds_an_hour),
            "days": dial.numbers("You go", days_to_go(plan) or 0, _DAYS, _in_days, range(366)),
        }

    def choose(self, name: str, value: object) -> None:
        rules = self.plan.rules
        match name, value:
            case "table", str(table):
                self.set_rules(replace(self._tables.get(table, rules), min_bet=1), rules.min_bet)
            case "min_bet", int(least):
                if rules.max_bet == _limit_for(rules.min_bet):  # it was raised for the old one
                    rules = replace(rules, min_bet=1, max_bet=MAX_BET)
                self.set_rules(rules, least)
            case "penetration", int(depth):
                self.set_rules(replace(rules, penetration=depth))
            case "spots" | "others", int(count):
                seats = {"spots": rules.spots, "others": rules.others, name: count}
                self._change(rules=seated(alone(rules), seats["spots"], seats["others"]))
            case "system", str(key):
                self._profile.settings.system = key or self._profile.settings.system
                self._change(counts=bool(key))
            case "days", int(days):
                self._change(day=training.today() + timedelta(days) if days else None)
            case _:
                self._change(**{name: value})

    def set_rules(self, rules: Rules, least_bet: int = 0) -> None:
        """The seats stay. With a new least bet, the limit leaves room for a ramp."""
        if least_bet:
            limit = max(rules.max_bet, _limit_for(least_bet))
            rules = replace(rules, min_bet=least_bet, max_bet=limit)
        self._change(rules=seated(alone(rules), self.plan.rules.spots, self.plan.rules.others))

    def take_to_the_lab(self) -> None:
        """Any draft there gives way to the plan."""
        s, key = self._profile.settings, self._profile.settings.method_key(self.plan.rules.decks)
        s.lab_table, s.lab_depth, s.lab_spots, s.lab_others = TRIP, 0, None, None
        s.lab_system, s.lab_indices = "", ""
        s.lab_ramps = {other: ramp for other, ramp in s.lab_ramps.items() if other != key}

    # What it is worth

    def start(self) -> None:
        if not self._known:
            self._trials.run(self._game)

    def stop(self) -> None:
        self._trials.stop()

    @property
    def progress(self) -> float:
        return 1 if self._known else self._trials.sample(self._game).tally.rounds / PRICED_BY

    @property
    def pricing(self) -> Pricing | None:
        """So far. Once every round has been played, it is saved."""
        if self._known:
            return self._known
        plan, method = self.plan, self.method
        sample = self._trials.sample(self._game)
        found = forecast(
            sample, method.ramp, method.smallest_bet, plan.bankroll, plan.rounds_an_hour
        )
        if not found:
            return None
        figures = found.win.value, found.win.error, found.sd.value, found.risk_of_ruin.value
        pricing = Pricing(_name_of(plan, self._profile.settings), *figures)
        if self.progress >= 1:
            self._profile.training.set_pricing(pricing)
        return pricing

    @property
    def _known(self) -> Pricing | None:
        return known_pricing(self.plan, self._profile.settings, self._profile.training.pricing)

    @property
    def _game(self) -> LabGame:
        return LabGame(self.plan.rules, *self.method[:2])

    @property
    def _tables(self) -> dict[str, Rules]:
        tables = (*self._profile.rules.values(), *self._profile.kept_tables.values())
        return {rules.name: rules for rules in tables if rules.stakes}

    @property
    def _table(self) -> str:
        rules = self.plan.rules
        source = self._tables.get(rules.name)
        return rules.name if source and as_played(source) == as_played(rules) else _OWN_RULES

    def _change(self, **changes: object) -> None:
        """The bankroll always covers one round."""
        plan = structs.replace(self.plan, **changes)
        bankroll = max(plan.bankroll, plan.rules.min_bet * plan.rules.spots)
        self._profile.training.set_plan(structs.replace(plan, bankroll=bankroll))


def _limit_for(least_bet: int) -> int:
    return min(HIGHEST_LIMIT, _LIMIT_IN_LEAST_BETS * least_bet)


def _in_days(days: int) -> str:
    return {0: "No date", 1: "Tomorrow"}.get(days, f"In {days} days")
