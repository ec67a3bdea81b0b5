"""Plays the table's events one after another, and keeps the view as far as it has come."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import pairwise

from game.core import Card, Chips
from game.core.blackjack import Action, Outcome, TableView, apply, events
from game.ui.art.cards import CardSprite
from game.ui.art.chips import ChipSprite, make_change
from game.ui.art.room import cloth_of
from game.ui.chrome import RollingChips
from game.ui.context import Context
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Box
from game.ui.kit.motion import FOREVER, Shake, Tween, update_all
from game.ui.kit.playback import Playback
from game.ui.kit.sprites import FLIGHT, Layer, Pose, Slot
from game.ui.person import Person
from game.ui.sounds import Sound
from game.ui.table import reactions
from game.ui.table.layout import TableLayout
from game.ui.table.seating import Seating
from game.ui.table.shuffling import RIFFLE
from game.ui.wins import SMALL, Celebration, WinSize

DEALER = -1
Owner = int | None
"""Another player's seat, `DEALER`, or None for the player."""
Key = tuple[Owner, int, int]
"""A card's owner, which of their hands it is in, and its place there."""

_PAID = (Outcome.WIN, Outcome.BLACKJACK, Outcome.PUSH)
_BRISK = 0.2


def _seat_of(event: events.Event) -> int | None:
    return getattr(event, "seat", None)


def _pause_after(event: events.Event, following: events.Event | None, gap: float) -> float:
    """`gap` is the time between the cards of the opening deal, while that goes on."""
    match event:
        case events.CardDealt() if gap and isinstance(following, events.CardDealt):
            return gap
        case events.HandSettled() if _seat_of(event) is not None:
            return 0
        case _ if _seat_of(event) is not None:
            return _BRISK
        case events.TableCleared():
            return 0.15
        case events.ShoeShuffled():
            return RIFFLE
        case events.CardDealt(hand=None) if not gap:
            return FLIGHT + 0.16
        case events.CardDealt() | events.HandSplit() | events.InsuranceSettled():
            return FLIGHT
        case events.DealerPeeked() | events.HoleCardShown() | events.HandShown():
            return 0.42
        case events.HandSettled(outcome=Outcome.WIN | Outcome.BLACKJACK | Outcome.BUST):
            return 0.45
        case events.HandSettled():
            return 0.2
    return 0


class TablePlayback(Playback[events.Event, CardSprite]):
    seating: Seating

    def __init__(self, ctx: Context, view: TableView, dealer: str = "") -> None:
        super().__init__(Layer(CardSprite))
        self._ctx = ctx
        self.view = view
        self.layout = TableLayout(ctx.canvas.box)
        self.next_bet: Sequence[int] = ()
        """The chips that lie on each spot of an empty table."""
        self.bankroll = RollingChips(view.bankroll)
        self.riffle = Tween()
        self._chips = Layer(ChipSprite)
        self._peeking = False
        self._shake = Shake()
        self.dealer = Person(ctx, dealer or cloth_of(view.rules.name).dealer)
        self.celebration = Celebration(ctx)
        self._shaken = 0
        self.arrange()
        self.update(FOREVER)
        if not view.hands:
            self.dealer.react("welcome")

    @property
    def is_dealing(self) -> bool:
        """A round has begun that has yet to reach the screen."""
        return any(isinstance(event, events.RoundStarted) for event in self.to_come)

    @property
    def shows_next_decision(self) -> bool:
        """A decision is about to be offered, and every card that it depends on is face up."""
        if not self.to_come or not isinstance(self.to_come[-1], events.DecisionOffered):
            return False
        if any(isinstance(event, events.CardDealt) and event.card for event in self.to_come):
            return False
        return all(piece.showing == piece.slot.face for piece in self.cards.pieces.values())

    def glide_to(self, view: TableView) -> None:
        """For changes that the player need not wait to see."""
        self.timeline.update(FOREVER)
        if self.view.hands:
            self.dealer.hush()
        self.view = view
        self.arrange()

    def play(self, happened: Iterable[events.Event]) -> None:
        rules, gap = self.view.rules, 0.0
        for event, following in pairwise([*happened, None]):
            assert event is not None
            if isinstance(event, events.RoundStarted):  # a full table takes no longer
                gap = 0.45 / (2 * (rules.spots + rules.others) + 1)
            elif not isinstance(event, events.CardDealt | events.ShoeShuffled):
                gap = 0
            self.queue(event, _pause_after(event, following, gap))

    def face_up(self, owner: Owner, hand: int = 0) -> list[Card]:
        """A hand's cards that have turned over, so that a total never runs ahead of them."""
        pieces = self.cards.pieces.values()
        return [p.showing for p in pieces if p.key[:2] == (owner, hand) and p.showing]

    def faces(self) -> list[Card | None]:
        """What each card on the table shows just now."""
        return [piece.showing for piece in self.cards.pieces.values()]

    def seen(self) -> list[Card]:
        """Since the shuffle: the discards, and the cards that have turned over."""
        return [*self.view.discards, *filter(None, self.faces())]

    def occupied(self) -> list[Box]:
        """Where the cards, their totals, the banner and the side panel are."""
        layout = self.layout
        hands = [layout.dealer_cards(len(self.view.dealer)), *self.seating.cards]
        spans = [boxes[0].unionall(boxes) for boxes in hands if boxes]
        with_totals = [Box(s.left - 110, s.top, s.width + 110, s.height + 40) for s in spans]
        panels = layout.band.inflate(-100, 0), layout.side.inflate(-20, -20), layout.note
        person = layout.face.inflate(-80, 0), layout.speech, *layout.drinks, layout.shoe_box
        return [*with_totals, *panels, *person, *self.seating.seats]

    def update(self, seconds: float) -> bool:
        parts = self._chips, self.bankroll, self.riffle, self._shake, self.celebration, self.dealer
        return super().update(seconds) | update_all(seconds, *parts)

    def draw(self, canvas: Canvas) -> None:
        self.cards.draw(canvas, self._shake_of)
        self._chips.draw(canvas)

    def arrange(self, chips_go_to: Pose | None = None) -> None:
        self.layout = layout = TableLayout(self._ctx.canvas.box)
        self.seating = Seating(layout, self.view)
        self.cards.arcs = self._chips.arcs = not self._ctx.settings.reduced_motion
        self.cards.arrange(self._card_slots(), layout.discards)
        self._chips.arrange(self._chip_slots(), chips_go_to or layout.bank)
        self.bankroll.roll_to(self.view.bankroll)
        active = self.view.active
        self.dealer.box = layout.face
        self.dealer.points_at = (
            None if active is None or not self.view.legal else self.seating.zones[active].center
        )
        self.dealer.looks_at = self.dealer.points_at

    def show(self, event: events.Event) -> None:
        self.view = apply(self.view, event)
        self._peeking = isinstance(event, events.DealerPeeked)
        if isinstance(event, events.HandSplit):
            self.cards.rename(partial(_after_split, event.seat, event.hand))
        if isinstance(event, events.RoundStarted):
            self.next_bet = ()
        is_lost = (
            isinstance(event, events.HandSettled | events.InsuranceSettled) and event.net.sign < 0
        )
        self.arrange(self.layout.rack if is_lost else None)
        if reaction := reactions.reaction_to(event, self.view):
            self.dealer.react(*reaction)
        self._flourish(event)

    def _flourish(self, event: events.Event) -> None:
        play = self._ctx.audio.play
        match event:
            case events.ShoeShuffled():
                self.riffle.start(RIFFLE)
                play(Sound.SHUFFLE)
            case events.CardDealt() | events.TableCleared() | events.HandSplit():
                play(Sound.SLIDE)
                self.dealer.deal()
            case events.HoleCardShown() | events.HandShown():
                play(Sound.FLIP)
            case events.ActionTaken(action=action, seat=int(seat)):
                self.effects.pop(action.title(), self.seating.seats[seat].midtop, theme.TERM)
            case _ if _seat_of(event) is not None:
                pass
            case events.RoundStarted(bet=stake) | events.ActionTaken(stake=stake) if stake:
                play(Sound.CHIP)
            case events.SideBetSettled(net=net) if net.sign > 0:
                play(Sound.COIN)
            case events.HandSettled(hand, Outcome.BUST) if self._ctx.settings.may_shake:
                self._shaken = hand
                self._shake.start(9, 0.4)
            case events.HandSettled(net=net) if net:
                play(Sound.CHIP)
            case events.RoundFinished() if self.view.result > 0:
                self._celebrate(reactions.win_size(self.view))
            case events.RoundFinished():
                play(Sound.LOSS if self.view.result else Sound.CHIP)

    def _celebrate(self, size: WinSize) -> None:
        layout = self.layout
        sky = layout.felt.move_to(height=layout.edge - layout.felt.top)
        self.celebration.start(size, layout.rack[:2], layout.bank[:2], sky)
        self.dealer.knock_back(size.shake)
        if size is not SMALL:  # so that the press which skips it does not deal again
            self.timeline.add(None, size.seconds)

    def _shake_of(self, sprite: CardSprite) -> float:
        is_shaken: bool = sprite.key[:2] == (None, self._shaken)
        return self.celebration.shake.offset + self._shake.offset * is_shaken

    def _card_slots(self) -> dict[Key, Slot]:
        view, layout, seating = self.view, self.layout, self.seating
        slots: dict[Key, Slot] = {}
        for place, box in enumerate(layout.dealer_cards(len(view.dealer))):
            lifted = self._peeking and place == 1
            pose = Pose(box.centerx, box.centery - 8 * lifted, box.width, -5 * lifted)
            slots[DEALER, 0, place] = Slot(pose, view.dealer[place], layout.shoe)
        others = zip(view.others, seating.others_cards, strict=True)
        for owner, (hands, boxes) in [(None, (view.hands, seating.cards)), *enumerate(others)]:
            for number, (hand, its_boxes) in enumerate(zip(hands, boxes, strict=True)):
                is_won = owner is None and hand.outcome in (Outcome.WIN, Outcome.BLACKJACK)
                for place, (card, box) in enumerate(zip(hand.faces, its_boxes, strict=True)):
                    slots[owner, number, place] = Slot(Pose.of(box), card, layout.shoe, lit=is_won)
        return slots

    def _chip_slots(self) -> dict[object, Slot]:
        view, layout, seating = self.view, self.layout, self.seating
        slots: dict[object, Slot] = {}

        def pile(name: object, values: Sequence[int], base: Pose, origin: Pose) -> None:
            rise = base.width * min(0.13, (0.5 if base.width > 40 else 0.25) / max(1, len(values)))
            for level, value in enumerate(values):
                slots[name, level, value] = Slot(
                    base._replace(y=base.y - level * rise), value, origin
                )

        for spot, pose in enumerate(() if view.hands else seating.next_bets()):
            pile(spot, self.next_bet, pose, layout.bank)
        for number, hand in enumerate(view.hands if view.net is None else ()):
            if hand.outcome is None or hand.outcome in _PAID:
                pile(number, make_change(hand.bet), seating.bet(number), layout.bank)
            if hand.net > Chips(0):
                pile(("won", number), make_change(hand.net), seating.winnings(number), layout.rack)
        if view.insurance_net is None:
            pile(Action.INSURE, make_change(view.insurance), seating.insurance, layout.bank)
        return slots


def _after_split(seat: Owner, split: int, key: Key) -> Key:
    owner, hand, place = key
    if owner != seat or hand < split:
        return key
    return (owner, hand + place, 0) if hand == split else (owner, hand + 1, place)
