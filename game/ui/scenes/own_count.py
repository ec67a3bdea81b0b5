"""Your count: its system or your own tags, its rounding, and the indices that you know."""

from collections.abc import Callable
from functools import partial
from math import ceil

from game.core import InputError
from game.core.blackjack import Rules
from game.core.counting.plays import INSURANCE, IndexPlay
from game.core.counting.systems import FURTHEST_COUNT, OWN, read_tags
from game.core.counting.words import about_the_count, tags_of
from game.play import odds_jobs
from game.play.dial import Dial, indices_dial
from game.play.lab.words import signed
from game.play.removal_effects import USUAL_EFFECTS
from game.play.trip import own_indices
from game.play.trip.own_indices import RankedIndex
from game.play.worker import LatestResult
from game.ui import chrome, decors
from game.ui.context import Context, Screen
from game.ui.kit import theme
from game.ui.kit.blocks import Ends, Frame, Line, Paragraph, Stack
from game.ui.kit.button import SHORT, Button, ButtonState, line_up, small_button
from game.ui.kit.canvas import Canvas
from game.ui.kit.dialog import DialogScene
from game.ui.kit.inputs import Intent
from game.ui.kit.layout import GAP, TIGHT, Box, at_most, centred, column, row
from game.ui.kit.scene import Help
from game.ui.table.amount import AmountScene, EntryScene
from game.ui.table.dials import Dials

_PLAYS_A_PAGE = 12
_ROUNDINGS = {"floor": "Down", "truncate": "Toward 0", "round": "Nearest"}


class _TagsScene(EntryScene):
    keys, field_width = "012345-.,", 600


class _IndexScene(AmountScene):
    keys = f"{AmountScene.keys}-"


class OwnCountScene(Screen):
    decor = decors.LAB
    upright_width = 900
    help = Help("trip")

    def __init__(self, ctx: Context, rules: Rules, smallest_bet: int = 0) -> None:
        super().__init__(ctx)
        self._rules, self._smallest_bet, self._page = (
            rules,
            smallest_bet or ctx.settings.smallest_bet,
            0,
        )
        self._ranking = LatestResult(ctx.worker, own_indices.ranking_steps)
        self._playbook = LatestResult(ctx.worker, odds_jobs.playbook)

    def leave(self) -> None:
        self._ranking.forget()
        self._playbook.forget()

    def buttons(self) -> list[Button]:
        canvas, plays = self.ctx.canvas, self._frames()[1]
        tags = small_button("tags", "Type your own tags", self._ask_for_tags, "T")
        buttons = self._dials().buttons(self._choose, lambda _: None)
        buttons += line_up(canvas, [tags], self._way_parts()[2].midleft, "left")
        if (ranked := self._ranked()) and (known := self._known()) is not None:
            pages = ceil(len(ranked) / _PLAYS_A_PAGE)
            turn = partial(setattr, self, "_page", (self._page + 1) % pages)
            page = small_button(
                "page", f"Page {self._page + 1} of {pages}", turn, "N", pad=Intent.PAD_X
            )
            buttons += line_up(canvas, [page], plays.head.midright, "right")
            lines = column(plays.room, _PLAYS_A_PAGE, 2)
            for each, line in zip(ranked[self._page * _PLAYS_A_PAGE :], lines, strict=False):
                buttons += self._play_buttons(each, known, line)
        return buttons + chrome.top_bar(self, "Back")

    def draw(self, canvas: Canvas) -> None:
        chrome.draw_top_bar(canvas, "Your count")
        (way, plays), system = self._frames(), self.ctx.settings.counting_system
        way.draw(canvas, "The way that you count")
        self._dials().draw(canvas)
        facts = (
            f"{tags_of(system)}.",
            about_the_count(system, self._rules.decks),
            f"Betting correlation: {system.betting_correlation(USUAL_EFFECTS):.2f}.",
        )
        Stack([Paragraph(text, theme.SMALL) for text in facts], TIGHT).draw(
            canvas, self._way_parts()[1]
        )
        plays.draw(canvas, "Indices, by chips in 100 rounds")
        if self._ranked() is None or self._known() is None:
            plays.say(canvas, "Working out every index for this table")

    def _ranked(self) -> list[RankedIndex] | None:
        method = self.ctx.settings.method(self._rules.decks)
        return self._ranking.about(
            self._rules, method._replace(indices="none", smallest_bet=self._smallest_bet)
        )

    def _known(self) -> dict[str, IndexPlay] | None:
        system, indices, *_ = self.ctx.settings.method(self._rules.decks)
        if isinstance(indices, str):
            if not (book := self._playbook.about(self._rules, system, indices)):
                return None
            indices = book.plays
        return {play.name: play for play in indices}

    def _play_buttons(
        self, each: RankedIndex, known: dict[str, IndexPlay], line: Box
    ) -> list[Button]:
        play, own = each.computed, known.get(each.computed.name)
        choose = partial(
            own_indices.choose, self.ctx.settings, self._rules.decks, (*known.values(),), play
        )
        index, counts = (own or play).index, range(-FURTHEST_COUNT, FURTHEST_COUNT + 1)
        words, number = row(line, (line.width - 76, 70), TIGHT)

        def type_it() -> None:
            title = f"Computed: {signed(play.index)}"
            self.ctx.scenes.go(_IndexScene(self, title, index, counts, choose))

        typed = small_button(
            f"index {play.name}",
            signed(index),
            partial(self._ask_first, type_it),
            box=at_most(number, 70, SHORT),
            primary=index != play.index,
        )
        tick = partial(self._ask_first, partial(choose, None if own else play.index))
        return [
            Button(play.name, "", tick, None, words, partial(_draw_play, each, bool(own))),
            typed,
        ]

    def _ask_first(self, change: Callable[[], None]) -> None:
        settings, decks = self.ctx.settings, self._rules.decks
        if settings.indices != OWN and settings.own_indices.get(settings.method_key(decks)):
            text = "This starts a new list, from the plays that are ticked now."
            title = "Replace your own indices?"
            self.ctx.scenes.go(DialogScene(self.ctx, title, text, ("Replace", change)))
        else:
            change()

    def _dials(self) -> Dials:
        settings, system = self.ctx.settings, self.ctx.settings.counting_system
        systems = {key: each.name for key, each in settings.systems.items()}
        undivided = "This count is never divided" if system.imbalance else ""
        dials = {
            "system": Dial("System", system.key, systems, wraps=True),
            "rounding": Dial("Round", settings.rounding, _ROUNDINGS, undivided, wraps=True),
            "indices": indices_dial(settings, settings.indices),
        }
        return Dials(self._way_parts()[0], dials, 160)

    def _choose(self, name: str, value: object) -> None:
        setattr(self.ctx.settings, name, value)
        self._page = 0

    def _ask_for_tags(self) -> None:
        settings, tags = self.ctx.settings, self.ctx.settings.counting_system.tags

        def take(text: str) -> None:
            if (imbalance := read_tags(text).imbalance) < 0:  # it would bet high off the top
                raise InputError(f"A deck must count to 0 or more, not to {signed(imbalance)}")
            settings.own_tags = text
            self._choose("system", OWN)

        now = ", ".join(f"{tags[value]:g}" for value in (*range(2, 11), 1))
        self.ctx.scenes.go(
            _TagsScene(self, "Your tags", "Ten of them, from the 2 to the ace", now, take)
        )

    def _way_parts(self) -> list[Box]:
        room = self._frames()[0].room
        return column(room, (140, room.height - 140 - SHORT - 2 * GAP, SHORT), GAP)

    def _frames(self) -> list[Frame]:
        canvas = self.ctx.canvas
        if canvas.is_tall:
            return [*map(Frame, column(chrome.body(canvas, False, 1100), (2, 3), GAP))]
        return [*map(Frame, row(at_most(chrome.body(canvas, False), 1240, 700), (4, 7), GAP))]


def _draw_play(
    each: RankedIndex, is_known: bool, canvas: Canvas, button: Button, state: ButtonState
) -> None:
    box, play = button.box, each.computed
    canvas.panel(box, theme.NAVY_LIT if state.hovered else theme.NAVY, None, TIGHT)
    tick, words = row(box.inflate(-GAP, 0), (28, box.width - 46), TIGHT)
    square = centred(*tick.center, 20, 20)
    canvas.panel(square, theme.MINT if is_known else theme.INK, theme.MUTED, 4)
    if is_known:
        x, y = square.center
        canvas.polyline([(x - 5, y), (x - 1, y + 4), (x + 6, y - 5)], theme.INK, 3)
    what = (
        "Insure"
        if play.hand == INSURANCE
        else f"{play.situation.capitalize()}: {play.at_or_above}, not {play.below}"
    )
    Ends(Line(what, theme.SMALL), Line(f"{max(0, each.worth):,.2f}", theme.NOTE)).draw(
        canvas, words
    )
