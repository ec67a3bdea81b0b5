"""Every switch of the table in one panel, which says what each does."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from game.core import InputError
from game.core.blackjack import Rules
from game.core.blackjack.options import MAX_OTHERS
from game.core.blackjack.rules import alone, most_others
from game.core.blackjack.side_bets import SIDE_BETS
from game.play.blackjack.bankroll_session import BankrollSession
from game.store.settings import COACH_MODES, SIDE_BET_SETTINGS, Settings
from game.ui import figures, places
from game.ui.context import Context, Screen
from game.ui.kit import theme
from game.ui.kit.blocks import DIVIDER, Block, Drawn, Ends, Line, Sheet, Stack
from game.ui.kit.button import SHORT, Button, line_up, small_button
from game.ui.kit.canvas import Canvas
from game.ui.kit.form import ON_OFF, Choice, Form
from game.ui.kit.inputs import Input, Intent, Press, Shortcut
from game.ui.kit.layout import GAP, TIGHT, WIDE, Box, at_most, column, row
from game.ui.kit.scene import Help
from game.ui.scenes.blackjack.coaching import NO_COACH, NO_COUNT, SIDES, Side, full_shoe_edge
from game.ui.scenes.blackjack.judging import JudgingPage
from game.ui.table.amount import AmountScene
from game.ui.table.panel import Panel

_COACH = {
    "off": "No advice, and no word on mistakes",
    "review": "Speaks only after a mistake, with what it cost",
    "full": "Marks the best move, and says why",
}
_DECKS_NEEDED = {"same suit": 2, "suited three of a kind": 3}
_STAKES = (0, 1, 5, 10, 25)
_NO_STAKES = "This table is for one player, with no stakes"


def _shortcuts(settings: Settings) -> dict[Shortcut, Callable[[], object]]:
    flip = settings.flip
    keys: dict[Shortcut, Callable[[], object]] = {
        "X": partial(flip, "rehearsal"),
        "K": partial(flip, "drunk"),
    }
    if not settings.rehearsal:
        keys |= {"C": settings.next_coach, "T": partial(flip, "count_strip")}
    return keys


class Options(Panel[BankrollSession]):
    """The way to the panel, and the keys that spare a player the trip."""

    def switches(self) -> list[Button]:
        return [small_button("options", "Options", self._open, "O")]

    def shortcuts(self) -> Mapping[Shortcut, Callable[[], object]]:
        # In rehearsal T opens the panel, which says why there is no count.
        keys = {"T": self._open, **_shortcuts(self.ctx.settings)}
        return {
            key: press for key, press in keys.items() if key not in ("C", "K")
        }  # they have buttons

    def _open(self) -> None:
        self.ctx.scenes.go(OptionsScene(self.ctx, self.session))


class OptionsScene(Screen):
    is_overlay = True

    def __init__(self, ctx: Context, session: BankrollSession) -> None:
        super().__init__(ctx)
        self._session = session
        self._on_judging = False
        self.controls.focus = "done"

    def show_help(self) -> None:
        self.ctx.scenes.go(Help("rehearsal" if self._on_judging else "seats"))

    def handle(self, what: Input) -> None:
        keys = {**_shortcuts(self.ctx.settings), "O": self.back}
        if isinstance(what, Press) and what.shortcut in keys:
            keys[what.shortcut]()
        else:
            super().handle(what)

    def buttons(self) -> list[Button]:
        label = "Table options" if self._on_judging else "Judge and count"
        ways = [
            small_button(
                "page", label, self._turn, "J", pad=Intent.PAGE_DOWN, widest_label="Judge and count"
            ),
            small_button("done", "Done", self.back, Intent.MAIN, primary=True),
        ]
        own = partial(self.ctx.scenes.go, places.OwnCount(self._rules))
        if self._on_judging and self._rules.stakes and not self._rules.continuous:
            ways.insert(0, small_button("own", "Your count", own, "Y"))
        page = self._judging().buttons() if self._on_judging else self._table_buttons()
        return page + line_up(self.ctx.canvas, ways, self._parts()[0].midright, "right")

    def _turn(self) -> None:
        self._on_judging = not self._on_judging

    def _judging(self) -> JudgingPage:
        _, form, foot = self._parts()
        return JudgingPage(form.union(foot), self.ctx.settings, self._rules)

    def _table_buttons(self) -> list[Button]:
        settings, rules, canvas = self.ctx.settings, self._rules, self.ctx.canvas
        # What is lit is the seating that this shoe gives, which may be less than was asked for.
        shown = replace(settings, spots=rules.spots, others=rules.others)
        buttons = self._form().buttons(shown, partial(setattr, settings))
        for button in buttons:
            field, _, count = button.id.partition("=")
            if field == "others" and not button.disabled_reason:
                button.disabled_reason = _why_no_room(rules, int(count))
        for side, box in self._sides():
            line = self._side_sheet(side).boxes(canvas, box)[-1]
            _, *stakes, other = row(line, [1.4, *[1] * len(_STAKES), 1.9], TIGHT)
            buttons += [self._stake(side, *pair) for pair in zip(_STAKES, stakes, strict=True)]
            buttons.append(self._other_stake(side, other))
        return buttons

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(self._box(), theme.INK, theme.GOLD, 22, line=2)
        head = self._parts()[0]
        Line("Options", theme.FIGURE).draw(canvas, head.move(TIGHT, 0))
        if self._on_judging:
            self._judging().draw(canvas)
            return
        if self._session.table.legal_actions:
            waits = "Seats and side bets change from the next round"
            canvas.text(waits, head.move(-70, 0).center, theme.SMALL.tinted(theme.GOLD))
        self._form().draw(canvas)
        for side, box in self._sides():
            self._side_sheet(side).draw(canvas, box)

    @property
    def _rules(self) -> Rules:
        """With the seating of the next round."""
        rules, settings = alone(self.ctx.profile.rules[self._session.key]), self.ctx.settings
        rules = replace(rules, spots=settings.spots if rules.stakes else 1)
        return replace(rules, others=min(settings.others, most_others(rules)))

    def _box(self) -> Box:
        canvas = self.ctx.canvas
        height = 1150 if canvas.is_tall else 696
        return at_most(canvas.box.inflate(-2 * WIDE, -2 * GAP), 1180, height)

    def _parts(self) -> list[Box]:
        shares = [44, 468, 584] if self.ctx.canvas.is_tall else [44, 312, 286]
        return column(self._box().inflate(-2 * WIDE, -2 * GAP - TIGHT), shares, GAP)

    def _sides(self) -> list[tuple[Side, Box]]:
        cut = column if self.ctx.canvas.is_tall else row
        return list(zip(SIDES, cut(self._parts()[2], len(SIDES), GAP), strict=True))

    def _form(self) -> Form:
        settings, rules = self.ctx.settings, self._rules
        no_coach, no_count = (NO_COACH, NO_COUNT) if settings.rehearsal else ("", "")
        no_seats = "" if rules.stakes else _NO_STAKES
        modes = {mode.title(): mode for mode in COACH_MODES}
        count = f"Shows the count, by {settings.counting_system.name}"
        count = "Useless here: the cards go back every round" if rules.continuous else count
        cards = "hide their first two cards" if rules.pitch else "you see their cards"
        others = f"They follow the chart, and {cards}"
        if rules.stakes and (most := most_others(rules)) < MAX_OTHERS:
            others = f"Room for {most or 'none'} at this shoe. Casino seats them all"
        spots, seats = {"One": 1, "Two": 2}, {str(n or "None"): n for n in range(MAX_OTHERS + 1)}
        rehearsal = "As in a casino: no totals or advice, and you count"
        drunk = "The buttons dart about, but their shortcuts work as ever"
        return Form(
            self._parts()[1],
            [
                Choice("Coach (C)", _COACH[settings.coach], "coach", modes, no_coach),
                Choice("Count (T)", count, "count_strip", ON_OFF, no_count),
                Choice("Rehearsal (X)", rehearsal, "rehearsal", ON_OFF),
                Choice("Drunk mode (K)", drunk, "drunk", ON_OFF),
                Choice("Your spots", "A hand at each, for the same bets", "spots", spots, no_seats),
                Choice("Other players", others, "others", seats, no_seats),
            ],
        )

    def _stake(self, side: Side, stake: int, box: Box) -> Button:
        settings, setting = self.ctx.settings, SIDE_BET_SETTINGS[side.name]
        return small_button(
            f"{setting}={stake}",
            str(stake or "Off"),
            partial(setattr, settings, setting, stake),
            box=box,
            primary=getattr(settings, setting) == stake,
            disabled_reason="" if self._rules.stakes else _NO_STAKES,
            detail=side.title,
        )

    def _other_stake(self, side: Side, box: Box) -> Button:
        ctx, setting = self.ctx, SIDE_BET_SETTINGS[side.name]
        stake, most = getattr(ctx.settings, setting), self._rules.max_bet

        def ask() -> None:
            choose = partial(setattr, ctx.settings, setting)
            ctx.scenes.go(
                AmountScene(self, f"Stake on {side.title}", stake, range(most + 1), choose)
            )

        button = self._stake(side, stake, box)
        button.id, button.press, button.primary = f"{setting}=other", ask, stake not in _STAKES
        button.label = f"Other: {min(stake, most):,}" if button.primary else "Other"
        return button

    def _side_sheet(self, side: Side) -> Sheet:
        edge = full_shoe_edge(side.name, self._rules.decks)
        figure = Line(
            f"{figures.edge_words(edge)} from a full shoe",
            theme.TERM.tinted(figures.edge_colour(edge)),
        )
        pays = [
            Ends(Line(line.capitalize(), theme.SMALL), Line(f"{odds} to 1", theme.TERM))
            for line, odds in SIDE_BETS[side.name].items()
            if self._rules.decks >= _DECKS_NEEDED.get(line, 1)
        ]
        blocks: list[Block] = [
            Ends(Line(f"Side bet: {side.title}", theme.HEADING), figure),
            Line(side.about, theme.NOTE),
            DIVIDER,
            Drawn(148, Stack(pays, 3).draw),
            Drawn(SHORT + TIGHT, Line("Stake", theme.STRONG).draw),
        ]
        return Sheet(blocks, theme.PANEL, margin=(WIDE + GAP - 2, GAP + 4))


def _why_no_room(rules: Rules, others: int) -> str:
    try:
        replace(rules, others=others)
    except InputError as error:
        return str(error)[:1].upper() + str(error)[1:]
    return ""
