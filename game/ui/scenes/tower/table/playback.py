"""Plays a Tower table's events one after another, and counts each win out."""

from collections.abc import Sequence
from functools import partial

from game.core.blackjack.hand import Outcome
from game.core.poker import Category
from game.core.tower.cards import Cards
from game.core.tower.effects.tally import AddPoints
from game.core.tower.engine.scoring import Scoring, Step
from game.core.tower.engine.sources import Cause, Origin, rules_of
from game.core.tower.engine.turn import Event, EventKind
from game.core.tower.state import HOLE, Hand, View
from game.ui import wins
from game.ui.art.cards import CARD_ASPECT, FLIP, INDEX_HEIGHT, INDEX_SHARE
from game.ui.art.tower import MULT_COLOUR, POINTS_COLOUR, RunCardSprite
from game.ui.context import Context
from game.ui.kit import theme
from game.ui.kit.layout import GAP, Box, Point, centred
from game.ui.kit.motion import FOREVER, Rolling, Shake, Tween, update_all
from game.ui.kit.playback import Playback
from game.ui.kit.sprites import FLIGHT, Layer
from game.ui.kit.theme import Colour
from game.ui.person import Person
from game.ui.scenes.tower.holdings import Holdings
from game.ui.scenes.tower.layout import TowerLayout
from game.ui.scenes.tower.table import reactions
from game.ui.scenes.tower.table.slots import HOLE_KEY, SLOWLY, Staging, slots_for, winning_cards
from game.ui.sounds import Sound

_BEATS = {
    EventKind.SHUFFLED: (Sound.SHUFFLE, 0.5),
    EventKind.SWEPT: (Sound.SLIDE, 0.15),
    EventKind.DEALT: (Sound.SLIDE, FLIGHT),
    EventKind.SWAPPED: (Sound.SWAP, FLIGHT),
    EventKind.DOUBLED: (Sound.CHIP, 0),
    EventKind.SPLIT: (Sound.SLIDE, FLIGHT),
    EventKind.TRICKED: (Sound.CHARM, FLIGHT),
    EventKind.CHEATED: (Sound.SWAP, 0.7),
    EventKind.HOLE_SHOWN: (Sound.FLIP, 0.6),
    EventKind.REVEALED: (Sound.FLIP, 0.45),
    EventKind.HE_DREW: (Sound.SLIDE, 0.5),
    EventKind.SETTLED: (None, 0.25),
    EventKind.PAID: (None, 0.55),
    EventKind.TRIGGERED: (Sound.COIN, 0.3),
    EventKind.SECOND_STAGE: (Sound.BOSS, 0.9),
    EventKind.FOLDED: (Sound.POUR, 0.6),
    EventKind.CLEARED: (Sound.CLEARED, 0.4),
    EventKind.FAILED: (Sound.NERVE_LOST, 0.6),
}
"""Each event's sound, and the pause after it."""
_QUICK_DEAL, _A_CARD, _SCORE_FLIGHT = 0.13, 0.08, 0.3
_HIS_TURNS = EventKind.REVEALED, EventKind.HE_DREW


class TowerPlayback(Playback[Event, RunCardSprite]):
    def __init__(self, ctx: Context, view: View) -> None:
        super().__init__(Layer(RunCardSprite))
        self._ctx, self.view = ctx, view
        self.staging = Staging()
        self.counted: Scoring | None = None
        """The win on show, as far as it has been counted."""
        self.shows_score = True
        self.unlocked: Sequence[str] = ()
        """The charms that this hand has earned."""
        self.dealer, self.celebration = Person(ctx, view.play.opponent), wins.Celebration(ctx)
        self.rack, self.holdings = Rolling(view.play.rack), Holdings(view)
        self.shake, self.score_flight, self.pulse = Shake(), Tween(), Tween()
        self._note = 0
        """The step of the rising scale that a count has reached."""
        self.size = wins.SMALL
        self.dealer.mood = reactions.resting_mood(view)
        if view.play.active is None and view.play.hands:
            self.staging.settled = best = max(view.play.hands, key=lambda hand: hand.score)
            self.staging.winning = winning_cards(view, best)
        self.arrange()
        self.update(FOREVER)

    @property
    def shows_next_decision(self) -> bool:
        if [event.what for event in self.to_come] != [EventKind.OFFERED]:
            return False
        coming, now = self.to_come[0].view.play, self.view.play
        if (coming.mark, coming.shown) != (now.mark, now.shown):
            return False
        return all(piece.showing == piece.slot.face for piece in self.cards.pieces.values())

    @property
    def indices(self) -> list[Box]:
        """The corners of the cards, which nothing may cover."""
        poses = (piece.slot.pose for piece in self.cards.pieces.values())
        cards = (centred(x, y, width, width * CARD_ASPECT) for x, y, width, _ in poses)
        return [card.move_to(size=(card.w * INDEX_SHARE, card.h * INDEX_HEIGHT)) for card in cards]

    def face_up(self, cards: Cards) -> Cards:
        """Those that have turned over, so that a total never runs ahead of them."""
        return tuple(card for card in cards if self.cards.pieces[card.id].showing)

    def play(self, events: Sequence[Event]) -> None:
        is_tense: bool | None = None
        size, before = wins.SMALL, self.to_come[-1].view if self.to_come else self.view
        for place, event in enumerate(events):
            is_dealing = [each.what for each in events[place : place + 2]] == [EventKind.DEALT] * 2
            pause = _QUICK_DEAL if is_dealing else _BEATS.get(event.what, (None, 0))[1]
            # Decided once, before his first card, so that no timing gives the result away.
            if event.what in _HIS_TURNS and is_tense is None:
                is_tense = reactions.hangs_on_his_cards(before)
            if event.what in _HIS_TURNS:
                is_slow = bool(is_tense) and reactions.may_be_his_last(before)
                self.timeline.add(partial(self._hold_breath, is_slow))
                pause = FLIP * SLOWLY if is_slow else pause
            is_won = event.what is EventKind.PAID and event.view.play.hands[event.which].score
            if is_won:
                self.timeline.add(self._send_score, _SCORE_FLIGHT)
            self.queue(event, size.seconds - _SCORE_FLIGHT if is_won else pause)
            if event.scoring:
                size = self._queue_count(event, event.scoring)
            if is_won and not event.view.is_cleared:
                self.timeline.add(self._stand_down)
            before = event.view

    def announce(self, unlocked: Sequence[str]) -> None:
        """Once the hand that earned them has been shown."""
        if unlocked:
            self.timeline.add(partial(self._unlock, unlocked))

    def _unlock(self, charms: Sequence[str]) -> None:
        self.unlocked = charms
        self._ctx.audio.play(Sound.PURCHASE)

    def update(self, seconds: float) -> bool:
        parts = self.holdings, self.rack, self.shake, self.score_flight, self.celebration
        return super().update(seconds) | update_all(seconds, *parts, self.dealer, self.pulse)

    def arrange(self) -> None:
        self.layout = layout = TowerLayout(self._ctx.canvas.box)
        view, play = self.view, self.view.play
        self.cards.arcs = not self._ctx.settings.reduced_motion
        is_turned = len(play.dealer) > HOLE and not play.is_hole_down
        if is_turned and play.dealer[HOLE].id not in self.cards.pieces:
            self.cards.rename(lambda key: play.dealer[HOLE].id if key == HOLE_KEY else key)
        slots = slots_for(view, layout, self.staging)
        self.cards.arrange(slots, layout.way_out)
        wanted = reactions.wanted_by_him(view)
        target = layout.box_of(wanted, play, rules_of(view).board).center if wanted else None
        held = slots.get(self.staging.lifted)
        self.dealer.box, self.dealer.points_at = layout.portrait, target
        self.dealer.looks_at = held.pose[:2] if held else target or layout.player.center

    def show(self, event: Event) -> None:
        view, staging = event.view, self.staging
        if reaction := reactions.reaction_to(event, self.view):
            self.dealer.react(*reaction)
        self.view, staging.has_cheated = view, event.what is EventKind.CHEATED
        if sound := _BEATS.get(event.what, (None, 0))[0]:
            self._ctx.audio.play(sound)
        match event.what:
            case EventKind.SWEPT | EventKind.OFFERED:
                staging.settled, staging.winning, self.counted = None, (), None
                self.unlocked = ()
            case EventKind.DEALT | EventKind.HE_DREW | EventKind.CHEATED:
                self.dealer.deal()
            # Once half of a split has won the table, that is the result to leave on show.
            case EventKind.SETTLED if event.scoring or not view.is_cleared:
                self._settle(view.play.hands[event.which], event.scoring)
            case EventKind.PAID:
                self._pay(view.play.hands[event.which])
            case EventKind.SHUFFLED:
                self._pop("Shuffled", self.layout.pile.midtop)
            case EventKind.FOLDED:
                self._stamp("Folds the rest", self.layout.big_figure.move(0, 4 * GAP).midbottom)
                self.dealer.knock_back(6)
            case EventKind.SECOND_STAGE:
                self._stamp("Second stage", self.layout.big_figure.midbottom)
                self._quake(8)
            case EventKind.MOVED_ON if not self._ctx.settings.reduced_motion:
                self.effects.pour(self.layout.meter.center, self.layout.coins.midleft, 14)
            case EventKind.TRIGGERED if event.origin:
                self._fire(event.origin, event.note)
        self.rack.roll_to(view.play.rack, 0.4)
        self.holdings.follow(view)
        self.arrange()

    def _settle(self, hand: Hand, scoring: Scoring | None) -> None:
        self.counted = scoring and scoring._replace(steps=())
        self.size, self.shows_score, self._note = reactions.win_size(self.view, hand), False, 0
        is_lined_up = bool(scoring) and hand.poker > Category.PAIR and self.size != wins.SMALL
        self.staging = Staging(
            settled=hand, winning=winning_cards(self.view, hand), is_lined_up=is_lined_up
        )

    def _hold_breath(self, is_slow: bool) -> None:
        self.staging.is_tense = is_slow
        if is_slow:
            self._ctx.audio.play(Sound.DRUM_ROLL)

    def _queue_count(self, event: Event, scoring: Scoring) -> wins.WinSize:
        """Each card of the poker hand fires, and then each ink and charm."""
        hand = event.view.play.hands[event.which]
        for card in winning_cards(event.view, hand):
            self.timeline.add(partial(self._raise, card.id), _A_CARD)
        for number, step in enumerate(scoring.steps):
            # It gathers pace, so that a long count is no long wait.
            self.timeline.add(partial(self._count, step), 0.1 + 0.2 * 0.7**number)
        return reactions.win_size(event.view, hand)

    def _raise(self, id: int) -> None:
        self.staging.raised.add(id)
        self._ring()
        self.arrange()

    def _count(self, step: Step) -> None:
        assert self.counted
        self.counted = self.counted._replace(steps=(*self.counted.steps, step))
        self._ring()
        colour = POINTS_COLOUR if isinstance(step.action, AddPoints) else MULT_COLOUR
        self._fire(step.origin, step.action.brief(step.times), colour)

    def _ring(self) -> None:
        self._ctx.audio.play_step(Sound.COUNT, self._note)
        self._note += 1
        self.pulse.start(0.14)

    def _send_score(self) -> None:
        """It counts up on its way to the rack, and all else waits for it to land."""
        self.shows_score = True
        self.score_flight.start(_SCORE_FLIGHT * (not self._ctx.settings.reduced_motion))

    def _stand_down(self) -> None:
        self.staging.is_lined_up, self.staging.raised = False, set()
        self.arrange()

    def _fire(self, origin: Origin, text: str, colour: Colour = theme.GOLD) -> None:
        if origin.cause is Cause.CHARM:
            self.holdings.jump(origin.which)
            box = self.layout.charms[origin.which]
            # Neighbours take turns, so that their figures do not overlap.
            self._pop(
                text,
                (max(box.centerx, self.layout.stage.left + 90), box.top - 44 * (origin.which % 3)),
                colour,
            )
        elif origin.cause is Cause.INK and (piece := self.cards.pieces.get(origin.which)):
            self._pop(text, piece.pose[:2], colour)
        else:
            self._stamp(f"{origin.cause.words} {text}", self.layout.buttons.center)

    def _pay(self, hand: Hand) -> None:
        layout = self.layout
        if hand.score:
            self.celebration.start(
                self.size, layout.meter.center, layout.buttons.center, layout.sky
            )
            self.dealer.knock_back(3 + self.size.shake)
            return
        self._ctx.audio.play(Sound.CHIP if hand.outcome is Outcome.PUSH else Sound.LOSS)
        if hand.lost:
            style = theme.FIGURE.tinted(theme.ROSE)
            self.effects.pop(f"−{hand.lost}", layout.nerve.move(60, -20).center, style)
            self.holdings.hurt.start(min(14, 4 + hand.lost) * self._ctx.settings.may_shake)
            self._quake(min(12, hand.lost))

    def _pop(self, text: str, at: Point, colour: Colour = theme.GOLD) -> None:
        self.effects.pop(text, at, theme.LOUD.tinted(colour))

    def _stamp(self, text: str, at: Point) -> None:
        self.effects.pop(text, at, theme.FIGURE)

    def _quake(self, size: float) -> None:
        self.shake.start(size * self._ctx.settings.may_shake)
