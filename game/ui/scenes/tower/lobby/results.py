"""The end of a run: how high it got, its best hand, its build, and what it unlocked."""

from functools import partial
from random import Random

from game.core.tower.content.charms import CHARMS
from game.core.tower.content.climb import floor_name
from game.core.tower.content.opponents import OPPONENTS
from game.core.tower.state import CHARM_SLOTS, FLOORS, Hand, Held, Phase
from game.play.tower.record import TowerRecord, TowerSession, share_text
from game.ui import chrome, places
from game.ui.art import skyscraper
from game.ui.art.cards import fan
from game.ui.art.cast import character
from game.ui.art.tower import RARITY_COLOURS, draw_charm, draw_opponent, draw_run_card
from game.ui.context import Context, Screen
from game.ui.kit import theme
from game.ui.kit.blocks import (
    Across,
    Block,
    Drawn,
    Frame,
    Line,
    Paragraph,
    Sheet,
    Stack,
    draw_centred,
)
from game.ui.kit.button import Button
from game.ui.kit.canvas import Canvas
from game.ui.kit.effects import Effects
from game.ui.kit.field import put_on_clipboard
from game.ui.kit.inputs import Intent
from game.ui.kit.layout import BOTTOM_BAR, GAP, TIGHT, TOP_BAR, WIDE, Box, at_most, column, row
from game.ui.kit.motion import Timeline, Tween, ease_out, update_all
from game.ui.kit.scene import Help
from game.ui.scenes.tower import numbers, words
from game.ui.scenes.tower.layout import ROOM_WIDTH
from game.ui.scenes.tower.looks import tower_beneath
from game.ui.sounds import Sound

_FIREWORKS = 14
_CHARM = 66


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
        self._is_best_yet, self._goal = session.is_best_yet, TowerRecord(ctx.profile).next_goal
        self._count, self._show, self._effects = Tween(), Timeline(), Effects()
        ctx.audio.play(Sound.BIG_SCORE if self._is_won else Sound.LOSS)
        if not ctx.settings.reduced_motion:
            self._count.start(0.9, delay=0.2)
            for number in range(_FIREWORKS if self._is_won else 0):
                self._show.add(partial(self._firework, number), 0.3)

    def leave(self) -> None:
        self._retire()

    def animate(self, seconds: float) -> bool:
        return update_all(seconds, self._count, self._show, self._effects)

    def buttons(self) -> list[Button]:
        copy = Button("copy", self._copied or "Copy result", self._copy, "C")
        copy.widest_label = "Copy result"
        again = Button("again", "New run", self._again, "N", primary=not self._is_won, weighty=True)
        again.pad = Intent.PAD_X
        climb = Button("climb", "Climb on", self._climb, "E", primary=True, weighty=True)
        bar = chrome.bottom_bar(self.ctx.canvas, [copy, again, *([climb] if self._is_won else [])])
        return bar + chrome.top_bar(self, "Back")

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
        canvas.text(words.terms(view.deck, view.stake), corner, theme.NOTE, "right")
        chrome.draw_bottom_bar(canvas)
        seed = Line("SEED", theme.CAPTION), Line(str(view.seed), theme.FIGURE.tinted(theme.CREAM))
        top, width = canvas.box.bottom - BOTTOM_BAR + 16, canvas.box.centerx - 310
        Stack(seed).draw(canvas, Box(WIDE, top, width, BOTTOM_BAR))
        chrome.draw_figure(canvas, "right", "Tables cleared", str(view.tables_cleared))
        _, story, build = self._parts()
        draw_centred(canvas, story, self._story(), GAP)
        self._draw_build(canvas, Frame(build))

    def _story(self) -> list[Block]:
        view, play = self._view, self._view.play
        title, colour = f"Floor {view.floor}", theme.GOLD if view.has_won else theme.CREAM
        news = f"Out of nerve, {numbers.number(play.rack)} short"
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
        if unlocked := self._session.unlocked:
            text = f"Unlocked: {', '.join(each[0].lower() + each[1:] for each in unlocked)}"
            prize = Paragraph(text, theme.STRONG.tinted(theme.INK), "center")
            blocks.append(Sheet([prize], theme.MINT, None, margin=(GAP, TIGHT + 2)))
        elif self._goal:
            goal = Line(self._goal, theme.TERM.tinted(theme.SKY), "center")
            blocks.append(Sheet([goal], theme.PANEL, margin=(GAP, TIGHT + 2)))
        return blocks

    def _best_hand(self) -> list[Block]:
        hand = self._view.best_hand
        if not hand:
            return [Line("No hand scored this time.", theme.NOTE, "center")]
        score = hand.score * round(100 * ease_out(self._count.progress)) // 100
        sum_ = hand.poker.label + (f"{words.DOT}a sting" if hand.is_sting else "")
        return [
            Line("Best hand", theme.HEADING, "center"),
            Drawn(122, partial(_draw_hand, hand)),
            Line(f"{score:,}", theme.HEADLINE.sized(38), "center"),
            Line(sum_, theme.STRONG, "center"),
        ]

    def _draw_build(self, canvas: Canvas, frame: Frame) -> None:
        frame.draw(canvas, "Your charms")
        if not self._view.charms:
            advice = "None this time. The shop sells them, and they are how scores grow."
            draw_centred(canvas, frame.room, [Paragraph(advice, theme.NOTE, "center")])
        slots = column(frame.room, CHARM_SLOTS, TIGHT)
        for held, box in zip(self._view.charms, slots, strict=False):
            _draw_held(canvas, held, box)

    def _firework(self, number: int) -> None:
        tower, random = self._tower(), Random(number)
        x = tower.centerx + random.uniform(-0.4, 0.4) * tower.width
        self._effects.burst((x, tower.top + random.uniform(0.05, 0.4) * tower.height), 40)

    def _copy(self) -> None:
        result = self._session.result
        is_copied = result and put_on_clipboard(share_text(result))
        self._copied = "Copied" if is_copied else "Not copied"

    def _again(self) -> None:
        self._retire()
        record, view = TowerRecord(self.ctx.profile), self._view
        terms = record.terms if self._session.daily else (view.deck, view.stake)
        self.ctx.scenes.swap(places.TowerRun(record.begin(*terms)))

    def _climb(self) -> None:
        self._is_won = False
        self._session.move("climb")
        self.ctx.scenes.swap(places.TowerRun(self._session))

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
        """What the tower stands in or under, the story and the build."""
        canvas = self.ctx.canvas
        room = at_most(chrome.body(canvas), 1320, 560)
        if canvas.is_tall:
            room.top = TOP_BAR + WIDE
            return [room, *row(room, (500, 430), 16)]
        return row(room, (290, 500, 430), 16)


def _draw_hand(hand: Hand, canvas: Canvas, box: Box) -> None:
    """The hand beside the board, as they lay when it stood."""
    shares = len(hand.cards) + 1, len(hand.board) + 1
    parts = row(at_most(box, 50 * sum(shares), box.height), shares, WIDE)
    for name, cards, part in zip(("Hand", "Board"), (hand.cards, hand.board), parts, strict=True):
        room, caption = column(part, (98, 22), 2)
        for card, place in zip(cards, fan(len(cards), room, 68, 0.8), strict=True):
            draw_run_card(canvas, card, place)
        Line(name, theme.CAPTION, "center").draw(canvas, caption)


def _draw_held(canvas: Canvas, held: Held, box: Box) -> None:
    charm = CHARMS[held.charm]
    picture, beside = row(box, (_CHARM, box.width - _CHARM), GAP)
    draw_charm(canvas, charm.id, picture.center, _CHARM)
    grown = charm.growth(held.grown)
    name = Line(charm.name, theme.TAG.tinted(RARITY_COLOURS[charm.rarity]))
    text = charm.text + (f" It reached {grown}." if grown else "")
    draw_centred(canvas, beside, [name, Paragraph(text, theme.FINE.tinted(theme.CREAM))])
