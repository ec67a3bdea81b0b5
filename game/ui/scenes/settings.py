"""Settings. The app applies and saves them after every input."""

from functools import partial

from game.core import parse_cards
from game.store.settings import SPEEDS
from game.ui import chrome, decors
from game.ui.art.cards import draw_hand
from game.ui.context import Context, Screen
from game.ui.kit import theme
from game.ui.kit.button import Button, as_tabs, small_button
from game.ui.kit.canvas import Canvas
from game.ui.kit.form import ON_OFF, Choice, Form
from game.ui.kit.inputs import device
from game.ui.kit.layout import GAP, NARROW_DESIGN, Box, at_most, column, row
from game.ui.kit.scene import Help
from game.ui.places import Place

_VOLUMES = {str(n): n for n in range(0, 101, 20)}
_MUSIC_VOLUMES = {str(n or "Off"): n for n in (0, 15, 30, 50, 75, 100)}
_TEXT_SIZES = {f"{n}%": n for n in (100, 125, 150)}
_PADS = {"Xbox": "xbox", "PlayStation": "playstation", "Nintendo": "nintendo"}
_COLOURS = {"Green and red": False, "Blue and orange": True}
_SOURCES = {"Local shuffle": False, "Deck of Cards API": True}
_SOUND = {"Off": True, "On": False}
_PAGES = ("Game", "Access")


class SettingsScene(Screen):
    decor = decors.SETTINGS
    upright_width = NARROW_DESIGN

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self._page = _PAGES[0]

    def show_help(self) -> None:
        self.ctx.scenes.go(Help(device.words("keys", "gamepad")))

    def buttons(self) -> list[Button]:
        settings, turn = self.ctx.settings, partial(setattr, self, "_page")
        tabs = [
            small_button(page, page, partial(turn, page), page[0], primary=page == self._page)
            for page in _PAGES
        ]
        keys = small_button("keys", "Keys", partial(self.ctx.scenes.go, Place.KEYS), "K")
        choices = self._form().buttons(settings, partial(setattr, settings))
        return choices + chrome.top_bar(self, right=[*as_tabs(tabs), keys])

    def draw(self, canvas: Canvas) -> None:
        chrome.draw_top_bar(canvas, "Settings")
        self._form().draw(canvas)
        win, cards, lose = row(self._parts()[1], (1, 2, 1))
        draw_hand(parse_cards("As 9h 8d 7c"), 110, canvas, cards, 1.15)
        for box, word, colour in ((win, "Win", theme.MINT), (lose, "Lose", theme.PINK)):
            canvas.pill(word, box.center, theme.TITLE.tinted(theme.INK), colour)

    def _parts(self) -> list[Box]:
        canvas = self.ctx.canvas
        body = chrome.body(canvas, bottom_bar=False, tallest=1100 if canvas.is_tall else 820)
        return column(at_most(body, 1180, body.height), [4, 1], GAP)

    def _form(self) -> Form:
        return Form(self._parts()[0], self._game() if self._page == "Game" else _ACCESS)

    def _game(self) -> list[Choice]:
        offline = "Started offline, so shuffles are local" if self.ctx.supply.offline else ""
        return [
            Choice("Sound (M)", "Effects and music", "muted", _SOUND),
            Choice("Volume", "Of the effects, in percent", "volume", _VOLUMES),
            Choice("Music", "Its own volume, in percent", "music_volume", _MUSIC_VOLUMES),
            Choice("Animation speed", "Any press also finishes an animation", "speed", SPEEDS),
            Choice(
                "Full screen",
                device.words("F11 switches it anywhere", "Or in a window"),
                "fullscreen",
                ON_OFF,
            ),
            Choice("Card source", "Who shuffles, from the next shoe", "use_api", _SOURCES, offline),
            Choice("Show everything", "The small print at every table", "details", ON_OFF),
            Choice("Tower odds", "The chances to win and to bust", "tower_odds", ON_OFF),
            Choice("Drunk mode", "The buttons dart away from the pointer", "drunk", ON_OFF),
        ]


_ACCESS = [
    Choice("Text size", "Text grows as far as it has room", "text_size", _TEXT_SIZES),
    Choice("High contrast", "Brighter words, and no scenery", "high_contrast", ON_OFF),
    Choice("Win and lose", "For red-green blindness", "blue_and_orange", _COLOURS),
    Choice("Four-colour deck", "Blue diamonds and teal clubs", "four_colours", ON_OFF),
    Choice("Shake and flashes", "With big wins, losses and drinks", "shake", ON_OFF),
    Choice("Reduced motion", "Nothing moves but the cards", "reduced_motion", ON_OFF),
    Choice("Gamepad marks", "As on your pad's buttons", "pad_marks", _PADS),
]
