"""A video poker machine on screen: cards that turn over in their places, and a win counted out."""

from functools import partial
from typing import Generic, TypeVar

from game.core import Card, Chips, Source
from game.core.poker.games import MOST_CHIPS
from game.core.poker.video import CardsDrawn, CardsHeld, Event, Events, HandDealt
from game.play.video_poker import LEAST_BET, VideoSession
from game.ui.art import cabinet
from game.ui.art.cards import FLIP
from game.ui.chrome import RollingChips
from game.ui.context import Context
from game.ui.kit import theme
from game.ui.kit.blocks import Paragraph, draw_centred
from game.ui.kit.button import Button, bare, draw_badge
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import GAP, TIGHT, TOP_BAR, Box
from game.ui.kit.motion import FOREVER, update_all
from game.ui.kit.scene import Help
from game.ui.kit.sprites import FLIGHT, Pose, Slot
from game.ui.scenes.poker.scene import PokerScene
from game.ui.scenes.poker.video import readouts
from game.ui.scenes.poker.video.layout import MachineLayout, lay_out
from game.ui.scenes.poker.video.payout import Payout
from game.ui.scenes.poker.video.readouts import draw_marquee, draw_pay_table, draw_review
from game.ui.sounds import Sound

S = TypeVar("S", bound=VideoSession)
LIFT = 10
"""How far a held card rises."""
_PLACES = range(5)
_STAGGER = 0.06


class MachineScene(PokerScene, Generic[S]):
    help = Help("video-poker")

    def __init__(self, ctx: Context, session: S) -> None:
        super().__init__(ctx)
        self.session = session
        self.view = session.view
        """As far as it has been shown."""
        self.bankroll = RollingChips(self.view.bankroll)
        self.revealed = bool(self.view.hand)
        self.faces: list[Card | None] = [*self.view.hand] or [None for _ in _PLACES]
        self.in_deck: set[int] = set()
        """The places whose cards are being shuffled."""
        self.payout = Payout(ctx, self.timeline)
        self.arrange()
        super().animate(FOREVER)  # the backs, or a resumed hand, are simply there

    @property
    def source(self) -> Source | None:
        return self.view.source

    @property
    def choosing(self) -> bool:
        return self.revealed and self.view.is_open

    @property
    def parts(self) -> MachineLayout:
        return lay_out(self.ctx.canvas, self.top)

    @property
    def top(self) -> float:
        return TOP_BAR + GAP

    @property
    def livery(self) -> cabinet.Livery:
        return cabinet.livery_of(self.view.game.key)

    # Playing

    def toggle(self, card: Card) -> None:
        self.show(self.session.toggle(card))

    def draw_replacements(self) -> None:
        self.show(self.session.draw())

    def show(self, happened: Events) -> None:
        for event in happened:
            match event:
                case HandDealt() | CardsDrawn():
                    self._apply(event)
                    self._turn_over()
                case CardsHeld():
                    self._apply(event)
                    self.arrange()
                case _:
                    self.timeline.add(partial(self._pay, event))

    def paid(self) -> None:
        """The hand is over, and its win has been counted."""

    def animate(self, seconds: float) -> bool:
        return super().animate(seconds) | update_all(seconds, self.bankroll, self.payout)

    def slots(self) -> dict[int, Slot]:
        view, boxes = self.view, self._card_boxes()
        paying = view.game.paying_cards(view.hand) if view.payout else ()
        deck = Pose.of(self.parts.cards[2])
        return {
            place: Slot(
                deck if place in self.in_deck else Pose.of(box),
                face,
                Pose.of(box),
                lit=face in paying,
                dim=bool(paying) and face not in paying,
            )
            for place, (face, box) in enumerate(zip(self.faces, boxes, strict=True))
        }

    def headline(self) -> tuple[str, str]:
        view = self.view
        if not self.revealed and (view.hand or self.busy):
            return "Good luck", ""
        if not self.revealed:
            return "Press deal", "Five cards, one draw: hold the ones that you want to keep"
        if view.is_open:
            return view.line or "Your move", "Hold the cards that you want to keep, then draw"
        if view.payout == Chips(view.bet):
            return view.line, f"Pays {view.payout}: your bet comes back"
        if view.line:
            return view.line, f"Pays {view.payout} on your bet of {view.bet}"
        return "No win", view.game.shortfall(view.hand)

    def hold_buttons(self) -> list[Button]:
        parts = self.parts
        return [
            Button(
                f"hold {place}",
                f"Hold {place}",
                partial(self.toggle, card),
                str(place),
                box.union(plate).union(box.move(0, -LIFT * parts.zoom)),
                bare,
                home=True,
            )
            for place, (card, box, plate) in enumerate(
                zip(self.view.hand, parts.cards, parts.plates, strict=False), 1
            )
            if self.choosing
        ]

    # Drawing

    def draw_backdrop(self, canvas: Canvas) -> None:
        cabinet.draw_cabinet(canvas, self.parts.frame, self.livery)

    def draw_under_cards(self, canvas: Canvas) -> None:
        view, parts, livery = self.view, self.parts, self.livery
        self._draw_glass(canvas, parts)
        self._draw_readouts(canvas, parts)
        with canvas.zoomed(parts.coach, parts.zoom) as box:
            is_open = self.session.view.is_open  # a verdict on the hold gives no draw away
            if (self.revealed or not is_open) and (review := self.session.review()):
                draw_review(canvas, box, review, is_open)
            else:
                canvas.panel(box, livery.deep, livery.rule, 8)
                about = Paragraph(view.game.about, theme.BODY, "center")
                draw_centred(canvas, box.inflate(-4 * GAP, -TIGHT), [about])

    def draw_cards(self, canvas: Canvas) -> None:
        self.payout.celebration.draw(canvas)
        if not self.draw_shuffle(canvas, Pose.of(self.parts.cards[2])):
            self.cards.draw(canvas, lambda _: self.payout.celebration.shake.offset)

    def draw_over(self, canvas: Canvas) -> None:
        parts = self.parts
        for piece in self.cards.pieces.values():
            is_turning = piece.moving and not self.revealed
            if piece.slot.face and piece.slot.face.rank == self.view.game.wild and not is_turning:
                readouts.draw_wild(canvas, piece.pose[:2], piece.pose.width)
        if self.choosing and (review := self.session.review()):
            for card, place in zip(self.view.hand, self._card_boxes(), strict=True):
                if card in review.best:
                    with canvas.zoomed(place, parts.zoom) as box:
                        draw_badge(canvas, "BEST", box.move(10, 0))  # clear of the index
        self.payout.draw(canvas, parts.frame)

    def _draw_readouts(self, canvas: Canvas, parts: MachineLayout) -> None:
        view, livery, (title, line) = self.view, self.livery, self.headline()
        with canvas.zoomed(parts.head, parts.zoom) as box:
            readouts.draw_head(canvas, box, livery, title, view.bet, self.payout.counted)
        with canvas.zoomed(parts.line, parts.zoom) as box:
            canvas.text(line, box.center, theme.BODY, fit=box.width)
        for place, plate in enumerate(parts.plates):
            held = self.faces[place] in view.held
            with canvas.zoomed(plate, parts.zoom) as box:
                readouts.draw_plate(canvas, box, livery, place + 1, held, self.choosing)

    def _draw_glass(self, canvas: Canvas, parts: MachineLayout) -> None:
        """The marquee's words and the pay table."""
        view, livery, paybacks = self.view, self.livery, self.ctx.profile.paybacks
        full, short = (paybacks.of(view.game.key, bet) for bet in (MOST_CHIPS, LEAST_BET))
        draw_marquee(canvas, parts.frame, view.game, livery, full, short)
        line = view.line if self.revealed else ""
        draw_pay_table(canvas, parts.pays, view.game, livery, view.bet, line, bool(view.payout))

    def _card_boxes(self) -> list[Box]:
        parts, lifted = self.parts, self.view.held if self.choosing else ()
        return [
            box.move(0, -LIFT * parts.zoom if face in lifted else 0)
            for face, box in zip(self.faces, parts.cards, strict=True)
        ]

    # What an event looks like

    def _apply(self, event: Event) -> None:
        self.view = self.view.apply(event)
        self.bankroll.roll_to(self.view.bankroll)

    def _turn_over(self) -> None:
        """The discards go face down, and then the new cards come up from the left."""
        hand, self.revealed = self.view.hand, False
        new = [place for place in _PLACES if self.faces[place] != hand[place]]
        if any(self.faces):
            self.faces = [None if place in new else hand[place] for place in _PLACES]
            self.timeline.add(self.arrange, FLIP)
        for place in new:
            self.timeline.add(partial(self._turn_up, place), _STAGGER)
        self.timeline.add(None, FLIGHT - _STAGGER)
        self.timeline.add(self.reveal)

    def _turn_up(self, place: int) -> None:
        self.faces[place] = self.view.hand[place]
        self.in_deck.discard(place)
        self.ctx.audio.play(Sound.FLIP)
        self.arrange()

    def _pay(self, event: Event) -> None:
        self.view = self.view.apply(event)
        self.bankroll = RollingChips(self.view.bankroll)  # it follows the count instead
        self.arrange()
        won = (self.view.payout or Chips(0)).hundredths // 100
        self.payout.count(won, self.view.bet, self.parts)
        self.timeline.add(self.paid)
