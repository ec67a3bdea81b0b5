"""Choosing two cards to swap: by dragging, by two clicks, or by keys."""

import math
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from game.core.poker import Category
from game.core.tower.cards import Cards, total
from game.core.tower.content.climb import rules_of
from game.core.tower.engine import odds, rules
from game.core.tower.ranking import contained
from game.core.tower.state import Scoring, View
from game.ui.art.tower import run_card_picture
from game.ui.kit import theme
from game.ui.kit.blocks import Line, Sheet
from game.ui.kit.button import Button, ButtonState
from game.ui.kit.canvas import Canvas
from game.ui.kit.inputs import Click, Hover, Input, Release
from game.ui.kit.layout import GAP, TIGHT, Box, Point, centred
from game.ui.scenes.tower import numbers
from game.ui.scenes.tower.numbers import SHORT_NAMES
from game.ui.scenes.tower.table.playback import Place, TowerPlayback

_A_DRAG = 14
_MOST_KEYS = 9
_SAFE_TO_HIT = 11


class _Outcome(NamedTuple):
    tally: Scoring
    wins: float


class Swapper:
    """The number keys are the hand's cards; once one is chosen, they are the other row's."""

    def __init__(self, playback: TowerPlayback, move: Callable[[str], None]) -> None:
        self._playback = playback
        self._move = move
        self._pressed_at: Point | None = None
        self._is_dragging = False
        self._outcomes: tuple[View | None, dict[tuple[int, int], _Outcome]] = None, {}

    @property
    def chosen(self) -> Place | None:
        return self._playback.chosen

    def choose(self, place: Place | None) -> None:
        self._playback.chosen, self._is_dragging = place, False
        self._playback.arrange()

    def choose_next(self) -> None:
        """Each card of the hand in turn, and then none."""
        place = self.chosen[1] + 1 if self.chosen and not self.chosen[0] else 0
        self.choose((False, place) if (False, place) in self._boxes() else None)

    def buttons(self) -> list[Button]:
        view, buttons = self._playback.view, []
        keyed_row = self.chosen is not None and not self.chosen[0]
        for place, box in self._boxes().items():
            on_board, number = place
            pair = self._pair_with(place)
            key = str(number + 1) if on_board == keyed_row and number < _MOST_KEYS else None
            disabled_reason = rules.why_not_swap(view, *pair) if pair else rules.why_no_swaps(view)
            name = f"{'board' if on_board else 'hand'} {number + 1}"
            buttons.append(
                Button(
                    name,
                    "",
                    partial(self._press, place),
                    key,
                    box,
                    _key_cap,
                    primary=place == self.chosen,
                    disabled_reason=disabled_reason,
                    home=bool(pair) and not disabled_reason,
                )
            )
        return buttons

    def preview_at(self, box: Box | None) -> Scoring | None:
        """Of swapping the chosen card for the one whose button has this box."""
        place = next((place for place, its in self._boxes().items() if its == box), None)
        pair = self._pair_with(place) if place else None
        outcome = self._outcome(pair) if pair else None
        return outcome.tally if outcome else None

    def follow(self, what: Input) -> bool:
        """Returns whether a dragged card has moved or been dropped."""
        if isinstance(what, Click):
            self._pressed_at = what.at
        elif isinstance(what, Hover) and self.chosen and self._pressed_at:
            self._is_dragging |= math.dist(what.at, self._pressed_at) > _A_DRAG
            if self._is_dragging:
                self._playback.cards.carry(self._chosen_id(self.chosen), what.at)
            return self._is_dragging
        elif isinstance(what, Release):
            self._pressed_at = None
            if self._is_dragging:
                self._drop(what.at)
                return True
        return False

    def draw_outcomes(self, canvas: Canvas, wins_now: float) -> None:
        """On each card that the chosen one could be swapped for, what that would make."""
        view = self._playback.view
        for place, box in self._boxes().items():
            if not (pair := self._pair_with(place)) or box.width < 80:
                continue
            hand, board = rules.swapped(rules.active_hand(view), view.play.board, *pair)
            first, more, fill = f"Bust at {total(hand.cards)}", [], theme.ROSE
            if outcome := self._outcome(pair):
                first = f"Total {total(hand.cards)}"
                is_low = total(hand.cards).value <= _SAFE_TO_HIT
                next_move = (
                    "safe to hit" if is_low else f"stand wins {numbers.chance(outcome.wins)}"
                )
                more = [next_move, *_board_change(view, board)]
                fill = theme.MINT if is_low or outcome.wins > wins_now + 1e-9 else theme.CREAM
            lines = [Line(first, theme.TERM.tinted(theme.INK), "center")]
            lines += [Line(text, theme.CAPTION.tinted(theme.INK), "center") for text in more]
            sheet = Sheet(lines, fill, theme.INK, margin=(4, 2), gap=-3)
            tall = sheet.height(canvas, box.width)
            sheet.draw(
                canvas, centred(box.centerx, box.bottom - 6 - tall / 2, box.width + GAP, tall)
            )

    def draw_dragged(self, canvas: Canvas) -> None:
        """Again, in front of all else."""
        if self._is_dragging and self.chosen:
            piece = self._playback.cards.pieces[self._chosen_id(self.chosen)]
            canvas.image(run_card_picture(canvas, piece.showing, piece.pose.width), piece.pose[:2])

    def _outcome(self, pair: tuple[int, int]) -> _Outcome | None:
        """None if the swap is not legal."""
        view = self._playback.view
        if self._outcomes[0] is not view:
            wins = odds.wins_after_swaps(view).items()
            self._outcomes = view, {p: _Outcome(odds.preview_of_swap(view, *p), w) for p, w in wins}
        return self._outcomes[1].get(pair)

    def _boxes(self) -> dict[Place, Box]:
        """The part of each card that shows."""
        play, layout = self._playback.view.play, self._playback.layout
        if play.active is None:
            return {}
        mine = layout.hand_cards(play)[play.active]
        for box, covering in pairwise(mine):
            box.width = min(box.width, covering.left - box.left)
        rows = (False, mine), (True, layout.board_cards(len(play.board)))
        return {(on_board, n): box for on_board, boxes in rows for n, box in enumerate(boxes)}

    def _pair_with(self, place: Place) -> tuple[int, int] | None:
        """The places in the hand and on the board, if a card of the other row is chosen."""
        if not self.chosen or self.chosen[0] == place[0]:
            return None
        (_, mine), (_, theirs) = sorted([self.chosen, place])
        return mine, theirs

    def _chosen_id(self, place: Place) -> int:
        view = self._playback.view
        return (view.play.board if place[0] else rules.active_hand(view).cards)[place[1]].id

    def _press(self, place: Place) -> None:
        if pair := self._pair_with(place):
            self._move(f"swap:{pair[0] + 1}:{pair[1] + 1}")
        else:
            self.choose(None if place == self.chosen else place)

    def _drop(self, at: Point) -> None:
        for place, box in self._boxes().items():
            pair = self._pair_with(place)
            if pair and box.inflate(2 * GAP, 2 * GAP).collidepoint(at) and self._outcome(pair):
                self._press(place)
                return
        self.choose(None)


def _board_change(view: View, board: Cards) -> list[str]:
    """A swap never changes this hand's poker, but it does change what later hands start with."""
    laws, boards = rules_of(view), (view.play.board, board)
    before, after = (contained(cards, laws)[-1] for cards in boards)
    if after != before:
        return [f"leaves {SHORT_NAMES[after].lower() if after else 'no pair'}"]
    one_short = laws._replace(flush=laws.flush - 1)
    had_draw, has_draw = (Category.FLUSH in contained(cards, one_short) for cards in boards)
    return [] if had_draw == has_draw else ["leaves one suit" if has_draw else "breaks the suit"]


def _key_cap(canvas: Canvas, button: Button, state: ButtonState) -> None:
    if state.hovered and not (button.disabled_reason or button.primary):
        canvas.panel(button.box.inflate(8, 8), None, theme.MINT, GAP, line=2)
    if button.caption and not button.disabled_reason:
        at = button.box.centerx, button.box.bottom + TIGHT
        canvas.pill(
            button.caption, at, theme.CAPTION.tinted(theme.CREAM), theme.INK, theme.EDGE, height=20
        )
