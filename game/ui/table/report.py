"""How a rehearsal went: plays, bets and counts, what the errors cost, and the part of luck."""

from collections.abc import Callable

from game.play.blackjack.bankroll_session import BankrollSession
from game.play.counting.report import Report
from game.ui import figures
from game.ui.context import Context
from game.ui.kit import theme
from game.ui.kit.blocks import (
    DIVIDER,
    Across,
    Block,
    Drawn,
    Ends,
    Line,
    Paragraph,
    Stack,
    draw_centred,
)
from game.ui.kit.button import Button, space_button
from game.ui.kit.canvas import Canvas
from game.ui.kit.dialog import Popup
from game.ui.kit.layout import TIGHT, Box
from game.ui.kit.scene import Help

_HEIGHT, _ERROR_HEIGHT, _MOST_ERRORS = 330, 30, 3


def height_of(report: Report) -> float:
    """What `draw_report` needs, at a width of 600 or more."""
    return _HEIGHT + _ERROR_HEIGHT * min(len(report.errors), _MOST_ERRORS)


def draw_report(canvas: Canvas, box: Box, report: Report, is_flat: bool = False) -> None:
    """With no panel or title of its own. A flat bettor has only plays to get right."""
    scores = [
        _score("Plays", report.plays_right, report.plays),
        _score("Bets", report.bets_right, report.bets),
        _score("Counts", report.counts_right, report.counts),
    ][: 1 if is_flat else None]
    if not (report.net or report.expected or report.errors):  # a table with no stakes
        draw_centred(canvas, box, [Across(scores)])
        return
    rounds = "1 round" if report.rounds == 1 else f"{report.rounds:,} rounds"
    cost = float(report.cost)
    errors = Line(figures.about(cost), theme.STRONG.tinted(theme.ROSE if cost else theme.MINT))
    blocks: list[Block] = [
        Across(scores),
        DIVIDER,
        _sum("Your bets and plays were worth, on average", float(report.expected)),
        _sum("Luck", float(report.luck)),
        _sum(f"Your result in {rounds}", float(report.net), theme.STRONG),
        DIVIDER,
        Ends(Line("Your errors cost, on average"), errors),
        *(_error(*error) for error in report.costliest(_MOST_ERRORS)),
        Paragraph(_moral(report), theme.NOTE),
    ]
    draw_centred(canvas, box, blocks, TIGHT)


def _score(name: str, right: int, asked: int) -> Block:
    colour = theme.MUTED if not asked else theme.MINT if right == asked else theme.GOLD
    figure = Line(
        f"{right:,} of {asked:,}" if asked else "–", theme.FIGURE.tinted(colour), "center"
    )
    return Stack(
        [figure, Line(f"{name} {'right' if asked else 'not graded'}", theme.NOTE, "center")]
    )


def _sum(label: str, chips: float, style: theme.Style = theme.BODY) -> Block:
    colour = theme.CREAM if not round(chips, 2) else theme.MINT if chips > 0 else theme.ROSE
    return Ends(Line(label, style), Line(figures.average(chips), theme.STRONG.tinted(colour)))


def _error(what: str, costs: list[float]) -> Block:
    times = f", {len(costs):,} times" if len(costs) > 1 else ""
    style = theme.SMALL.tinted(theme.ROSE)
    return Ends(
        Line(what + times, style),
        Line(figures.about(sum(costs)) if any(costs) else "only risk", style),
    )


def _moral(report: Report) -> str:
    moral = "All in chips. Luck evens out over many hours, but errors only add up."
    return moral if report.bets else f"{moral} Bets are graded when you are judged by the count."


class ReportScene(Popup[Context]):
    width = 760
    help = Help("rehearsal")

    def __init__(
        self,
        ctx: Context,
        session: BankrollSession,
        label: str,
        then: Callable[[], object] | None = None,
        is_flat: bool = False,
    ) -> None:
        super().__init__(ctx)
        self._is_flat = is_flat
        self._session, self._label, self._then = session, label, then

    def back(self) -> None:
        self._session.start_report()
        super().back()
        if self._then:
            self._then()

    def buttons(self) -> list[Button]:
        return self.at_the_foot(space_button("go-on", self._label, self.back))

    def blocks(self) -> list[Block]:
        # Read at each frame, as the verdict on the last move may still be on its way.
        so_far = self._session.report
        sums = Drawn(height_of(so_far), lambda c, box: draw_report(c, box, so_far, self._is_flat))
        return [Line("Your rehearsal", theme.FIGURE, "center"), sums]
