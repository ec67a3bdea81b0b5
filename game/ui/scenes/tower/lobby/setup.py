"""The choices before a run: its deck, its stake and, for those who want one, its seed."""

from collections.abc import Callable
from functools import partial

from game.core import parse_cards
from game.core.errors import InputError
from game.core.seeds import checked_seed, parse_seed
from game.core.tower.content.climb import DECKS, STAKES, Deck
from game.core.tower.effects.model import text_of
from game.play.tower.record import TowerRecord
from game.ui import chrome
from game.ui.art.cards import draw_card, fan
from game.ui.context import Context, Screen
from game.ui.kit import theme
from game.ui.kit.blocks import Line
from game.ui.kit.button import Button, ButtonState
from game.ui.kit.canvas import Canvas
from game.ui.kit.field import HOW_TO_DIAL, Field, clipboard
from game.ui.kit.inputs import Input, Intent, Press, device
from game.ui.kit.layout import GAP, TIGHT, WIDE, Box, at_most, column, grid, row
from game.ui.kit.scene import Help
from game.ui.scenes.tower.layout import ROOM_WIDTH

_SHOWN = dict(zip(DECKS, ("Js Qh Kc", "4d 7c Th", "Ks Kh Ks", "Ad Ac As"), strict=True))


class SetupScene(Screen):
    help = Help("tower-run")
    music = "lounge"
    upright_width = ROOM_WIDTH

    def __init__(
        self, ctx: Context, record: TowerRecord, start: Callable[[int | None], None]
    ) -> None:
        super().__init__(ctx)
        self._record, self._start = record, start
        self._locks = {deck: record.why_locked(deck) for deck in DECKS}
        self._top_stake = record.top_stake
        self._seed = Field(dial="1234567890")

    @property
    def typing(self) -> bool:
        return self.controls.focus == "seed"

    def handle(self, what: Input) -> None:
        if what == Press(Intent.PASTE):
            self._type()
            self._seed.insert(clipboard())
        elif not (self.typing and self._seed.handle(what)):
            super().handle(what)

    def buttons(self) -> list[Button]:
        settings, (decks, stakes, seed) = self.ctx.settings, self._parts()
        chosen_deck, chosen_stake = self._record.terms
        rows = 2 if self.ctx.canvas.is_tall else 1
        buttons = [
            Button(
                deck.id,
                deck.name,
                partial(setattr, settings, "tower_deck", deck.id),
                str(number),
                box,
                partial(_deck_look, deck),
                primary=deck.id == chosen_deck,
                disabled_reason=self._locks[deck.id],
            )
            for number, (deck, box) in enumerate(
                zip(DECKS.values(), grid(decks, len(DECKS) // rows, rows, GAP), strict=True), 1
            )
        ]
        buttons += [
            Button(
                f"stake-{stake}",
                f"Stake {stake}",
                partial(setattr, settings, "tower_stake", stake),
                box=box,
                look=partial(_stake_look, stake),
                primary=stake == chosen_stake,
                disabled_reason=f"Win at stake {stake - 1}" if stake > self._top_stake else "",
            )
            for stake, box in enumerate(row(stakes, len(STAKES), GAP), 1)
        ]
        field = Button("seed", "Seed", self._type, None, row(seed, (2, 5))[0], self._seed_look)
        key = Intent.CHOOSE if self.typing else Intent.MAIN
        start = Button("start", "Start", self._go, key, primary=True, weighty=True)
        start.disabled_reason = "Mend the seed, or clear it" if self._read_seed()[1] else ""
        ends = chrome.bottom_bar(self.ctx.canvas, [start]) + chrome.top_bar(self, "Back")
        return [*buttons, field, *ends]

    def draw(self, canvas: Canvas) -> None:
        chrome.draw_bars(canvas, "New run")
        decks, stakes, seed = self._parts()
        adds = "Each adds its rule to those before it"
        for title, note, box in (("Deck", "", decks), ("Stake", adds, stakes), ("Seed", "", seed)):
            head = canvas.text(title, (box.left + TIGHT, box.top - WIDE), theme.HEADING, "left")
            canvas.text(note, (head.right + WIDE, head.centery), theme.NOTE, "left")
        about = Line("The same seed deals the same cards, bosses and shops.", theme.NOTE)
        if self.typing and device.is_pad:
            about = Line(HOW_TO_DIAL, theme.NOTE)
        if fault := self._read_seed()[1]:
            about = Line(fault, theme.SMALL.tinted(theme.ROSE))
        about.draw(canvas, row(seed, (2, 5), 3 * GAP)[1])

    def _seed_look(self, canvas: Canvas, button: Button, state: ButtonState) -> None:
        canvas.panel(button.box, theme.INK, theme.MUTED if state.hovered else theme.EDGE, 12)
        hint = device.words("Random, or type a number or words", "Random, or a number")
        self._seed.draw(canvas, button.box, self.typing, hint)

    def _type(self) -> None:
        self.controls.focus = "seed"

    def _read_seed(self) -> tuple[int | None, str]:
        """The seed, if one is typed, or else what is wrong with it."""
        try:
            text = self._seed.text.strip()
            return checked_seed(parse_seed(text)) if text else None, ""
        except InputError as error:
            return None, str(error)

    def _go(self) -> None:
        self._start(self._read_seed()[0])

    def _parts(self) -> list[Box]:
        canvas = self.ctx.canvas
        room = at_most(chrome.body(canvas), 1160, 800 if canvas.is_tall else 550)
        deck = 480 if canvas.is_tall else 230
        return column(room, [40, deck, 52, 104, 52, 48, TIGHT], 0)[1::2]


def _draw_option(canvas: Canvas, button: Button, state: ButtonState) -> theme.Colour:
    """Its panel. Returns the colour for its name."""
    fill = theme.NAVY if state.hovered and not button.disabled_reason else theme.PANEL
    edge = theme.GOLD if button.primary else theme.NAVY if button.disabled_reason else theme.EDGE
    canvas.panel(button.box, fill, edge, 16, 4 if button.primary else 1.4)
    return theme.GOLD if button.primary else theme.FADED if button.disabled_reason else theme.CREAM


def _deck_look(deck: Deck, canvas: Canvas, button: Button, state: ButtonState) -> None:
    ink, inside = _draw_option(canvas, button, state), button.box.inflate(-2 * GAP, -2 * GAP)
    picture, name, text, lock = column(inside, [98, 34, 46, 22], 0)
    for card, box in zip(parse_cards(_SHOWN[deck.id]), fan(3, picture, 68, 0.6), strict=True):
        draw_card(canvas, None if button.disabled_reason else card, box)
    canvas.text(button.caption, (inside.right - TIGHT, inside.top + GAP), theme.CAPTION, "right")
    Line(deck.name, theme.LABEL.tinted(ink), "center").draw(canvas, name)
    canvas.paragraph(deck.text, text, theme.NOTE, "center")
    _draw_standing(canvas, button, lock)


def _stake_look(stake: int, canvas: Canvas, button: Button, state: ButtonState) -> None:
    ink, inside = _draw_option(canvas, button, state), button.box.inflate(-2 * GAP, -GAP)
    name, text, lock = column(inside, [28, 42, 20], 0)
    Line(button.label, theme.TAG.tinted(ink), "center").draw(canvas, name)
    canvas.paragraph(
        text_of(STAKES[stake - 1]) or "The Tower as it comes.", text, theme.FINE, "center"
    )
    _draw_standing(canvas, button, lock)


def _draw_standing(canvas: Canvas, button: Button, box: Box) -> None:
    style = theme.CAPTION.tinted(theme.SKY if button.disabled_reason else theme.GOLD)
    words = (
        f"To unlock: {button.disabled_reason.lower()}"
        if button.disabled_reason
        else ("Chosen" if button.primary else "")
    )
    Line(words, style, "center").draw(canvas, box)
