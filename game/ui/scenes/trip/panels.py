"""What the trip's page says: the plan with its figures, and "Am I ready?"."""

from game.core.blackjack.rule_words import highlights
from game.core.counting.words import about_ramp
from game.play.lab.words import signed
from game.play.trip.plan import Planner, about_seats, about_trip, is_counted
from game.play.trip.readiness import FEWEST_ROUNDS, NAMES, Priced, Readiness, Skill
from game.store.training import Pricing
from game.ui import figures
from game.ui.kit import theme
from game.ui.kit.blocks import DIVIDER, Across, Block, Line, Paragraph, Stack

_VERDICTS = {
    "too few hands": ("Too soon to say", theme.MUTED),
    "not priced": ("Working it out", theme.MUTED),
    "no win": ("This plan does not win", theme.ROSE),
    "too risky": ("The bankroll is too small", theme.ROSE),
    "ready": ("Ready", theme.MINT),
    "too close": ("Too close to call", theme.GOLD),
    "not yet": ("Not yet", theme.ROSE),
}
_COLUMNS = 5, 3, 3, 3, 5


def plan_blocks(planner: Planner, pricing: Pricing | None) -> list[Block]:
    plan, (system, _, ramp, least) = planner.plan, planner.method
    way = f"A flat bet of {least:,}, played by the chart."
    if is_counted(plan):
        way = f"{system.name}. {system.fitted(about_ramp(ramp, least))}"
    blocks: list[Block] = [
        Paragraph(". ".join([*highlights(plan.rules), about_seats(plan.rules)]), theme.NOTE),
        Paragraph(way, theme.SMALL),
        DIVIDER,
    ]
    if not pricing:
        return [*blocks, Line("Working out what it is worth", theme.NOTE)]
    cells = (
        _figure("WIN AN HOUR", _chips(pricing.win), theme.MINT if pricing.win > 0 else theme.ROSE),
        _figure("AN HOUR'S SWING", f"±{pricing.sd:,.0f}", theme.SKY),
    )
    rough = f" Rough as yet: {planner.progress:.0%} done." if planner.progress < 1 else ""
    return [*blocks, Across(cells), Paragraph(about_trip(plan, pricing) + rough, theme.SMALL)]


def ready_blocks(ready: Readiness, pricing: Pricing | None) -> list[Block]:
    title, colour = _VERDICTS[ready.verdict]
    heads = ("", "RIGHT", "TREND", "SECONDS", "COSTS AN HOUR")
    return [
        Line(title, theme.FIGURE.tinted(colour)),
        Paragraph(_why(ready), theme.SMALL),
        DIVIDER,
        Across([Line(head, theme.CAPTION, "right") for head in heads], _COLUMNS),
        *(
            _row(kind, skill, ready.costs.get(kind), kind == ready.weakest)
            for kind, skill in ready.skills.items()
        ),
        *(
            [DIVIDER, _wins(pricing, ready.cost, ready.own_win)]
            if pricing and ready.cost and ready.own_win
            else []
        ),
    ]


def _why(ready: Readiness) -> str:
    weak = f" Work on {NAMES[ready.weakest].lower()}." if ready.weakest else ""
    if ready.rounds < FEWEST_ROUNDS:
        return f"A verdict takes {FEWEST_ROUNDS} rounds at the table: {ready.rounds} so far.{weak}"
    return {
        "no win": "It would lose without a single slip. Try another ramp or another game.",
        "too risky": "More than one trip in four goes broke. Bring more, or bet less.",
        "ready": f"Your errors are small beside the plan, over {ready.rounds:,} rounds.",
        "too close": f"{ready.rounds:,} rounds are too few to be sure. Play on.{weak}",
    }.get(ready.verdict, f"From your latest {ready.rounds:,} rounds.{weak}")


def _row(kind: str, skill: Skill | None, cost: Priced | None, is_weakest: bool) -> Block:
    cells = ["–", "", ""]
    if skill:
        trend = "" if skill.trend is None else signed(skill.trend)
        cells = [figures.percent(skill.accuracy_percent / 100), trend, f"{skill.seconds:.1f}"]
    style = theme.TERM.tinted(theme.ROSE if is_weakest else theme.CREAM)
    lines = (Line(text, style, "right") for text in (*cells, _with_error(cost) if cost else ""))
    return Across([Line(NAMES[kind], style), *lines], _COLUMNS)


def _wins(pricing: Pricing, cost: Priced, own: Priced) -> Block:
    return Across(
        [
            _figure("THE PLAN", _chips(pricing.win), theme.CREAM, pricing.error),
            _figure("YOUR ERRORS", _chips(-cost.value), theme.ROSE, cost.error),
            _figure(
                "YOU, AN HOUR",
                _chips(own.value),
                theme.MINT if own.value > 0 else theme.ROSE,
                own.error,
            ),
        ]
    )


def _figure(caption: str, figure: str, colour: theme.Colour, error: float | None = None) -> Block:
    lines = [Line(caption, theme.CAPTION), Line(figure, theme.FIGURE.tinted(colour))]
    return Stack(
        [
            *lines,
            *(
                []
                if error is None
                else [Line(f"give or take {_chips(error).lstrip('+')}", theme.FINE)]
            ),
        ],
        -2,
    )


def _with_error(cost: Priced) -> str:
    return (
        f"{_chips(cost.value).lstrip('+')} ± {_chips(cost.error).lstrip('+')}"
        if cost.error
        else "0"
    )


def _chips(amount: float) -> str:
    return signed(amount, 1 if abs(amount) < 100 else 0)
