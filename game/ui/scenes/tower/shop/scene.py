"""The shop between tables, and the rooms behind doors, which offer a choice of two gifts."""

import math
from functools import partial

from game.core.tower.content.opponents import BOSSES
from game.core.tower.content.prizes import PRIZES
from game.core.tower.content.ware import WareKind
from game.core.tower.content.wares import WARES
from game.core.tower.engine import moves, route, shop
from game.core.tower.state import View
from game.play.tower.hints import hint_for
from game.play.tower.record import TowerRecord
from game.play.tower.session import TowerSession
from game.ui import places
from game.ui.art import tower as art
from game.ui.art.puppet import Mood
from game.ui.art.stage import draw_stage
from game.ui.context import Context, Screen
from game.ui.kit import theme
from game.ui.kit.blocks import Line, Sheet
from game.ui.kit.button import Button, line_up
from game.ui.kit.canvas import Canvas
from game.ui.kit.effects import Effects
from game.ui.kit.inputs import Input, Intent, Press, device
from game.ui.kit.layout import GAP, Box, at_most, column, grid
from game.ui.kit.motion import update_all
from game.ui.kit.scene import Help
from game.ui.person import Person
from game.ui.scenes.tower import holdings
from game.ui.scenes.tower.deck import PickScene
from game.ui.scenes.tower.layout import ROOM_WIDTH, ShopLayout
from game.ui.scenes.tower.looks import explained
from game.ui.scenes.tower.shop import wares
from game.ui.scenes.tower.shop.charm_tools import CharmTools
from game.ui.sounds import Sound

_WIDEST_OFFER, _TALLEST_OFFER = 290, 300


class ShopScene(Screen):
    help = Help("tower-run")
    music = "shop"
    upright_width = ROOM_WIDTH

    def __init__(self, ctx: Context, session: TowerSession) -> None:
        super().__init__(ctx)
        self.session, self._record = session, TowerRecord(ctx.profile)
        self.view = session.view
        self._hint = hint_for(self.view, self._record.hints_seen)
        self._tools = CharmTools(self._shift, self._sell)
        self._has_dragged = False
        self._holdings, self._effects = holdings.Holdings(self.view), Effects()
        self._keeper = Person(ctx, "keeper")
        self._keeper.react("room" if shop.shop_of(self.view).room else "welcome")

    @property
    def _layout(self) -> ShopLayout:
        return ShopLayout(self.ctx.canvas.box)

    def enter(self) -> None:
        if shop.shop_of(self.view).change:
            self.ctx.scenes.go(PickScene(self.ctx, self.view, self._move))

    def animate(self, seconds: float) -> bool:
        dragged, self._has_dragged = self._has_dragged, False
        return update_all(seconds, self._holdings, self._effects, self._keeper) or dragged

    def idle(self, seconds: float) -> bool:
        return self._keeper.idle(seconds)

    def arrange(self) -> None:
        self._keeper.box = self._layout.portrait

    def handle(self, what: Input) -> None:
        if what == Press(Intent.BACK) and self._tools.chosen is not None:
            self._tools.chosen = None
            return
        self._has_dragged |= self._tools.follow(what, self._layout.charms[: len(self.view.charms)])
        if not self._is_a_first_look(what):
            super().handle(what)
        place = self._offer_asked_about()
        self._keeper.looks_at = None if place is None else self._shelves()[place].center
        self._keeper.points_at = self._keeper.looks_at

    def buttons(self) -> list[Button]:
        view, layout, stock = self.view, self._layout, shop.shop_of(self.view)
        offers = [
            Button(
                f"offer {place + 1}",
                WARES[offer.ware].name,
                partial(self._buy, place),
                str(place + 1),
                box,
                partial(wares.draw_offer, view, offer, self._is_in_full),
                disabled_reason=moves.why_not(view, f"buy:{place + 1}"),
                weighty=self.controls.focus != f"offer {place + 1}" or device.is_pad,
                needs_a_pause=True,
            )
            for place, (offer, box) in enumerate(zip(stock.offers, self._shelves(), strict=False))
        ]
        for offer in offers:
            offer.home = not offer.disabled_reason
        upper, lower = column(layout.buttons, 2, GAP)
        restock = Button("restock", "New stock", self._restock, "R", upper, explained, weighty=True)
        restock.pad, restock.detail = Intent.PAD_LT, f"{shop.restock_price(view)} coins"
        restock.disabled_reason = shop.why_not_restock(view)
        onward = Button(
            "next", "Move on", self._leave, Intent.MAIN, lower, explained, True, weighty=True
        )
        onward.needs_a_pause = True
        if stock.room and any(
            self._is_pure_gain(n) for n, offer in enumerate(offers) if offer.home
        ):
            onward.disabled_reason = "Take one first: it is free"
        charms = self._holdings.charm_buttons(layout, view, self._tools.choose)
        if self._tools.chosen is not None:
            charms[self._tools.chosen].primary = True
        ways = [onward] if stock.room else [restock, onward]
        tools = line_up(self.ctx.canvas, self._tools.buttons(view), layout.tools.midleft, "left")
        others = *tools, *holdings.top_buttons(self, view), *holdings.terms(layout, view)
        return [*offers, *ways, *charms, *others]

    @property
    def _is_in_full(self) -> bool:
        """Whether every offer is spelt out, and not only the one that is pointed at."""
        return self.ctx.settings.details or bool(shop.shop_of(self.view).room)

    def _is_a_first_look(self, what: Input) -> bool:
        """An offer's key shows what it does, and only then buys it."""
        if self._is_in_full or not isinstance(what, Press):
            return False
        buttons = self.buttons()
        offer = next((b for b in buttons if b.key == what.shortcut and "offer" in b.id), None)
        if not offer or offer is self.controls.asked_about(buttons):
            return False
        self.controls.focus, self.controls.pointer, self._tools.chosen = offer.id, (-1, -1), None
        return True

    def _offer_asked_about(self) -> int | None:
        asked = self.controls.asked_about(self.buttons())
        kind, _, number = asked.id.partition(" ") if asked else ("", "", "")
        is_for_sale = (
            kind == "offer" and not shop.shop_of(self.view).offers[int(number) - 1].is_sold
        )
        return int(number) - 1 if is_for_sale else None

    def _is_pure_gain(self, place: int) -> bool:
        """Whether nobody could want to pass this gift by."""
        before, after = self.view, moves.play(self.view, f"buy:{place + 1}")[0]
        is_free = after.nerve >= before.nerve and after.coins >= before.coins
        rest = after._replace(nerve=before.nerve, coins=before.coins, levels=before.levels)
        return (
            is_free and not shop.shop_of(after).change and rest._replace(shop=before.shop) == before
        )

    def _shelves(self) -> list[Box]:
        layout, count = self._layout, len(shop.shop_of(self.view).offers)
        rows = 2 if layout.is_upright and count > 3 else 1
        columns = math.ceil(count / rows)
        return grid(
            at_most(layout.shelves, columns * _WIDEST_OFFER, rows * _TALLEST_OFFER),
            columns,
            rows,
            GAP,
        )

    # Moves

    def _move(self, move: str) -> View:
        self.session.move(move)
        self.view = self.session.view
        self._holdings.follow(self.view)
        return self.view

    def _buy(self, place: int) -> None:
        ware, box = WARES[shop.shop_of(self.view).offers[place].ware], self._shelves()[place]
        self._tools.chosen = None
        as_if_bought = View(moves.play(self.view, f"buy:{place + 1}")[0])
        if shop.shop_of(as_if_bought).change:  # it is paid for at the first pick: looking is free
            self.ctx.scenes.go(PickScene(self.ctx, as_if_bought, partial(self._pick, place)))
            return
        self._move(f"buy:{place + 1}")
        self.ctx.audio.play(Sound.PURCHASE)
        self._keeper.react("" if shop.shop_of(self.view).room else "bought", Mood.PLEASED)
        if ware.kind is WareKind.CHARM and not self.ctx.settings.reduced_motion:
            slot = len(self.view.charms) - 1
            self._effects.pour(box.center, self._layout.charms[slot].center, 18)
            self._holdings.jump(slot)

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
        self._keeper.react("restock")
        self._keeper.deal()

    def _leave(self) -> None:
        if self._hint:
            self._record.saw_hint(self._hint.id)
        self.ctx.scenes.swap(places.TowerRun(self.session, tuple(self.session.move("next"))))

    def _shift(self, slot: int, to: int) -> None:
        self._move(f"move:{slot + 1}:{to + 1}")
        self._holdings.jump(to)
        self.ctx.audio.play(Sound.CHARM)

    def _sell(self, slot: int) -> None:
        self._move(f"sell:{slot + 1}")
        self._tools.chosen = None
        self.ctx.audio.play(Sound.SELL)
        self._keeper.react("sold", Mood.WORRIED)

    # Drawing

    def draw_backdrop(self, canvas: Canvas) -> None:
        is_bar = shop.shop_of(self.view).room == "bar"
        draw_stage(canvas, art.BAR if is_bar else art.SHOP, self._layout.edge)
        self._keeper.draw_body(canvas, self._layout.edge + 2)
        self._keeper.draw_arms(canvas)

    def draw(self, canvas: Canvas) -> None:
        layout, stock, place = self._layout, shop.shop_of(self.view), self._offer_asked_about()
        details = self.ctx.settings.details
        holdings.draw_place(canvas, *route.next_table(self.view), details)
        if place is not None and not stock.room and self._tools.chosen is None:
            label, room = (
                wares.label(self.view, stock.offers[place]),
                layout.label_for(self._shelves()[place]),
            )
            label.draw(canvas, label.hung(canvas, room).move_to(bottom=room.bottom))
        else:
            title = PRIZES[stock.room].name if stock.room else "The pawn shop"
            Line(title, theme.HEADLINE, "center", neon=True).draw(canvas, layout.sign)
            self._keeper.draw_speech(canvas, layout.speech)
        if note := self._note(is_browsing=place is not None and not device.is_pad):
            note.hang(canvas, layout.note)
        if details:
            canvas.text(
                holdings.interest(self.view), layout.buttons.move(0, -2 * GAP).midtop, theme.SMALL
            )

    def draw_over(self, canvas: Canvas) -> None:
        self._holdings.draw(canvas, self._layout, self.view, dragged=self._tools.dragged)
        self._effects.draw(canvas)

    def _note(self, is_browsing: bool) -> Sheet | None:
        view, asked = self.view, self.controls.asked_about(self.buttons())
        at = asked.box.center if asked else self.controls.pointer
        if sheet := holdings.about_what_is_at(at, self._layout, view):
            return sheet
        if self._tools.chosen is not None:
            return holdings.about_charm(view.charms[self._tools.chosen])
        if (is_browsing or shop.shop_of(view).room) and not self.ctx.settings.details:
            return None
        if self._hint and not (self._is_in_full or device.is_pad):
            return holdings.note("Spend your coins", self._hint.text, theme.MINT)
        boss = BOSSES[view.boss_of(route.next_table(view)[0])]
        return holdings.note(f"Next boss: {boss.name}", boss.rule_text, theme.EDGE)
