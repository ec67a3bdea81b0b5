"""The choices that make a plan, with what it is worth."""

from functools import partial

from game.core.blackjack.rule_words import highlights
from game.play.trip.plan import Planner, is_counted
from game.ui import chrome, decors, places
from game.ui.context import Context, Screen
from game.ui.kit import theme
from game.ui.kit.blocks import Frame, Paragraph
from game.ui.kit.button import Button, line_up, small_button, space_button
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import GAP, NARROW_DESIGN, Box, at_most, column, row
from game.ui.kit.scene import Help
from game.ui.table.amount import AmountScene
from game.ui.table.dials import Dials

_OF_THE_CASINO = 5
_FACTS = 76


class PlanScene(Screen):
    decor = decors.PRACTICE
    upright_width = NARROW_DESIGN
    help = Help("trip")

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self._planner, self._is_new = Planner(ctx.profile), not ctx.profile.training.plan

    def buttons(self) -> list[Button]:
        canvas, edit = self.ctx.canvas, partial(self.ctx.scenes.go, places.TripRules(self._planner))
        rules = small_button("edit", "Edit rules", edit, "E")
        return [
            *(
                button
                for dials in self._dials()
                for button in dials.buttons(self._planner.choose, self._ask)
            ),
            *line_up(canvas, [rules], self._frames()[0].head.midright, "right"),
            *chrome.bottom_bar(canvas, [space_button("done", "Done", self._done)]),
            *chrome.top_bar(self, "Back"),
        ]

    def draw(self, canvas: Canvas) -> None:
        chrome.draw_bars(canvas, "Plan a trip")
        rules = self._planner.plan.rules
        way = "With a flat bet, you learn the chart and nothing else."
        if is_counted(self._planner.plan):
            way = "To sit rounds out, you need other players."
        notes = (
            ". ".join([*highlights(rules), *(["Pitch game"] if rules.pitch else [])]) + ".",
            f"{way} The trip has chips of its own.",
        )
        for frame, dials, title, note in zip(
            self._frames(), self._dials(), ("The casino", "You"), notes, strict=True
        ):
            frame.draw(canvas, title)
            dials.draw(canvas)
            Paragraph(note, theme.NOTE).draw(canvas, _split(frame)[1])

    def _done(self) -> None:
        self.ctx.profile.training.set_plan(self._planner.plan)
        if self._is_new:
            self.ctx.scenes.swap(places.Place.TRIP)
        else:
            self.back()

    def _ask(self, name: str) -> None:
        dial = self._planner.dials[name]
        assert dial.typed
        title = "Days until you go" if name == "days" else dial.label
        self.ctx.scenes.go(
            AmountScene(self, title, dial.value, dial.typed, partial(self._planner.choose, name))
        )

    def _dials(self) -> list[Dials]:
        every = [*self._planner.dials.items()]
        halves = every[:_OF_THE_CASINO], every[_OF_THE_CASINO:]
        return [
            Dials(_split(frame)[0], dict(half), 190)
            for frame, half in zip(self._frames(), halves, strict=True)
        ]

    def _frames(self) -> list[Frame]:
        canvas = self.ctx.canvas
        if canvas.is_tall:
            return [*map(Frame, column(at_most(chrome.body(canvas), 700, 820), 2, GAP))]
        return [*map(Frame, row(at_most(chrome.body(canvas), 1100, 430), 2, GAP))]


def _split(frame: Frame) -> list[Box]:
    return column(frame.room, (frame.room.height - _FACTS, _FACTS), GAP)
