"""Settings. The app applies and saves them after every input."""

from functools import partial

from game.core import parse_cards
from game.store.settings import SPEEDS
from game.ui import chrome, decors
from game.ui.art.cards import draw_hand
from game.ui.context import Screen
from game.ui.kit.button import Button
from game.ui.kit.canvas import Canvas
from game.ui.kit.form import ON_OFF, Choice, Form
from game.ui.kit.inputs import device
from game.ui.kit.layout import GAP, NARROW_DESIGN, Box, at_most, column
from game.ui.kit.scene import Help

_VOLUMES = {str(n): n for n in range(0, 101, 20)}
_MUSIC_VOLUMES = {str(n or "Off"): n for n in (0, 15, 30, 50, 75, 100)}


class SettingsScene(Screen):
    decor = decors.SETTINGS
    upright_width = NARROW_DESIGN

    def show_help(self) -> None:
        self.ctx.scenes.go(Help(device.words("keys", "gamepad")))

    def buttons(self) -> list[Button]:
        settings = self.ctx.settings
        return self._form().buttons(settings, partial(setattr, settings)) + chrome.top_bar(self)

    def draw(self, canvas: Canvas) -> None:
        chrome.draw_top_bar(canvas, "Settings")
        self._form().draw(canvas)
        draw_hand(parse_cards("As 9h 8d 7c"), 110, canvas, self._parts()[1], 1.15)

    def _parts(self) -> list[Box]:
        canvas = self.ctx.canvas
        body = chrome.body(canvas, bottom_bar=False, tallest=1100 if canvas.is_tall else 820)
        return column(at_most(body, 1080, body.height), [4, 1], GAP)

    def _form(self) -> Form:
        offline = "Started offline, so shuffles are local" if self.ctx.supply.offline else ""
        return Form(
            self._parts()[0],
            [
                Choice(
                    "Sound",
                    device.words("M mutes it anywhere", "Effects and music"),
                    "muted",
                    {"Off": True, "On": False},
                ),
                Choice("Volume", "Of the effects, in percent", "volume", _VOLUMES),
                Choice("Music", "Its own volume, in percent", "music_volume", _MUSIC_VOLUMES),
                Choice("Animation speed", "Any press also finishes an animation", "speed", SPEEDS),
                Choice(
                    "Reduced motion", "No arcs, bursts, shakes or sway", "reduced_motion", ON_OFF
                ),
                Choice("Four-colour deck", "Blue diamonds and green clubs", "four_colours", ON_OFF),
                Choice(
                    "Full screen",
                    device.words("F11 switches it anywhere", "Or in a window"),
                    "fullscreen",
                    ON_OFF,
                ),
                Choice(
                    "Card source",
                    "Who shuffles, from the next shoe on",
                    "use_api",
                    {"Local shuffle": False, "Deck of Cards API": True},
                    offline,
                ),
                Choice(
                    "Tower odds",
                    "The chances to win and to bust, at its tables",
                    "tower_odds",
                    ON_OFF,
                ),
                Choice("Drunk mode", "The buttons dart away from the pointer", "drunk", ON_OFF),
            ],
        )
