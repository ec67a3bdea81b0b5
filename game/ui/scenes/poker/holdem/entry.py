"""Changing a Hold'em table: all of it, one player, or the board and the dead cards."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from game.core import Card, InputError, parse_cards
from game.core.cards import spell
from game.core.poker.holdem import FULL_BOARD
from game.core.poker.range_text import parse_range
from game.core.poker.ranges import ANY
from game.play.poker.holdem import (
    BOARD,
    DEAD,
    MOST_DEAD,
    BadField,
    HoldemPosition,
    known_in,
    read_position,
)
from game.play.poker.study import FLOP, Hand
from game.ui.context import Context
from game.ui.kit.button import Button
from game.ui.kit.scene import Help
from game.ui.scenes.poker import layout
from game.ui.scenes.poker.entry import Blank, EntryScene
from game.ui.scenes.poker.holdem.painter import LONGEST_RANGE, RangeScene
from game.ui.table.card_fields import CardFields

WHOLE_TABLE, SHARED = range(DEAD + 1), (BOARD, DEAD)
_BETWEEN = re.compile(r"(?i)\||[\r\n]+|\s(?:vs?\.?|versus)\s")


class _Fields(CardFields):
    def spread_out(self) -> None:
        """AK vs QQ, typed in one field, seats those two. A board that it does not name stays."""
        for place, field in enumerate(self.all[:BOARD]):
            if _BETWEEN.search(field.text):
                self.current = place
                for at, text in enumerate(self._share_out(field.text), place):
                    if at < BOARD or text.strip():
                        self.all[at].set(text.strip())

    def _share_out(self, pasted: str) -> list[str]:
        """Three to five cards after the players are the board, however many players there are."""
        parts = _BETWEEN.split(pasted)
        if len(self.all) < len(WHOLE_TABLE) or all(len(known_in(part)) == 1 for part in parts):
            return super()._share_out(pasted)
        seats = max(0, BOARD - self.current)
        is_board = map(_is_board, parts[:seats])
        first = next((place for place, found in enumerate(is_board) if found and place), seats)
        spread = [*parts[:first], *[""] * (seats - len(parts[:first])), *parts[first:]]
        spare = len(self.all) - self.current - len(spread)
        return [pasted] if len(parts) == 1 or spare < 0 else spread + [""] * spare


class TableEntryScene(EntryScene):
    help = Help("holdem")
    kind_of_fields = _Fields
    fields: _Fields

    def __init__(
        self,
        ctx: Context,
        position: HoldemPosition,
        places: Sequence[int],
        accept: Callable[[HoldemPosition], None],
    ) -> None:
        """It has fields for `places`. The rest of the `position` stays as it is."""
        self._before, self._places, self._accept = position.texts, places, accept
        super().__init__(ctx, [_blank(n, self._before[n]) for n in places], LONGEST_RANGE)
        if places[0] < BOARD:
            self.tip = "Pick two cards, or write  random  or a range:  TT+, AQs+  or  top 15%"
        else:
            self.tip = "Dead cards are out of play: folded face up, or flashed in the deal."
            for field in self.fields.all:
                field.selected = False  # picks add to them
        if len(places) == 1:
            self.title = self.blanks[0].label

    def respell(self, text: str) -> str:
        """AsKd, QsJd is a range, which it would not be as four cards."""
        if text.isascii():
            return text.strip()
        return ", ".join(spell(parse_cards(part)) for part in text.split(","))

    def field_rows(self) -> list[Sequence[float]]:
        if self._places == WHOLE_TABLE:
            is_tall = layout.zoom(self.ctx.canvas) > 1
            return [*[[1] * 3] * 3, [1, 1]] if is_tall else [[1] * 6, [1, 1, 1, 1.53, 1.53]]
        return super().field_rows()

    def taken(self) -> dict[Card, str]:
        return {
            card: "That card is dead" if place == DEAD else f"{_label(place)} has that card"
            for place, text in enumerate(self._texts)
            if place != self._place and (place >= BOARD or len(known_in(text)) <= 2)
            for card in known_in(text)
        }

    def cards_to_add_to(self, text: str) -> Hand:
        with suppress(InputError):
            if len(known_in(text)) != 2 and self._place < BOARD:
                parse_range(text)
                return ()  # a pick takes the place of a range
        return parse_cards(text)

    def own_buttons(self) -> list[Button]:
        if self._places == SHARED:
            return []
        disabled_reason = "" if self._place < BOARD else "Choose a player's field first"
        random_key, range_key = (None, None) if self.typing else ("R", "G")
        return [
            Button(
                "random", "Random", self._make_random, random_key, disabled_reason=disabled_reason
            ),
            Button("range", "Range", self._paint, range_key, disabled_reason=disabled_reason),
        ]

    def submit(self) -> None:
        if self._places == WHOLE_TABLE:
            self.fields.spread_out()
        position = read_position(self._texts)
        if isinstance(position, HoldemPosition):
            self.back()
            self._accept(position)
        elif position.place in self._places:
            self.complain(self._places.index(position.place), position.error)
        else:
            self.complain(self.fields.current, self._elsewhere(position))

    def painter(self) -> RangeScene:
        """The grid for the current field. A lone field's takes this scene's place."""
        text, alone = self.fields.field.text, len(self._places) == 1
        is_hand = len(known_in(text)) == 2 or text == str(ANY)
        return RangeScene(
            self.ctx,
            _label(self._place),
            "" if is_hand else text,
            tuple(self.taken()),
            self._submit_range if alone else self._write_range,
            partial(self.ctx.scenes.swap, self) if alone else None,
        )

    @property
    def _place(self) -> int:
        return self._places[self.fields.current]

    @property
    def _texts(self) -> list[str]:
        entered = dict(zip(self._places, self.fields.texts, strict=True))
        return [entered.get(place, text) for place, text in enumerate(self._before)]

    def _elsewhere(self, refusal: BadField) -> InputError:
        """The fault shows at a place that has no field here."""
        if refusal.place == self._place or known_in(self._before[refusal.place]):
            return refusal.error
        return InputError(f"for {_label(refusal.place)}, {refusal.error}")

    def _make_random(self) -> None:
        self.fields.field.set(str(ANY), selected=True)
        if len(self._places) == 1:
            self.submit()
        elif self._place + 1 < BOARD:
            self.fields.current += 1

    def _paint(self) -> None:
        scenes = self.ctx.scenes
        (scenes.swap if len(self._places) == 1 else scenes.go)(self.painter())

    def _write_range(self, text: str) -> None:
        self.fields.field.set(text, selected=True)
        self.fields.forgive()
        self.back()

    def _submit_range(self, text: str) -> None:
        position = read_position(
            [text if place == self._place else old for place, old in enumerate(self._before)]
        )
        if isinstance(position, BadField):
            raise self._elsewhere(position)
        self.back()
        self._accept(position)


def _is_board(text: str) -> bool:
    is_two_hands = all(len(known_in(part)) == 2 for part in text.split(","))
    return FLOP <= len(known_in(text)) <= FULL_BOARD and not is_two_hands


def _label(place: int) -> str:
    return {BOARD: "Board", DEAD: "Dead cards"}.get(place, f"Player {place + 1}")


def _blank(place: int, text: str) -> Blank:
    most, hint = {
        BOARD: (FULL_BOARD, "None, or three to five cards"),
        DEAD: (MOST_DEAD, "None, or any that are out of play"),
    }.get(place, (2, "Cards or a range" if place < 2 else "Nobody"))
    return Blank(_label(place), text, most, hint)
