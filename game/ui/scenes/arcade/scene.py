"""Twenty hands at Casino rules, with no advice, for points."""

import math

from game.core import Shoe
from game.core.blackjack import CASINO, Action, Table
from game.core.blackjack.arcade import BET, DRUNK_BONUS_PERCENT, HANDS, HOTTEST, STACK, Run
from game.store.history import now
from game.store.progress import Mistake, Score
from game.ui import chrome
from game.ui.kit import theme
from game.ui.sounds import Sound
from game.ui.kit.canvas import Canvas
from game.play.coach import Coach, Verdict
from game.ui.context import Context
from game.ui.kit.layout import Box, row
from game.ui.kit.motion import Tween
from game.ui.scenes.arcade.results import ResultsScene
from game.ui.kit.dialog import DialogScene
from game.ui.table import coach_panel
from game.ui.table.labels import Banner
from game.ui.table.scene import TableScene
from game.ui.kit.button import Button

_HEAT = (
    (1, theme.CREAM, "Cold"),
    (3, theme.MINT, "Warm"),
    (6, theme.GOLD, "Hot"),
    (HOTTEST, theme.PINK, "On fire"),
)


class ArcadeScene(TableScene):
    serves_drinks = True
    rules_page = "arcade"

    def __init__(self, ctx: Context) -> None:
        shoe = Shoe(CASINO.decks, ctx.supply.for_new_shoe())
        super().__init__(ctx, Table(CASINO, shoe, STACK), "Arcade run")
        ctx.supply.prepare(CASINO.decks)
        self.run = Run()
        self._coach = Coach(ctx, "Arcade run", self._hear)
        self._mistakes: list[Mistake] = []
        self._last_mistake: Verdict | None = None
        self._dealt = 0
        self._drank = False
        self._score: Score | None = None
        self._pulse = Tween()

    def back(self) -> None:
        if self._dealt and not self._score:
            text = (
                "A run counts only once all of its hands are played, and is not kept if you leave."
            )
            self.ctx.scenes.push(
                DialogScene(self.ctx, "Leave this run?", text, ("Leave", super().back))
            )
        else:
            super().back()

    def act(self, action: Action) -> None:
        self._coach.judge(self.playback.position, action, BET, unaided=True)
        super().act(action)

    def animate(self, seconds: float) -> bool:
        moved = super().animate(seconds) | self._pulse.update(seconds)
        if self.view.legal:
            self._coach.advice(self.playback.position)  # so that the points pop at once
        net = self.view.net
        if net is None or self.busy or self.run.hands == self._dealt or self._coach.unjudged:
            return moved
        self._pop(self.run.finish_hand(net, self.is_drunk))
        if self.run.hands == HANDS or self.view.bankroll < BET:
            self._score = Score(
                now(), self.run.score, self.run.grade, self.run.best_combo, self._drank
            )
            self.ctx.profile.progress.add_score(self._score)
        return True

    def between_rounds(self) -> list[Button]:
        (box,) = chrome.bar_slots(self.ctx.canvas, [280])
        if self._score:
            return [Button("See your result", box, self._finish, "Space", gold=True)]
        off = "" if self.run.hands == self._dealt else "Adding up your score"
        return [
            Button(
                "Deal" if self._dealt else "Start",
                box,
                self._deal,
                "Space",
                gold=True,
                off=off,
                name="Deal",
            )
        ]

    def banner(self) -> Banner | None:
        if not self._dealt:
            return (
                f"{HANDS} hands. No advice.",
                theme.GOLD,
                "Right decisions build a combo; a mistake breaks it",
            )
        return super().banner()

    def draw_figures(self, canvas: Canvas) -> None:
        chrome.draw_figure(canvas, "left", "Arcade stack", str(self.playback.bankroll.shown))
        chrome.draw_figure(canvas, "right", "Hand", f"{self._dealt} of {HANDS}", theme.CREAM)

    def draw_side(self, canvas: Canvas) -> None:
        layout, run = self.playback.layout, self.run
        box = Box(layout.side.topleft, (layout.side.width, 232))
        _, colour, heat = max(level for level in _HEAT if level[0] <= run.multiplier)
        canvas.panel(
            box, theme.INK, colour if run.combo >= 3 else theme.EDGE, line=1.4 + run.multiplier / 4
        )
        canvas.text("SCORE", (box.centerx, box.top + 24), theme.CAPTION)
        canvas.text(
            f"{run.score:,}",
            (box.centerx, box.top + 60),
            theme.HEADLINE,
            fit=box.width - 30,
        )
        size = 40 + 4 * round(3 * math.sin(math.pi * self._pulse.progress))
        style = theme.HEADLINE.sized(size).tinted(colour)
        canvas.text(
            f"×{run.multiplier}", (box.left + 84, box.top + 128), style, neon=run.combo >= 6
        )
        canvas.text(heat, (box.left + 168, box.top + 116), theme.HEADING.tinted(colour), "left")
        canvas.text(f"Combo {run.combo}", (box.left + 168, box.top + 141), theme.BODY, "left")
        for place, cell in enumerate(
            row(Box(box.left + 18, box.top + 168, box.width - 36, 16), HOTTEST, 4)
        ):
            canvas.fill(cell, colour if place < run.combo else theme.NAVY)
        bonus = (
            f"Drunk bonus: +{DRUNK_BONUS_PERCENT}%"
            if self.is_drunk
            else f"Play drunk (K) for +{DRUNK_BONUS_PERCENT}%"
        )
        canvas.text(bonus, (box.centerx, box.bottom - 24), theme.NOTE)
        if self._last_mistake:
            coach_panel.draw_mistake(canvas, layout.note, self._last_mistake)

    def _deal(self) -> None:
        self._dealt += 1
        self._last_mistake = None
        self.deal(BET)

    def _hear(self, verdict: Verdict) -> None:
        self._pop(self.run.decide(not verdict.cost, self.is_drunk))
        lively = not self.ctx.settings.reduced_motion
        if mistake := verdict.as_mistake(self.title):
            self._mistakes.append(mistake)
            self._last_mistake = verdict
            self.ctx.audio.play(Sound.LOSS)
            self._say("Combo broken", theme.ROSE)
        elif lively:
            self._pulse.start(0.3)
            if self.run.combo >= 6:
                side = self.playback.layout.side
                self.playback.effects.burst((side.left + 84, side.top + 128), sparks=12)

    def _pop(self, points: int) -> None:
        if points:
            self._drank |= self.is_drunk
            self._say(f"+{points:,}", theme.GOLD)

    def _say(self, text: str, colour: theme.Colour) -> None:
        side = self.playback.layout.side
        self.playback.effects.pop(text, (side.centerx, side.bottom - 8), theme.TITLE.tinted(colour))

    def _finish(self) -> None:
        assert self._score
        self.ctx.scenes.replace(
            ResultsScene(self.ctx, self.run, self._score, self._mistakes, ArcadeScene)
        )
