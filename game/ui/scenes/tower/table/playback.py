"""Plays a Tower table's events one after another, and counts each win out."""

import math
from collections.abc import Sequence
from functools import partial

from game.core.blackjack.hand import Outcome
from game.core.poker import Category
from game.core.tower.cards import Cards
from game.core.tower.content.charms import CHARMS
from game.core.tower.content.climb import rules_of
from game.core.tower.engine import rules
from game.core.tower.engine.scoring import tally as tally_of
from game.core.tower.ranking import making
from game.core.tower.state import Cause, Event, EventKind, Hand, Kind, Phase, Step, View
from game.ui.art.tower import RunCardSprite
from game.ui.context import Context
from game.ui.kit import theme
from game.ui.kit.effects import Effects
from game.ui.kit.layout import Point
from game.ui.kit.motion import FOREVER, Rolling, Tween, update_all
from game.ui.kit.playback import Playback
from game.ui.kit.sprites import FLIGHT, Layer, Pose, Slot
from game.ui.kit.theme import Colour, Style
from game.ui.scenes.tower import numbers
from game.ui.scenes.tower.charm_row import CharmRow
from game.ui.scenes.tower.table.layout import TowerLayout
from game.ui.scenes.tower.table.tally import Showing, previewed
from game.ui.sounds import Sound

Place = tuple[bool, int]
"""Whether a card is on the board, and its place there or in the hand in play."""

_CARDS = (EventKind.DEALT, EventKind.DEALT_TO_DEALER, EventKind.DEALT_TO_BOARD)
_PAUSES = {
    EventKind.SHUFFLED: 0.5,
    EventKind.SWEPT: 0.12,
    EventKind.PEEKED: 0.3,
    EventKind.SWAPPED: FLIGHT,
    EventKind.SPLIT: FLIGHT,
    EventKind.REVEALED: 0.42,
    EventKind.SETTLED: 0.35,
    EventKind.SCORED: 0.7,
    EventKind.REFUNDED: 0.3,
    EventKind.TRIGGERED: 0.3,
    EventKind.GREW: 0.25,
    EventKind.CLEARED: 0.5,
    EventKind.FAILED: 0.6,
}
_SOUNDS = {
    **dict.fromkeys((*_CARDS, EventKind.SWEPT, EventKind.SPLIT), Sound.SLIDE),
    EventKind.SHUFFLED: Sound.SHUFFLE,
    EventKind.SWAPPED: Sound.SWAP,
    EventKind.DOUBLED: Sound.CHIP,
    EventKind.REVEALED: Sound.FLIP,
    EventKind.SCORED: Sound.POUR,
    EventKind.REFUNDED: Sound.COIN,
    EventKind.TRIGGERED: Sound.COIN,
    EventKind.GREW: Sound.CHARM,
    EventKind.CLEARED: Sound.CLEARED,
    EventKind.FAILED: Sound.LIFE_LOST,
}
_SUSPENSE = 0.95
_LIFT = 12
_CHEERS = ((3.0, "Jackpot!"), (1.0, "Knockout!"), (0.5, "Big hand!"))
"""By the share of the whole target that one hand has scored."""


class TowerPlayback(Playback[Event, RunCardSprite]):
    def __init__(self, ctx: Context, view: View) -> None:
        super().__init__(Layer(RunCardSprite))
        self._ctx = ctx
        self.view = view
        self.layout = TowerLayout(ctx.canvas.box)
        self.chosen: Place | None = None
        """The card picked up for a swap."""
        self.counted: Showing | None = None
        """The result on show, as far as it has been counted."""
        self.cheer = "", theme.HERO
        """The banner over the board, while `cheer_time` runs."""
        self.meter: Point = (0, 0)
        """Where a score pours to."""
        self.hand_counter: Point = (0, 0)
        self.behind = Effects()
        """Drawn beneath all else, so as to hide no words."""
        self.score, self.coins = Rolling(view.play.score), Rolling(view.coins)
        self.swells = Tween(), Tween()
        self.cheer_time, self._shake = Tween(), Tween()
        self.charms = CharmRow()
        self._scoring: Hand | None = None
        self._peeking = self._holding_breath = False
        self._shake_size = 0.0
        self._show_best_result()
        self.arrange()
        self.update(FOREVER)

    @property
    def shows_next_decision(self) -> bool:
        if not self.to_come or self.to_come[-1].what is not EventKind.OFFERED:
            return False
        if any(event.what not in (EventKind.OFFERED, EventKind.PEEKED) for event in self.to_come):
            return False
        return all(piece.showing == piece.slot.face for piece in self.cards.pieces.values())

    @property
    def poker(self) -> Category | None:
        """Of the win on show."""
        return self._scoring.tally.poker if self._scoring and self._scoring.tally else None

    @property
    def shake(self) -> float:
        along = self._shake.progress
        return self._shake_size * math.sin(along * 7 * math.pi) * (1 - along)

    def face_up(self, cards: Cards, of_dealer: bool = False) -> Cards:
        """Those that have turned over, so that a total never runs ahead of them."""
        keys = [("dealer", n) if of_dealer else card.id for n, card in enumerate(cards)]
        return tuple(
            c for c, key in zip(cards, keys, strict=True) if self.cards.pieces[key].showing
        )

    def play(self, events: Sequence[Event]) -> None:
        for place, event in enumerate(events):
            following = events[place + 1].what if place + 1 < len(events) else None
            is_dealers_last = (
                event.what in (EventKind.DEALT_TO_DEALER, EventKind.REVEALED)
                and following is EventKind.SETTLED
            )
            if is_dealers_last and _decides_the_table(event.view):
                self.timeline.add(self._hold_breath, _SUSPENSE)
            self.queue(event, _pause_after(event, following))
            if (
                event.what is EventKind.SETTLED
                and (hand := event.view.play.hands[event.which]).score
            ):
                assert hand.tally
                for number, step in enumerate(hand.tally.steps):
                    # It gathers pace, so that a long count is no long wait.
                    self.timeline.add(partial(self._count, number, step), 0.14 + 0.26 * 0.8**number)

    def update(self, seconds: float) -> bool:
        parts = self.charms, self.score, self.coins, *self.swells, self.behind, self.cheer_time
        return super().update(seconds) | update_all(seconds, *parts, self._shake)

    def arrange(self) -> None:
        self.layout = TowerLayout(self._ctx.canvas.box)
        self.cards.arcs = not self._ctx.settings.reduced_motion
        self.cards.arrange(self._slots(), self.layout.way_out)

    def _slots(self) -> dict[object, Slot]:
        play, layout, lit = self.view.play, self.layout, self._making()
        slots: dict[object, Slot] = {}
        theirs, is_natural = play.dealer + play.face_down, rules.is_natural(play.dealer)
        for place, box in enumerate(layout.dealer_cards(len(theirs))):
            face = theirs[place] if place < len(play.dealer) else None
            tilt = not face and (self._peeking or self._holding_breath)
            pose = Pose(box.centerx, box.centery - 6 * tilt, box.width, -5 * tilt)
            slots["dealer", place] = Slot(pose, face, layout.deck, lit=is_natural, glow=theme.PINK)
        board = layout.board_cards(max(len(play.board), rules_of(self.view).board))
        rows = [(True, play.board if self.view.phase is Phase.TABLE else (), board, None)] + [
            (False, hand.cards, boxes, number)
            for number, (hand, boxes) in enumerate(
                zip(play.hands, layout.hand_cards(play), strict=True)
            )
        ]
        for on_board, cards, boxes, number in rows:
            is_lost = number is not None and play.hands[number].outcome in (
                Outcome.BUST,
                Outcome.LOSE,
            )
            for place, (card, box) in enumerate(zip(cards, boxes, strict=False)):
                is_chosen = self.chosen == (on_board, place) and number in (None, play.active)
                lift = _LIFT if is_chosen or (card in lit and self._scoring is not None) else 0
                pose = Pose.of(box.move(0, -lift / (2 if on_board else 1)))
                glow = theme.MINT if is_chosen else theme.GOLD
                is_lit = is_chosen or card in lit
                slots[card.id] = Slot(
                    pose, card, layout.deck, 0, is_lit, is_lost and not is_lit, glow
                )
        return slots

    def _making(self) -> Cards:
        """The cards of the poker hand that is being counted, or that the hand in play has."""
        view, hand = self.view, self._scoring
        if hand and hand.tally:
            cards, poker = hand.cards + hand.board, hand.tally.poker
        elif view.play.active is not None:
            hand = rules.active_hand(view)
            cards, poker = hand.cards + view.play.board, tally_of(view, hand, view.play.board).poker
        else:
            return ()
        return () if poker is Category.HIGH_CARD else making(cards, poker, rules_of(view))

    def _hold_breath(self) -> None:
        self._holding_breath = True
        self.counted = Showing("This decides it", theme.GOLD, footer="The dealer's last card")
        self._ctx.audio.play(Sound.DRUM_ROLL)
        self.arrange()

    def show(self, event: Event) -> None:
        what, self.view, which, gain = event
        view, layout = self.view, self.layout
        self._peeking, self._holding_breath = what is EventKind.PEEKED, False
        if sound := _SOUNDS.get(what):
            self._ctx.audio.play(sound)
        match what:
            case EventKind.SWEPT | EventKind.OFFERED:
                self.counted = self._scoring = None
                self.cheer_time.update(FOREVER)
            case EventKind.SETTLED:
                self._settle(view.play.hands[which])
            case EventKind.SCORED:
                self._show_result(view.play.hands[which], counted_out=True)
                self._celebrate(view.play.hands[which].score)
            case EventKind.SHUFFLED:
                self._pop("Shuffled", (layout.deck.x - 20, layout.deck.y + 60), theme.CREAM)
            case EventKind.TRIGGERED if gain:
                self._jump(which, str(gain), theme.GOLD)
            case EventKind.GREW:
                held = view.charms[which]
                self._jump(which, f"Now {CHARMS[held.charm].growth(held.grown)}", theme.MINT)
            case EventKind.REFUNDED:
                self._refund(view.play.hands[which].uses)
            case EventKind.FAILED:
                self._quake(10)
        if not self.to_come:
            self._show_best_result()
        self.score.roll_to(view.play.score, 0.6, delay=0.35)
        self.coins.roll_to(view.coins)
        self.arrange()

    def _settle(self, hand: Hand) -> None:
        self._show_result(hand, counted_out=False)
        play, audio = self.view.play, self._ctx.audio
        if hand.outcome is Outcome.BUST:
            self._quake(5)
        if hand.score:
            audio.play_step(Sound.COUNT, 0)
        elif hand.outcome is Outcome.PUSH:
            audio.play(Sound.CHIP)
            if len(play.hands) == 1:
                self._announce("Stand-off", theme.HEADLINE.tinted(theme.SKY), 1)
        elif rules.is_natural(play.dealer):
            audio.play(Sound.BOSS)
            self._announce("House blackjack", theme.HEADLINE.tinted(theme.PINK), 1.3)
            self._quake(9)
            self._ripple(self.layout.dealer.center, 420, theme.PINK, 2)
        else:
            audio.play(Sound.LOSS)

    def _refund(self, hands: int) -> None:
        x, y = self.hand_counter
        self._pop(f"+{hands} hand{'s' if hands > 1 else ''}", (x, y - 10), theme.GOLD)
        if not self._ctx.settings.reduced_motion:
            self.effects.pour(self.layout.tally.center, self.hand_counter, 14)

    def _show_best_result(self) -> None:
        """Of a finished round, which after a split need not be the last hand's."""
        best = max(reversed(self.view.play.hands), key=lambda hand: hand.score, default=None)
        if best and self.view.play.active is None and (best.score or not self.counted):
            self._show_result(best, counted_out=True)

    def _show_result(self, hand: Hand, counted_out: bool) -> None:
        caption, colour = numbers.result(self.view.play, hand)
        tally, self._scoring = hand.tally, hand if hand.score else None
        if not (tally and hand.score):
            self.counted = Showing(caption, colour, footer=_consolation(self.view, hand))
            return
        footer = f"+{numbers.number(hand.score)}"
        if hand.score != tally.score:
            footer += (
                f" ({rules.percent_scored(hand.outcome or Outcome.WIN, rules_of(self.view))}%)"
            )
        shown = previewed(caption, tally, self.view.levels[tally.poker])._replace(colour=colour)
        uncounted = shown._replace(
            points=tally.first_points, mult=tally.first_mult, footer="", steps=()
        )
        self.counted = shown._replace(footer=footer) if counted_out else uncounted

    def _count(self, number: int, step: Step) -> None:
        assert self.counted
        self.counted = self.counted._replace(
            points=step.points, mult=step.mult, steps=(*self.counted.steps, step)
        )
        self.swells[step.gain.kind is not Kind.POINTS].start(0.22)
        self._ctx.audio.play_step(Sound.COUNT, number + 1)
        text, colour = str(step.gain), numbers.colour_of(step.gain)
        if step.cause is Cause.CHARM:
            self.charms.jump(step.which)
        elif step.cause is Cause.CARD and (piece := self.cards.pieces.get(step.which)):
            self._pop(text, piece.pose[:2], colour)
        else:
            self._pop(f"{step.cause.title()} {text}", self.layout.tally.midtop, colour)

    def _celebrate(self, score: int) -> None:
        """By its share of the target, and by its sheer size."""
        share, digits = score / self.view.play.target, len(str(score))
        level = sum(share >= least for least, _ in _CHEERS)
        if level:
            self._ctx.audio.play(Sound.BIG_SCORE)
            self._announce(_CHEERS[-level][1], theme.HERO, 0.8 + 0.15 * level)
        if self._ctx.settings.reduced_motion:
            return
        tally, stage = self.layout.tally, self.layout.stage
        self.effects.pour(tally.center, self.meter, min(48, 6 * digits))
        self.behind.burst(tally.center, min(60, 4 * digits + 12 * level), 0.4 + 0.2 * level)
        self._ripple(stage.center, 380 + 40 * min(digits, 8), theme.GOLD, level)
        for number in range(min(8, level * (digits - 1) // 2)):
            at = (
                stage.left + stage.width * (0.15 + number * 0.37 % 0.8),
                stage.top + 90 + 130 * (number % 3),
            )
            self.behind.burst(at, 20, 0.45, delay=0.09 * number)
        self._quake(4 * level)

    def _announce(self, text: str, style: Style, seconds: float) -> None:
        self.cheer = text, style
        self.cheer_time.start(seconds)

    def _ripple(self, at: Point, reach: float, colour: Colour, rings: int) -> None:
        if not self._ctx.settings.reduced_motion:
            for ring in range(rings):
                self.behind.wave(at, reach, colour, 0.14 * ring)

    def _jump(self, slot: int, text: str, colour: Colour) -> None:
        if not self._ctx.settings.reduced_motion:
            self.charms.jump(slot)
        box = self.layout.charms[slot]
        # Neighbours take turns, so that their figures do not overlap.
        self._pop(
            text,
            (max(box.centerx, self.layout.stage.left + 70), box.bottom + 70 + 36 * (slot % 2)),
            colour,
        )

    def _pop(self, text: str, at: Point, colour: Colour) -> None:
        self.effects.pop(text, at, theme.STRONG.tinted(colour))

    def _quake(self, size: float) -> None:
        if size and not self._ctx.settings.reduced_motion:
            self._shake_size = size
            self._shake.start(0.45)


def _consolation(view: View, hand: Hand) -> str:
    """For a hand that scores nothing."""
    if hand.outcome is not Outcome.PUSH or not hand.uses:
        return "No score"
    if view.play.refunds >= rules.MOST_REFUNDS:
        return "No more hands back at this table"
    return "You get both hands back" if hand.uses > 1 else "You get the hand back"


def _pause_after(event: Event, following: EventKind | None) -> float:
    if event.what not in _CARDS:
        return _PAUSES.get(event.what, 0)
    is_drawing = event.what is EventKind.DEALT_TO_DEALER and len(event.view.play.dealer) > 2
    return FLIGHT + 0.12 if is_drawing else 0.13 if following in _CARDS else FLIGHT


def _decides_the_table(view: View) -> bool:
    play = view.play
    standing = [hand for hand in play.hands if not hand.outcome and not hand.is_natural]
    could_score = sum(hand.tally.score for hand in standing if hand.tally)
    return play.score < play.target <= play.score + could_score and not rules.is_natural(
        play.dealer
    )
