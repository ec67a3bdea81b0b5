"""Ask the coach: the answer follows the cards as they are typed or picked."""

from functools import partial

from game.core import Card, InputError, deck
from game.core.blackjack import Action, Rules, words
from game.core.blackjack.position import Position
from game.core.blackjack.rules import OPENING_BET, alone
from game.core.notation import as_blackjack_cards, spell_ranks
from game.play.coach.ask import DEALER, HAND, LONGEST_TEXT, SEEN, Asking
from game.ui import chrome, decors
from game.ui.art.cards import CARD_ASPECT, SMALL_CARD, draw_card, draw_hand, fan
from game.ui.context import Context, Screen
from game.ui.kit import theme
from game.ui.kit.blocks import Block, Drawn, Line, Stack
from game.ui.kit.button import Button, ButtonState, small_button
from game.ui.kit.canvas import Canvas
from game.ui.kit.field import Field
from game.ui.kit.inputs import Input, Intent, device
from game.ui.kit.layout import GAP, TIGHT, Box, at_most, column, row
from game.ui.kit.scene import Help
from game.ui.scenes.practice.tables import TablesScene
from game.ui.table.advice import draw_advice
from game.ui.table.card_fields import FIELD_HEIGHT, NOTE_HEIGHT, CardFields

_RANKS = sorted((card for card in deck() if card.suit == 0), key=lambda card: card.rank)
_TIP = "Type cards, such as  10, 6  or  A, 7  or pick them below. Suits do not matter."
_PICKS, _PANEL, _CARD = 84, 304, 72


class AskScene(Screen):
    decor = decors.PRACTICE
    upright_width = 1040
    help = Help("coach")

    def __init__(self, ctx: Context, rules: Rules) -> None:
        super().__init__(ctx)
        self.asking = Asking(ctx.worker, rules)
        labels = "Your hand", "Dealer shows", "Other cards seen"
        fields = {label: Field(longest=LONGEST_TEXT) for label in labels}
        self._fields = CardFields(self.controls, fields, _respell, opened_by="6")
        self._fields.edit(HAND)

    @property
    def typing(self) -> bool:
        return self._fields.typing

    def leave(self) -> None:
        self.asking.leave()

    def handle(self, what: Input) -> None:
        before = self._fields.texts
        self._fields.handle(what, super().handle)
        if self._fields.texts != before:
            self.asking.ask(*self._fields.texts)

    def buttons(self) -> list[Button]:
        (fields, _, picks, _), rules = self._parts(), self.asking.rules
        shown = "Both cards" if rules.open_dealer else "One card"
        hints = "Two cards or more", shown, "Since the shuffle, if you like"
        ranks = [
            Button(
                spell_ranks([card]),
                "",
                partial(self._pick, card),
                box=box,
                look=partial(_draw_pick, card),
            )
            for card, box in zip(_RANKS, fan(len(_RANKS), picks, SMALL_CARD - 1, 1.2), strict=True)
        ]
        undo, clear = (None, None) if self.typing else (Intent.UNDO, Intent.CLEAR)
        bar = [
            Button("undo", "Take back", self._take_back, undo, pad=Intent.PAD_X),
            Button("clear", "Clear", self._clear, clear, pad=Intent.PAD_Y),
            Button("next", "Next box", self._next, Intent.CHOOSE if self.typing else Intent.MAIN),
        ]
        table = small_button("table", f"Table: {rules.name}", self._choose_table)
        return [
            *self._fields.buttons(row(fields, [3, 2, 6], GAP), hints),
            *ranks,
            *chrome.bottom_bar(self.ctx.canvas, bar),
            *chrome.top_bar(self, "Back", right=[table]),
        ]

    def draw(self, canvas: Canvas) -> None:
        chrome.draw_bars(canvas, "Ask the coach")
        (_, note, _, room), asking = self._parts(), self.asking
        if fault := asking.fault:
            self._fields.complain(*fault)
        self._fields.draw_note(canvas, note, device.words(_TIP, self._fields.pad_tip))
        if not (asking.position and (answers := asking.advice)):
            waiting = "Give your hand and the dealer's card, and the answer comes here."
            is_working = asking.position and not fault
            Line("Working it out" if is_working else waiting, theme.BODY, "center").draw(
                canvas, room
            )
            return
        count, room = 1 + len(answers), room.inflate(0, -GAP).move(0, TIGHT)
        cards, *boxes = row(at_most(room, count * (_PANEL + GAP), room.height), count, GAP)
        _draw_hands(canvas, cards, asking.position)
        for advice, box in zip(answers, boxes, strict=True):
            heading = Line(_heading(advice.position, len(answers)), theme.TERM.tinted(theme.GOLD))
            height = heading.height(canvas, box.width)
            top, panel = column(box, [height, box.height - height], 0)
            heading.draw(canvas, top.move(TIGHT, 0))
            draw_advice(canvas, panel, advice, OPENING_BET)

    def _parts(self) -> list[Box]:
        body = at_most(chrome.body(self.ctx.canvas), 1240, 620).inflate(0, GAP)
        heights = [FIELD_HEIGHT, NOTE_HEIGHT, _PICKS]
        return column(body, [*heights, body.height - sum(heights) - 3 * TIGHT], TIGHT)

    def _pick(self, card: Card) -> None:
        """Two cards of the hand lead on to the dealer, whose card the next pick replaces."""
        fields, rank = self._fields, spell_ranks([card])
        count = len(_cards_in(fields.field))
        if fields.current == DEALER and count >= self.asking.dealer_shows:
            fields.field.set("")
        fields.field.set(f"{fields.field.text.rstrip(', ')}, {rank}".lstrip(", "))
        if fields.current == HAND and count == 1 and not fields.all[DEALER].text:
            fields.current = DEALER
        self._go_on_typing()

    def _take_back(self) -> None:
        fields = self._fields
        while fields.current and not fields.field.text:
            fields.current -= 1
        text = _listed(_cards_in(fields.field)) or fields.field.text.rstrip()
        fields.field.set(text.rpartition(" ")[0].rstrip(","))
        self._go_on_typing()

    def _clear(self) -> None:
        self._fields.clear()
        self._go_on_typing()

    def _next(self) -> None:
        fields, was_typing = self._fields, self.typing
        fields.current = (fields.current + 1) % (SEEN + 1)
        if was_typing or self.controls.by_pointer:
            fields.edit(fields.current)

    def _go_on_typing(self) -> None:
        """Whoever picks by keys needs the focus to stay where it is."""
        if self.controls.by_pointer:
            self._fields.edit(self._fields.current)

    def _choose_table(self) -> None:
        tables = {key: alone(rules) for key, rules in self.ctx.profile.rules.items()}
        self.ctx.scenes.go(TablesScene(self.ctx, tables, self.asking.rules, self._sit_at))

    def _sit_at(self, key: str) -> None:
        self.asking.rules = alone(self.ctx.profile.rules[key])
        self._fields.forgive()
        self._fields.edit(self._fields.current)
        self.asking.ask(*self._fields.texts)


def _respell(text: str) -> str:
    return _listed(as_blackjack_cards(text))


def _listed(cards: tuple[Card, ...]) -> str:
    """With commas, as the font's spaces are too narrow to keep 2 3 from looking like 23."""
    return spell_ranks(cards).replace(" ", ", ")


def _cards_in(field: Field) -> tuple[Card, ...]:
    try:
        return as_blackjack_cards(field.text)
    except InputError:
        return ()


def _heading(position: Position, decisions: int) -> str:
    if Action.INSURE in position.legal:
        return "Insurance?"
    if Action.DECLINE in position.legal:
        return "Surrender before the peek?"
    is_peeked = decisions > 1 and position.rules.hole == "peek"
    return "If the dealer has no blackjack" if is_peeked else "Your move"


def _draw_hands(canvas: Canvas, box: Box, position: Position) -> None:
    seen = sum(position.discards)
    blocks: list[Block] = [
        Line(words.situation(position.hand, position.dealer), theme.TERM, "center"),
        Line("Dealer", theme.NOTE, "center"),
        Drawn(_CARD * CARD_ASPECT, partial(draw_hand, position.dealer, _CARD)),
        Line("You", theme.NOTE, "center"),
        Drawn(_CARD * CARD_ASPECT, partial(draw_hand, position.hand, _CARD)),
        Line(f"Other cards seen: {seen or 'none'}", theme.NOTE, "center"),
    ]
    Stack(blocks, 2).draw(canvas, box)


def _draw_pick(card: Card, canvas: Canvas, button: Button, state: ButtonState) -> None:
    draw_card(canvas, card, button.box.move(0, 2 if state.pressed else -2 * state.hovered))
