"""A table of the Tower."""

import math
from collections.abc import Sequence
from functools import partial

from game.core.blackjack.hand import Action
from game.core.tower.content.bosses import BOSSES
from game.core.tower.content.climb import rules_of
from game.core.tower.engine import odds, rules
from game.core.tower.ranking import contained
from game.core.tower.state import FLOORS, TABLES_A_FLOOR, Event, Phase, Scoring, View
from game.play.tower.hints import hint_for
from game.play.tower.record import TowerRecord, TowerSession
from game.ui import places
from game.ui.art import tower as art
from game.ui.context import Context, Screen
from game.ui.kit import theme
from game.ui.kit.button import Button
from game.ui.kit.canvas import Canvas
from game.ui.kit.inputs import Input, Intent, Press, device
from game.ui.kit.layout import GAP, TIGHT, WIDE, row
from game.ui.kit.scene import Help
from game.ui.scenes.tower import charm_row, numbers
from game.ui.scenes.tower.ascent import AscentScene
from game.ui.scenes.tower.deck import DeckScene
from game.ui.scenes.tower.looks import draw_bubble, explained
from game.ui.scenes.tower.table import felt, sidebar, tally
from game.ui.scenes.tower.table.layout import ROOM_WIDTH
from game.ui.scenes.tower.table.playback import TowerPlayback
from game.ui.scenes.tower.table.swapping import Swapper
from game.ui.sounds import Sound
from game.ui.table.bar import KEYS, PAD

AWAY_AFTER = 12.0
"""Seconds without input, after which the lights stop chasing and the cards stop swaying."""
_BEAT = 0.25


class TowerTableScene(Screen):
    help = Help("tower")
    upright_width = ROOM_WIDTH

    def __init__(self, ctx: Context, session: TowerSession, opening: Sequence[Event]) -> None:
        super().__init__(ctx)
        self.session, self._record = session, TowerRecord(ctx.profile)
        view = opening[0].view if opening else session.view
        self.playback = TowerPlayback(ctx, view)
        self.playback.play(opening)
        self._swapper = Swapper(self.playback, self._move)
        self._is_new_floor = bool(opening) and (view.table, view.attempt) == (1, 1)
        self._hint = hint_for(session.view, self._record.hints_seen)
        self._chances: tuple[View, odds.Chances] | None = None
        self._clock = self._idle = 0.0
        self._has_dragged = False
        if opening and view.play.boss:
            ctx.audio.play(Sound.BOSS)

    @property
    def view(self) -> View:
        return self.playback.view

    @property
    def music(self) -> str:
        return f"floor-{min(self.view.floor, FLOORS)}" + ("-boss" if self.view.play.boss else "")

    def enter(self) -> None:
        if self._is_new_floor:
            self._is_new_floor = False
            self.ctx.scenes.go(AscentScene(self.ctx, self.view))

    def handle(self, what: Input) -> None:
        self._idle, chosen = 0, self._swapper.chosen
        if what == Press(Intent.BACK) and self._swapper.chosen:
            self._swapper.choose(None)
        else:
            self._has_dragged |= self._swapper.follow(what)
            super().handle(what)
        if device.is_pad and self._swapper.chosen != chosen:
            self.controls.focus = None  # home: to the other row, or back to Hit

    # Time

    @property
    def busy(self) -> bool:
        return self.playback.busy

    @property
    def ready(self) -> bool:
        return self.playback.shows_next_decision

    def tick(self, seconds: float) -> bool:
        changed, self._has_dragged, beat = self._has_dragged, False, self._clock // _BEAT
        self._idle += seconds
        if self._idle > AWAY_AFTER or self.ctx.settings.reduced_motion:
            return changed
        self._clock += seconds
        return changed or beat != self._clock // _BEAT or bool(rules_of(self.view).drunk)

    def animate(self, seconds: float) -> bool:
        return self.playback.update(seconds)

    def arrange(self) -> None:
        self.playback.arrange()

    # Buttons

    def buttons(self) -> list[Button]:
        view, layout = self.view, self.playback.layout
        bar = [*self._moves(), self._main_button()]
        for button, box in zip(bar, row(layout.bar, [5] * 5 + [6.4], TIGHT + 2), strict=True):
            button.box, button.look = box, explained
        return [
            *bar,
            *(() if self.busy else self._swapper.buttons()),
            *self.playback.charms.buttons(layout.charms, view.charms, self._ask_about),
            *sidebar.buttons(self, layout, self._show_deck),
        ]

    def _moves(self) -> list[Button]:
        view, laws, chances = self.view, rules_of(self.view), self._odds()
        is_deciding = view.play.active is not None and not self.busy
        details = {
            Action.HIT: f"busts {numbers.chance(chances.hit_busts)}" if chances else "",
            Action.STAND: f"wins {numbers.chance(chances.stand_wins)}" if chances else "",
            Action.DOUBLE: f"×{laws.double_percent / 100:g}, uses a hand",
            Action.SPLIT: "free" if laws.free_splits else "uses a hand",
        }
        waiting = "Wait for the cards" if self.busy else "There is no hand in play"
        hit, stand, double, split = (
            Button(
                action,
                action.title(),
                partial(self._move, action),
                KEYS[action],
                disabled_reason=rules.why_not(view, action) if is_deciding else waiting,
                detail=detail,
                weighty=action in (Action.DOUBLE, Action.SPLIT),
                pad=PAD[action],
            )
            for action, detail in details.items()
        )
        hit.detail = "" if hit.disabled_reason else hit.detail
        swap = Button(
            "swap", "Swap", self._swapper.choose_next, "W", primary=bool(self._swapper.chosen)
        )
        swap.pad = Intent.PAGE_DOWN
        swap.disabled_reason = rules.why_no_swaps(view) if is_deciding else waiting
        swap.detail = "pick its partner" if self._swapper.chosen else f"{view.play.swaps_left} left"
        return [hit, stand, swap, double, split]

    def _main_button(self) -> Button:
        view, scenes = self.view, self.ctx.scenes
        if view.phase is Phase.SHOP:
            main = Button(
                "shop", "To the shop", partial(scenes.swap, places.TowerRun(self.session))
            )
        elif view.phase is not Phase.TABLE:
            results = partial(scenes.swap, places.TowerResults(self.session))
            main = Button("result", "Your result", results)
        else:
            main = Button("deal", "Deal", partial(self._move, "deal"))
            left = view.play.hands_left
            main.detail = "your last hand" if left == 1 else f"{left or 'no'} hands left"
        if self.busy or view.play.active is not None:
            main.id, main.disabled_reason = "wait", "Finish this hand first"
        main.key, main.primary, main.weighty = Intent.MAIN, True, True
        return main

    def _move(self, move: str) -> None:
        events = self.session.move(move)
        if self._hint:
            self._record.saw_hint(self._hint.id)
        self._hint = hint_for(self.session.view, self._record.hints_seen)
        self._swapper.choose(None)
        self.playback.play(events)

    def _ask_about(self, slot: int) -> None:
        self.playback.charms.jump(slot)

    def _show_deck(self) -> None:
        self.ctx.scenes.go(DeckScene(self.ctx, self.view))

    def _odds(self) -> odds.Chances | None:
        view = self.view
        if view.play.active is None or self.busy or not self.ctx.settings.tower_odds:
            return None
        if self._chances is None or self._chances[0] is not view:
            self._chances = view, odds.chances(view)
        return self._chances[1]

    # Drawing

    def draw_backdrop(self, canvas: Canvas) -> None:
        art.draw_room(canvas, art.palette(self.view.floor))

    def draw(self, canvas: Canvas) -> None:
        view, playback = self.view, self.playback
        layout, laws = playback.layout, rules_of(view)
        is_over = view.phase is not Phase.TABLE
        asked = None if self.busy else self.controls.asked_about(self.buttons())
        playback.behind.draw(canvas)
        felt.draw_furniture(canvas, playback, int(self._clock // _BEAT))
        playback.charms.draw(canvas, layout.charms, view.charms, laws.sleeping_charms)
        hoped = self._draw_tally(canvas, asked)
        playback.cards.draw(canvas, self._wobble)
        felt.draw_labels(canvas, playback)
        if chances := self._odds():
            self._swapper.draw_outcomes(canvas, chances.stand_wins)
        if view.play.boss and not view.play.hands:
            felt.draw_entrance(canvas, playback)
        self._draw_speech(canvas, asked)
        if is_over:
            felt.draw_ending(canvas, playback)
        self._draw_sidebar(canvas, hoped)

    def draw_over(self, canvas: Canvas) -> None:
        self._swapper.draw_dragged(canvas)
        self.playback.effects.draw(canvas)
        if self.view.phase is Phase.TABLE:
            felt.draw_cheer(canvas, self.playback)

    def _wobble(self, card: art.RunCardSprite) -> float:
        is_drunk = rules_of(self.view).drunk and not self.ctx.settings.reduced_motion
        return self.playback.shake + 5 * math.sin(2 * self._clock + card.pose.x / 170) * is_drunk

    def _draw_tally(self, canvas: Canvas, asked: Button | None) -> Scoring | None:
        """Returns what the hand would score, if that is on show."""
        view, playback = self.view, self.playback
        showing, hoped = playback.counted, None
        if view.play.active is not None and self.ctx.settings.tower_odds:
            swapped = self._swapper.preview_at(asked.box if asked else None)
            preview = swapped or odds.preview(view)
            caption = "A win after this swap" if swapped else "If this hand wins"
            showing = tally.previewed(caption, preview, view.levels[preview.poker])
            hoped = preview
            highest = contained(rules.active_hand(view).cards + view.play.board, rules_of(view))[-1]
            if highest is not preview.poker:  # or a studied hand would look like a miscount
                showing = showing._replace(note=f"pays more than {highest.phrase}")
            elif view.play.score + preview.score >= view.play.target:
                showing = showing._replace(note="enough to clear the table")
        if showing:
            swells = playback.swells[0].progress, playback.swells[1].progress
            tally.draw(canvas, playback.layout.tally, showing, swells)
            charm_row.draw_gains(canvas, playback.layout.charms, showing.steps)
        return hoped

    def _draw_speech(self, canvas: Canvas, asked: Button | None) -> None:
        view, room = self.view, self.playback.layout.speech
        charms = [box == asked.box for box in self.playback.layout.charms] if asked else []
        if any(charms):
            sheet = charm_row.about(view.charms[charms.index(True)])
            sheet.draw(canvas, sheet.hung(canvas, room))
        elif self.busy:
            return
        elif view.play.boss and view.phase is not Phase.TABLE:
            boss = BOSSES[view.play.boss]
            line = boss.concedes if view.is_cleared else boss.gloats
            draw_bubble(canvas, room, f"{boss.name}: “{line}”", theme.ROSE)
        elif self._hint and view.phase is Phase.TABLE:
            draw_bubble(canvas, room, self._hint.text)

    def _draw_sidebar(self, canvas: Canvas, hoped: Scoring | None) -> None:
        view, playback, chances = self.view, self.playback, self._odds()
        laws, can_hit = rules_of(view), chances and not rules.why_not(view, Action.HIT)
        head = [
            sidebar.heading(view.floor, view.table),
            sidebar.boss(view.boss_of(view.floor), is_here=view.table == TABLES_A_FLOOR),
        ]
        middle = [
            sidebar.score(playback.score.shown, view.play.target, hoped.score if hoped else 0),
            sidebar.counters(view, laws.hands, laws.swaps, playback.coins.shown),
        ]
        held = hoped.poker if hoped else playback.poker
        ladder = partial(sidebar.draw_ladder, view, held, chances if can_hit else None)
        score, counters = sidebar.draw(canvas, playback.layout, head, middle, ladder)
        playback.meter = score.move(0, -WIDE).midbottom
        playback.hand_counter = counters.move(0, GAP).midtop
