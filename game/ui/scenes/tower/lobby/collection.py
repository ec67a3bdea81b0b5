"""What has been met in the Tower, what is still locked, and the runs so far."""

import math
from datetime import datetime
from enum import StrEnum
from functools import partial

from game.core.tower.content.charms import BUILDS, CHARMS
from game.core.tower.content.opponents import BOSSES, OPPONENTS
from game.core.tower.effects.tally import compact
from game.core.tower.state import CHARM_SLOTS
from game.play.tower import unlocks
from game.play.tower.record import TowerRecord
from game.play.tower.story import best_hand_name, terms_in_words
from game.store.records import RunResult
from game.ui import chrome
from game.ui.art.cast import character
from game.ui.art.tower import RARITY_COLOURS, draw_charm, draw_icon, draw_opponent
from game.ui.context import Context, Screen
from game.ui.kit import theme
from game.ui.kit.blocks import SPACE, Across, Block, Drawn, Frame, Line, Paragraph, Stack
from game.ui.kit.button import SHORT, Button, ButtonState, as_tabs, line_up, small_button
from game.ui.kit.canvas import Canvas
from game.ui.kit.inputs import Intent
from game.ui.kit.layout import GAP, TIGHT, WIDE, Box, Point, at_most, column, grid, row
from game.ui.kit.scene import Help
from game.ui.scenes.tower import words
from game.ui.scenes.tower.layout import ROOM_WIDTH
from game.ui.scenes.tower.lobby.past_run import PastRunScene

_RUNS_A_PAGE, _BUILDS_A_PAGE, _CHARMS_A_ROW = 8, 7, 8
_LARGE = 180
_ROWS = [
    (build if not start else "", [charm.id for charm in charms[start : start + _CHARMS_A_ROW]])
    for build, charms in BUILDS.items()
    for start in range(0, len(charms), _CHARMS_A_ROW)
]


class Shelf(StrEnum):
    CHARMS = "Charms"
    DEALERS = "Dealers"
    RUNS = "Best runs"
    LATEST = "Latest runs"


class CollectionScene(Screen):
    help = Help("tower-run")
    music = "lounge"
    upright_width = ROOM_WIDTH

    def __init__(self, ctx: Context, record: TowerRecord, shelf: Shelf) -> None:
        super().__init__(ctx)
        self._met = {Shelf.CHARMS: record.met_charms, Shelf.DEALERS: record.met_opponents}
        self._runs = {
            Shelf.RUNS: record.best(_RUNS_A_PAGE),
            Shelf.LATEST: record.latest(record.runs_played),
        }
        self._locked = unlocks.locked_charms(ctx.profile.tower)
        self._open(shelf)

    def buttons(self) -> list[Button]:
        canvas, top = self.ctx.canvas, self._parts()[0]
        tabs = [
            small_button(shelf.name, self._title(shelf), partial(self._open, shelf), str(n))
            for n, shelf in enumerate(Shelf, 1)
        ]
        tabs[[*Shelf].index(self._shelf)].primary = True
        line_up(canvas, as_tabs(tabs), top.midleft, "left")
        label = f"Page {self._page + 1} of {self._pages}"
        more = small_button(
            "page", label, partial(self._open, self._shelf, self._page + 1), "N", pad=Intent.PAD_X
        )
        pages = line_up(canvas, [more], top.midright, "right") if self._pages > 1 else []
        shown = self._run_buttons() if self._shelf in self._runs else self._exhibits()
        return tabs + pages + shown + chrome.top_bar(self, "Back")

    def draw(self, canvas: Canvas) -> None:
        chrome.draw_top_bar(canvas, "Collection")
        if self._shelf in self._runs:
            frame, runs = Frame(self._parts()[1]), self._runs[Shelf.LATEST]
            frame.draw(canvas, self._shelf, Line(f"{len(runs):,} played", theme.NOTE))
            if not runs:
                frame.say(canvas, "Finish a run, and it will be here with its build and its seed.")
            return
        case, label = self._halves()
        canvas.panel(case, radius=18)
        canvas.panel(label, radius=18)
        for (build, _), (name, *_) in self._rows() if self._shelf is Shelf.CHARMS else ():
            Line(build, theme.TAG).draw(canvas, name)
        if self.controls.focus in CHARMS or self.controls.focus in OPPONENTS:
            self._chosen = self.controls.focus
        Stack(self._label(self._chosen), TIGHT).draw(canvas, label.inflate(-2 * WIDE, -2 * WIDE))

    @property
    def _pages(self) -> int:
        if self._shelf is Shelf.CHARMS:
            return math.ceil(len(_ROWS) / _BUILDS_A_PAGE)
        return max(1, math.ceil(len(self._runs.get(self._shelf, ())) / _RUNS_A_PAGE))

    def _open(self, shelf: Shelf, page: int = 0) -> None:
        self._shelf = shelf
        self._page = page % self._pages
        ids = [] if shelf in self._runs else [*self._places()]
        self._chosen = next((id for id in ids if id in self._met[shelf]), ids[0] if ids else "")
        self.controls.focus = self._chosen or None

    def _title(self, shelf: Shelf) -> str:
        if shelf in self._runs:
            return shelf
        every = CHARMS if shelf is Shelf.CHARMS else OPPONENTS
        return f"{shelf}: {len(self._met[shelf])} of {len(every)}"

    def _rows(self) -> list[tuple[tuple[str, list[str]], list[Box]]]:
        """A build's name and charms, with a box for the name and for each."""
        lines = column(self._halves()[0].inflate(-2 * WIDE, -2 * WIDE), _BUILDS_A_PAGE, TIGHT)
        cells = (row(line, (2.3, *[1] * _CHARMS_A_ROW), 2) for line in lines)
        return list(zip(_ROWS[self._page * _BUILDS_A_PAGE :], cells, strict=False))

    def _places(self) -> dict[str, Box]:
        if self._shelf is Shelf.CHARMS:
            return {
                id: box
                for (_, ids), (_, *boxes) in self._rows()
                for id, box in zip(ids, boxes, strict=False)
            }
        room = self._halves()[0].inflate(-2 * WIDE, -2 * WIDE)
        return dict(zip(OPPONENTS, grid(room, 6, len(OPPONENTS) // 6, TIGHT), strict=True))

    def _exhibits(self) -> list[Button]:
        return [
            Button(id, id, partial(self._choose, id), None, cell, self._look, follows_pointer=True)
            for id, cell in self._places().items()
        ]

    def _choose(self, id: str) -> None:
        self.controls.focus = id

    def _look(self, canvas: Canvas, button: Button, state: ButtonState) -> None:
        box = button.box
        if button.id == self._chosen:
            canvas.panel(box, theme.NAVY, theme.CREAM if state.focused else theme.EDGE, 16, 2.5)
        self._draw_picture(canvas, button.id, box.center, min(box.size) * 0.86)

    def _draw_picture(self, canvas: Canvas, id: str, centre: Point, size: float) -> None:
        if id in self._locked:
            draw_charm(canvas, id, centre, size, dim=True)
            draw_icon(
                canvas, "lock", (centre[0] + size * 0.32, centre[1] + size * 0.32), size * 0.36
            )
        elif id in self._met[self._shelf]:
            (draw_charm if self._shelf is Shelf.CHARMS else draw_opponent)(canvas, id, centre, size)
        else:
            canvas.dot(centre, size / 2 - 2, theme.INK, theme.NAVY_LIT)
            canvas.text("?", centre, theme.TITLE.sized(size * 0.34).tinted(theme.FADED))

    def _label(self, id: str) -> list[Block]:
        is_met = id in self._met[self._shelf]
        if self._shelf is Shelf.CHARMS:
            charm = CHARMS[id]
            name, kind, colour = charm.name, charm.rarity.name, RARITY_COLOURS[charm.rarity]
            text, aside = charm.text, f"{charm.price} coins in the shop"
            hint = "It will turn up in the shop."
        else:
            boss = OPPONENTS[id]
            name, kind, colour = boss.name, "BOSS" if id in BOSSES else "DEALER", theme.ROSE
            text, aside, hint = (
                boss.text,
                f"“{character(id).greeting}”",
                "Someone is waiting upstairs.",
            )
        if id in self._locked:
            aside = f"To unlock: {unlocks.deed_in_words(self.ctx.profile.tower, id)}"
        elif not is_met:
            name, text, aside = "Not met yet", "", hint
        return [
            Drawn(_LARGE, lambda canvas, box: self._draw_picture(canvas, id, box.center, _LARGE)),
            SPACE,
            Line(name, theme.FIGURE.tinted(theme.CREAM if is_met else theme.MUTED), "center"),
            Line(kind, theme.TERM.tinted(colour), "center"),
            Paragraph(text, theme.BODY, "center"),
            SPACE,
            Paragraph(
                aside, theme.TERM.tinted(theme.SKY) if id in self._locked else theme.NOTE, "center"
            ),
        ]

    def _run_buttons(self) -> list[Button]:
        first, lines = (
            self._page * _RUNS_A_PAGE,
            column(Frame(self._parts()[1]).room, _RUNS_A_PAGE, TIGHT),
        )
        return [
            Button(
                f"run-{place}",
                "",
                partial(self._review, result),
                None,
                line,
                partial(_run_look, place, result),
            )
            for place, (result, line) in enumerate(
                zip(self._runs[self._shelf][first:], lines, strict=False), first + 1
            )
        ]

    def _review(self, result: RunResult) -> None:
        self.ctx.scenes.go(PastRunScene(self.ctx, result))

    def _halves(self) -> list[Box]:
        room = self._parts()[1]
        return column(room, (4, 3), 16) if self.ctx.canvas.is_tall else row(room, (870, 354), 16)

    def _parts(self) -> list[Box]:
        canvas = self.ctx.canvas
        room = at_most(chrome.body(canvas, False, 1300 if canvas.is_tall else 700), 1320, 1300)
        return column(room, [SHORT, room.height - SHORT - 14], 14)


def _run_look(
    place: int, result: RunResult, canvas: Canvas, button: Button, state: ButtonState
) -> None:
    canvas.panel(
        button.box,
        theme.NAVY_LIT if state.hovered else theme.NAVY,
        theme.GOLD if result.won else None,
        GAP,
    )
    when = f"{datetime.fromisoformat(result.time).astimezone():%d %b %Y}"
    reach = Line(words.reach(result), theme.TAG.tinted(theme.GOLD if result.won else theme.CREAM))
    hand = best_hand_name(result) or "No hand scored"
    seed = "Daily run" if result.daily else f"Seed {result.seed}"
    cells: list[Block] = [
        Line(str(place), theme.LABEL.tinted(theme.MUTED), "center"),
        Stack([reach, Line(terms_in_words(result.deck, result.stake), theme.FINE)]),
        Drawn(46, partial(_draw_charms, result)),
        Stack([Line(compact(result.best_score, 12), theme.TAG), Line(hand, theme.FINE)]),
        Stack([Line(when, theme.SMALL), Line(seed, theme.FINE)]),
    ]
    Across(cells, (1, 10, 9, 7, 6)).draw(canvas, button.box.inflate(-2 * GAP, 0))


def _draw_charms(result: RunResult, canvas: Canvas, box: Box) -> None:
    step = min(box.height + 4, box.width / CHARM_SLOTS)
    for place, id in enumerate(result.charms):
        draw_charm(canvas, id, (box.left + (place + 0.5) * step, box.centery), step - 4)
