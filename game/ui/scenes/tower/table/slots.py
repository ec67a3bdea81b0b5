"""Where each card of a Tower table belongs, and how it glows."""

from dataclasses import dataclass, field

from game.core.blackjack.hand import Outcome
from game.core.poker import Category
from game.core.tower.cards import Cards
from game.core.tower.engine import scoring
from game.core.tower.engine.sources import rules_of
from game.core.tower.ranking import making
from game.core.tower.state import HOLE, Hand, View
from game.ui.kit import theme
from game.ui.kit.sprites import Pose, Slot
from game.ui.scenes.tower.layout import TowerLayout

HOLE_KEY = "hole"
"""The hole card's sprite has this key, as a view does not know its id."""
SLOWLY = 5
_LIFT = 12


@dataclass
class Staging:
    """What the screen adds to the view."""

    lifted: int | None = None
    """The id of the card that has been picked up."""
    hovered: int | None = None
    settled: Hand | None = None
    """The hand whose result is on show."""
    winning: Cards = ()
    """Its poker hand. It is kept, as a beaten boss's rule no longer holds."""
    is_lined_up: bool = False
    """Its poker hand has the middle of the table."""
    raised: set[int] = field(default_factory=set)
    """The ids of the cards that have fired."""
    has_cheated: bool = False
    is_tense: bool = False
    """His cards turn slowly."""


def winning_cards(view: View, hand: Hand) -> Cards:
    rules = rules_of(view)
    return making(scoring.poker_cards(view, rules), hand.poker, rules) if hand.score else ()


def slots_for(view: View, layout: TowerLayout, staging: Staging) -> dict[object, Slot]:
    play, settled, lit = view.play, staging.settled, staging.winning or _poker_hand(view)
    now = {card.id: card for card in scoring.poker_cards(view, rules_of(view))}
    lit = tuple(now.get(card.id, card) for card in lit)  # a charm may have changed one
    rows = [
        (play.pile[: play.shown][::-1], layout.pile_cards(play.shown)[::-1], False),
        (play.dealer, layout.dealer_cards(len(play.dealer)), False),
        (play.board, layout.board_cards(max(len(play.board), rules_of(view).board)), False),
        *(
            (hand.cards, boxes, hand.outcome in (Outcome.BUST, Outcome.LOSE))
            for hand, boxes in zip(play.hands, layout.hand_cards(play), strict=True)
        ),
    ]
    if staging.is_lined_up:
        rest = tuple(card for cards, *_ in rows[2:] for card in cards if card not in lit)
        rows[2:] = (rest, layout.set_aside(len(rest)), True), (lit, layout.line_up(len(lit)), False)
    slots: dict[object, Slot] = {}
    for cards, boxes, is_dim in rows:
        is_his = cards is play.dealer
        slowly = SLOWLY if is_his and staging.is_tense else 1
        for place, (card, box) in enumerate(zip(cards, boxes, strict=False)):
            if is_his and place == HOLE and play.is_hole_down:
                slots[HOLE_KEY] = Slot(Pose.of(box), None, layout.deck)
                continue
            glow = theme.GOLD if card in lit else None
            is_marked = cards is play.board and place == play.mark
            is_marked &= not (play.is_frozen or staging.has_cheated)
            if is_marked or (is_his and settled and settled.is_sting and card.id in play.given):
                glow = theme.PINK
            elif card.id in play.kept:
                glow = theme.MINT
            elif card.id in play.given and cards is not play.board and not settled:
                glow = theme.SKY  # it could sting
            if card.id == staging.lifted:
                glow = theme.MINT
            if card.id == staging.lifted or (card.id in staging.raised and not is_his):
                box = box.move(0, -_LIFT)
            elif card.id == staging.hovered:
                box = box.move(0, -_LIFT / 2)
            looks = bool(glow), is_dim, glow or theme.GOLD, slowly
            slots[card.id] = Slot(Pose.of(box), card, layout.deck, 0, *looks)
    return slots


def _poker_hand(view: View) -> Cards:
    """That the hand in play will have after his cheat."""
    if view.play.active is None:
        return ()
    after, rules = scoring.cheated(view), rules_of(view)
    poker = scoring.facts_of(after, 0).contains[-1]
    cards = scoring.poker_cards(after, rules)
    return () if poker is Category.HIGH_CARD else making(cards, poker, rules)
