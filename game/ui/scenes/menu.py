"""The first scene."""

import math
from collections.abc import Callable, Iterator
from functools import partial

from game.core import parse_cards
from game.store.seats import VIDEO_POKER
from game.store.tower import TowerSummary
from game.ui.art.pieces import CardSprite
from game.ui.context import Context, Screen
from game.ui.kit import theme
from game.ui.kit.button import Button, tile
from game.ui.kit.canvas import Canvas
from game.ui.kit.display import close_window
from game.ui.kit.inputs import Intent, Shortcut
from game.ui.kit.layout import GAP, NARROW_DESIGN, Box, at_most, centred, column, row
from game.ui.kit.scene import Help
from game.ui.kit.sprites import Layer, Pose, Slot
from game.ui.places import Place

_ENTRIES: dict[object, tuple[str, Shortcut, str]] = {
    Place.LESSON: ("First game", "L", "Learn blackjack in five minutes, by playing it."),
    Place.CHOOSER: ("Blackjack", "1", "Play against the dealer, with a coach to help."),
    Place.POKER: ("Poker", "2", "Evaluate a hand, count the odds, play video poker."),
    Place.TOWER: ("The Tower", "3", "Climb six floors, playing blackjack and poker at once."),
    Place.PRACTICE: ("Practice", "4", "Learn from nothing, drill, or count cards."),
    Help(): ("Rules", Intent.HELP, "How to play, with pictures."),
}


class MenuScene(Screen):
    upright_width = NARROW_DESIGN
    music = "lounge"

    def __init__(self, ctx: Context, get_ready: Callable[[], Iterator[object]]) -> None:
        super().__init__(ctx)
        self.controls.focus = Place.LESSON
        self._get_ready = get_ready
        self._cards = Layer(CardSprite)

    def enter(self) -> None:
        self._tower = self.ctx.profile.tower_summary()
        self._entries = dict(_ENTRIES)
        if not self.ctx.profile.is_new or _tower_news(self._tower):
            del self._entries[Place.LESSON]  # it is still in Practice
            if self.controls.focus == Place.LESSON:
                self.controls.focus = Place.CHOOSER

    def back(self) -> None:
        """Esc never quits by itself: it only points at the way out."""
        self.controls.focus = "quit"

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
        return self._get_ready()

    def animate(self, seconds: float) -> bool:
        return self._cards.update(seconds)

    def buttons(self) -> list[Button]:
        go, badges, entries = self.ctx.scenes.go, self._badges(), self._entries.items()
        news: dict[object, str] = {Place.TOWER: _tower_news(self._tower)}
        room = at_most(self._halves()[1], 700, 92 * len(self._entries) + 68)
        *tiles, last = column(room, [80] * len(self._entries) + [56], GAP)
        history, settings, way_out = row(last, 3)
        return [
            *(
                Button(
                    place if isinstance(place, Place) else "rules",
                    label,
                    partial(go, place),
                    key,
                    box,
                    tile,
                    detail=news.get(place) or detail,
                    badge=badges.get(place, ""),
                    follows_pointer=True,
                )
                for (place, (label, key, detail)), box in zip(entries, tiles, strict=True)
            ),
            Button(Place.HISTORY, "History", partial(go, Place.HISTORY), "Y", history),
            Button(Place.SETTINGS, "Settings", partial(go, Place.SETTINGS), "O", settings),
            Button("quit", "Quit", close_window, "Q", way_out, weighty=True),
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
        canvas.text("Play money only", (canvas.box.right - 48, foot), theme.NOTE, "right")

    def _badges(self) -> dict[object, str]:
        profile, floor = self.ctx.profile, self._tower.current_floor
        return {
            Place.LESSON: "NEW? START HERE",
            Place.CHOOSER: "ROUND OPEN" * any(map(profile.is_open, profile.rules)),
            Place.TOWER: f"CONTINUE: FLOOR {floor}" if floor else "",
            Place.POKER: "HAND OPEN" * profile.is_open(VIDEO_POKER),
        }

    def _halves(self) -> tuple[Box, Box]:
        """Where the sign goes, and where the entries go."""
        window = self.ctx.canvas.box
        x, y = window.centerx, window.centery - 14
        if self.ctx.canvas.is_tall:
            return centred(x, y - 330, 580, 540), centred(x, y + 276, 700, 610)
        return centred(x - 296, y, 580, 540), centred(x + 320, y, 510, 610)


def _tower_news(tower: TowerSummary) -> str:
    """Empty until there has been a run, so that a newcomer reads what the Tower is."""
    if not (tower.current_floor or tower.best_floor):
        return ""

    def reach(floor: int | None, is_won: bool, otherwise: str) -> str:
        return "won" if is_won else f"floor {floor}" if floor else otherwise

    daily = reach(tower.daily_floor, tower.daily_won, "not played")
    return f"Today's daily: {daily}  ·  Best run: {reach(tower.best_floor, tower.best_won, 'none')}"
