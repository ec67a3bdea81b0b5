"""The first scene."""

import math
from collections.abc import Callable, Iterator

from game.core import parse_cards
from game.store.seats import VIDEO_POKER
from game.ui import theme
from game.ui.art import shapes
from game.ui.canvas import Canvas
from game.ui.context import Context
from game.ui.layout import Box, at_most, centred, column, row
from game.ui.scene import Scene
from game.ui.scenes import routes
from game.ui.scenes.goodbye import close_window
from game.ui.sprites import CardSprite, Layer, Pose, Slot
from game.ui.widgets.button import Button, tile


class MenuScene(Scene):
    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self.controls.focus = "Blackjack"
        self._cards = Layer(CardSprite)

    def back(self) -> None:
        """Esc never quits by itself: it only points at the way out."""
        self.controls.focus = "Quit"

    def arrange(self) -> None:
        sign = self._halves()[0]
        width, reach = sign.width * 0.27, sign.width * 0.78
        pivot = sign.centerx, sign.top + sign.height * 0.66 + reach
        slots = {}
        for place, card in enumerate(parse_cards("Jc Qd Ks 6h As")):
            angle = (place - 2) * 12
            x = pivot[0] + reach * math.sin(math.radians(angle))
            y = pivot[1] - reach * math.cos(math.radians(angle))
            below = Pose(sign.centerx, y + 160, width)
            slots[place] = Slot(Pose(x, y, width, -angle), card, below, delay=0.05 + 0.07 * place)
        self._cards.arrange(slots, Pose(0, 0, 1))

    def warm_up(self) -> Iterator[object]:
        yield shapes.backdrop(self.ctx.canvas.surface.size, theme.FELT)
        yield from routes.load()
        yield from routes.chooser(self.ctx).warm_up()  # where most players go next

    def animate(self, seconds: float) -> bool:
        return self._cards.update(seconds)

    def buttons(self) -> list[Button]:
        ctx = self.ctx

        def opens(make: Callable[[Context], Scene]) -> Callable[[], None]:
            return lambda: ctx.scenes.push(make(ctx))

        entries = [
            (
                "Blackjack",
                "1",
                "Open House, Classic, Casino, or rules of your own.",
                opens(routes.chooser),
            ),
            (
                "Poker",
                "2",
                "Evaluate a hand, count the odds, play video poker.",
                opens(routes.poker),
            ),
            (
                "Arcade run",
                "3",
                "Twenty hands. Play them right and build a combo.",
                opens(routes.arcade),
            ),
            (
                "Practice",
                "4",
                "Learn from nothing, or drill what costs you most.",
                opens(routes.practice),
            ),
            ("Rules", "F1", "How to play, with pictures.", ctx.show_rules),
        ]
        extras = [
            ("History", "Y", opens(routes.history)),
            ("Settings", "O", opens(routes.settings)),
            ("Quit", "Q", close_window),
        ]
        badges = self._badges()
        room = at_most(self._halves()[1], 700, 92 * len(entries) + 68)
        *tiles, last = column(room, [80] * len(entries) + [56], 12)
        return [
            Button(
                label,
                box,
                press,
                key,
                tile,
                detail=detail,
                follows_pointer=True,
                badge=badges.get(label, ""),
            )
            for (label, key, detail, press), box in zip(entries, tiles, strict=True)
        ] + [
            Button(label, box, press, key)
            for (label, key, press), box in zip(extras, row(last, len(extras)), strict=True)
        ]

    def draw(self, canvas: Canvas) -> None:
        sign = self._halves()[0]
        size, top = sign.width * 0.2, sign.top + sign.height * 0.15
        canvas.text(
            "SOFT\N{NO-BREAK SPACE}17", (sign.centerx, top), theme.HEADLINE.sized(size), neon=True
        )
        motto = "Blackjack and poker, with the odds on the table"
        canvas.text(motto, (sign.centerx, top + size * 0.68), theme.LEAD.sized(size * 0.21))
        self._cards.draw(canvas)
        foot = canvas.box.bottom - 36
        chips = f"Chips {self.ctx.profile.bankroll}"
        canvas.text(chips, (48, foot), theme.LABEL.tinted(theme.GOLD), "left")
        small_print = "Play money only" + (
            "" if self.ctx.profile.database.saving else "  ·  Not saving"
        )
        canvas.text(small_print, (canvas.box.right - 48, foot), theme.NOTE, "right")

    def _badges(self) -> dict[str, str]:
        profile = self.ctx.profile
        shown = {
            "Practice": profile.is_new and "NEW? START HERE",
            "Blackjack": any(map(profile.is_open, profile.rules)) and "ROUND OPEN",
            "Poker": profile.is_open(VIDEO_POKER) and "HAND OPEN",
        }
        return {label: badge for label, badge in shown.items() if badge}

    def _halves(self) -> tuple[Box, Box]:
        """Where the sign goes, and where the entries go."""
        window = self.ctx.canvas.box
        x, y = window.centerx, window.centery - 14
        if window.height >= 1400:
            return centred(x, y - 300, 760, 700), centred(x, y + 370, 760, 560)
        return centred(x - 296, y, 580, 540), centred(x + 320, y, 510, 560)
