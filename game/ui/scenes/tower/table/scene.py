"""A table of the Tower: you, the dealer, and one deck between you."""

from collections.abc import Sequence
from functools import partial

from game.core.blackjack.hand import Action
from game.core.tower.content.inks import INKS
from game.core.tower.content.lessons import is_locked, lesson_of
from game.core.tower.content.opponents import BOSSES, OPPONENTS
from game.core.tower.engine import moves, odds, rules, scoring
from game.core.tower.engine.sources import rules_of
from game.core.tower.engine.turn import Event
from game.core.tower.state import Phase, View
from game.play.tower.hints import hint_for
from game.play.tower.record import TowerRecord
from game.play.tower.session import TowerSession
from game.ui import places
from game.ui.context import Context
from game.ui.kit import theme
from game.ui.kit.blocks import Paragraph, Sheet
from game.ui.kit.button import Button, small_button, term, unseen
from game.ui.kit.canvas import Canvas
from game.ui.kit.inputs import Input, Intent, Press, device
from game.ui.kit.layout import GAP, TIGHT, column, row
from game.ui.scenes.tower import holdings, numbers
from game.ui.scenes.tower.ascent import AscentScene
from game.ui.scenes.tower.looks import draw_arrow, explained
from game.ui.scenes.tower.table import felt, opponent
from game.ui.scenes.tower.table.picker import Picker
from game.ui.scenes.tower.table.screen import TableScreen
from game.ui.sounds import Sound
from game.ui.table.bar import ABOUT, KEYS, PAD


class TowerTableScene(TableScreen):
    def __init__(self, ctx: Context, session: TowerSession, opening: Sequence[Event]) -> None:
        view = opening[0].view if opening else session.view
        super().__init__(ctx, view)
        self.session, self._record = session, TowerRecord(ctx.profile)
        self.playback.play(opening)
        self._picker = Picker(self.playback, self._move)
        is_first_lesson = view.has_lessons and not view.tables_cleared
        self._is_new_floor = bool(opening) and view.table == 1 and not is_first_lesson
        self._hint = hint_for(session.view, self._record.hints_seen)
        self._known: tuple[View, odds.Forecast] | None = None
        self._has_dragged = False
        if opening and view.play.opponent in BOSSES:
            ctx.audio.play(Sound.BOSS)

    def enter(self) -> None:
        if self._is_new_floor:
            self._is_new_floor = False
            self.ctx.scenes.go(AscentScene(self.ctx, self.view))

    def handle(self, what: Input) -> None:
        held = self._picker.held
        if what == Press(Intent.BACK) and held:
            self._picker.hold("")
        else:
            self._has_dragged |= self._picker.follow(what)
            super().handle(what)
        if device.is_pad and self._picker.held != held:
            self.controls.focus = None  # home: to where it could go, or back to Hit

    @property
    def ready(self) -> bool:
        return self.playback.shows_next_decision

    def animate(self, seconds: float) -> bool:
        dragged, self._has_dragged = self._has_dragged, False
        return super().animate(seconds) or dragged

    # Buttons

    def buttons(self) -> list[Button]:
        view, layout = self.view, self.playback.layout
        is_deciding = view.play.active is not None and not self.busy
        has_swaps = view.phase is Phase.TABLE and not is_locked(view, "swap")
        has_swaps &= not self.playback.staging.is_lined_up
        may_skip = lesson_of(view) and not self.busy and not moves.why_not(view, "skip")
        skip = small_button("skip", "Skip lessons", partial(self._move, "skip"), weighty=True)
        return [
            *(self._plays() if is_deciding else [self._main_button()]),
            *(() if self.busy else self._picker.buttons()),
            *([self._swaps_button(is_deciding)] if has_swaps else []),
            *self.playback.holdings.charm_buttons(layout, view, self.playback.holdings.jump),
            *holdings.top_buttons(self, view, *([skip] if may_skip else [])),
            *holdings.terms(layout, view),
            term("rack", layout.plate.move_to(height=68), self._about_him()),
        ]

    def _about_him(self) -> str:
        aim = OPPONENTS[self.view.play.opponent].fitted("Empty his rack of chips to win the table.")
        return f"{aim} {opponent.ways_of(self.view)}".strip()

    def _plays(self) -> list[Button]:
        view, forecast = self.view, self._forecast()
        upper, lower = column(self.playback.layout.buttons, (76, 46), GAP)
        boxes = [*row(upper, 2, GAP), *row(lower, 2, GAP)]
        buttons = {
            action: Button(
                action,
                action.title(),
                partial(self._move, action),
                KEYS[action],
                box,
                explained,
                disabled_reason=moves.why_not(view, action),
                weighty=action in (Action.DOUBLE, Action.SPLIT),
                pad=PAD[action],
            )
            for action, box in zip(
                (Action.HIT, Action.STAND, Action.DOUBLE, Action.SPLIT), boxes, strict=True
            )
        }
        hit, stand = buttons[Action.HIT], buttons[Action.STAND]
        hit.about, stand.about = ABOUT[Action.HIT], ABOUT[Action.STAND]
        buttons[
            Action.DOUBLE
        ].about = f"One last card, for a win ×{rules_of(view).double} or a loss ×2"
        buttons[Action.SPLIT].about = "Play two hands. All their cards count for the poker of both"
        if rules.is_bust(view):
            stand.label, stand.weighty = "Go bust", True
        elif forecast and self.ctx.settings.tower_odds:
            hit.detail = (
                "" if hit.disabled_reason else f"busts {numbers.chance(forecast.hit_busts)}"
            )
            stand.detail = f"wins {numbers.chance(forecast.wins)}"
            if forecast.ties > 0.5:  # or a harmless tie would read as a likely loss
                stand.detail = f"ties {numbers.chance(forecast.ties)}"
        is_perfect = rules.value_of(view, rules.active_hand(view).cards) == 21
        stand.primary = is_perfect or bool(self._hint and self._hint.move == Action.STAND)
        plays = [b for b in buttons.values() if b in (hit, stand) or not b.disabled_reason]
        sums = numbers.sum_of(view, forecast.win) if forecast else ""
        return [*plays, term("sum", self.playback.layout.figures, sums)]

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
            cost = f"base loss: {scoring.plain_loss(view, view.play.dealt + 1)} nerve"
            main.about = f"The next hand's {cost}"
            main.detail = cost if self.ctx.settings.details else ""
            if view.play.dealt + 1 >= rules_of(view).last_call:
                main.detail = "last call: wins ×2"
        if self.busy:
            main.id, main.detail, main.disabled_reason = "wait", "", "Wait for the cards"
        main.key, main.primary, main.weighty = Intent.MAIN, True, True
        main.look = unseen if self.busy else explained
        main.box = self.playback.layout.buttons.inflate(0, -58).move(0, 29)
        return main

    def _swaps_button(self, is_deciding: bool) -> Button:
        """It picks no card for you, but only takes the focus to them."""
        look, box = partial(felt.swap_lights, self.view), self.playback.layout.swaps
        button = Button(
            "swaps", "Swaps", self._focus_the_hand, "W", box, look, pad=Intent.PAGE_DOWN
        )
        button.about = "Drag a card of yours onto the board, the dealer's up card or the pile"
        if not is_deciding and not self.view.play.may_leave:
            button.disabled_reason = "You get a swap with each hand"
        return button

    def _focus_the_hand(self) -> None:
        self._picker.hold("")
        self.controls.focus = "hand 1"

    def _move(self, move: str) -> None:
        had = len(self.session.earned)
        events = self.session.move(move)
        if self._hint and self._hint.id:
            self._record.saw_hint(self._hint.id)
        self._hint = hint_for(self.session.view, self._record.hints_seen)
        self._picker.hold("")
        self.controls.focus, self.controls.pointer = None, (-1, -1)  # or a tooltip would scold
        self.playback.play(events)
        self.playback.announce(self.session.earned[had:])

    def _forecast(self) -> odds.Forecast | None:
        view = self.view
        if view.play.active is None or self.busy:
            return None
        if self._known is None or self._known[0] is not view:
            self._known = view, odds.forecast(view)
        return self._known[1]

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        view, playback, forecast = self.view, self.playback, self._forecast()
        layout, in_full = playback.layout, self.ctx.settings.details
        self.draw_table(canvas, forecast, speaks=not self._hint or self.busy)
        if forecast:
            felt.draw_stakes(canvas, layout.figures, view, forecast, bool(self._hint))
            if in_full or not self._hint:
                holdings.draw_gains(canvas, layout, forecast.win)
            if not self._picker.held:
                opponent.draw_ghosts(canvas, playback)
        if not self.busy and (sheet := self._note()):
            sheet.draw(canvas, sheet.hung(canvas, layout.note).move_to(bottom=layout.note.bottom))

    def draw_over(self, canvas: Canvas) -> None:
        pair = self._hint and self._picker.pair_for(self._hint.move)
        if pair and not self.busy and not self._picker.held:
            start, end = pair[0].move(2 * GAP, GAP).midtop, pair[1].move(0, 34).center
            draw_arrow(canvas, start, end, theme.MINT, self.playback.indices)
        self._picker.draw(canvas)
        super().draw_over(canvas)

    def _note(self) -> Sheet | None:
        """What the player is pointing at, or else what they most need to know."""
        view, layout = self.view, self.playback.layout
        asked = self.controls.asked_about(self.buttons())
        at = asked.box.center if asked else self.controls.pointer
        if sheet := holdings.about_what_is_at(at, layout, view):
            return sheet
        position = self._picker.positions().get(asked.id) if asked else None
        if (
            position
            and (position.zone != "pile" or view.play.shown)
            and (ink := INKS.get(position.card(view.play).ink))
        ):
            return holdings.note(f"{ink.name} ink", ink.text, theme.SKY)
        if view.phase is not Phase.TABLE:
            return felt.ending(view, self.ctx.settings.details)
        text = self._hint.text if self._hint else ""
        if view.play.active is not None and rules.is_bust(view):
            text = "That is a bust, but you could still undo it."
        elif view.play.may_leave and not text:
            text = "You may leave a card on the board."
        text = text.replace("drag", "move").replace("Drag", "Move") if device.is_pad else text
        words = Paragraph(OPPONENTS[view.play.opponent].fitted(text), theme.BODY.tinted(theme.INK))
        return Sheet([words], theme.MINT, None, margin=(GAP + 2, TIGHT + 4)) if text else None
