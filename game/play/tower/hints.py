"""What the first run says, each at the moment that it matters, and once."""

from typing import NamedTuple

from game.core.blackjack.hand import Action
from game.core.poker import Category
from game.core.tower.cards import total
from game.core.tower.engine import odds, rules
from game.core.tower.state import Phase, View


class Hint(NamedTuple):
    id: str
    text: str


def hint_for(view: View, seen: set[str]) -> Hint | None:
    return next((hint for hint in _hints(view) if hint.id not in seen), None)


def _hints(view: View) -> list[Hint]:
    """Those that fit, the most pressing first."""
    play = view.play
    if view.phase is Phase.SHOP:
        charms = "Charms last the whole run, and you will need them. Coins saved earn interest."
        order = "Charms act from left to right: put those that add before those that multiply."
        return [Hint("shop", charms), *([Hint("order", order)] if len(view.charms) > 1 else [])]
    if view.phase is not Phase.TABLE:
        return []
    if play.active is None:
        goal = (
            f"Score {play.target:,} within {play.hands_left} hands. Beat the dealer at blackjack,"
            " and you score your total times your poker hand."
        )
        stays = "The board stays for the whole table. Leave a pair there, and every hand has it."
        lives = "Spare hands pay coins. A tie gives its hand back. Run out of hands: lose a life."
        if not play.hands:
            return [Hint("goal", goal)]
        return [*([Hint("board", stays)] if play.swaps_made else []), Hint("lives", lives)]
    (value, soft), poker = total(rules.active_hand(view).cards), odds.preview(view)
    made = "no poker hand yet" if poker.poker is Category.HIGH_CARD else poker.poker.phrase
    can_swap = bool(rules.legal_swaps(view))
    fitting = {
        Hint(
            "poker",
            f"You have {value}: get nearer 21 than the dealer. With the board, your cards"
            f" make {made}, for ×{poker.first_mult // 100}.",
        ): True,
        Hint(
            "swap",
            "Swap a card of yours for a board card: choose one of each. Both still count for"
            " poker.",
        ): can_swap and (view.tables_cleared, view.attempt, play.swaps_made) == (0, 1, 0),
        Hint(
            "rescue",
            f"{value} seldom wins, and no swap can undo a bust. Choose a card to see its swaps.",
        ): can_swap and 12 <= value <= 16 and not soft,
        Hint(
            "double",
            "Double scores twice and uses another hand. You get one card, and no swap after it.",
        ): value in (10, 11) and not rules.why_not(view, Action.DOUBLE),
        Hint("21", "21! Stand, unless a swap would leave a better board."): value == 21,
    }
    return [hint for hint, fits in fitting.items() if fits]
