"""Cards of the player's own: typed or pasted in any notation, or picked from the deck."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from game.core import Card, InputError, deck, parse_cards
from game.core.cards import spell
from game.core.notation import refuse_repeats
from game.ui import chrome
from game.ui.art.cards import SMALL_CARD, draw_card, fan
from game.ui.context import Context
from game.ui.kit import theme
from game.ui.kit.button import Button, State
from game.ui.kit.canvas import Canvas
from game.ui.kit.field import Field, clipboard
from game.ui.kit.inputs import Input, Key, Typed
from game.ui.kit.layout import Box, at_most, column, grid, row
from game.ui.kit.scene import Scene

Hand = tuple[Card, ...]


class Blank(NamedTuple):
    """One group of cards to fill in."""

    label: str
    cards: Hand
    most: int
    check: Callable[[Hand], None]
    hint: str


class EntryScene(Scene):
    """The text is the truth: picking a card only writes it into the current field."""

    rules_page = "poker-room"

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
        self._any_key_yet |= isinstance(what, Key)
        before = [field.text for field in self._fields]
        if what == Key("Ctrl+V"):
            self.paste()
        elif self.typing and what == Key("Enter"):
            self._submit()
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
        clear, done = chrome.bar_slots(self.ctx.canvas, [160, 240])
        buttons = [
            Button(
                blank.label, box, partial(self.edit, place), look=partial(self._draw_field, place)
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
                    str(card), box, partial(self._pick, card), look=look, gold=card in mine, off=off
                )
            )
        return [
            *buttons,
            Button("Clear", clear, self._clear, "" if self.typing else "Delete"),
            Button("Done", done, self._submit, "Enter" if self.typing else "Space", gold=True),
            *chrome.top_buttons(self, "Back"),
        ]

    def draw(self, canvas: Canvas) -> None:
        chrome.draw_top_bar(canvas, "Your cards")
        chrome.draw_bottom_bar(canvas)
        note = self._parts()[1]
        if self._error:
            canvas.panel(note, theme.INK, theme.PINK, 10)
            canvas.text(
                self._error, note.center, theme.STRONG.tinted(theme.ROSE), fit=note.width - 24
            )
        else:
            tip = "Type or paste cards, such as  As Kd 10h  or  queen of clubs, or pick them below."
            canvas.text(tip, note.center, theme.NOTE)

    def _parts(self) -> tuple[list[Box], Box, Box]:
        body, count = at_most(chrome.body(self.ctx.canvas), 1240, 760), len(self._blanks)
        rows = 2 if count > 4 else 1
        fields, note, deck_room = column(body, [62 * rows, 36, body.height - 62 * rows - 60], 12)
        if rows == 1:
            return row(at_most(fields, 800 * count, 62), count, 14), note, deck_room
        top, bottom = column(fields, 2, 4)
        return [*row(top, count - 1, 14), at_most(bottom, 600, 62)], note, deck_room

    def _draw_field(self, place: int, canvas: Canvas, button: Button, state: State) -> None:
        box, current = button.box, place == self._current
        edge = theme.PINK if place == self._at_fault else theme.GOLD if current else theme.EDGE
        canvas.panel(box, theme.INK, edge, 10, 2.5 if current else 1.4)
        canvas.text(button.label.upper(), (box.left + 14, box.top + 15), theme.CAPTION, "left")
        line = Box(box.left, box.top + 25, box.width, box.height - 29)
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
