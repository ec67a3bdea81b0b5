"""The choices before a run: its deck or challenge, its stake and any seed."""

from collections.abc import Callable
from functools import partial

from game.core.errors import InputError
from game.core.seeds import checked_seed, parse_seed
from game.core.tower.content.climb import STAKES
from game.core.tower.content.decks import CHALLENGES, DECKS, FIRST_DECK, Deck
from game.core.tower.effects.model import text_of
from game.play.tower.record import TowerRecord
from game.ui import chrome
from game.ui.art.tower import draw_token
from game.ui.context import Context, Screen
from game.ui.kit import theme
from game.ui.kit.blocks import Line, Paragraph, Sheet, draw_centred
from game.ui.kit.button import SHORT, Button, ButtonState, as_tabs, line_up, small_button
from game.ui.kit.canvas import Canvas
from game.ui.kit.field import HOW_TO_DIAL, Field, clipboard
from game.ui.kit.inputs import Input, Intent, Press, device
from game.ui.kit.layout import GAP, TIGHT, WIDE, Box, at_most, column, grid, row
from game.ui.kit.scene import Help
from game.ui.scenes.tower.layout import ROOM_WIDTH

_PICTURE = 96


class SetupScene(Screen):
    help = Help("tower-run")
    music = "lounge"
    upright_width = ROOM_WIDTH

    def __init__(
        self, ctx: Context, record: TowerRecord, start: Callable[[int | None], None]
    ) -> None:
        super().__init__(ctx)
        self._record, self._start = record, start
        self._shelf = CHALLENGES if record.terms[0] in CHALLENGES else DECKS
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
        (tabs, decks, _, stakes, seed), (chosen, _) = self._parts(), self._record.terms
        won = f"{len(self.ctx.profile.tower.challenges)} of {len(CHALLENGES)}"
        buttons = [
            small_button("decks", "Decks", partial(self._show, DECKS), "D"),
            small_button("challenges", f"Challenges: {won}", partial(self._show, CHALLENGES), "C"),
        ]
        buttons[self._shelf is CHALLENGES].primary = True
        line_up(self.ctx.canvas, as_tabs(buttons), tabs.center)
        columns = 4 if self.ctx.canvas.is_tall or self._shelf is DECKS else 6
        cells = grid(decks, columns, len(self._shelf) // columns, GAP)
        buttons += [
            Button(
                deck.id,
                deck.name,
                partial(setattr, self.ctx.settings, "tower_deck", deck.id),
                str(number) if self._shelf is DECKS else None,
                box,
                self._deck_look,
                primary=deck.id == chosen,
                disabled_reason=self._record.why_locked(deck.id),
            )
            for number, (deck, box) in enumerate(zip(self._shelf.values(), cells, strict=True), 1)
        ]
        buttons += self._stake_buttons(stakes) if self._shelf is DECKS else []
        field = Button("seed", "Seed", self._type, None, row(seed, (2, 5))[0], self._seed_look)
        key = Intent.CHOOSE if self.typing else Intent.MAIN
        start = Button("start", "Start", self._go, key, primary=True, weighty=True)
        start.disabled_reason = "Mend the seed, or clear it" if self._read_seed()[1] else ""
        if chosen not in self._shelf:
            start.disabled_reason = "Choose one first"
        ends = chrome.bottom_bar(self.ctx.canvas, [start]) + chrome.top_bar(self, "Back")
        return [*buttons, field, *ends]

    def draw(self, canvas: Canvas) -> None:
        chrome.draw_bars(canvas, "New run")
        *_, label, stakes, seed = self._parts()
        asked, (chosen, stake) = self.controls.asked_about(self.buttons()), self._record.terms
        deck = self._shelf.get(asked.id if asked else "") or self._shelf.get(chosen)
        text = deck.text if deck else "Each has rules of its own. Point at one to read them."
        sheet = Sheet([Paragraph(text, theme.BODY, "center")], theme.PANEL)
        sheet.draw(canvas, sheet.centred(canvas, label))
        if self._shelf is DECKS:
            if asked and asked.id.startswith("stake"):
                stake = int(asked.id.removeprefix("stake-"))
            rule = text_of(STAKES[stake - 1]) or "The Tower as it comes."
            rule += " All lower stakes apply too." if stake > 2 else ""
            words = [Paragraph(f"Stake {stake}. {rule}", theme.SMALL)]
            draw_centred(canvas, row(stakes, 2, 3 * GAP)[1], words)
        about = Line(
            "A seed of your own deals the same run to anyone, with every charm unlocked.",
            theme.NOTE,
        )
        if self.typing and device.is_pad:
            about = Line(HOW_TO_DIAL, theme.NOTE)
        if fault := self._read_seed()[1]:
            about = Line(fault, theme.SMALL.tinted(theme.ROSE))
        about.draw(canvas, row(seed, (2, 5), 3 * GAP)[1])

    def _show(self, shelf: dict[str, Deck]) -> None:
        self._shelf = shelf
        if shelf is DECKS and self._record.terms[0] not in DECKS:
            self.ctx.settings.tower_deck = FIRST_DECK

    def _stake_buttons(self, room: Box) -> list[Button]:
        return [
            Button(
                f"stake-{stake}",
                f"Stake {stake}",
                partial(setattr, self.ctx.settings, "tower_stake", stake),
                box=box,
                look=partial(_stake_look, stake),
                primary=stake == self._record.terms[1],
                disabled_reason=f"Win at stake {stake - 1}" if stake > self._top_stake else "",
            )
            for stake, box in enumerate(row(row(room, 2, 3 * GAP)[0], len(STAKES), 4), 1)
        ]

    def _deck_look(self, canvas: Canvas, button: Button, state: ButtonState) -> None:
        is_locked, box = bool(button.disabled_reason), button.box
        fill = theme.NAVY if state.hovered and not is_locked else theme.PANEL
        edge = theme.GOLD if button.primary else theme.NAVY if is_locked else theme.EDGE
        canvas.panel(box, fill, edge, 16, 4 if button.primary else 1.4)
        picture, name = column(box.inflate(-GAP, -GAP), (box.height - 40, 28), 0)
        folder = "decks" if button.id in DECKS else "challenges"
        draw_token(
            canvas,
            f"{folder}/{button.id}",
            picture.center,
            min(_PICTURE, picture.height),
            is_locked,
        )
        ink = theme.GOLD if button.primary else theme.FADED if is_locked else theme.CREAM
        Line(button.label, theme.TAG.tinted(ink), "center").draw(canvas, name)
        canvas.text(button.caption, (box.right - GAP, box.top + WIDE), theme.CAPTION, "right")
        if button.id in self.ctx.profile.tower.challenges:
            at, style = (box.left + TIGHT, box.top + WIDE), theme.CAPTION.tinted(theme.INK)
            canvas.pill("Won", at, style, theme.MINT, align="left")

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
        stakes = 66 if self._shelf is DECKS else 1
        return column(room, [SHORT, room.height - 224 - stakes, 90, stakes, 48], GAP)


def _stake_look(stake: int, canvas: Canvas, button: Button, state: ButtonState) -> None:
    box, size = button.box, min(button.box.size) - 8
    if button.primary or (state.hovered and not button.disabled_reason):
        canvas.dot(box.center, size / 2 + 4, theme.GOLD if button.primary else theme.MUTED)
    draw_token(canvas, f"stakes/{stake}", box.center, size, bool(button.disabled_reason))
