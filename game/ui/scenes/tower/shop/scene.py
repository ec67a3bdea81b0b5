"""The shop between tables."""

import math
from functools import partial

from game.core.tower.content.charms import CHARMS
from game.core.tower.content.climb import floor_name, next_table, target_at
from game.core.tower.engine import moves, shop
from game.core.tower.engine.table import MOST_INTEREST, SAVINGS_A_COIN
from game.core.tower.state import FLOORS, TABLES_A_FLOOR, Offer, View, Ware
from game.play.tower.hints import hint_for
from game.play.tower.record import TowerRecord, TowerSession
from game.ui import places
from game.ui.art import tower as art
from game.ui.context import Context, Screen
from game.ui.kit import theme
from game.ui.kit.blocks import Block, Ends, Line
from game.ui.kit.button import Button, line_up, small, small_button
from game.ui.kit.canvas import Canvas
from game.ui.kit.effects import Effects
from game.ui.kit.inputs import Click, Hover, Input, Intent, Press, Release
from game.ui.kit.layout import GAP, TIGHT, WIDE, Box, Point, at_most, centred, column, row
from game.ui.kit.motion import Rolling, update_all
from game.ui.kit.scene import Help
from game.ui.scenes.tower import charm_row, numbers
from game.ui.scenes.tower.charm_row import CharmRow
from game.ui.scenes.tower.deck import DeckScene, PickScene
from game.ui.scenes.tower.looks import draw_bubble, explained
from game.ui.scenes.tower.shop import wares
from game.ui.scenes.tower.table import sidebar
from game.ui.scenes.tower.table.layout import ROOM_WIDTH, RoomLayout
from game.ui.sounds import Sound

_STRIP = 78
"""Beneath the charms, for what is said of them."""


class ShopScene(Screen):
    help = Help("tower")
    upright_width = ROOM_WIDTH

    def __init__(self, ctx: Context, session: TowerSession) -> None:
        super().__init__(ctx)
        self.session, self._record = session, TowerRecord(ctx.profile)
        self.view = session.view
        self._hint = hint_for(self.view, self._record.hints_seen)
        self._chosen: int | None = None
        """The slot of the charm to sell or move."""
        self._pressed_at: Point | None = None
        self._dragged_to: Point | None = None
        self._has_dragged = False
        self._coins, self._charms, self._effects = Rolling(self.view.coins), CharmRow(), Effects()

    @property
    def _layout(self) -> RoomLayout:
        return RoomLayout(self.ctx.canvas.box, tallest=960)

    @property
    def music(self) -> str:
        return "shop"

    def enter(self) -> None:
        if shop.shop_of(self.view).change:
            self.ctx.scenes.go(PickScene(self.ctx, self.view, self._move))

    def animate(self, seconds: float) -> bool:
        dragged, self._has_dragged = self._has_dragged, False
        return update_all(seconds, self._coins, self._charms, self._effects) or dragged

    def handle(self, what: Input) -> None:
        if what == Press(Intent.BACK) and self._chosen is not None:
            self._chosen = None
            return
        self._follow_drag(what)
        super().handle(what)

    def buttons(self) -> list[Button]:
        view, layout = self.view, self._layout
        offers = [
            Button(
                f"offer {place + 1}",
                wares.name_of(offer),
                partial(self._buy, place),
                str(place + 1),
                box,
                partial(wares.draw_offer, view, offer, self._worth(offer)),
                disabled_reason=shop.why_not_buy(view, place),
                weighty=True,
            )
            for place, (offer, box) in enumerate(
                zip(shop.shop_of(view).offers, self._shelves(), strict=False)
            )
        ]
        left, right = row(at_most(layout.bar, 520, layout.bar.height), [2, 3], GAP)
        restock = Button("restock", "New stock", self._restock, "R", left, explained, weighty=True)
        restock.pad = Intent.PAD_LT
        restock.detail = f"{shop.restock_price(view)} coins"
        restock.disabled_reason = shop.why_not_restock(view)
        label = "Next table" if view.is_cleared else "Try again"
        onward = Button(
            "next", label, self._leave, Intent.MAIN, right, explained, True, weighty=True
        )
        onward.detail = f"target {numbers.number(target_at(view, *next_table(view)))}"
        for offer in offers:
            offer.home = not offer.disabled_reason
        charms = self._charms.buttons(layout.charms, view.charms, self._choose)
        if self._chosen is not None:
            charms[self._chosen].primary = True
        return [
            *offers,
            restock,
            onward,
            *charms,
            *self._charm_tools(),
            *sidebar.buttons(self, layout, self._show_deck),
        ]

    def _worth(self, offer: Offer) -> str:
        return wares.worth(self.view, offer) if self.ctx.settings.tower_odds else ""

    def _charm_tools(self) -> list[Button]:
        slot, held = self._chosen, self.view.charms
        if not held:
            return []
        tools = [small_button("choose", "Sell, or change their order", self._choose_next, "C")]
        if slot is not None:
            tools[0].label = "Next"
            resale, is_last = CHARMS[held[slot].charm].resale, slot + 1 == len(held)
            tools += [
                Button(
                    "left",
                    "Left",
                    partial(self._shift, slot - 1),
                    "A",
                    disabled_reason="" if slot else "It is first",
                ),
                Button(
                    "right",
                    "Right",
                    partial(self._shift, slot + 1),
                    "D",
                    disabled_reason="It is last" if is_last else "",
                ),
                Button("sell", f"Sell for {resale}", self._sell, "X", weighty=True),
            ]
        for tool in tools:
            tool.look = small
        strip = self._strip()
        return line_up(self.ctx.canvas, tools, (strip.right, strip.centery), "right")

    def _strip(self) -> Box:
        layout = self._layout
        return Box(layout.stage.left, layout.charms[0].bottom + TIGHT, layout.stage.width, _STRIP)

    def _shelves(self) -> list[Box]:
        top, bar = self._strip().bottom + GAP + 2, self._layout.bar
        upper, lower = column(
            Box(bar.left, top, bar.width, bar.top - top - WIDE + 2), [5, 3.2], WIDE - 2
        )
        top_shelf = row(upper, shop.CHARMS_IN_STOCK, WIDE - 4)
        offers = shop.shop_of(self.view).offers  # a saved shop may have lost a charm since
        charms = sum(offer.ware is Ware.CHARM for offer in offers)
        return top_shelf[:charms] + row(lower, shop.STUDIES_IN_STOCK + 1, WIDE - 4)

    # Moves

    def _move(self, move: str) -> View:
        self.session.move(move)
        self.view = self.session.view
        self._coins.roll_to(self.view.coins, 0.3)
        return self.view

    def _buy(self, place: int) -> None:
        offer, box = shop.shop_of(self.view).offers[place], self._shelves()[place]
        self._chosen = None
        if offer.ware is Ware.CHANGE:  # it is paid for at the first pick, so looking is free
            as_if_bought = View(moves.play(self.view, f"buy:{place + 1}")[0])
            self.ctx.scenes.go(PickScene(self.ctx, as_if_bought, partial(self._pick, place)))
            return
        self._move(f"buy:{place + 1}")
        self.ctx.audio.play(Sound.PURCHASE)
        if offer.ware is Ware.STUDY:
            self._effects.pop(
                f"{wares.name_of(offer)}: level up", box.midtop, theme.STRONG.tinted(theme.SKY)
            )
        elif offer.ware is Ware.CHARM and not self.ctx.settings.reduced_motion:
            slot = len(self.view.charms) - 1
            self._effects.pour(box.center, self._layout.charms[slot].center, 18)
            self._charms.jump(slot)

    def _pick(self, place: int, move: str) -> View:
        if not shop.shop_of(self.view).offers[place].is_sold:
            if move == "done":
                return self.view
            self._move(f"buy:{place + 1}")
            self.ctx.audio.play(Sound.PURCHASE)
        return self._move(move)

    def _restock(self) -> None:
        self._move("restock")
        self.ctx.audio.play(Sound.SHUFFLE)

    def _leave(self) -> None:
        if self._hint:
            self._record.saw_hint(self._hint.id)
        self.ctx.scenes.swap(places.TowerRun(self.session, tuple(self.session.move("next"))))

    def _show_deck(self) -> None:
        self.ctx.scenes.go(DeckScene(self.ctx, self.view))

    def _choose(self, slot: int) -> None:
        self._chosen = slot

    def _choose_next(self) -> None:
        slot = 0 if self._chosen is None else self._chosen + 1
        self._chosen = slot if slot < len(self.view.charms) else None

    def _shift(self, to: int) -> None:
        if self._chosen is not None and to != self._chosen:
            self._move(f"move:{self._chosen + 1}:{to + 1}")
            self._chosen = to
            self._charms.jump(to)
            self.ctx.audio.play(Sound.CHARM)

    def _sell(self) -> None:
        assert self._chosen is not None
        self._move(f"sell:{self._chosen + 1}")
        self._chosen = None
        self.ctx.audio.play(Sound.SELL)

    def _follow_drag(self, what: Input) -> None:
        boxes = self._layout.charms[: len(self.view.charms)]
        if isinstance(what, Click):
            self._pressed_at = what.at if any(box.collidepoint(what.at) for box in boxes) else None
        elif isinstance(what, Hover) and self._pressed_at and self._chosen is not None:
            if self._dragged_to or math.dist(what.at, self._pressed_at) > GAP:
                self._dragged_to, self._has_dragged = what.at, True
        elif isinstance(what, Release):
            if self._dragged_to and boxes:
                self._shift(
                    min(range(len(boxes)), key=lambda n: abs(boxes[n].centerx - what.at[0]))
                )
            self._pressed_at = self._dragged_to = None

    # Drawing

    def draw_backdrop(self, canvas: Canvas) -> None:
        art.draw_room(canvas, art.SHOP)

    def draw(self, canvas: Canvas) -> None:
        view, layout, strip = self.view, self._layout, self._strip()
        left = layout.charms[-1].right + WIDE
        sign, purse = row(
            Box(left, layout.stage.top, strip.right - left, layout.charms[0].h), [5, 2]
        )
        Line("The Pawn Shop", theme.FIGURE.tinted(theme.MINT), "center", neon=True).draw(
            canvas, sign
        )
        figure = Line(f"{self._coins.shown:,}", theme.HEADLINE, "right").draw(
            canvas, purse.inflate(-48, 0).move(24, 0)
        )
        art.draw_icon(canvas, "coin", (figure.left - 26, figure.centery), 40)
        room = strip.move_to(width=strip.width * 0.48)
        asked = self.controls.asked_about(self.buttons())
        slots = [n for n, box in enumerate(layout.charms) if asked and asked.box == box]
        if (slot := slots[0] if slots else self._chosen) is not None:
            sheet = charm_row.about(view.charms[slot])
            sheet.draw(canvas, sheet.centred(canvas, room))
        elif self._hint:
            draw_bubble(canvas, room.inflate(0, -WIDE), self._hint.text)
        else:
            saving = (
                f"Interest: 1 coin on every {SAVINGS_A_COIN} saved, up to {MOST_INTEREST} a table."
            )
            Line(saving, theme.SMALL).draw(canvas, room)
        self._draw_sidebar(canvas, layout)

    def draw_over(self, canvas: Canvas) -> None:
        dragged = (
            (self._chosen, self._dragged_to)
            if self._chosen is not None and self._dragged_to
            else None
        )
        self._charms.draw(canvas, self._layout.charms, self.view.charms, dragged=dragged)
        self._effects.draw(canvas)

    def _draw_sidebar(self, canvas: Canvas, layout: RoomLayout) -> None:
        view = self.view
        floor, table = next_table(view)
        target = Line(numbers.number(target_at(view, floor, table), 9), theme.TITLE)
        top: list[Block] = [
            Line("The Tower", theme.TITLE, "center"),
            Line(f"Seeded shuffles: {view.seed}  ·  stake {view.stake}", theme.FINE, "center"),
            sidebar.boss(view.boss_of(floor), is_here=table == TABLES_A_FLOOR),
        ]
        middle = [
            Ends(Line("NEXT TARGET", theme.CAPTION), target),
            sidebar.lives_and_coins(view.lives, self._coins.shown),
        ]
        sidebar.draw(canvas, layout, top, middle, partial(_draw_floors, floor, table))


def _draw_floors(floor: int, table: int, canvas: Canvas, box: Box) -> None:
    """Six floors up to this one or the sixth, with a light for each table."""
    highest = max(FLOORS, floor)
    for below, storey in enumerate(column(box, FLOORS, 4)):
        number = highest - below
        storey = storey.inflate(-GAP * (FLOORS - 1 - below), 0)
        colours, is_here = art.palette(number), number == floor
        fill = colours.centre if number <= floor else theme.PANEL
        edge = theme.GOLD if is_here else theme.EDGE
        canvas.panel(storey, fill, edge, TIGHT + 2, 1.4 + 1.4 * is_here)
        style = theme.TERM.tinted(theme.CREAM if number <= floor else theme.MUTED)
        canvas.text(f"{number}  {floor_name(number)}", storey.move(0, -9).center, style)
        lights = row(centred(storey.centerx, storey.centery + 12, 84, 11), TABLES_A_FLOOR, TIGHT)
        for which, light in enumerate(lights, 1):
            place, now = (number, which), (floor, table)
            lamp = theme.GOLD if place < now else theme.CREAM if place == now else theme.INK
            canvas.panel(light, lamp, theme.PINK if which == TABLES_A_FLOOR else theme.EDGE, 3)
