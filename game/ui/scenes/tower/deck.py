"""The run's whole deck: to look at, beside the poker hands, or to pick cards from."""

import math
from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import groupby

import pygame
from pygame import BLEND_RGBA_MULT, Surface

from game.core.poker import Category
from game.core.tower.cards import Cards, RunCard
from game.core.tower.content.changes import CHANGES
from game.core.tower.content.inks import INKS
from game.core.tower.engine import shop
from game.core.tower.ranking import mult_at
from game.core.tower.state import Phase, View
from game.ui.art.cards import CARD_ASPECT
from game.ui.art.tower import MULT_COLOUR, draw_run_card, run_card_picture
from game.ui.context import Context, Screen
from game.ui.kit import theme
from game.ui.kit.blocks import Across, Frame, Line, Sheet, Stack
from game.ui.kit.button import Button, ButtonState, line_up, small_button
from game.ui.kit.cache import cached
from game.ui.kit.canvas import Canvas
from game.ui.kit.inputs import Click, Input, Intent, Press, device
from game.ui.kit.layout import GAP, TIGHT, WIDE, Box, at_most, centred, column, row
from game.ui.kit.motion import Timeline, Tween
from game.ui.kit.pad_marks import PadMark
from game.ui.kit.scene import Help
from game.ui.kit.shapes import Size, rounded
from game.ui.sounds import Sound

_WIDEST_CARD, _APART = 92, 1.1
_FLIP, _LAST_LOOK = 0.36, 0.9
_DONE = 160
_COLUMNS = (9, 3, 4)


def lay_out(cards: Cards, room: Box, beneath: float) -> dict[RunCard, Box]:
    """Each suit begins a row, and runs on into another where that makes the cards much larger."""
    suits = [[*suit] for _, suit in groupby(sorted(cards), lambda card: card.suit)]

    def rows_of(most: int) -> list[list[RunCard]]:
        return [suit[n : n + most] for suit in suits for n in range(0, len(suit), most)]

    def width_in(rows: list[list[RunCard]]) -> float:
        by_height = (room.height / len(rows) - beneath) / CARD_ASPECT
        return min(_WIDEST_CARD, room.width / max(map(len, rows)) / _APART, by_height)

    rows = max(map(rows_of, range(27, 9, -1)), key=lambda rows: width_in(rows) - 6 * len(rows))
    width = width_in(rows)
    across, down = width * _APART, width * CARD_ASPECT + beneath
    whole = centred(*room.center, across * max(map(len, rows)), down * len(rows))
    left, top = whole.left + (across - width) / 2, whole.top + TIGHT / 2
    return {
        card: Box(left + x * across, top + y * down, width, width * CARD_ASPECT)
        for y, line in enumerate(rows)
        for x, card in enumerate(line)
    }


def _dim(canvas: Canvas, box: Box) -> None:
    size = canvas.rect(box.inflate(2, 2)).size
    canvas.image(_veil(size, canvas.pixels(box.width / 14)), box.center)


@cached(1)
def _veil(size: Size, radius: int) -> Surface:
    veil = rounded(size, radius, theme.PANEL)
    veil.fill((255, 255, 255, 175), special_flags=BLEND_RGBA_MULT)
    return veil


def _draw_tally(canvas: Canvas, box: Box, title: str, cards: Cards) -> None:
    """How many there are of each blackjack value."""
    counts = Counter(card.points for card in cards)
    values = {**{str(n): n for n in range(2, 10)}, "10 to K": 10, "Ace": 1}
    cells = [Stack([Line("Value", theme.CAPTION), Line(title, theme.STRONG)])] + [
        Stack([Line(name, theme.CAPTION, "center"), Line(str(counts[n]), theme.LABEL, "center")])
        for name, n in values.items()
    ]
    Sheet([Across(cells, [4] + [3] * len(values))], theme.NAVY, None, margin=(WIDE, TIGHT)).draw(
        canvas, box
    )


def _whole(canvas: Canvas) -> Box:
    return at_most(canvas.box.inflate(-2 * WIDE, -2 * WIDE), 1400, 1200 if canvas.is_tall else 760)


class DeckScene(Screen):
    is_overlay = True
    help = Help("tower-hands")

    def __init__(self, ctx: Context, view: View) -> None:
        super().__init__(ctx)
        self._view = view

    def handle(self, what: Input) -> None:
        if isinstance(what, Click) and not _whole(self.ctx.canvas).collidepoint(what.at):
            self.back()
        else:
            super().handle(what)

    def buttons(self) -> list[Button]:
        close = small_button("close", "Close", self.back, "I", pad=Intent.BACK)
        return line_up(self.ctx.canvas, [close], self._frames()[1].head.midright, "right")

    def draw(self, canvas: Canvas) -> None:
        hands, deck = self._frames()
        hands.draw(canvas, "Poker hands")
        self._draw_hands(canvas, hands.room)
        view = self._view
        canvas.panel(deck.box)
        title = f"Your deck: {len(view.cards)} cards"
        canvas.text(title, deck.head.midleft, theme.HEADING, "left")
        grid, tally, foot = column(deck.room, [deck.room.height - 104, 62, 30], TIGHT)
        to_come = view.play.unseen if self._at_table else view.cards
        unseen = {card.id for card in to_come}
        _draw_tally(canvas, tally, "To come" if self._at_table else "Cards", to_come)
        for card, box in lay_out(view.cards, grid, GAP).items():
            draw_run_card(canvas, card, box)
            if card.id not in unseen:
                _dim(canvas, box)
        Line(self._legend(), theme.NOTE, "center").draw(canvas, foot)

    @property
    def _at_table(self) -> bool:
        return self._view.phase is Phase.TABLE

    def _frames(self) -> list[Frame]:
        whole, is_tall = _whole(self.ctx.canvas), self.ctx.canvas.is_tall
        boxes = column(whole, 2, GAP)[::-1] if is_tall else row(whole, (370, 858), GAP)
        return [Frame(box) for box in boxes]

    def _legend(self) -> str:
        left = f"{len(self._view.play.unseen)} still to come; the dim ones have been seen"
        inks = sorted({INKS[card.ink].name for card in self._view.cards if card.ink})
        notes = [f"Inks: {', '.join(inks)}"] if inks else []
        return "   ·   ".join(([left] if self._at_table else []) + notes)

    def _draw_hands(self, canvas: Canvas, room: Box) -> None:
        head, *lines, foot = column(room, [3, *[5] * len(Category), 4], TIGHT - 1)
        captions = [Line(text, theme.CAPTION, "center") for text in ("", "Level", "Mult")]
        Across(captions, _COLUMNS).draw(canvas, head)
        for hand, line in zip(reversed(Category), lines, strict=True):
            level = self._view.levels[hand]
            name, studied, mult = row(at_most(line, line.width, 36), _COLUMNS, GAP)
            ink = theme.GOLD if level > 1 else theme.CREAM
            Line(hand.label, theme.STRONG.tinted(ink)).draw(canvas, name)
            Line(str(level), theme.TAG.tinted(ink), "center").draw(canvas, studied)
            canvas.pill(
                f"×{mult_at(hand, level):,}",
                mult.center,
                theme.STRONG.tinted(theme.INK),
                MULT_COLOUR,
            )
        Line(f"Seed {self._view.seed}", theme.NOTE, "center").draw(canvas, foot)


class PickScene(Screen):
    """Cards keep the places that they had at first, so that none moves under the pointer."""

    is_overlay = True
    help = Help("tower-run")

    def __init__(self, ctx: Context, view: View, move: Callable[[str], View]) -> None:
        super().__init__(ctx)
        self._view, self._move, self._first = view, move, view.cards
        self._change = CHANGES[shop.shop_of(view).change]
        self._picked: list[int] = []
        self._was: RunCard | None = None
        """The card that was picked last, as it was then."""
        self._flip, self._closing = Tween(), Timeline()

    @property
    def _picks_left(self) -> int:
        return shop.shop_of(self._view).picks_left

    @property
    def back_commits(self) -> bool:
        return self._picks_left > 0

    def back(self) -> None:
        self._close()

    def handle(self, what: Input) -> None:
        is_space = what == Press(Intent.MAIN) and not device.is_pad
        super().handle(Press(Intent.CHOOSE) if is_space else what)

    def animate(self, seconds: float) -> bool:
        return self._flip.update(seconds)

    def tick(self, seconds: float) -> bool:
        return self._closing.update(seconds)

    def buttons(self) -> list[Button]:
        places = {card.id: place for place, card in enumerate(self._view.cards)}
        cards = [
            Button(
                f"card-{card.id}",
                str(card),
                partial(self._pick, places.get(card.id, 0)),
                box=box,
                look=_pointed_at,
                disabled_reason=self._why_not(places.get(card.id)),
                weighty=True,
                home=bool(self._picks_left),
            )
            for card, box in self._places().items()
        ]
        label = "Done" if self._picked else "Cancel"
        done = Button(
            "done", label, self.back, Intent.BACK, primary=bool(self._picked), weighty=True
        )
        done.pad = Intent.MAIN
        done.box = self._parts()[0].inflate(0, -8).move_to(width=_DONE)
        done.box.right = self._parts()[0].right
        return [*cards, done]

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(_whole(canvas), theme.PANEL, theme.GOLD, 18, 2)
        head, _, foot = self._parts()
        canvas.text(self._change.name, (head.left, head.top + 16), theme.FIGURE, "left")
        canvas.text(
            self._change.text, (head.left, head.bottom - 12), theme.BODY, "left", head.width - 360
        )
        left = f"{self._picks_left} to pick" if self._picks_left else "All done"
        at = head.right - _DONE - WIDE, head.centery
        canvas.text(left, at, theme.TITLE.tinted(theme.MINT), "right")
        now = {card.id: card for card in self._view.cards}
        for card, box in self._places().items():
            self._draw_card(canvas, now.get(card.id), box, card.id)
        how = device.words("Click, or use arrows and Enter", f"{PadMark.A} picks a card")
        hint = f"{how}  ·  You and the dealer share these {len(now)}"
        Line(hint, theme.NOTE, "center").draw(canvas, foot)

    def _draw_card(self, canvas: Canvas, card: RunCard | None, box: Box, id: int) -> None:
        if self._flip.running and self._was and self._was.id == id:
            turn = math.cos(math.pi * self._flip.progress)
            if shown := self._was if turn > 0 else card:
                face = run_card_picture(canvas, shown, box.width)
                edgewise = max(1, face.width * abs(turn)), face.height
                canvas.image(pygame.transform.smoothscale(face, edgewise), box.center)
            return
        if card is None:
            canvas.panel(box, None, theme.EDGE, 6)
        else:
            draw_run_card(canvas, card, box)
        if id in self._picked:
            is_copied = card and len(self._change.becomes(card)) > 1
            word = "×2" if is_copied else "new" if card else "gone"
            canvas.panel(box.inflate(5, 5), None, theme.MINT if card else None, 8, 2.5)
            canvas.text(word, (box.centerx, box.bottom + 11), theme.CAPTION.tinted(theme.MINT))

    def _why_not(self, place: int | None) -> str:
        if place is None:
            return "That card is gone"
        return shop.why_not_pick(self._view, place) if self._picks_left else "No picks are left"

    def _pick(self, place: int) -> None:
        self._was = self._view.cards[place]
        self._picked.append(self._was.id)
        self._view = self._move(f"pick:{place + 1}")
        self.ctx.audio.play(Sound.FLIP)
        if not self.ctx.settings.reduced_motion:
            self._flip.start(_FLIP)
        if not self._picks_left:
            self.controls.focus = None
            self._closing.add(None, _LAST_LOOK)
            self._closing.add(self._close)

    def _close(self) -> None:
        if self._picks_left:
            self._view = self._move("done")
        self.ctx.scenes.back()

    def _places(self) -> dict[RunCard, Box]:
        return lay_out(self._first, self._parts()[1], WIDE + 2)

    def _parts(self) -> list[Box]:
        room = _whole(self.ctx.canvas).inflate(-3 * WIDE, -2 * WIDE)
        return column(room, [64, room.height - 110, 26], 10)


def _pointed_at(canvas: Canvas, button: Button, state: ButtonState) -> None:
    """The usual pale ring would be lost among pale cards."""
    if (state.hovered or state.focused) and not button.disabled_reason:
        canvas.panel(button.box.inflate(8, 8), None, theme.GOLD, 10, line=5)
