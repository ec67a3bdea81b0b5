"""Cards of the player's own: typed or pasted in any notation, or picked from the deck."""

from collections.abc import Callable, Sequence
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
from game.ui.kit.button import Button, State
from game.ui.kit.canvas import Canvas
from game.ui.kit.field import Field
from game.ui.kit.inputs import Input, Intent
from game.ui.kit.layout import GAP, Box, at_most, column, grid, row
from game.ui.kit.scene import Help
from game.ui.table.card_fields import FIELD_HEIGHT, NOTE_HEIGHT, CardFields


class Blank(NamedTuple):
    """One group of cards to fill in."""

    label: str
    cards: Hand
    most: int
    check: Callable[[Hand], None]
    hint: str


class EntryScene(Screen):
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
        fields = {blank.label: Field() for blank in blanks}
        for blank in blanks:
            fields[blank.label].set(spell(blank.cards), selected=True)
        self.fields = CardFields(self.controls, fields, _respell, opened_by="T")

    @property
    def typing(self) -> bool:
        return self.fields.typing

    def handle(self, what: Input) -> None:
        self.fields.handle(what, super().handle)

    def buttons(self) -> list[Button]:
        boxes, _, deck_room = self._parts()
        taken = {
            card: place for place in range(len(self._blanks)) for card in self._cards_in(place)
        }
        mine = self._cards_in(self.fields.current)
        buttons = self.fields.buttons(boxes, [blank.hint for blank in self._blanks])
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
            Button("clear", "Clear", self.fields.clear, clear_key),
            Button("done", "Done", self._submit, done_key, gold=True),
        ]
        return [*buttons, *chrome.bottom_bar(self.ctx.canvas, bar), *chrome.top_bar(self, "Back")]

    def draw(self, canvas: Canvas) -> None:
        chrome.draw_top_bar(canvas, "Your cards")
        chrome.draw_bottom_bar(canvas)
        tip = "Type or paste cards, such as  As Kd 10h  or  queen of clubs, or pick them below."
        self.fields.draw_note(canvas, self._parts()[1], tip)

    def _parts(self) -> tuple[list[Box], Box, Box]:
        body, count = at_most(chrome.body(self.ctx.canvas), 1240, 760), len(self._blanks)
        rows = 2 if count > 4 else 1
        heights = [FIELD_HEIGHT * rows, NOTE_HEIGHT]
        rest = body.height - sum(heights) - 2 * GAP
        fields, note, deck_room = column(body, [*heights, rest], GAP)
        if rows == 1:
            return row(at_most(fields, 800 * count, FIELD_HEIGHT), count, GAP), note, deck_room
        top, bottom = column(fields, 2, 4)
        return [*row(top, count - 1, GAP), at_most(bottom, 600, FIELD_HEIGHT)], note, deck_room

    def _cards_in(self, place: int) -> Hand:
        try:
            return parse_cards(self.fields.all[place].text)
        except InputError:
            return ()

    def _pick(self, card: Card) -> None:
        place = self.fields.current
        field, blank = self.fields.all[place], self._blanks[place]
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
            self.fields.current += 1

    def _submit(self) -> None:
        hands = []
        for place, (field, blank) in enumerate(zip(self.fields.all, self._blanks, strict=True)):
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
        self.fields.complain(place, error)
        self.fields.all[place].selected = False
        self.fields.edit(place)


def _respell(text: str) -> str:
    return spell(parse_cards(text))


def _draw_card(card: Card, canvas: Canvas, button: Button, state: State) -> None:
    lift = 4 if button.gold else 2 if state.hovered and not button.off else 0
    box = button.box.move(0, -lift)
    if button.gold:
        canvas.panel(box.inflate(9, 9), theme.GOLD, None, 9)
    draw_card(canvas, None if button.off else card, box)
    if button.gold:
        canvas.dot((box.right - 3, box.bottom - 3), 8, theme.INK, theme.GOLD)
