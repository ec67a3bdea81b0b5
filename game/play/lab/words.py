"""What the lab's figures mean, in plain words."""

from dataclasses import replace
from math import floor, isinf, log10
from typing import Literal, NamedTuple

from game.core.counting.risk import Trip
from game.play.dial import dealt_percent
from game.play.lab import trials as lab_trials
from game.play.lab.forecast import Estimate, Forecast
from game.play.lab.lab import TRIP, WIDEST_SPREAD, Lab, Suggestion

Mood = Literal["good", "bad", "open"]
CAPTIONS = ("Win an hour", "An hour's swing", "Risk of ruin", "Hours to the long run")


class Finding(NamedTuple):
    title: str
    why: str
    mood: Mood


class Figure(NamedTuple):
    value: str
    error: str
    sentence: str


def verdict(lab: Lab, forecast: Forecast | None) -> Finding:
    if forecast is None:
        return Finding("Working it out", "First this table's chart and indices, then play.", "open")
    rules, win, bets = lab.rules, forecast.win, lab.bets
    if win.low > 0:
        edge = (
            win.value / lab.dials["lab_rounds_an_hour"].value / forecast.average_bet / rules.spots
        )
        why = f"Played without a slip, it keeps {edge:.2%} of an average bet of"
        return Finding("This ramp wins", f"{why} {forecast.average_bet:,.0f}.", "good")
    if rules.continuous:
        why = "A continuous shuffler leaves nothing to count."
        return Finding("This game cannot be beaten by counting", why, "bad")
    if win.high >= 0:
        return Finding("Too close to call", "The win or loss is smaller than its error.", "open")
    if min(bets) == max(bets):
        why = "Counting pays by betting more when the edge is yours."
        return Finding("A flat bet cannot beat it", why, "bad")
    short_pay = f"Blackjack pays only {rules.pays}. " if rules.pays in ("6:5", "1:1") else ""
    if not lab.wins_with(WIDEST_SPREAD):
        why = f"{short_pay}No ramp up to 1 to {WIDEST_SPREAD} wins here."
        return Finding("This game cannot be beaten", why, "bad")
    why = short_pay and f"{short_pay}Look for a table that pays 3:2."
    return Finding("This ramp loses", why or "Bet less at low counts, and more at high.", "bad")


def progress(lab: Lab) -> str:
    played, most = lab.sample.tally.rounds / 1e6, lab_trials.MOST_ROUNDS / 1e6
    return (
        f"{played:.0f} of {most:g} million rounds"
        if lab.is_running
        else f"{played:.3g} million rounds"
    )


def figures(forecast: Forecast) -> tuple[Figure, ...]:
    """One for each of the captions."""
    win, sd, risk, long_run = forecast[:4]
    wins = win.value > 0
    return (
        Figure(
            signed(win.value, 2 if abs(win.value) < 100 else 0),
            f"give or take {_error(win)}",
            f"What an hour {'earns' if wins else 'costs'} on average, in chips.",
        ),
        Figure(
            f"±{sd.value:,.0f}",
            f"give or take {_error(sd)}",
            "Most hours end within this much of the average.",
        ),
        Figure(
            percent(risk.value) if win.high > 0 else "Certain",
            _between(percent(risk.low), percent(risk.high)),
            f"The chance of ever losing all {forecast.bankroll:,}, if you play on.",
        ),
        Figure(
            _hours(long_run.value) if wins else "Never",
            _between(_hours(long_run.low), _hours(long_run.high)),
            "By then, five players in six are ahead."
            if wins
            else "The longer you play, the surer the loss.",
        ),
    )


def trip_words(trip: Trip) -> str:
    ahead, broke = percent(trip.chance_above(0)), percent(trip.risk_of_ruin)
    return f"Of such trips, {ahead} end ahead and {broke} go broke. Nine in ten end within the fan."


def suggestion_words(lab: Lab, suggestion: Suggestion | None) -> str:
    dials = lab.dials
    spread, risk = dials["lab_spread"].value, dials["lab_risk"].value
    if suggestion is None:
        return f"No ramp of 1 to {spread} beats this game, so yours is unchanged."
    so_far = "Rough as yet. " if lab.is_running else ""
    bet, needed = lab.smallest_bet, f"{_rounded(suggestion.bankroll_needed):,.0f}"
    bets = f"{bet:,} to {round(bet * max(lab.bets)):,}"
    if suggestion.bankroll_needed > dials["lab_bankroll"].value:
        return f"{so_far}The safest is {bets}, but a risk of {risk}% needs about {needed} chips."
    return f"{so_far}Betting {bets} wins most within a risk of {risk}%."


def adoption_words(lab: Lab) -> str:
    if lab.table == TRIP:
        return "Your plan now has this game and this ramp."
    words, rules = "The tables now judge you by this ramp.", lab.rules
    real, priced = dealt_percent(replace(rules, penetration=lab.real_depth)), dealt_percent(rules)
    if real == priced:
        return f"{words} Their Options have a rehearsal."
    return f"{words} {rules.name} itself deals {real}%, not {priced}%."


def signed(value: float, places: int = 0) -> str:
    return f"{value:+,.{places}f}".replace("-", "−") if round(value, places) else "0"


def _error(estimate: Estimate) -> str:
    return f"{max(estimate.error, 0.01):,.{2 if estimate.error < 9.99 else 0}f}"


def _between(low: str, high: str) -> str:
    return "even allowing for error" if low == high else f"from {low} to {high}"


def percent(share: float) -> str:
    return "<0.1%" if share < 0.001 else f"{share:.{1 if share < 0.1 or 0.99 < share < 1 else 0}%}"


def _hours(hours: float) -> str:
    if isinf(hours):
        return "never"
    return ">1M" if hours > 1e6 else f"{_rounded(max(hours, 1)):,.0f}"


def _rounded(value: float) -> float:
    """To three figures."""
    return round(value, 2 - floor(log10(value)))
