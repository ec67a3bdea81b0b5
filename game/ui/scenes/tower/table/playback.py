"""Plays a Tower table's events one after another, and counts each win out."""

import math
from collections.abc import Sequence
from functools import partial

from game.core.blackjack.hand import Outcome
from game.core.poker import Category
from game.core.tower.cards import Cards
from game.core.tower.engine import scoring
from game.core.tower.engine.scoring import Scoring, Step
from game.core.tower.engine.sources import Cause, Origin, rules_of
from game.core.tower.engine.turn import Event, EventKind
from game.core.tower.ranking import making
from game.core.tower.state import HOLE, Hand, View
from game.ui.art.cards import CARD_ASPECT, INDEX_HEIGHT, INDEX_SHARE
from game.ui.art.tower import RunCardSprite
from game.ui.context import Context
from game.ui.kit import theme
from game.ui.kit.effects import Effects
from game.ui.kit.layout import Box, Point, centred
from game.ui.kit.motion import FOREVER, Rolling, Tween, update_all
from game.ui.kit.playback import Playback
from game.ui.kit.sprites import FLIGHT, Layer, Pose, Slot
from game.ui.scenes.tower.holdings import Holdings
from game.ui.scenes.tower.layout import TowerLayout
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
    EventKind.REVEALED: (Sound.FLIP, 0.45),
    EventKind.HE_DREW: (Sound.SLIDE, 0.5),
    EventKind.SETTLED: (None, 0.35),
    EventKind.PAID: (None, 0.55),
    EventKind.TRIGGERED: (Sound.COIN, 0.3),
    EventKind.SECOND_STAGE: (Sound.BOSS, 0.9),
    EventKind.FOLDED: (Sound.POUR, 0.6),
    EventKind.CLEARED: (Sound.CLEARED, 0.4),
    EventKind.FAILED: (Sound.NERVE_LOST, 0.6),
}
"""Each event's sound, and the pause after it."""
_QUICK_DEAL = 0.13
_LIFT = 12
_HOLE = "hole"
"""The hole card's sprite has this key, as a view does not know its id."""


class TowerPlayback(Playback[Event, RunCardSprite]):
    def __init__(self, ctx: Context, view: View) -> None:
        super().__init__(Layer(RunCardSprite))
        self._ctx, self.view = ctx, view
        self.layout = TowerLayout(ctx.canvas.box)
        self.lifted: int | None = None
        """The id of the card that has been picked up."""
        self.settled: Hand | None = None
        """The hand whose result is on show."""
        self.counted: Scoring | None = None
        """Its win, as far as that has been counted."""
        self.is_paid = True
        self.behind = Effects()
        """Drawn beneath all else, so as to hide no words."""
        self.rack, self.holdings = Rolling(view.play.rack), Holdings(view)
        self._shake, self._recoil = Tween(), Tween()
        self._shake_size = self._recoil_size = 0.0
        if view.play.active is None:
            self.settled = max(view.play.hands, key=lambda hand: hand.score, default=None)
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
    def shake(self) -> float:
        return _wobble(self._shake, self._shake_size)

    @property
    def recoil(self) -> float:
        """How far the dealer has been knocked aside."""
        return _wobble(self._recoil, self._recoil_size)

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
        for place, event in enumerate(events):
            is_dealing = [each.what for each in events[place : place + 2]] == [EventKind.DEALT] * 2
            self.queue(event, _QUICK_DEAL if is_dealing else _BEATS.get(event.what, (None, 0))[1])
            for number, step in enumerate(event.scoring.steps if event.scoring else ()):
                # It gathers pace, so that a long count is no long wait.
                self.timeline.add(partial(self._count, number, step), 0.14 + 0.26 * 0.8**number)

    def update(self, seconds: float) -> bool:
        parts = self.holdings, self.rack, self.behind, self._shake, self._recoil
        return super().update(seconds) | update_all(seconds, *parts)

    def arrange(self) -> None:
        self.layout, play = TowerLayout(self._ctx.canvas.box), self.view.play
        self.cards.arcs = not self._ctx.settings.reduced_motion
        is_turned = len(play.dealer) > HOLE and not play.is_hole_down
        if is_turned and play.dealer[HOLE].id not in self.cards.pieces:
            self.cards.rename(lambda key: play.dealer[HOLE].id if key == _HOLE else key)
        self.cards.arrange(self._slots(), self.layout.way_out)

    def show(self, event: Event) -> None:
        self.view = view = event.view
        if sound := _BEATS.get(event.what, (None, 0))[0]:
            self._ctx.audio.play(sound)
        match event.what:
            case EventKind.SWEPT | EventKind.OFFERED:
                self.settled = self.counted = None
            case EventKind.SETTLED:
                self.settled, self.is_paid = view.play.hands[event.which], False
                self.counted = event.scoring and event.scoring._replace(steps=())
                if self.counted:
                    self._ctx.audio.play_step(Sound.COUNT, 0)
            case EventKind.PAID:
                self.is_paid = True
                self._pay(view.play.hands[event.which])
            case EventKind.SHUFFLED:
                self._pop("Shuffled", self.layout.pile.midtop)
            case EventKind.FOLDED:
                self._pop("Folds", self.layout.portrait.center)
            case EventKind.SECOND_STAGE:
                self._pop("Second stage", self.layout.portrait.center)
                self._quake(8)
            case EventKind.TRIGGERED if event.origin:
                self._fire(event.origin, event.note)
        self.rack.roll_to(view.play.rack, 0.5, delay=0.2)
        self.holdings.follow(view)
        self.arrange()

    def _slots(self) -> dict[object, Slot]:
        play, layout, lit = self.view.play, self.layout, self._poker_hand()
        size, stung = (
            max(len(play.board), rules_of(self.view).board),
            self.settled and self.settled.is_sting,
        )
        rows = [
            (play.pile[: play.shown][::-1], layout.pile_cards(play.shown)[::-1], False),
            (play.dealer, layout.dealer_cards(len(play.dealer)), False),
            (play.board, layout.board_cards(size), False),
            *(
                (hand.cards, boxes, hand.outcome in (Outcome.BUST, Outcome.LOSE))
                for hand, boxes in zip(play.hands, layout.hand_cards(play), strict=True)
            ),
        ]
        slots: dict[object, Slot] = {}
        for cards, boxes, is_lost in rows:
            for place, (card, box) in enumerate(zip(cards, boxes, strict=False)):
                if cards is play.dealer and place == HOLE and play.is_hole_down:
                    slots[_HOLE] = Slot(Pose.of(box), None, layout.deck)
                    continue
                glow = theme.GOLD if card in lit else None
                is_marked = cards is play.board and place == play.mark and not play.is_frozen
                if is_marked or (stung and cards is play.dealer and card.id in play.given):
                    glow = theme.PINK
                elif card.id in play.given and cards is not play.board and not self.settled:
                    glow = theme.SKY  # it could sting
                if card.id == self.lifted:
                    glow, box = theme.MINT, box.move(0, -_LIFT)
                slots[card.id] = Slot(
                    Pose.of(box), card, layout.deck, 0, bool(glow), is_lost, glow or theme.GOLD
                )
        return slots

    def _poker_hand(self) -> Cards:
        """Of the win on show, or that the hand in play will have after his cheat."""
        view, rules = self.view, rules_of(self.view)
        if self.settled and self.settled.score:
            cards, poker = scoring.poker_cards(view, rules), self.settled.poker
        elif view.play.active is not None:
            after = scoring.cheated(view)
            cards, poker = (
                scoring.poker_cards(after, rules),
                scoring.facts_of(after, 0).contains[-1],
            )
        else:
            return ()
        return () if poker is Category.HIGH_CARD else making(cards, poker, rules)

    def _count(self, number: int, step: Step) -> None:
        assert self.counted
        self.counted = self.counted._replace(steps=(*self.counted.steps, step))
        self._ctx.audio.play_step(Sound.COUNT, number + 1)
        self._fire(step.origin, step.action.brief(step.times))

    def _fire(self, origin: Origin, text: str) -> None:
        if origin.cause is Cause.CHARM:
            self.holdings.jump(origin.which)
            box = self.layout.charms[origin.which]
            # Neighbours take turns, so that their figures do not overlap.
            self._pop(
                text,
                (max(box.centerx, self.layout.stage.left + 90), box.top - 36 * (origin.which % 2)),
            )
        elif origin.cause is Cause.INK and (piece := self.cards.pieces.get(origin.which)):
            self._pop(text, piece.pose[:2])
        else:
            cause = origin.cause.name.capitalize().replace("_", " ")
            self._pop(f"{cause} {text}", self.layout.figures.midtop)

    def _pay(self, hand: Hand) -> None:
        """A win is celebrated by its share of the whole rack."""
        audio, layout = self._ctx.audio, self.layout
        size = sum(hand.score * parts >= self.view.play.target for parts in (4, 2, 1))
        if not hand.score:
            audio.play(Sound.LOSS if hand.lost else Sound.CHIP)
            self._quake(min(12, hand.lost))
            return
        audio.play(Sound.BIG_SCORE if size > 1 or hand.is_sting else Sound.POUR)
        if self._ctx.settings.reduced_motion:
            return
        self._recoil_size = 6 + 7 * size
        self._recoil.start(0.55)
        self.effects.pour(layout.plate.center, layout.figures.center, 10 + 10 * size)
        self.behind.burst(layout.portrait.center, 14 * size, 0.6 + 0.2 * size)
        for ring in range(size - 1):
            self.behind.wave(layout.stage.center, 520, theme.GOLD, 0.14 * ring)

    def _pop(self, text: str, at: Point) -> None:
        self.effects.pop(text, at, theme.STRONG.tinted(theme.GOLD))

    def _quake(self, size: float) -> None:
        if size and not self._ctx.settings.reduced_motion:
            self._shake_size = size
            self._shake.start(0.45)


def _wobble(tween: Tween, size: float) -> float:
    return size * math.sin(tween.progress * 5 * math.pi) * (1 - tween.progress)
