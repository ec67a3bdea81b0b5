"""Cards of the player's own: typed or pasted in any notation, or picked from the deck."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from game.core import Card, InputError, deck, parse_cards
from game.core.cards import spell
from game.core.notation import refuse_repeats
from game.play.study import Hand
from game.ui import chrome
from game.ui.art.cards import SMALL_CARD, draw_card, fan
from game.ui.context import Context, Screen
from game.ui.kit import theme
from game.ui.kit.blocks import Line
from game.ui.kit.button import Button, State
from game.ui.kit.canvas import Canvas
from game.ui.kit.field import Field, clipboard
from game.ui.kit.inputs import Input, Intent, Press, Typed
from game.ui.kit.layout import GAP, TIGHT, Box, at_most, column, grid, row
from game.ui.kit.scene import Help

_FIELD, _NOTE = 62, 36


class Blank(NamedTuple):
    """One group of cards to fill in."""

    label: str
    cards: Hand
    most: int
    check: Callable[[Hand], None]
    hint: str


class EntryScene(Screen):
    """The text is the truth: picking a card only writes it into the current field."""

    help = Help("poker-room")

    def __init__(
        self,
        ctx: Context,
        blanks: Sequence[Blank],
        accept: Callable[[list[Hand]], None],
        one_deck: bool,
    ) -> None:
        super().__init__(ctx)
        self._blanks, self._accept, self._one_deck = blanks, accept, one_deck
        self._fields = [Field() for _ in blanks]
        for field, blank in zip(self._fields, blanks, strict=True):
            field.set(spell(blank.cards), selected=True)
        self._current = 0
        self._error, self._at_fault = "", -1
        self._any_key_yet = False

    @property
    def typing(self) -> bool:
        return self.controls.focus == self._blanks[self._current].label

    def edit(self, place: int) -> None:
        self._current, self.controls.focus = place, self._blanks[place].label

    def paste(self) -> None:
        """Several hands, on lines of their own or with | between them, fill several fields."""
        pasted, fields = clipboard().strip()[:2000], self._fields[self._current :]
        parts = re.split(r"\||[\r\n]+", pasted)
        if len(parts) > len(fields) or all(len(part.strip()) <= 3 for part in parts):
            parts = [pasted]  # a column of single cards is one hand
        for field, text in zip(fields, parts, strict=False):
            with suppress(InputError):
                text = spell(parse_cards(text))  # our fonts have no card characters
            field.insert(text)
        self.edit(self._current)

    def handle(self, what: Input) -> None:
        if what in (Typed("t"), Typed("T")) and not self._any_key_yet:
            return  # the T that opened this scene
        self._any_key_yet |= isinstance(what, Press)
        before = [field.text for field in self._fields]
        if what == Press(Intent.PASTE):
            self.paste()
        elif not (self.typing and self._fields[self._current].handle(what)):
            super().handle(what)
        for place, blank in enumerate(self._blanks):
            if self.controls.focus == blank.label:
                self._current = place
        if before != [field.text for field in self._fields]:
            self._error, self._at_fault = "", -1

    def buttons(self) -> list[Button]:
        fields, _, deck_room = self._parts()
        taken = {
            card: place for place in range(len(self._fields)) for card in self._cards_in(place)
        }
        mine = self._cards_in(self._current)
        buttons = [
            Button(
                blank.label,
                blank.label,
                partial(self.edit, place),
                box=box,
                look=partial(self._draw_field, place),
            )
            for place, (blank, box) in enumerate(zip(self._blanks, fields, strict=False))
        ]
        aces_first = sorted(deck(), key=lambda card: (card.suit, -card.rank))
        for card, cell in zip(
            aces_first, grid(at_most(deck_room, 1060, 440), 13, 4, 9), strict=True
        ):
            elsewhere = self._one_deck and card in taken and card not in mine
            off = f"{self._blanks[taken[card]].label} has that card" if elsewhere else ""
            box = fan(1, cell, SMALL_CARD - 1, 1)[0]
            look = partial(_draw_card, card)
            buttons.append(
                Button(
                    str(card),
                    "",
                    partial(self._pick, card),
                    box=box,
                    look=look,
                    gold=card in mine,
                    off=off,
                )
            )
        clear_key, done_key = (None, Intent.CHOOSE) if self.typing else (Intent.CLEAR, Intent.MAIN)
        bar = [
            Button("clear", "Clear", self._clear, clear_key),
            Button("done", "Done", self._submit, done_key, gold=True),
        ]
        return [*buttons, *chrome.bottom_bar(self.ctx.canvas, bar), *chrome.top_bar(self, "Back")]

    def draw(self, canvas: Canvas) -> None:
        chrome.draw_top_bar(canvas, "Your cards")
        chrome.draw_bottom_bar(canvas)
        note = self._parts()[1]
        if self._error:
            canvas.panel(note, theme.INK, theme.PINK, 10)
            error = Line(self._error, theme.STRONG.tinted(theme.ROSE), "center")
            error.draw(canvas, note.inflate(-2 * GAP, 0))
        else:
            tip = "Type or paste cards, such as  As Kd 10h  or  queen of clubs, or pick them below."
            Line(tip, theme.NOTE, "center").draw(canvas, note)

    def _parts(self) -> tuple[list[Box], Box, Box]:
        body, count = at_most(chrome.body(self.ctx.canvas), 1240, 760), len(self._blanks)
        rows = 2 if count > 4 else 1
        heights = [_FIELD * rows, _NOTE]
        rest = body.height - sum(heights) - 2 * GAP
        fields, note, deck_room = column(body, [*heights, rest], GAP)
        if rows == 1:
            return row(at_most(fields, 800 * count, _FIELD), count, GAP), note, deck_room
        top, bottom = column(fields, 2, 4)
        return [*row(top, count - 1, GAP), at_most(bottom, 600, _FIELD)], note, deck_room

    def _draw_field(self, place: int, canvas: Canvas, button: Button, state: State) -> None:
        box, current = button.box, place == self._current
        edge = theme.PINK if place == self._at_fault else theme.GOLD if current else theme.EDGE
        canvas.panel(box, theme.INK, edge, 10, 2.5 if current else 1.4)
        label, line = column(box.inflate(0, -TIGHT), [2, 3], 0)
        Line(button.label.upper(), theme.CAPTION).draw(canvas, label.inflate(-28, 0))
        self._fields[place].draw(canvas, line, state.focused, self._blanks[place].hint)

    def _cards_in(self, place: int) -> Hand:
        try:
            return parse_cards(self._fields[place].text)
        except InputError:
            return ()

    def _pick(self, card: Card) -> None:
        place = self._current
        field, blank = self._fields[place], self._blanks[place]
        try:
            cards = parse_cards(field.text)
        except InputError as error:
            self._complain(place, error)
            return
        if card in cards:
            cards = tuple(other for other in cards if other != card)
        else:
            # The first pick replaces a hand that came from the table, as the first letter does.
            cards = (card,) if field.selected else (*cards[: blank.most - 1], card)
        field.set(spell(cards))
        if len(cards) == blank.most and place + 1 < len(self._blanks):
            self._current += 1

    def _clear(self) -> None:
        for field in self._fields:
            field.set("")
        self._current = 0

    def _submit(self) -> None:
        hands = []
        for place, (field, blank) in enumerate(zip(self._fields, self._blanks, strict=True)):
            try:
                hands.append(parse_cards(field.text))
                blank.check(hands[-1])
                if self._one_deck:
                    refuse_repeats(sum(hands, ()))
            except InputError as error:
                self._complain(place, error)
                return
        self.back()
        self._accept(hands)

    def _complain(self, place: int, error: InputError) -> None:
        """The field shows what was typed, so the message need not quote it."""
        cause = re.sub(r"""^('(\\.|[^'])*'|"(\\.|[^"])*"): """, "", str(error))
        self._error, self._at_fault = f"{self._blanks[place].label}: {cause}", place
        self._fields[place].selected = False
        self.edit(place)


def _draw_card(card: Card, canvas: Canvas, button: Button, state: State) -> None:
    lift = 4 if button.gold else 2 if state.hovered and not button.off else 0
    box = button.box.move(0, -lift)
    if button.gold:
        canvas.panel(box.inflate(9, 9), theme.GOLD, None, 9)
    draw_card(canvas, None if button.off else card, box)
    if button.gold:
        canvas.dot((box.right - 3, box.bottom - 3), 8, theme.INK, theme.GOLD)
