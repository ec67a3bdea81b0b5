"""The options panel's second page: what the player is judged by, and how they count."""

from functools import partial
from typing import NamedTuple

from game.core.blackjack import Rules
from game.core.counting.systems import SYSTEMS
from game.play.removal_effects import USUAL_EFFECTS
from game.store.settings import Settings
from game.ui import figures
from game.ui.kit import theme
from game.ui.kit.blocks import Line, Paragraph, Stack
from game.ui.kit.button import Button, ButtonState, draw_body
from game.ui.kit.canvas import Canvas
from game.ui.kit.form import ON_OFF, Choice, Form
from game.ui.kit.layout import GAP, TIGHT, Box, column, row

JUDGES = {
    "chart": ("The chart", "Basic strategy. A play that suits the cards left is no mistake."),
    "count": ("The count", "The chart with your indices, and each bet against your ramp."),
    "cards": ("The exact cards", "Only the best move for the very cards left. The strictest."),
}
_INDICES = {
    "none": "Play by the chart, and let the count set the bet",
    "top": "Insurance, and the plays that matter most",
    "all": "Every play that the count can change",
    "own": "Those that you have ticked in Your count",
}
_SMALLEST_BETS = (5, 10, 15, 25, 50, 100)
_MOST_STEPS = 6
_IN_REHEARSAL = "In rehearsal, the count judges you"
_NO_COUNT = "The cards go back every round here, so there is no count to be judged by"


class JudgingPage(NamedTuple):
    box: Box
    settings: Settings
    rules: Rules

    def buttons(self) -> list[Button]:
        settings, cells = self.settings, row(self._parts()[1], len(JUDGES), GAP)
        judges = [
            Button(
                f"judged_by={key}",
                name,
                partial(self._choose, "judged_by", key),
                box=cell,
                look=partial(_draw_judge, about),
                primary=settings.judged_by == key,
                detail="Judged by",
            )
            for (key, (name, about)), cell in zip(JUDGES.items(), cells, strict=True)
        ]
        return judges + self._form().buttons(settings, self._choose)

    def draw(self, canvas: Canvas) -> None:
        first, _, second, _, foot = (part.inflate(-2 * TIGHT, 0) for part in self._parts())
        Line("You are judged by", theme.HEADING).draw(canvas, first)
        if self.rules.continuous and self.settings.judged_by == "count":
            Line(_NO_COUNT, theme.SMALL.tinted(theme.GOLD), "right").draw(canvas, first)
        elif self.settings.judge != self.settings.judged_by:
            Line(_IN_REHEARSAL, theme.SMALL.tinted(theme.GOLD), "right").draw(canvas, first)
        Line("Your count", theme.HEADING).draw(canvas, second)
        self._form().draw(canvas)
        where = "The lab, in the counting course, changes your ramp and says what it is worth."
        Stack([Line(self._ramp(), theme.SMALL), Line(where, theme.NOTE)]).draw(canvas, foot)

    def _choose(self, field: str, value: object) -> None:
        setattr(self.settings, field, value)
        if field == "count_details" and value:
            self.settings.count_strip = True  # or the choice would seem to do nothing

    @property
    def _is_tall(self) -> bool:
        return self.box.height > 0.8 * self.box.width

    def _parts(self) -> list[Box]:
        shares = [30, 200, 36, 340, 60] if self._is_tall else [30, 118, 36, 284, 60]
        return column(self.box, shares, GAP)

    def _form(self) -> Form:
        settings = self.settings
        systems = {
            system.name.split()[-1] if key == "halves" else system.name: key
            for key, system in SYSTEMS.items()
        }
        system = settings.counting_system
        indices = {which.title(): which for which in _INDICES}
        bets = {f"{bet:,}": bet for bet in sorted({*_SMALLEST_BETS, settings.smallest_bet})}
        details = "Shows decks left and the edge now with the count"
        return Form(
            self._parts()[3],
            [
                Choice(
                    "System",
                    f"Betting correlation {system.betting_correlation(USUAL_EFFECTS):.2f}",
                    "system",
                    systems,
                ),
                Choice("Indices", _INDICES[settings.indices], "indices", indices),
                Choice("Smallest bet", "Your ramp bets in steps of this", "smallest_bet", bets),
                Choice("Count details", details, "count_details", ON_OFF),
            ],
        )

    def _ramp(self) -> str:
        """In chips. A long one gives only its ends."""
        system, _, ramp, unit = self.settings.method(self.rules.decks)
        bets = {count: ramp.chips(count, unit) for count, _ in ramp.steps}
        if len({*bets.values()}) == 1:
            return system.fitted(f"Your ramp bets {max(bets.values()):,} at every true count.")
        first, *middle, last = (f"{bet:,} at {figures.count(at)}" for at, bet in bets.items())
        between = ", ".join(middle if len(middle) <= _MOST_STEPS else ["and so on"])
        parts = f"{first} or less", between, f"{last} or more"
        return system.fitted(f"By the true count, your ramp bets {', '.join(filter(None, parts))}.")


def _draw_judge(about: str, canvas: Canvas, button: Button, state: ButtonState) -> None:
    box, ink, _ = draw_body(canvas, button, state, 16)
    words = Line(button.label, theme.LABEL.tinted(ink)), Paragraph(about, theme.SMALL.tinted(ink))
    Stack(words, TIGHT).draw(canvas, box.inflate(-3 * GAP, -3 * GAP))
