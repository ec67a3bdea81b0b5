"""The choice before a table: two lifts, each with its dealer and its prize."""

from functools import partial

from game.core.tower.content.opponents import OPPONENTS
from game.core.tower.content.prizes import PRIZES
from game.core.tower.effects.tally import compact
from game.core.tower.engine import route
from game.core.tower.state import Door
from game.play.tower.session import TowerSession
from game.ui import places
from game.ui.art import tower as art
from game.ui.art.puppet import Mood, Puppet
from game.ui.art.stage import draw_stage
from game.ui.context import Context, Screen
from game.ui.kit import theme
from game.ui.kit.blocks import DIVIDER, Across, Block, Drawn, Ends, Line, Paragraph, Stack
from game.ui.kit.button import Button, ButtonState
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import GAP, TIGHT, TOP_BAR, WIDE, Box, at_most, column, row
from game.ui.kit.motion import Tween, ease_out, update_all
from game.ui.kit.scene import Help
from game.ui.scenes.tower import holdings
from game.ui.scenes.tower.layout import ROOM_WIDTH, RoomLayout
from game.ui.sounds import Sound

_LIFT = 220
_BRASS = (150, 104, 30)


class DoorsScene(Screen):
    help = Help("tower-run")
    music = "shop"
    upright_width = ROOM_WIDTH

    def __init__(self, ctx: Context, session: TowerSession) -> None:
        super().__init__(ctx)
        self.session, self.view = session, session.view
        self._holdings, self._coming = holdings.Holdings(self.view), route.next_table(self.view)
        self._dealers = [Puppet(door.dealer) for door in self.view.doors]
        self._opening = Tween()
        self._opening.start(0.7 * (not ctx.settings.reduced_motion))
        ctx.audio.play(Sound.LIFT)

    def animate(self, seconds: float) -> bool:
        asked = self.controls.asked_about(self.buttons())
        for number, dealer in enumerate(self._dealers, 1):
            dealer.mood = Mood.PLEASED if asked and asked.id == f"door {number}" else Mood.IDLE
        return update_all(seconds, self._holdings, self._opening, *self._dealers)

    def idle(self, seconds: float) -> bool:
        return sum(dealer.idle(seconds) for dealer in self._dealers) > 0

    def buttons(self) -> list[Button]:
        layout = RoomLayout(self.ctx.canvas.box)
        room = at_most(layout.shelves, 1000, layout.shelves.height)
        boxes = row(at_most(room, room.width, 500), 2, 40)
        doors = [
            Button(
                f"door {n}",
                "",
                partial(self._enter, n),
                str(n),
                box,
                partial(self._look, door, self._dealers[n - 1]),
                weighty=True,
            )
            for n, (door, box) in enumerate(zip(self.view.doors, boxes, strict=True), start=1)
        ]
        charms = self._holdings.charm_buttons(layout, self.view, self._holdings.jump)
        return [
            *doors,
            *charms,
            *holdings.top_buttons(self, self.view),
            *holdings.terms(layout, self.view),
        ]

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

    def _look(
        self, door: Door, puppet: Puppet, canvas: Canvas, button: Button, state: ButtonState
    ) -> None:
        dealer, prize = OPPONENTS[door.dealer], PRIZES[door.prize]
        is_lit, is_hard = state.hovered or state.focused, prize.rack_percent > 100
        box, colour = button.box, theme.ROSE if is_hard else theme.MINT
        canvas.panel(
            box, theme.NAVY if is_lit else theme.PANEL, theme.GOLD, WIDE, 5 if is_lit else 2
        )
        inside = box.inflate(-2 * WIDE, -2 * GAP)
        lift, words = column(inside, (_LIFT, inside.height - _LIFT), GAP)
        self._draw_lift(canvas, lift, puppet)
        rack = compact(route.rack_behind(self.view, door, *self._coming))
        token = Drawn(
            64, lambda canvas, at: art.draw_token(canvas, f"doors/{prize.id}", at.center, 64)
        )
        what: list[Block] = [
            Line(prize.name, theme.LABEL.tinted(theme.GOLD)),
            Paragraph(prize.text, theme.SMALL),
        ]
        blocks: list[Block] = [
            Ends(
                Line(dealer.name, theme.TITLE.tinted(theme.CREAM)),
                Line(f"Rack {rack}", theme.LABEL.tinted(colour)),
            ),
            Paragraph(dealer.text, theme.SMALL),
            DIVIDER,
            Across([token, Stack(what)], (1, 5)),
        ]
        Stack(blocks, TIGHT).draw(canvas, words)
        at, style = lift.move(GAP, 2 * GAP).topleft, theme.CAPTION.tinted(theme.INK)
        canvas.pill("HARDER" if is_hard else "EASIER", at, style, colour, align="left")
        canvas.pill(button.caption, lift.move(-30, 2 * GAP).topright, theme.CAPTION, theme.INK)

    def _draw_lift(self, canvas: Canvas, box: Box, dealer: Puppet) -> None:
        """Its brass doors slide open on him."""
        canvas.fill(box, canvas.dimmed(art.palette(self._coming[0]).centre))
        dealer.box = Box(0, 0, box.height, box.height).move_to(midtop=box.move(0, TIGHT).midtop)
        with canvas.clipped(canvas.rect(box)):
            dealer.draw_body(canvas, box.bottom)
            dealer.draw_arms(canvas)
        leaf = box.move_to(
            width=box.width / 2 - (box.width / 2 - 40) * ease_out(self._opening.progress)
        )
        for each in (leaf, leaf.move_to(right=box.right)):
            canvas.fill(each, _BRASS)
            for x in range(10, int(each.width) - 4, 20):
                canvas.fill(Box(each.left + x, box.top + GAP, 2, box.height - 2 * GAP), theme.GOLD)
