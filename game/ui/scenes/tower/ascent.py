"""Between floors: the lift climbs, and the floor shows its boss."""

from functools import partial

from game.core.tower.content.climb import floor_name, house_rules
from game.core.tower.content.opponents import BOSSES
from game.core.tower.effects.model import text_of
from game.core.tower.state import FLOORS, View
from game.ui.art import skyscraper
from game.ui.art.cast import character
from game.ui.art.tower import draw_opponent, palette
from game.ui.context import Context, Screen
from game.ui.kit import theme
from game.ui.kit.blocks import SPACE, Across, Block, Drawn, Line, Paragraph, Sheet, Stack
from game.ui.kit.button import TALL, Button
from game.ui.kit.canvas import Canvas
from game.ui.kit.effects import Effects
from game.ui.kit.inputs import Intent
from game.ui.kit.layout import GAP, WIDE, Box, at_most
from game.ui.kit.motion import Timeline, Tween, update_all
from game.ui.kit.scene import Help
from game.ui.scenes.tower.looks import tower_and_words
from game.ui.sounds import Sound

_RIDE = 0.9
_PORTRAIT = 168


class AscentScene(Screen):
    help = Help("tower")
    upright_width = 820

    def __init__(self, ctx: Context, view: View) -> None:
        super().__init__(ctx)
        self._view = view
        self._ride, self._steps, self._effects = Tween(), Timeline(), Effects()
        self.controls.focus = "on"
        ctx.audio.play(Sound.LIFT)
        if not ctx.settings.reduced_motion:
            self._ride.start(_RIDE)
            self._steps.add(None, _RIDE)
            self._steps.add(self._arrive)

    @property
    def music(self) -> str:
        return f"floor-{min(self._view.floor, FLOORS)}"

    @property
    def busy(self) -> bool:
        return self._ride.running

    def animate(self, seconds: float) -> bool:
        return update_all(seconds, self._ride, self._steps, self._effects)

    def buttons(self) -> list[Button]:
        box = at_most(self._stack().boxes(self.ctx.canvas, self._room())[-1], 300, TALL)
        return [
            Button("on", "Take a seat", self.back, Intent.MAIN, box, primary=True, weighty=True)
        ]

    def draw_backdrop(self, canvas: Canvas) -> None:
        skyscraper.draw_night(canvas, self._tower(), self._view.floor - self._ride.running)

    def draw(self, canvas: Canvas) -> None:
        floor, gone = self._view.floor, self._ride.progress
        level = min(floor, FLOORS + 1) - 1 + gone * gone * (3 - 2 * gone)
        skyscraper.draw_lift(canvas, self._tower(), level)
        self._effects.draw(canvas)
        self._stack().draw(canvas, self._room())

    def _arrive(self) -> None:
        self._effects.burst(skyscraper.floor_box(self._tower(), self._view.floor).center, 24)

    def _tower(self) -> Box:
        return self._parts()[0]

    def _room(self) -> Box:
        return self._parts()[1]

    def _parts(self) -> tuple[Box, Box]:
        canvas = self.ctx.canvas
        return tower_and_words(canvas, 660, self._stack().height(canvas, 660))

    def _stack(self) -> Stack:
        floor = self._view.floor
        number = f"FLOOR {floor} OF {FLOORS}" if floor <= FLOORS else f"FLOOR {floor}"
        name = theme.HERO.sized(62).tinted(palette(floor).accent)
        heading = [
            Line(number, theme.LABEL, "center"),
            Line(floor_name(floor), name, "center", neon=True),
        ]
        if rules := text_of(house_rules(floor)):
            heading.append(Line(f"The dealers here are on guard. {rules}", theme.LEAD, "center"))
        return Stack([Stack(heading), self._boss(), SPACE, Drawn(TALL)], GAP + 2)

    def _boss(self) -> Block:
        boss = BOSSES[self._view.boss_of(self._view.floor)]
        words: list[Block] = [
            Line(boss.name, theme.FIGURE.tinted(theme.PINK)),
            Paragraph(f"“{character(boss.id).greeting}”", theme.BODY.tinted(theme.MUTED)),
            SPACE,
            Line("WAITS AT THE THIRD TABLE", theme.CAPTION.tinted(theme.ROSE)),
            Paragraph(boss.rule_text, theme.LOUD),
        ]
        portrait = Drawn(_PORTRAIT, partial(_draw_portrait, boss.id))
        both = Across([portrait, Stack(words)], (3, 7))
        return Sheet([both], theme.PANEL, theme.PINK, 2, (WIDE, WIDE))


def _draw_portrait(boss: str, canvas: Canvas, box: Box) -> None:
    draw_opponent(canvas, boss, box.center, _PORTRAIT)
