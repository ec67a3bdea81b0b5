"""The first scene."""

import math
from functools import partial

from game.core import parse_cards
from game.play.tower.record import TowerRecord
from game.store.records import VIDEO_POKER, RunResult
from game.ui.art.cards import CardSprite
from game.ui.context import Context, Screen
from game.ui.kit import theme
from game.ui.kit.button import Button, tile_button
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
    Place.TOWER: ("The Tower", "3", "Cheat at cards, against dealers who cheat back."),
    Place.PRACTICE: ("Practice", "4", "Learn from nothing, drill, or count cards."),
    Help(): ("Rules", Intent.HELP, "How to play, with pictures."),
}
_TILE, _LAST_ROW = 80, 56
"""Their heights. The tiles shrink if there are many."""


class MenuScene(Screen):
    upright_width = NARROW_DESIGN
    music = "lounge"

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self.controls.focus = Place.LESSON
        self._cards = Layer(CardSprite)

    def enter(self) -> None:
        record = TowerRecord(self.ctx.profile)
        self._run, self._news = record.current, _tower_news(record)
        self._entries = dict(_ENTRIES)
        if not self.ctx.profile.is_new or self._news:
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

    def animate(self, seconds: float) -> bool:
        return self._cards.update(seconds)

    def buttons(self) -> list[Button]:
        go, badges, entries = self.ctx.scenes.go, self._badges(), self._entries.items()
        news: dict[object, str] = {Place.TOWER: self._news}
        room = at_most(self._halves()[1], 700, len(entries) * (_TILE + GAP) + _LAST_ROW)
        tile = (room.height - _LAST_ROW) / len(entries) - GAP
        *tiles, last = column(room, [tile] * len(entries) + [_LAST_ROW], GAP)
        history, settings, way_out = row(last, 3)
        buttons = []
        for (place, (label, key, detail)), box in zip(entries, tiles, strict=True):
            id, detail = place if isinstance(place, Place) else "rules", news.get(place) or detail
            buttons.append(tile_button(id, label, detail, partial(go, place), key, box))
            buttons[-1].badge = badges.get(place, "")
        return [
            *buttons,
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
        profile, floor = self.ctx.profile, self._run and self._run.floor
        return {
            Place.LESSON: "NEW? START HERE",
            Place.CHOOSER: "ROUND OPEN" if any(map(profile.is_open, profile.rules)) else "",
            Place.TOWER: f"CONTINUE: FLOOR {floor}" if floor else "",
            Place.POKER: "HAND OPEN" if profile.is_open(VIDEO_POKER) else "",
        }

    def _halves(self) -> tuple[Box, Box]:
        """Where the sign goes, and where the entries go."""
        window = self.ctx.canvas.box
        x, y = window.centerx, window.centery - 14
        if self.ctx.canvas.is_tall:
            return centred(x, y - 330, 580, 540), centred(x, y + 276, 700, 610)
        return centred(x - 296, y, 580, 540), centred(x + 320, y, 510, 610)


def _tower_news(tower: TowerRecord) -> str:
    """Empty until there has been a run, so that a newcomer reads what the Tower is."""

    def reach(runs: list[RunResult], otherwise: str) -> str:
        return otherwise if not runs else "won" if runs[0].won else f"floor {runs[0].floor}"

    daily = reach([run for run in tower.results if run.daily == tower.today], "not played")
    best = reach(tower.best(1), "none")
    return f"Today's daily: {daily}  ·  Best run: {best}" if tower.results else ""
