"""The end of a run: how high it got, its best hand, its build, and what it unlocked."""

from functools import partial
from random import Random

from game.core.tower.content.charms import CHARMS
from game.core.tower.content.climb import floor_name
from game.core.tower.content.decks import FIRST_DECK
from game.core.tower.content.opponents import OPPONENTS
from game.core.tower.effects.tally import compact
from game.core.tower.state import CHARM_SLOTS, FLOORS, Held, Phase
from game.core.tower.tower_rules import counted
from game.play.tower.record import TowerRecord
from game.play.tower.session import TowerSession
from game.play.tower.story import share_text, terms_in_words
from game.play.tower.unlocks import nearest_goal
from game.ui import chrome, places
from game.ui.art import skyscraper
from game.ui.art.cast import character
from game.ui.art.tower import RARITY_COLOURS, draw_charm, draw_opponent, draw_token
from game.ui.context import Context, Screen
from game.ui.kit import theme
from game.ui.kit.blocks import (
    Across,
    Block,
    Drawn,
    Ends,
    Frame,
    Line,
    Paragraph,
    Sheet,
    Stack,
    draw_centred,
)
from game.ui.kit.button import Button, small_button, term
from game.ui.kit.canvas import Canvas
from game.ui.kit.dialog import DialogScene
from game.ui.kit.effects import Effects
from game.ui.kit.field import put_on_clipboard
from game.ui.kit.inputs import Intent
from game.ui.kit.layout import (
    BOTTOM_BAR,
    GAP,
    TIGHT,
    TOP_BAR,
    WIDE,
    Box,
    at_most,
    centred,
    column,
    row,
)
from game.ui.kit.motion import Timeline, Tween, ease_out, update_all
from game.ui.kit.scene import Help
from game.ui.scenes.tower import words
from game.ui.scenes.tower.layout import ROOM_WIDTH
from game.ui.scenes.tower.lobby.past_run import PastRunScene
from game.ui.scenes.tower.looks import draw_hand_and_board, tower_beneath
from game.ui.sounds import Sound

_FIREWORKS = 14
_CHARM, _EARNED, _MOST_EARNED = 66, 56, 12


class ResultsScene(Screen):
    """Space and Enter led here, so they do nothing: no rhythm of them can dismiss the result."""

    help = Help("tower-run")
    music = "lounge"
    upright_width = ROOM_WIDTH

    def __init__(self, ctx: Context, session: TowerSession) -> None:
        super().__init__(ctx)
        self._session, self._view = session, session.view
        self._is_won = self._view.phase is Phase.WON
        self._copied = ""
        assert session.result
        self._result, self._goal = session.result, nearest_goal(ctx.profile.tower)
        self._is_best_yet = TowerRecord(ctx.profile).is_best_yet(self._result)
        self._count, self._show, self._effects = Tween(), Timeline(), Effects()
        ctx.audio.play(Sound.BIG_SCORE if self._is_won else Sound.LOSS)
        if not ctx.settings.reduced_motion:
            self._count.start(0.9, delay=0.2)
            for number in range(_FIREWORKS if self._is_won else 0):
                self._show.add(partial(self._firework, number), 0.3)

    def back(self) -> None:
        if not self._is_won:
            super().back()
            return
        text = "Your win is kept, but this run can then climb no higher."
        self.ctx.scenes.go(DialogScene(self.ctx, "End the run here?", text, ("End it", self._end)))

    def animate(self, seconds: float) -> bool:
        return update_all(seconds, self._count, self._show, self._effects)

    def buttons(self) -> list[Button]:
        copy = small_button("copy", self._copied or "Copy result", self._copy, "C")
        copy.widest_label = "Copy result"
        again = Button("again", "New run", self._again, "N", primary=not self._is_won, weighty=True)
        again.pad = Intent.PAD_X
        climb = Button("climb", "Climb on", self._climb, "E", primary=True, weighty=True)
        review = Button("review", "Review", self._review, "R")
        bar = chrome.bottom_bar(
            self.ctx.canvas, [review, again, *([climb] if self._is_won else [])]
        )
        shown = {
            "earned": zip(self._session.earned, self._earned_boxes(), strict=False),
            "held": zip(self._result.charms, self._charm_boxes(), strict=False),
        }
        terms = [
            term(f"{kind} {id}", box, f"{CHARMS[id].name}. {CHARMS[id].text}")
            for kind, pairs in shown.items()
            for id, box in pairs
        ]
        return bar + terms + chrome.top_bar(self, "Back", [copy])

    def draw_backdrop(self, canvas: Canvas) -> None:
        view = self._view
        skyscraper.draw_night(canvas, self._tower(), FLOORS + 1 if view.has_won else view.floor)

    def draw(self, canvas: Canvas) -> None:
        view, session = self._view, self._session
        skyscraper.draw_lift(canvas, self._tower(), min(view.floor, FLOORS + 1))
        self._effects.draw(canvas)
        daily = "Daily run" if session.counts else "Daily practice"
        chrome.draw_top_bar(canvas, daily if session.daily else "The Tower")
        corner = canvas.box.right - WIDE, TOP_BAR / 2
        canvas.text(terms_in_words(view.deck, view.stake), corner, theme.NOTE, "right")
        chrome.draw_bottom_bar(canvas)
        seed = Line("SEED", theme.CAPTION), Line(str(view.seed), theme.FIGURE.tinted(theme.CREAM))
        top, width = canvas.box.bottom - BOTTOM_BAR + 16, canvas.box.centerx - 310
        Stack(seed).draw(canvas, Box(WIDE, top, width, BOTTOM_BAR))
        chrome.draw_figure(canvas, "right", "Tables cleared", str(view.tables_cleared))
        _, story, build, gains = self._parts()
        draw_centred(canvas, story, self._story(), GAP)
        self._draw_build(canvas, Frame(build))
        self._draw_gains(canvas, gains)

    def _story(self) -> list[Block]:
        view, play = self._view, self._view.play
        title, colour = f"Floor {view.floor}", theme.GOLD if view.has_won else theme.CREAM
        news = f"Out of nerve, {compact(play.rack)} short"
        news = f"{floor_name(view.floor)}{words.DOT}{news}"
        if self._is_won:
            title, news = "You win!", "The Tower is yours. Climb on, into the open sky?"
        heading = [
            Line(title, theme.HERO.sized(64).tinted(colour), "center", neon=view.has_won),
            Line(news, theme.LEAD, "center"),
        ]
        if self._is_best_yet:
            heading.append(Line("Your best run yet", theme.HEADING, "center"))
        blocks: list[Block] = [Stack(heading)]
        boss = OPPONENTS[play.opponent]
        said = character(boss.id).lines["beaten" if self._is_won else "you_lose"][-1]
        face = Drawn(56, lambda canvas, box: draw_opponent(canvas, boss.id, box.center, 56))
        speech = [Line(boss.name, theme.CAPTION.tinted(theme.ROSE)), Line(f"“{said}”")]
        blocks.append(
            Sheet([Across([face, Stack(speech)], (1, 7))], theme.PANEL, margin=(GAP, TIGHT + 2))
        )
        blocks.append(Sheet(self._best_hand(), theme.PANEL, gap=2))
        if goal := self._goal:
            chase: list[Block] = [
                Line("NEXT", theme.CAPTION.tinted(theme.SKY)),
                Paragraph(goal.text, theme.SMALL),
            ]
            picture = Drawn(56, partial(_draw_goal, goal.charm))
            blocks.append(
                Sheet(
                    [Across([picture, Stack(chase)], (1, 7))],
                    theme.PANEL,
                    theme.SKY,
                    margin=(GAP, TIGHT),
                )
            )
        return blocks

    def _best_hand(self) -> list[Block]:
        hand = self._view.best_hand
        if not hand:
            return [Line("No hand scored this time.", theme.NOTE, "center")]
        score = hand.score * round(100 * ease_out(self._count.progress)) // 100
        sum_ = f"Best hand: {hand.poker.label.lower()}" + (
            f"{words.DOT}a sting" if hand.is_sting else ""
        )
        return [
            Drawn(122, partial(draw_hand_and_board, hand.cards, hand.board)),
            Line(compact(score, 15), theme.HEADLINE.sized(38), "center"),
            Line(sum_, theme.STRONG, "center"),
        ]

    def _draw_build(self, canvas: Canvas, frame: Frame) -> None:
        frame.draw(canvas, "Your charms")
        if not self._view.charms:
            advice = "None this time. The shop sells them, and they are how scores grow."
            draw_centred(canvas, frame.room, [Paragraph(advice, theme.NOTE, "center")])
        for held, box in zip(self._view.charms, self._charm_boxes(), strict=False):
            _draw_held(canvas, held, box)

    def _charm_boxes(self) -> list[Box]:
        return column(Frame(self._parts()[2]).room, CHARM_SLOTS, TIGHT)

    def _draw_gains(self, canvas: Canvas, box: Box) -> None:
        session = self._session
        if not box.height:
            return
        canvas.panel(box, theme.PANEL, theme.MINT, line=2)
        gains = [
            *session.unlocked,
            *([counted(len(session.earned), "charm")] if session.earned else []),
        ]
        text = f"Unlocked: {', '.join(each[0].lower() + each[1:] for each in gains)}"
        room = box.inflate(-2 * GAP, -GAP).move_to(
            height=box.height - GAP - _EARNED * bool(session.earned)
        )
        draw_centred(canvas, room, [Paragraph(text, theme.TERM.tinted(theme.MINT), "center")])
        for id, place in zip(session.earned, self._earned_boxes(), strict=False):
            draw_charm(canvas, id, place.center, place.width)

    def _earned_boxes(self) -> list[Box]:
        box, count = (
            self._parts()[3].inflate(-2 * GAP, -GAP),
            min(_MOST_EARNED, len(self._session.earned)),
        )
        size = min(_EARNED, box.width / max(1, count)) - 4
        line = centred(box.centerx, box.bottom - _EARNED / 2, count * (size + 4) - 4, size)
        return row(line, count, 4) if count else []

    def _firework(self, number: int) -> None:
        tower, random = self._tower(), Random(number)
        x = tower.centerx + random.uniform(-0.4, 0.4) * tower.width
        self._effects.burst((x, tower.top + random.uniform(0.05, 0.4) * tower.height), 40)

    def _copy(self) -> None:
        self._copied = "Copied" if put_on_clipboard(share_text(self._result)) else "Not copied"

    def _review(self) -> None:
        self.ctx.scenes.go(PastRunScene(self.ctx, self._result))

    def _again(self) -> None:
        self._retire()
        record, view = TowerRecord(self.ctx.profile), self._view
        terms = record.terms if self._session.daily else (view.deck, view.stake)
        self.ctx.scenes.swap(places.TowerRun(record.begin(*terms)))

    def _climb(self) -> None:
        self._is_won = False
        self._session.move("climb")
        self.ctx.scenes.swap(places.TowerRun(self._session))

    def _end(self) -> None:
        self._retire()
        self.back()

    def _retire(self) -> None:
        if self._is_won:
            self._is_won = False
            self._session.retire()

    def _tower(self) -> Box:
        canvas, room = self.ctx.canvas, self._parts()[0]
        ground = canvas.box.bottom - BOTTOM_BAR
        if canvas.is_tall:
            return tower_beneath(canvas, room, ground)
        return skyscraper.standing(canvas, room.centerx - TIGHT, room.width + WIDE, ground)

    def _parts(self) -> list[Box]:
        """What the tower stands in or under, the story, the build, and what it has unlocked."""
        canvas, session = self.ctx.canvas, self._session
        room = at_most(chrome.body(canvas), 1320, 560)
        if canvas.is_tall:
            room.top = TOP_BAR + WIDE
        tower, story, side = (
            [room, *row(room, (500, 430), 16)] if canvas.is_tall else row(room, (290, 500, 430), 16)
        )
        tall = _EARNED * bool(session.earned) + (90 if len(session.unlocked) > 2 else 56)
        if not session.earned and not session.unlocked:
            return [tower, story, side, Box()]
        return [tower, story, *column(side, (side.height - tall - GAP, tall), GAP)]


def _draw_goal(charm: str, canvas: Canvas, box: Box) -> None:
    if charm:
        draw_charm(canvas, charm, box.center, box.height)
    else:
        draw_token(canvas, f"decks/{FIRST_DECK}", box.center, box.height)


def _draw_held(canvas: Canvas, held: Held, box: Box) -> None:
    charm, size = CHARMS[held.charm], min(_CHARM, box.height)
    picture, beside = row(box, (size, box.width - size), GAP)
    draw_charm(canvas, charm.id, picture.center, size)
    name = Line(charm.name, theme.TITLE.tinted(RARITY_COLOURS[charm.rarity]))
    Ends(name, Line(charm.growth(held.grown), theme.TERM)).draw(canvas, beside)
