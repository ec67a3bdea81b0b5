"""Choose a game and a ramp, and see what they are worth."""

from dataclasses import replace
from fractions import Fraction
from functools import partial
from math import ceil, floor
from typing import NamedTuple

from game.core import InputError
from game.core.blackjack.rule_words import deck_count
from game.core.counting.ramp import Bet
from game.play.lab import words as lab_words
from game.play.lab.lab import TRIP, WIDEST_SPREAD, Lab
from game.ui import chrome, decors, places
from game.ui.context import Context, Screen
from game.ui.kit import theme
from game.ui.kit.blocks import Frame, Line, Paragraph
from game.ui.kit.button import TALL, Button, line_up, small_button, term, unseen
from game.ui.kit.canvas import Canvas
from game.ui.kit.inputs import Click, Hover, Input, Intent, Press
from game.ui.kit.layout import GAP, Box, column, row
from game.ui.kit.scene import Help
from game.ui.scenes.lab import findings
from game.ui.scenes.lab.counts import CountPlots
from game.ui.scenes.lab.findings import draw_trip
from game.ui.table.amount import AmountScene
from game.ui.table.dials import Dials

_WISHES = ("lab_spread", "lab_risk")
_NUDGES = Intent.UP, Intent.DOWN
_ABOUT_SUGGESTING = "The ramp from your smallest bet that wins most within this spread and risk."


_SIDE, _VERDICT, _FIGURES, _SUGGEST = 326, 62, 144, 174


class Layout(NamedTuple):
    game: Box
    suggest: Box
    adopt: Box
    verdict: Box
    figures: list[Box]
    counts: Box
    trip: Box


def lay_out(canvas: Canvas) -> Layout:
    if canvas.is_tall:
        return _upright(chrome.body(canvas, bottom_bar=False, tallest=1400))
    body = chrome.body(canvas, bottom_bar=False)
    side, rest = row(body, [_SIDE, body.width - _SIDE - GAP], GAP)
    spare = body.height - 2 * GAP
    game, suggest, adopt = column(side, [spare - _SUGGEST - TALL, _SUGGEST, TALL], GAP)
    verdict, figures, plots = column(rest, [_VERDICT, _FIGURES, spare - _VERDICT - _FIGURES], GAP)
    counts, trip = row(plots, [2.2, 1], GAP)
    return Layout(game, suggest, adopt, verdict, row(figures, 4, GAP), counts, trip)


def _upright(body: Box) -> Layout:
    """The ramp has the whole width, and the dials stand beneath it."""
    spare = body.height - 3 * GAP - _VERDICT - _FIGURES
    verdict, figures, counts, foot = column(
        body, [_VERDICT, _FIGURES, 0.42 * spare, 0.58 * spare], GAP
    )
    game, rest = row(foot, [2, 3], GAP)
    plot = rest.height - 2 * GAP - _SUGGEST - TALL
    trip, suggest, adopt = column(rest, [plot, _SUGGEST, TALL], GAP)
    return Layout(game, suggest, adopt, verdict, row(figures, 4, GAP), counts, trip)


class _Drag(NamedTuple):
    true_count: int
    bets: list[Bet]
    """As they were, so that bars which it has pushed come back with it."""


class LabScene(Screen):
    decor = decors.LAB
    upright_width = 940
    help = Help("lab")

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self.lab = Lab(ctx.profile)
        self._drag: _Drag | None = None
        self._has_dragged = False
        self._advice = ""

    def enter(self) -> None:
        self.lab.start()

    def leave(self) -> None:
        self.lab.stop()

    def show_help(self) -> None:
        self._visit(self.help)

    def tick(self, seconds: float) -> bool:
        moved, self._has_dragged = self._has_dragged, False
        return moved

    def buttons(self) -> list[Button]:
        lab, canvas = self.lab, self.ctx.canvas
        layout = lay_out(canvas)
        game, wishes = self._dials(layout)
        early = "No rounds have been played yet" if lab.sample.batches < 2 else ""
        suggest = small_button("suggest", "Suggest", self._suggest, "S", disabled_reason=early)
        adopt = Button("adopt", "Grade me by this ramp", self._adopt, "G", layout.adopt)
        if lab.is_adopted:
            adopt = Button("play", f"Play it at {lab.rules.name}", self._play, "G", layout.adopt)
        adopt.primary = adopt.weighty = True
        suggest.pad, adopt.pad = Intent.PAD_X, Intent.PAD_Y
        if lab.table == TRIP:
            adopt.label = "Back to your trip" if lab.is_adopted else "Use it for your trip"
        plots = self._plots()
        bars = [
            Button(
                f"bar{count}",
                "",
                partial(self._type_bet, count),
                box=box.union(plots.label(count)),
                look=unseen,
            )
            for count, box in plots.bars.items()
        ]
        chart = small_button("chart", "Chart with indices", self._show_chart, "C")
        return [
            *game.buttons(self._choose, self._ask),
            *wishes.buttons(self._choose, self._ask),
            *line_up(canvas, [suggest], Frame(layout.suggest).head.midright, "right"),
            adopt,
            term("facts", Frame(layout.game).head, findings.table_facts(lab)),
            *bars,
            *chrome.top_bar(self, "Back", right=[chart]),
        ]

    def handle(self, what: Input) -> None:
        if self._drag and isinstance(what, Hover):
            if min(what.at) >= 0:  # or it has left the window
                self._drag_to(self._drag, what.at[1])
            return
        self._drag = None
        counts = self.lab.counts
        focus = next((count for count in counts if self.controls.focus == f"bar{count}"), None)
        match what:
            case Press("R"):
                self.controls.focus, self.controls.pointer = f"bar{counts[4]}", (-1, -1)
            case Press(Intent() as way) if focus is not None and way in _NUDGES:
                self._advice = ""
                bet = self.lab.bets[counts.index(focus)]
                self.lab.set_bet(focus, floor(bet) + 1 if way is Intent.UP else ceil(bet) - 1)
            case Click(at) if (count := self._bar_under(at)) is not None:
                self.controls.focus, self.controls.pointer = None, at
                self._drag = _Drag(count, self.lab.bets)
                self._drag_to(self._drag, at[1])
            case _:
                super().handle(what)

    def draw(self, canvas: Canvas) -> None:
        lab, layout, forecast = self.lab, lay_out(canvas), self.lab.forecast
        self._draw_choices(canvas)
        findings.draw_verdict(canvas, layout.verdict, lab, forecast)
        findings.draw_figures(canvas, layout.figures, forecast)
        self._plots().draw_findings(canvas, lab)
        hours = self.ctx.settings.lab_hours
        draw_trip(canvas, Frame(layout.trip), forecast.trip(hours) if forecast else None, hours)

    def _draw_choices(self, canvas: Canvas) -> None:
        lab, layout = self.lab, lay_out(canvas)
        lit = self._drag.true_count if self._drag else self._bar_under(self.controls.pointer)
        chrome.draw_top_bar(canvas, "The lab")
        Frame(layout.game).draw(canvas, "The game", Line(deck_count(lab.rules), theme.FINE))
        Frame(layout.suggest).draw(canvas, "A ramp")
        for dials in self._dials(layout):
            dials.draw(canvas)
        style = theme.FINE.tinted(theme.GOLD) if self._advice else theme.FINE
        Paragraph(self._advice or _ABOUT_SUGGESTING, style).draw(canvas, _split(layout.suggest)[1])
        self._plots().draw_ramp(canvas, lab, lit)
        Frame(layout.trip).draw(canvas, "Where a trip ends")
        for box in layout.figures:
            canvas.panel(box)

    def _dials(self, layout: Layout) -> tuple[Dials, Dials]:
        game = self.lab.dials
        wishes = {name: game.pop(name) for name in _WISHES}
        return Dials(Frame(layout.game).room, game), Dials(_split(layout.suggest)[0], wishes)

    def _plots(self) -> CountPlots:
        return CountPlots(lay_out(self.ctx.canvas).counts, self.lab.counts)

    def _type_bet(self, count: int) -> None:
        lab, least = self.lab, self.lab.smallest_bet

        def take(chips: int) -> None:
            if chips < least and (chips or count == lab.counts[-1]):
                raise InputError(
                    f"Bet {least:,} or more{', or 0 to sit out' if chips else ' here'}"
                )
            lab.set_bet(count, Fraction(chips, least))

        most, now = (
            min(lab.rules.max_bet, WIDEST_SPREAD * least),
            round(lab.bets[lab.counts.index(count)] * least),
        )
        self._advice = ""
        self._visit(
            AmountScene(self, f"Your bet at {lab_words.signed(count)}", now, range(most + 1), take)
        )

    def _bar_under(self, at: tuple[float, float]) -> int | None:
        bars = self._plots().bars
        return next((count for count, box in bars.items() if box.collidepoint(at)), None)

    def _drag_to(self, drag: _Drag, y: float) -> None:
        before, plots = self.lab.bets, self._plots()
        self.lab.set_bet(drag.true_count, plots.bet_at(y), drag.bets)
        if self.lab.bets != before:
            self._has_dragged, self._advice = True, ""
            self.ctx.audio.tick()

    def _choose(self, name: str, value: object) -> None:
        self._advice = ""
        self.lab.choose(name, value)

    def _ask(self, name: str) -> None:
        dial, choose = self.lab.dials[name], partial(self._choose, name)
        assert dial.typed
        self._visit(AmountScene(self, dial.label, dial.value, dial.typed, choose))

    def _adopt(self) -> None:
        self.lab.adopt()
        self._advice = lab_words.adoption_words(self.lab)

    def _play(self) -> None:
        if self.lab.table == TRIP:
            self.ctx.scenes.jump(places.Place.TRIP)
            return
        self.lab.lay_first_bet()
        self.ctx.scenes.jump(places.TableAt(self.lab.table))

    def _suggest(self) -> None:
        self._advice = lab_words.suggestion_words(self.lab, self.lab.suggest())

    def _show_chart(self) -> None:
        self._visit(places.IndexChart(self.lab.rules, replace(self.lab.draft, chart_indices=True)))

    def _visit(self, place: object) -> None:
        """A scene is not told when another covers it."""
        self._drag = None
        self.lab.stop()
        self.ctx.scenes.go(place)


def _split(panel: Box) -> list[Box]:
    """A panel's dials, and the two lines of small print under them."""
    room = Frame(panel).room
    return column(room, [room.height - 46, 42], 4)
