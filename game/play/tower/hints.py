"""What the Tower says of a rule that its lessons leave out, once, at the moment that it matters."""

from typing import NamedTuple

from game.core.tower.content.climb import LAST_CALL
from game.core.tower.content.lessons import lesson_of
from game.core.tower.engine import moves, rules
from game.core.tower.engine.turn import TIRING_HAND
from game.core.tower.state import Phase, View

TAUGHT = "duel"
"""Seen by a player who has had the lessons, or has skipped them."""


class Hint(NamedTuple):
    id: str
    """Empty for a lesson, which is part of its run."""
    text: str
    move: str = ""
    """The one to point out."""


def hint_for(view: View, seen: set[str]) -> Hint | None:
    lesson, play, legal = lesson_of(view), view.play, moves.legal(view)
    if view.phase is Phase.TABLE and lesson and play.dealt == 1:
        is_untouched = not any(hand.swaps or len(hand.cards) > 2 for hand in play.hands)
        if lesson.move in legal and is_untouched:
            return Hint("", lesson.text, lesson.move)
        return None
    return next((hint for hint in _fitting(view, legal) if hint.id not in seen), None)


def _fitting(view: View, legal: list[str]) -> list[Hint]:
    """The most pressing first."""
    play, at_table = view.play, view.phase is Phase.TABLE
    is_shop = view.phase is Phase.SHOP and bool(view.shop and not view.shop.room)
    value = rules.value_of(view, rules.active_hand(view).cards) if play.active is not None else 0
    hints = (
        (
            at_table and play.dealt > TIRING_HAND,
            "tiring",
            "This table has dragged on. Charms and inks give no more coins, nerve or growth at it.",
        ),
        (is_shop, "charms", "Racks grow fast. Charms last the whole run, and you will need them."),
        (
            at_table and play.active is not None and play.dealt == 2,
            "clock",
            "Each hand at a table costs more to lose than the last. Nerve must last the whole run.",
        ),
        (
            at_table and play.active is not None and play.dealt == LAST_CALL,
            "last-call",
            "Last call! From a table's fifth hand, every win is doubled.",
        ),
        (
            at_table and play.is_cashed,
            "cash",
            "A straight or better deals a new board. It also wins ties and halves a loss.",
        ),
        (
            at_table and play.stage == 1 and not play.is_frozen,
            "stage",
            "At half his rack, a boss changes his cheat. No hand can finish him before that.",
        ),
        (
            "double" in legal and value in (10, 11),
            "doubling",
            "A double takes one card, for twice the win and loss. Make any swap first.",
        ),
        (
            "split" in legal,
            "splitting",
            "A split plays two hands, and all their cards count for the poker hand of both.",
        ),
        (
            any(move.startswith("use") for move in legal),
            "tricks",
            "Your tricks are beside your coins. Each recharges at the next table, so use them.",
        ),
    )
    return [Hint(id, text) for fits, id, text in hints if fits]
