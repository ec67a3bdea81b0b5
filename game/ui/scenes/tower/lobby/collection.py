"""What has been met in the Tower, and the best runs."""

import math
from datetime import datetime
from enum import StrEnum
from functools import partial

from game.core.tower.content.charms import CHARMS
from game.core.tower.content.opponents import BOSSES, OPPONENTS
from game.core.tower.state import CHARM_SLOTS
from game.play.tower.record import TowerRecord, best_hand_name, share_text
from game.store.records import RunResult
from game.ui import chrome
from game.ui.art.cast import character
from game.ui.art.tower import RARITY_COLOURS, draw_charm, draw_opponent
from game.ui.context import Context, Screen
from game.ui.kit import theme
from game.ui.kit.blocks import SPACE, Across, Block, Drawn, Frame, Line, Paragraph, Stack
from game.ui.kit.button import SHORT, Button, ButtonState, as_tabs, line_up, small, small_button
from game.ui.kit.canvas import Canvas
from game.ui.kit.field import put_on_clipboard
from game.ui.kit.layout import GAP, TIGHT, WIDE, Box, Point, at_most, column, grid, row
from game.ui.kit.scene import Help
from game.ui.scenes.tower import words
from game.ui.scenes.tower.layout import ROOM_WIDTH

_BEST_RUNS = 8
_LARGE = 220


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
        self._all = {
            Shelf.CHARMS: sorted(CHARMS, key=lambda id: CHARMS[id].rarity),
            Shelf.DEALERS: [*OPPONENTS],
        }
        self._met = {Shelf.CHARMS: record.met_charms, Shelf.DEALERS: record.met_opponents}
        self._runs = {Shelf.RUNS: record.best(_BEST_RUNS), Shelf.LATEST: record.latest(_BEST_RUNS)}
        self._played = record.runs_played
        self._copied = ""
        self._open(shelf)

    def buttons(self) -> list[Button]:
        tabs = [
            small_button(shelf.name, self._title(shelf), partial(self._open, shelf), str(n))
            for n, shelf in enumerate(Shelf, 1)
        ]
        tabs[[*Shelf].index(self._shelf)].primary = True
        line_up(self.ctx.canvas, as_tabs(tabs), self._parts()[0].center)
        shown = self._copy_buttons() if self._shelf in self._runs else self._exhibits()
        return tabs + shown + chrome.top_bar(self, "Back")

    def draw(self, canvas: Canvas) -> None:
        chrome.draw_top_bar(canvas, "Collection")
        if self._shelf in self._runs:
            self._draw_runs(canvas)
            return
        case, label = self._halves()
        canvas.panel(case, radius=18)
        canvas.panel(label, radius=18)
        if self.controls.focus in self._all[self._shelf]:
            self._chosen = self.controls.focus
        Stack(self._label(self._chosen), TIGHT).draw(canvas, label.inflate(-2 * WIDE, -4 * WIDE))

    def _open(self, shelf: Shelf) -> None:
        self._shelf, ids = shelf, self._all.get(shelf, [""])
        self._chosen = next((id for id in ids if id in self._met.get(shelf, ())), ids[0])
        self.controls.focus = self._chosen or None

    def _title(self, shelf: Shelf) -> str:
        if shelf in self._runs:
            return shelf
        return f"{shelf}: {len(self._met[shelf])} of {len(self._all[shelf])}"

    def _exhibits(self) -> list[Button]:
        ids, room = self._all[self._shelf], self._halves()[0].inflate(-2 * WIDE, -2 * WIDE)
        columns = round(math.sqrt(len(ids) * room.width / room.height))
        cells = grid(room, columns, math.ceil(len(ids) / columns), TIGHT)
        return [
            Button(id, id, partial(self._choose, id), None, cell, self._look, follows_pointer=True)
            for id, cell in zip(ids, cells, strict=False)
        ]

    def _choose(self, id: str) -> None:
        self.controls.focus = id

    def _look(self, canvas: Canvas, button: Button, state: ButtonState) -> None:
        box = button.box
        if button.id == self._chosen:
            canvas.panel(box, theme.NAVY, theme.CREAM if state.focused else theme.EDGE, 16, 2.5)
        self._draw_picture(canvas, button.id, box.center, min(box.size) * 0.86)

    def _draw_picture(self, canvas: Canvas, id: str, centre: Point, size: float) -> None:
        if id in self._met[self._shelf]:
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
        if not is_met:
            name, text, aside = "Not met yet", "", hint
        return [
            Drawn(_LARGE, lambda canvas, box: self._draw_picture(canvas, id, box.center, _LARGE)),
            SPACE,
            Line(name, theme.FIGURE.tinted(theme.CREAM if is_met else theme.MUTED), "center"),
            Line(kind, theme.TERM.tinted(colour), "center"),
            Paragraph(text, theme.BODY, "center"),
            SPACE,
            Paragraph(aside, theme.NOTE, "center"),
        ]

    def _copy_buttons(self) -> list[Button]:
        buttons = []
        for place, (result, line) in enumerate(
            zip(self._runs[self._shelf], self._lines(), strict=False), 1
        ):
            id, box = f"copy-{place}", at_most(line, 84, SHORT).move_to(right=line.right - GAP)
            label = "Copied" if id == self._copied else "Copy"
            buttons.append(Button(id, label, partial(self._copy, id, result), None, box, small))
        return buttons

    def _copy(self, id: str, result: RunResult) -> None:
        self._copied = id if put_on_clipboard(share_text(result)) else ""

    def _draw_runs(self, canvas: Canvas) -> None:
        frame = Frame(self._parts()[1])
        frame.draw(canvas, self._shelf, Line(f"{self._played:,} played", theme.NOTE))
        if not self._runs[self._shelf]:
            frame.say(canvas, "Finish a run, and it will be here with its build and its seed.")
        for place, (result, line) in enumerate(
            zip(self._runs[self._shelf], self._lines(), strict=False), 1
        ):
            canvas.panel(line, theme.NAVY, theme.GOLD if result.won else None, GAP)
            room = line.inflate(-2 * GAP, 0).move_to(width=line.width - 124)
            _run_row(place, result).draw(canvas, room)

    def _lines(self) -> list[Box]:
        return column(Frame(self._parts()[1]).room, _BEST_RUNS, TIGHT)

    def _halves(self) -> list[Box]:
        room = self._parts()[1]
        return column(room, (4, 3), 16) if self.ctx.canvas.is_tall else row(room, (870, 354), 16)

    def _parts(self) -> list[Box]:
        canvas = self.ctx.canvas
        room = at_most(chrome.body(canvas, False, 1300 if canvas.is_tall else 700), 1320, 1300)
        return column(room, [SHORT, room.height - SHORT - 14], 14)


def _run_row(place: int, result: RunResult) -> Block:
    when = f"{datetime.fromisoformat(result.time).astimezone():%d %b %Y}"
    reach = Line(words.reach(result), theme.TAG.tinted(theme.GOLD if result.won else theme.CREAM))
    hand = best_hand_name(result) or "No hand scored"
    seed = "Daily run" if result.daily else f"Seed {result.seed}"
    cells: list[Block] = [
        Line(str(place), theme.LABEL.tinted(theme.MUTED), "center"),
        Stack([reach, Line(words.terms(result.deck, result.stake), theme.FINE)]),
        Drawn(46, partial(_draw_charms, result)),
        Stack([Line(f"{result.best_score:,}", theme.TAG), Line(hand, theme.FINE)]),
        Stack([Line(when, theme.SMALL), Line(seed, theme.FINE)]),
    ]
    return Across(cells, (1, 10, 9, 7, 6))


def _draw_charms(result: RunResult, canvas: Canvas, box: Box) -> None:
    step = min(box.height + 4, box.width / CHARM_SLOTS)
    for place, id in enumerate(result.charms):
        draw_charm(canvas, id, (box.left + (place + 0.5) * step, box.centery), step - 4)
