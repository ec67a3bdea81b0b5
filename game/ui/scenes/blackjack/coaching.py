"""The panels that advise a player: the count, the side bets' edges and the coach."""

from functools import cache, partial
from typing import NamedTuple

from game.core.blackjack.side_bets import house_edge_percent
from game.core.composition import whole_decks
from game.core.odds.blackjack.advice import Advice
from game.play.blackjack.bankroll_session import BankrollSession
from game.play.coach.coach import Verdict
from game.play.coach.judges import Guidance
from game.play.counting.ramp_bets import Counts
from game.ui import figures
from game.ui.kit import theme
from game.ui.kit.blocks import Across, Block, Ends, Line, Sheet, Stack
from game.ui.kit.button import Button, small_button
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import GAP, Box
from game.ui.sounds import Sound
from game.ui.table import advice
from game.ui.table.live import LiveTable
from game.ui.table.panel import Panel

NO_COACH = "There is no coach in a casino: switch rehearsal off first"
NO_COUNT = "In rehearsal, the count is yours to keep"


class CoachPanel(Panel[BankrollSession]):
    def __init__(self, live: LiveTable[BankrollSession]) -> None:
        super().__init__(live)
        self._heard: Verdict | None = None

    def update(self, seconds: float) -> bool:
        if self.live.view.legal:
            self.session.advice()
        mistake = self.session.mistake
        if mistake and mistake is not self._heard and self.session.coach_mode != "off":
            self.ctx.audio.play(Sound.MISTAKE)
        self._heard = mistake
        return False

    def switches(self) -> list[Button]:
        settings, label = self.ctx.settings, f"Coach: {self.session.coach_mode}"
        disabled_reason = NO_COACH if settings.rehearsal else ""
        button = small_button(
            "coach", label, settings.next_coach, "C", disabled_reason=disabled_reason
        )
        button.widest_label = "Coach: review"
        return [button]

    def dress(self, buttons: list[Button]) -> None:
        if not self.live.busy and (advised := self._advised()):
            next(button for button in buttons if button.id == advised[1].best).badge = "BEST"
            buttons += [] if self.ctx.settings.details else [self._why()]

    def _why(self) -> Button:
        settings, box = self.ctx.settings, advice.place_for_why(self.live.playback.layout.side)
        label, flip = (
            "Hide" if settings.coach_figures else "Why?",
            partial(settings.flip, "coach_figures"),
        )
        return small_button("why", label, flip, "W", box, leads_away=True)

    def draw_side(self, canvas: Canvas, side: Box) -> bool:
        view, session = self.live.view, self.session
        ramp = [line._replace(align="left")] if (line := ramp_line(self.live)) else []
        settings = self.ctx.settings
        is_praised = self._remark() == "Well played"
        has_a_word = ramp or is_praised or (settings.details and (view.hands or self.live.busy))
        if advised := self._advised():
            is_open = None if settings.details else bool(settings.coach_figures)
            advice.draw_advice(canvas, side, advised[0], view.bet, advised[1], is_open)
        elif session.coach_mode == "full" and has_a_word:
            remark = Line(
                self._remark(), theme.BODY.tinted(theme.MINT if is_praised else theme.MUTED)
            )
            Sheet([remark, *ramp]).hang(canvas, side)
        else:
            return False
        return True

    def draw(self, canvas: Canvas) -> None:
        session, note = self.session, self.live.playback.layout.note
        if not self.live.view.dealer or session.coach_mode == "off":
            return
        mistake, bet = session.mistake, session.last_bet_verdict
        is_quiet = not (self.ctx.settings.details or self.ctx.settings.coach_figures or bet)
        if mistake and is_quiet and session.coach_mode == "full" and self.live.in_round:
            advice.draw_mistake_briefly(canvas, note, mistake)
        elif mistake:
            advice.draw_mistake(canvas, note, mistake, bet)
        elif session.departure and (not bet or bet.is_right):
            advice.draw_departure(canvas, note, session.departure)
        elif bet:
            advice.draw_bet_verdict(canvas, note, bet)

    def _advised(self) -> tuple[Advice, Guidance] | None:
        advised = self.session.advice() if self.live.view.legal else None
        guidance = self.session.coach.guidance(advised.position) if advised else None
        return (advised, guidance) if advised and guidance else None

    def _remark(self) -> str:
        if not (self.live.view.hands or self.live.busy):
            return "Ready for the next hand"
        if self.live.view.net is None or self.live.busy or self.session.coach.unjudged:
            return "Watching the cards"
        well_played = self.session.table.actions and not (
            self.session.mistake or self.session.departure
        )
        bet = self.session.last_bet_verdict
        return (
            "Well played"
            if well_played and (not bet or bet.is_right)
            else "Ready for the next hand"
        )


class Side(NamedTuple):
    name: str
    title: str
    about: str


SIDES = (
    Side("21+3", "21+3", "Your two cards and the dealer's up card, as a poker hand"),
    Side("pairs", "Pairs", "Your first two cards, if they are of one rank"),
)


@cache
def full_shoe_edge(name: str, decks: int) -> float:
    return house_edge_percent(name, whole_decks(decks).cards)


class SideBetEdges(Panel[BankrollSession]):
    _edges: tuple[object, dict[str, float]] = (None, {})
    """With the view that they are for: counting them takes too long for every frame."""

    def draw_side(self, canvas: Canvas, side: Box) -> bool:
        """Only between rounds: any sooner, and the figures would tell of cards not yet shown."""
        live = self.live
        if live.in_round or live.busy or live.hides_numbers:
            return False
        if not (stakes := self.session.side_bets):
            return False
        if self._edges[0] is not live.view:
            self._edges = live.view, self.session.side_bet_edges()
        edges = self._edges[1]
        blocks: list[Block] = [Line("Side bets", theme.HEADING)]
        for bet in SIDES:
            if bet.name in stakes:
                edge = edges[bet.name]
                figure = Line(
                    figures.edge_words(edge), theme.TERM.tinted(figures.edge_colour(edge))
                )
                blocks.append(
                    Ends(Line(f"{bet.title} for {stakes[bet.name]}", theme.SMALL), figure)
                )
        cards = "a full shoe" if self.session.table.shuffle_due else "the cards left"
        Sheet([*blocks, Line(f"Exact, for {cards}", theme.FINE)], gap=2).hang(canvas, side)
        return True


def ramp_line(live: LiveTable[BankrollSession]) -> Line | None:
    """What the coach says of the bet: the next one if it gives advice, or else the last."""
    session, verdict = live.session, live.session.last_bet_verdict
    if session.coach_mode == "off":
        return None
    if session.coach_mode == "full" and session.grades_bets and not (live.in_round or live.busy):
        when = "after the shuffle" if session.must_shuffle else "next"
        words = f"Your ramp bets {session.ramp_bet} {when}."
        return Line(words, theme.SMALL.tinted(theme.GOLD), "center")
    if not (verdict and live.view.dealer):
        return None
    ramp = f"bets {verdict.wanted} here" if live.in_round else f"bet {verdict.wanted}"
    colour = theme.MINT if verdict.is_right else theme.ROSE
    return Line(f"Your ramp {ramp}. You bet {verdict.bet}.", theme.SMALL.tinted(colour), "center")


class CountPanel(Panel[BankrollSession]):
    """A strip under the shoe; with its details, a panel, unless advice needs the room."""

    def __init__(self, live: LiveTable[BankrollSession]) -> None:
        super().__init__(live)
        self._side_bets = SideBetEdges(live)

    def draw_side(self, canvas: Canvas, side: Box) -> bool:
        if not self._is_a_panel:
            return False
        box = Sheet(self._blocks(), gap=2).hang(canvas, side)
        self._side_bets.draw_side(canvas, side.clip(side.move(0, box.height + GAP / 2)))
        return True

    def draw(self, canvas: Canvas) -> None:
        if self._is_on and not self._is_a_panel:
            at = self.live.playback.layout.count
            canvas.pill(self._strip(), at, theme.TERM, theme.INK, height=26)

    @property
    def _counts(self) -> Counts:
        return self.session.counts_of(self.live.playback.seen())

    @property
    def _is_on(self) -> bool:
        return self.ctx.settings.count_strip and not self.live.hides_numbers

    @property
    def _is_a_panel(self) -> bool:
        live = self.live
        is_taken = self.session.coach_mode == "full" and live.in_round
        has_details = self.ctx.settings.count_details and not live.view.rules.continuous
        return self._is_on and has_details and not is_taken

    @property
    def _is_spent(self) -> bool:
        return self.live.view.net is not None and self.session.must_shuffle

    @property
    def _start(self) -> str:
        return figures.count(self.session.system.start(self.live.view.rules.decks))

    def _strip(self) -> str:
        counts = self._counts
        running, true = figures.count(counts.running), figures.count(counts.true)
        if self.live.view.rules.continuous:
            return "A shuffler makes the count useless"
        if self._is_spent:
            return f"Count {running}; {self._start} after the shuffle"
        if self.session.system.imbalance:
            return f"Running count {running}"
        if self.ctx.settings.count_details:
            return f"Running {running}   Decks {_decks(counts.decks_left)}   True {true}"
        return f"Running count {running}    True {true}"

    def _blocks(self) -> list[Block]:
        counts, system = self._counts, self.session.system
        house_edge = None if counts.edge_percent is None else -counts.edge_percent
        edge = figures.edge_words(house_edge)
        edge = edge if house_edge is None else f"{edge} now, roughly"
        edge = f"The count is {self._start} after the shuffle" if self._is_spent else edge
        cells = [
            _figure(figures.count(counts.running), "Running", theme.CREAM),
            _figure(_decks(counts.decks_left), "Decks left", theme.CREAM),
            _figure(figures.count(counts.true), "True", theme.GOLD),
        ]
        blocks: list[Block] = [
            Ends(Line("Count", theme.HEADING), Line(system.name, theme.CAPTION)),
            Across(cells[:2] if system.imbalance else cells),
        ]
        if self.live.view.rules.stakes:
            blocks.append(Line(edge, theme.SMALL.tinted(figures.edge_colour(house_edge)), "center"))
        return [*blocks, *filter(None, [ramp_line(self.live)])]


def _decks(left: float) -> str:
    return f"{round(left, 1):g}"


def _figure(figure: str, name: str, colour: theme.Colour) -> Block:
    lines = Line(figure, theme.TITLE.tinted(colour), "center"), Line(name, theme.CAPTION, "center")
    return Stack(lines, -2)
