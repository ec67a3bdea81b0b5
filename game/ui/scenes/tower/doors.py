"""The choice before a table: two doors, each with its dealer and its prize."""

from functools import partial

from game.core.tower.content.opponents import OPPONENTS
from game.core.tower.content.wares import PRIZES
from game.core.tower.engine import route
from game.core.tower.state import Door
from game.play.tower.record import TowerSession
from game.ui import places
from game.ui.art import tower as art
from game.ui.art.stage import draw_stage
from game.ui.context import Context, Screen
from game.ui.kit import theme
from game.ui.kit.blocks import DIVIDER, Across, Block, Drawn, Line, Paragraph, Stack, draw_centred
from game.ui.kit.button import Button, ButtonState
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import GAP, TOP_BAR, WIDE, at_most, column, row
from game.ui.kit.scene import Help
from game.ui.scenes.tower import holdings, numbers
from game.ui.scenes.tower.layout import ROOM_WIDTH, RoomLayout


class DoorsScene(Screen):
    help = Help("tower-run")
    music = "shop"
    upright_width = ROOM_WIDTH

    def __init__(self, ctx: Context, session: TowerSession) -> None:
        super().__init__(ctx)
        self.session, self.view = session, session.view
        self._holdings, self._coming = holdings.Holdings(self.view), route.next_table(self.view)

    def animate(self, seconds: float) -> bool:
        return self._holdings.update(seconds)

    def buttons(self) -> list[Button]:
        layout = RoomLayout(self.ctx.canvas.box)
        room = at_most(layout.shelves, 1000, layout.shelves.height)
        boxes = (
            column(at_most(room, 620, room.h), 2, WIDE) if layout.is_upright else row(room, 2, 40)
        )
        doors = [
            Button(
                f"door {n}",
                "",
                partial(self._enter, n),
                str(n),
                box,
                partial(self._look, door),
                weighty=True,
            )
            for n, (door, box) in enumerate(zip(self.view.doors, boxes, strict=True), start=1)
        ]
        charms = self._holdings.charm_buttons(layout, self.view, self._holdings.jump)
        return [*doors, *charms, *holdings.top_buttons(self, self.view), *holdings.terms(layout)]

    def draw_backdrop(self, canvas: Canvas) -> None:
        draw_stage(canvas, art.stage_of(self._coming[0]), RoomLayout(canvas.box).edge)

    def draw(self, canvas: Canvas) -> None:
        layout = RoomLayout(canvas.box)
        canvas.text("Pick a door", (max(canvas.box.centerx, 660), TOP_BAR / 2 + 4), theme.TITLE)
        holdings.draw_place(canvas, *self._coming, in_full=True)
        self._holdings.draw(canvas, layout, self.view)
        asked = self.controls.asked_about(self.buttons())
        at = asked.box.center if asked else self.controls.pointer
        if sheet := holdings.about_what_is_at(at, layout, self.view):
            sheet.hang(canvas, layout.note)

    def _enter(self, number: int) -> None:
        events = self.session.move(f"door:{number}")
        self.ctx.scenes.swap(places.TowerRun(self.session, tuple(events)))

    def _look(self, door: Door, canvas: Canvas, button: Button, state: ButtonState) -> None:
        dealer, prize = OPPONENTS[door.dealer], PRIZES[door.prize]
        is_lit, is_hard = state.hovered or state.focused, prize.rack_percent > 100
        box, colour = button.box.move(0, -4 * is_lit), theme.PINK if is_hard else theme.MINT
        canvas.panel(box, theme.NAVY if is_lit else theme.PANEL, colour, 40, 4 if is_lit else 2)
        rack = numbers.number(route.rack_behind(self.view, door, *self._coming))
        face = Drawn(150, lambda canvas, at: art.draw_opponent(canvas, dealer.id, at.center, 150))
        token = Drawn(
            96, lambda canvas, at: art.draw_token(canvas, f"doors/{prize.id}", at.center, 96)
        )
        who: list[Block] = [
            Line(dealer.name, theme.TITLE.tinted(theme.CREAM)),
            Line(f"Rack {rack}", theme.LABEL.tinted(theme.ROSE if is_hard else theme.MINT)),
            Line("The harder table" if is_hard else "The easier table", theme.NOTE),
        ]
        what: list[Block] = [Line(prize.name, theme.TITLE), Paragraph(prize.text)]
        blocks: list[Block] = [
            Across([face, Stack(who)], (3, 5)),
            Paragraph(dealer.text),
            DIVIDER,
            Across([token, Stack(what)], (3, 8)),
        ]
        draw_centred(canvas, box.inflate(-3 * WIDE, -2 * WIDE), blocks, GAP)
        canvas.text(button.caption, box.move(-30, 28).topright, theme.STRONG.tinted(theme.MUTED))
