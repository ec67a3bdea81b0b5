"""Drunk mode: with each sip the buttons dart and the table sways more. The cards stay sober."""

from dataclasses import dataclass
from functools import partial
from typing import Any

from pygame import Surface, Vector2

from game.store.settings import Settings
from game.ui.art.puppet import Mood
from game.ui.kit import theme
from game.ui.kit.button import Button, ButtonState
from game.ui.kit.cache import cached
from game.ui.kit.canvas import Canvas
from game.ui.kit.effects import sway
from game.ui.kit.layout import GAP, Box, centred, grid
from game.ui.kit.motion import ease_out
from game.ui.kit.shapes import Size, svg_file
from game.ui.sounds import Sound
from game.ui.table import bar
from game.ui.table.live import LiveTable
from game.ui.table.panel import Panel
from game.ui.table.reactions import is_a_tie

_SIZE = (150, 56)
_STRENGTHS = (0, 0.45, 1, 1.7)
"""By sips."""
_SLURRED = {
    "hit": "Hit meee",
    "stand": "Shtand",
    "double": "Dubbble",
    "split": "Shplit",
    "surrender": "I give up",
    "insure": "Inshure",
    "decline": "Nooope",
    "deal": "Deeeal",
}
_FIRST_SIP = "Buttons wandering? That is the drink. Coffee cures it."
_REMARKS = {
    None: (
        "Both of me are ready when you are.",
        "Please stop calling the queen of hearts your wife.",
        "That is a chip. The biscuits are at the bar.",
        "The table is not moving. We have had it checked.",
        "No, I cannot be your best friend. I am working.",
        "You have been waving at the coat stand for a while.",
    ),
    1: (
        "You won. No, the other hand. Yes, that one is yours too.",
        "A win! Kindly climb down from the table.",
        "Years of training, and I lose to this.",
        "You may not tip me in olives.",
    ),
    0: (
        "A tie. No, you cannot have mine.",
        "Nobody won. You can stop the speech.",
    ),
    -1: (
        "No, the cards were not like that when you got here.",
        "Seeing double does not count as splitting.",
        "It is not best of nineteen.",
        "I have called you a taxi. It also wants its chips back.",
    ),
}


@dataclass
class _Dart:
    start: Vector2
    goal: Vector2
    dash: float
    rest: float
    age: float = 0

    @property
    def box(self) -> Box:
        at = self.start.lerp(self.goal, ease_out(min(1.0, self.age / self.dash)))
        return centred(at.x, at.y, *_SIZE)


class Drunk(Panel[Any]):
    """Buttons dash between the cells of a grid and never share one, so none rests on another."""

    def __init__(self, live: LiveTable[Any]) -> None:
        super().__init__(live)
        self._random = self.ctx.supply.stream("drunk")
        self._darts: dict[str, _Dart] = {}
        self._window = self.ctx.canvas.box
        self._clock = 0.0
        self._next_hiccup = 2.5
        self._remarked_on: int | None = None

    def _drinks(self) -> list[Button]:
        sips, (glass, cup) = (
            self.ctx.settings.sips * self.session.drunk,
            self.live.playback.layout.drinks,
        )
        look = partial(_draw_drink, f"cocktail-{sips}")
        cocktail = Button("drunk", "", self._sip, "K", glass, look, about="Drunk mode: take a sip")
        coffee = Button("coffee", "", self._sober_up, "J", cup, partial(_draw_drink, "coffee"))
        cocktail.disabled_reason = "It is empty. Try the coffee" * (sips + 1 == len(_STRENGTHS))
        coffee.about, coffee.badge = "Coffee sobers you up", "SOBER UP" if sips else ""
        return [cocktail, coffee]

    def _sip(self) -> None:
        self.ctx.settings.sips = self.ctx.settings.sips * self.session.drunk + 1
        self.session.drunk = True
        self.ctx.audio.play(Sound.HICCUP)
        self.live.playback.dealer.say_one_of(
            _REMARKS[None] if self.ctx.settings.sips > 1 else [_FIRST_SIP]
        )

    def _sober_up(self) -> None:
        self.session.drunk, self.ctx.settings.sips = False, Settings.sips
        self.live.playback.dealer.hush(Mood.PLEASED)

    def dress(self, buttons: list[Button]) -> None:
        """Put them where they have got to. They move only in `update`."""
        buttons += self._drinks()
        if self._window != self.ctx.canvas.box or not self.session.drunk:
            self._window, self._darts = self.ctx.canvas.box, {}
        if not self.session.drunk:
            return
        loose = {b.id: b for b in buttons if b.id in _SLURRED}
        self._darts = {name: dart for name, dart in self._darts.items() if name in loose}
        for name, button in loose.items():
            if name not in self._darts:
                self._darts[name] = self._dash_from(Vector2(button.box.center))
            button.label, button.box = _SLURRED[name], self._darts[name].box
        buttons.sort(key=lambda button: button.id in loose)  # so that they pass in front

    def update(self, seconds: float) -> bool:
        if not self.session.drunk:
            return False
        self._clock += seconds
        view = self.live.view
        if (result := None if view.net is None else view.result) != self._remarked_on:
            self._remarked_on = result
            if result or (result == 0 and is_a_tie(view)):
                self.live.playback.dealer.say_one_of(_REMARKS[result])
        for name, dart in self._darts.items():
            dart.age += seconds
            if dart.age > dart.dash + dart.rest:
                self._darts[name] = self._dash_from(dart.goal)
        if self._clock > self._next_hiccup:
            self._next_hiccup = self._clock + self._random.uniform(4, 9)
            self.ctx.audio.play(Sound.HICCUP)
            at = self._random.uniform(120, self._window.right - 120), self._window.bottom - 120
            self.live.playback.effects.pop("Hic!", at, theme.LABEL.tinted(theme.ROSE))
        return True

    def draw_over(self, canvas: Canvas) -> None:
        if self.session.drunk and self.ctx.settings.may_shake:
            sway(canvas, bar.above(canvas.box), self._clock, _STRENGTHS[self.ctx.settings.sips])

    def _dash_from(self, start: Vector2) -> _Dart:
        room = bar.above(self._window).inflate(-16, -20)
        cells = grid(
            room, int(room.width // (_SIZE[0] + 4)), int(room.height // (_SIZE[1] + 12)), 0
        )
        taken = [dart.goal for dart in self._darts.values()]
        free = [cell for cell in cells if Vector2(cell.center) not in taken]
        occupied = self.live.playback.occupied()
        clear = [cell for cell in free if cell.collidelist(occupied) < 0]
        goal = Vector2(self._random.choice(clear or free).center)
        if self.ctx.settings.reduced_motion:
            return _Dart(start, goal, dash=1 + start.distance_to(goal) / 40, rest=3)
        rest = self._random.uniform(0.5, 1.0) / _STRENGTHS[self.ctx.settings.sips]
        return _Dart(start, goal, dash=0.28, rest=rest)


def _draw_drink(name: str, canvas: Canvas, button: Button, state: ButtonState) -> None:
    box = button.box.move(0, -4 * state.hovered)
    canvas.image(_picture(name, canvas.rect(button.box).size), box.center)
    style = theme.CAPTION.tinted(theme.CREAM)
    canvas.pill(button.caption, box.move(0, GAP).midbottom, style, theme.INK, height=20)


@cached(2)
def _picture(name: str, size: Size) -> Surface:
    return svg_file(f"drinks/{name}", size)
