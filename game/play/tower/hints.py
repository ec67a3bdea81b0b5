"""What the Tower says of a rule that its lessons leave out, once, at the moment that it matters."""

from typing import NamedTuple

from game.core.tower.content.climb import GUARDED_FROM
from game.core.tower.content.lessons import lesson_of
from game.core.tower.engine import moves, rules
from game.core.tower.engine.sources import rules_of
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
            "This table has dragged: charms give no more coins, nerve or growth.",
        ),
        (is_shop, "charms", "Point at something to read what it does."),
        (
            at_table and play.active is not None and play.dealt == 2,
            "clock",
            "Each hand costs more to lose. Nerve must last the run.",
        ),
        (
            at_table and play.active is not None and play.dealt == rules_of(view).last_call,
            "last-call",
            "Last call! From this hand on, wins are doubled.",
        ),
        (
            at_table and play.active is not None and view.floor >= GUARDED_FROM,
            "guarded",
            f"From floor {GUARDED_FROM} up, a steal costs two swaps.",
        ),
        (
            at_table and play.is_cashed,
            "cash",
            "A straight or better deals a new board.",
        ),
        (
            at_table and play.stage == 1 and play.dealt > 0 and not play.is_frozen,
            "stage",
            "At half his rack, a boss changes his cheat.",
        ),
        (
            "double" in legal and value in (10, 11),
            "doubling",
            "Double takes one card, for twice the win or loss.",
        ),
        (
            "split" in legal,
            "splitting",
            "Split plays two hands, which share their cards for poker.",
        ),
        (
            any(move.startswith("use") for move in legal),
            "tricks",
            "Your tricks, beside your coins, recharge at each table.",
        ),
    )
    return [Hint(id, text) for fits, id, text in hints if fits]
