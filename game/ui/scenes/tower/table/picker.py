"""Moves that take two things, such as a card and where it goes: by dragging, clicks or keys."""

import math
from collections.abc import Callable
from functools import lru_cache, partial
from itertools import pairwise

from game.core.tower.content.lessons import is_locked
from game.core.tower.content.tricks import TRICKS
from game.core.tower.effects.handling import Position
from game.core.tower.engine import moves, rules, scoring
from game.core.tower.engine.sources import rules_of
from game.core.tower.ranking import contained
from game.core.tower.state import View
from game.ui.art.tower import run_card_picture
from game.ui.kit import theme
from game.ui.kit.blocks import Line, Sheet
from game.ui.kit.button import Button, ButtonState
from game.ui.kit.canvas import Canvas
from game.ui.kit.inputs import Click, Hover, Input, Release
from game.ui.kit.layout import GAP, TIGHT, Box, Point, centred
from game.ui.scenes.tower.numbers import SHORT_NAMES
from game.ui.scenes.tower.table.playback import TowerPlayback

_A_DRAG = 14
_MOST_KEYS = 9
_ABOUT = {
    "board": "The board counts for your poker hand, and not toward 21",
    "pile": "The pile that you both draw from",
}
_KEYS = {"up": "T", "pile": "L", "trick 1": "Q", "trick 2": "E"}


class Picker:
    """Things are named as their buttons are: `hand 1`, `board 3`, `up`, `pile` and `trick 1`."""

    def __init__(self, playback: TowerPlayback, move: Callable[[str], None]) -> None:
        self._playback, self._move = playback, move
        self.held = ""
        self._pressed_at: Point | None = None
        self._is_dragging = False

    def hold(self, name: str) -> None:
        self.held, self._is_dragging, self._playback.staging.hovered = name, False, None
        position, play = self.positions().get(name), self._playback.view.play
        is_card = position and position.zone != "pile"
        self._playback.staging.lifted = position.card(play).id if position and is_card else None
        self._playback.arrange()

    def positions(self) -> dict[str, Position]:
        return _positions(self._playback.view)

    def boxes(self) -> dict[str, Box]:
        """The part of each card that shows."""
        view, layout = self._playback.view, self._playback.layout
        size, places = rules_of(view).board, self.positions()
        boxes = {name: layout.box_of(at, view.play, size).copy() for name, at in places.items()}
        for (name, box), (next_name, covering) in pairwise(boxes.items()):
            if name.startswith("hand") and next_name.startswith("hand"):
                box.width = min(box.width, covering.left - box.left)
        return boxes | {
            f"trick {n}": box for n, box in enumerate(layout.tricks[: len(view.tricks)], 1)
        }

    def buttons(self) -> list[Button]:
        view, pairs = self._playback.view, _pairs(self._playback.view)
        targets = {name for pair in pairs if self.held in pair for name in pair} - {self.held}
        # The number keys are your cards, until you hold something that can go to the board.
        numbered = "board" if "board 1" in targets else "hand"
        buttons = []
        for name, box in self.boxes().items():
            zone, _, number = name.partition(" ")
            move = self._move_with(name)
            own = [move] if move else [each for pair, each in pairs.items() if name in pair]
            if zone == "trick" and not own:
                own = [f"use:{number}"]
            if not own:
                continue
            reasons = [_why_not(view, each) for each in own]
            is_numbered = zone == numbered and int(number) <= _MOST_KEYS
            key = number if is_numbered else _KEYS.get(name) if move or zone == "trick" else None
            button = Button(
                name, "", partial(self._press, name), key, box, _key_cap, name == self.held
            )
            button.disabled_reason = "" if not all(reasons) or name == self.held else reasons[0]
            if zone == "trick" and view.play.active is None:
                button.disabled_reason = "Use it during a hand"
            button.home = bool(move) and not button.disabled_reason
            button.weighty, button.about = (
                zone == "trick",
                "" if self.held else _ABOUT.get(zone, ""),
            )
            buttons.append(button)
        return buttons

    def pair_for(self, move: str) -> tuple[Box, Box] | None:
        boxes, pairs = self.boxes(), _pairs(self._playback.view).items()
        return next(
            ((boxes[one], boxes[other]) for (one, other), its in pairs if its == move), None
        )

    def follow(self, what: Input) -> bool:
        """Returns whether a dragged card has moved or been dropped."""
        lifted = self._playback.staging.lifted
        if isinstance(what, Click):
            self._pressed_at = what.at
        elif isinstance(what, Hover) and lifted is not None and self._pressed_at:
            self._is_dragging |= math.dist(what.at, self._pressed_at) > _A_DRAG
            if self._is_dragging:
                self._playback.cards.carry(lifted, what.at)
                self._playback.dealer.looks_at = what.at
            return self._is_dragging
        elif isinstance(what, Hover):
            self._raise_card_at(what.at)
        elif isinstance(what, Release):
            self._pressed_at = None
            if self._is_dragging:
                self._drop(what.at)
                return True
        return False

    def draw(self, canvas: Canvas) -> None:
        """On each place that the held thing could go, what that would make; but not its chance."""
        if self._is_dragging and self._playback.staging.lifted is not None:
            piece = self._playback.cards.pieces[self._playback.staging.lifted]
            canvas.image(run_card_picture(canvas, piece.showing, piece.pose.width), piece.pose[:2])
        view = self._playback.view
        for name, box in self.boxes().items():
            move = self._move_with(name)
            if (
                move
                and box.width >= 70
                and not _why_not(view, move)
                and (words := _outcome(view, move))
            ):
                lines = [Line(words[0], theme.TERM.tinted(theme.INK), "center")]
                lines += [
                    Line(text, theme.CAPTION.tinted(theme.INK), "center") for text in words[1:]
                ]
                sheet = Sheet(lines, theme.MINT, theme.INK, margin=(4, 2), gap=-3)
                tall = sheet.height(canvas, box.width)
                sheet.draw(
                    canvas, centred(box.centerx, box.bottom - 8 - tall / 2, box.w + TIGHT, tall)
                )

    def _raise_card_at(self, point: Point) -> None:
        playback, yours = self._playback, self.positions().items()
        boxes, play = self.boxes(), playback.view.play
        under = (at for name, at in yours if at.zone == "hand" and boxes[name].collidepoint(point))
        if (id := next((at.card(play).id for at in under), None)) != playback.staging.hovered:
            playback.staging.hovered = id
            playback.arrange()

    def _move_with(self, name: str) -> str:
        pairs = _pairs(self._playback.view)
        return pairs.get((self.held, name)) or pairs.get((name, self.held), "")

    def _press(self, name: str) -> None:
        zone, _, number = name.partition(" ")
        if move := self._move_with(name):
            self._move(move)
        elif zone == "trick" and not any(name in pair for pair in _pairs(self._playback.view)):
            self._move(f"use:{number}")
        else:
            self.hold("" if name == self.held else name)

    def _drop(self, at: Point) -> None:
        boxes = self.boxes()
        near = [name for name in boxes if boxes[name].inflate(4 * GAP, 2 * GAP).collidepoint(at)]
        move = self._move_with(min(near, key=lambda n: math.dist(boxes[n].center, at), default=""))
        if move and not _why_not(self._playback.view, move):
            self._move(move)
        else:
            self.hold("")


_why_not = lru_cache(256)(moves.why_not)


def _positions(view: View) -> dict[str, Position]:
    play = view.play
    if play.active is None and not play.may_leave:
        return {}
    yours = [at for at in rules.own_cards(view) if play.active in (None, at.hand)]
    places = {f"hand {n}": at for n, at in enumerate(yours, 1)}
    places |= {f"board {n + 1}": Position("board", n) for n in range(len(play.board))}
    return places | (
        {} if play.active is None else {"up": rules.UP_CARD, "pile": rules.TOP_OF_PILE}
    )


@lru_cache(1)
def _pairs(view: View) -> dict[tuple[str, str], str]:
    """Every such move that has been taught, legal or not."""
    names = [name.partition(" ") for name in _positions(view)]
    yours, board = ([n for zone, _, n in names if zone == wanted] for wanted in ("hand", "board"))
    verb = "leave" if view.play.active is None else "swap"
    pairs = {(f"hand {a}", f"board {b}"): f"{verb}:{a}:{b}" for a in yours for b in board}
    if view.play.active is not None:
        pairs |= {(f"hand {a}", "up"): f"steal:{a}" for a in yours}
        pairs |= {(f"hand {a}", "pile"): f"plant:{a}" for a in yours}
        for slot, held in enumerate(view.tricks, 1):
            zone = TRICKS[held.trick].choose_from
            pairs |= {
                (f"trick {slot}", f"{zone} {n}"): f"use:{slot}:{n}"
                for z, _, n in names
                if z == zone
            }
    return {
        pair: move for pair, move in pairs.items() if not is_locked(view, move.partition(":")[0])
    }


@lru_cache(32)
def _outcome(view: View, move: str) -> tuple[str, ...]:
    """The total and the poker hand, after his cheat."""
    name, *numbers = move.split(":")
    places = [int(number) - 1 for number in numbers]
    if name == "leave":
        return (SHORT_NAMES[contained(rules.left(view, *places).play.board, rules_of(view))[-1]],)
    is_stacking = name == "use" and TRICKS[view.tricks[places[0]].trick].takes_the_top_card
    if not view.play.shown and (name == "plant" or is_stacking):
        return "Trade" if is_stacking else "Plant", "for the top"
    if name == "use":
        after = rules.used(view, *places)
    else:
        after = rules.swapped(view, *rules.swap_of(move))
    facts = scoring.facts_of(scoring.cheated(after), view.play.active or 0)
    price = view.play.swaps_left - after.play.swaps_left
    return (
        f"Total {facts.total}",
        SHORT_NAMES[facts.contains[-1]],
        *[f"{price} swaps"] * (price > 1),
    )


def _key_cap(canvas: Canvas, button: Button, state: ButtonState) -> None:
    is_pointed_at = state.hovered and not (button.disabled_reason or "hand" in button.id)
    if "trick" in button.id if button.primary else is_pointed_at:  # your own cards rise instead
        canvas.panel(button.box.inflate(8, 8), None, theme.MINT, GAP, line=2)
    if button.caption and not button.disabled_reason:
        at, style = button.box.move(0, TIGHT).midbottom, theme.CAPTION.tinted(theme.CREAM)
        canvas.pill(button.caption, at, style, theme.INK, theme.EDGE, height=20)
