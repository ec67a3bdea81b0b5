"""Cards of the player's own: typed or pasted in any notation, or picked from the deck."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import zip_longest
from typing import NamedTuple

from game.core import Card, InputError, deck, parse_cards
from game.core.cards import spell
from game.core.notation import refuse_repeats
from game.core.poker.lookup import check_hand
from game.play.poker.holdem import known_in
from game.play.poker.study import Hand
from game.ui import chrome
from game.ui.art.cards import SMALL_CARD, draw_card, fan
from game.ui.context import Context, Screen
from game.ui.kit import theme
from game.ui.kit.button import Button, ButtonState
from game.ui.kit.canvas import Canvas
from game.ui.kit.field import LONGEST, Field
from game.ui.kit.inputs import Input, Intent, Press, device
from game.ui.kit.layout import GAP, Box, at_most, column, grid, row
from game.ui.kit.scene import Help
from game.ui.scenes.poker import layout
from game.ui.table.card_fields import FIELD_HEIGHT, NOTE_HEIGHT, CardFields

_DECK_HEIGHT = 440


class Blank(NamedTuple):
    """One group of cards to fill in."""

    label: str
    text: str
    most: int
    hint: str


class EntryScene(Screen):
    """Fields over a deck. What they must hold is for a subclass to say."""

    upright_width = layout.UPRIGHT_ROOM
    help = Help("poker-room")
    title = "Your cards"
    tip = "Type or paste cards, such as  As Kd 10h  or  queen of clubs, or pick them below."
    kind_of_fields = CardFields

    def __init__(self, ctx: Context, blanks: Sequence[Blank], longest: int = LONGEST) -> None:
        super().__init__(ctx)
        self.blanks = blanks
        fields = {blank.label: Field(longest=longest) for blank in blanks}
        for blank in blanks:
            fields[blank.label].set(blank.text, selected=True)
        self.fields = self.kind_of_fields(self.controls, fields, self.respell, opened_by="T")

    def submit(self) -> None:
        raise NotImplementedError

    def taken(self) -> dict[Card, str]:
        """The cards that the current field cannot have, and why."""
        return {}

    def own_buttons(self) -> list[Button]:
        return []

    def field_rows(self) -> list[Sequence[float]]:
        """The fields' shares of each row."""
        return [[1] * len(self.blanks)]

    def respell(self, text: str) -> str:
        return spell(parse_cards(text))

    def cards_to_add_to(self, text: str) -> Hand:
        return parse_cards(text)

    @property
    def typing(self) -> bool:
        return self.fields.typing

    def handle(self, what: Input) -> None:
        if what == Press("T") and not self.typing:
            self.fields.open_by("T")
        else:
            self.fields.handle(what, super().handle)

    def buttons(self) -> list[Button]:
        (boxes, _, deck_room), zoom = self._parts(), layout.zoom(self.ctx.canvas)
        taken, mine = self.taken(), known_in(self.fields.field.text)
        buttons = self.fields.buttons(boxes, [blank.hint for blank in self.blanks])
        for button in buttons:
            button.look = layout.enlarged(button.look, zoom)
        aces_first = sorted(deck(), key=lambda card: (card.suit, -card.rank))
        cells = grid(at_most(deck_room, 1060 * zoom, _DECK_HEIGHT * zoom), 13, 4, 9)
        for card, cell in zip(aces_first, cells, strict=True):
            buttons.append(
                Button(
                    str(card),
                    "",
                    partial(self._pick, card),
                    box=fan(1, cell, (SMALL_CARD - 1) * zoom, 1)[0],
                    look=layout.enlarged(partial(_draw_card, card), zoom),
                    primary=card in mine,
                    disabled_reason="" if card in mine else taken.get(card, ""),
                )
            )
        clear_key, done_key = (None, Intent.CHOOSE) if self.typing else (Intent.CLEAR, Intent.MAIN)
        bar = [
            *self.own_buttons(),
            Button("clear", "Clear", self.fields.clear, clear_key, pad=Intent.PAD_Y),
            Button("done", "Done", self.submit, done_key, primary=True),
        ]
        return [*buttons, *chrome.bottom_bar(self.ctx.canvas, bar), *chrome.top_bar(self, "Back")]

    def draw(self, canvas: Canvas) -> None:
        chrome.draw_bars(canvas, self.title)
        with canvas.zoomed(self._parts()[1], layout.zoom(canvas)) as box:
            self.fields.draw_note(canvas, box, device.words(self.tip, self.fields.pad_tip))

    def complain(self, place: int, error: InputError) -> None:
        self.fields.complain(place, error)
        self.fields.all[place].selected = False
        self.fields.edit(place)

    def _parts(self) -> tuple[list[Box], Box, Box]:
        body, rows = layout.body(self.ctx.canvas), self.field_rows()
        zoom = layout.zoom(self.ctx.canvas)
        heights = [FIELD_HEIGHT * len(rows) * zoom, NOTE_HEIGHT * zoom]
        body = at_most(body, 1240, sum(heights) + 2 * GAP + (_DECK_HEIGHT + 60) * zoom)
        rest = body.height - sum(heights) - 2 * GAP
        fields, note, deck_room = column(body, [*heights, rest], GAP)
        lines = column(at_most(fields, 800 * zoom * len(self.blanks), fields.height), len(rows), 4)
        boxes = [
            box for line, shares in zip(lines, rows, strict=True) for box in row(line, shares, GAP)
        ]
        return boxes, note, deck_room

    def _pick(self, card: Card) -> None:
        place = self.fields.current
        field, blank = self.fields.all[place], self.blanks[place]
        try:
            cards = self.cards_to_add_to(field.text)
        except InputError as error:
            self.complain(place, error)
            return
        if card in cards:
            cards = tuple(other for other in cards if other != card)
        else:
            # The first pick replaces a hand that came from the table, as the first letter does.
            cards = (card,) if field.selected else (*cards[: blank.most - 1], card)
        field.set(spell(cards))
        if len(cards) == blank.most and place + 1 < len(self.blanks):
            self.fields.current += 1


class HandsEntryScene(EntryScene):
    """Whole hands, each from a deck of its own."""

    def __init__(
        self,
        ctx: Context,
        labels: Sequence[str],
        hands: Sequence[Hand],
        accept: Callable[[list[Hand]], None],
    ) -> None:
        named = zip_longest(labels, map(spell, hands), fillvalue="")
        super().__init__(ctx, [Blank(*each, 7, "Five to seven cards") for each in named])
        self._accept = accept

    def submit(self) -> None:
        hands = []
        for place, text in enumerate(self.fields.texts):
            try:
                hands.append(parse_cards(text))
                check_hand(hands[-1])
                refuse_repeats(hands[-1])
            except InputError as error:
                self.complain(place, error)
                return
        self.back()
        self._accept(hands)


def _draw_card(card: Card, canvas: Canvas, button: Button, state: ButtonState) -> None:
    lift = 4 if button.primary else 2 if state.hovered and not button.disabled_reason else 0
    box = button.box.move(0, -lift)
    if button.primary:
        canvas.panel(box.inflate(9, 9), theme.GOLD, None, 9)
    draw_card(canvas, None if button.disabled_reason else card, box)
    if button.primary:
        canvas.dot((box.right - 3, box.bottom - 3), 8, theme.INK, theme.GOLD)
