"""The Tower's pages of the rules. Its figures come from the core."""

from game.core import parse_cards
from game.core.poker import Category
from game.core.tower.cards import numbered
from game.core.tower.ranking import PER_LEVEL, contained, mult_at
from game.core.tower.state import CHARM_SLOTS, FLOORS
from game.core.tower.tower_rules import USUAL
from game.ui.scenes.help.page import Example, Page

_HANDS = (
    *("7s 7h 7d 7c 7h", "9h 8h 7h 6h 5h", "Qs Qh Qd Qc", "8s 8h 8d Kc Kh", "Ac Jc 8c 6c 2c"),
    *("Jd Ts 9h 8c 7c", "7s 7h 7d", "Kh Ks Jd Jc", "4c 4d", "As"),
)


def _poker_in(codes: str) -> Category:
    cards = [parse_cards(code)[0] for code in codes.split()]
    return contained(numbered(cards), USUAL)[-1]


def _paid(cards: str) -> Example:
    hand = _poker_in(cards)
    return Example(cards, f"{hand.label} ×{mult_at(hand, 1)}", f"A level: +{PER_LEVEL[hand]} mult")


_THREE = mult_at(Category.THREE_OF_A_KIND, 1)
TOWER_PAGES = {
    "tower": Page(
        "The Tower",
        "Empty the dealer's rack before your nerve runs out. Blackjack decides who wins the hand,"
        " and poker decides how hard it hits.",
        [
            Example(
                "Qc Td | Qh Qs 4c 7d",
                "A win takes total × mult",
                f"The board counts for poker, not toward 21. Three queens make this 20 × {_THREE}."
                " A loss costs nerve, and more with each hand.",
            ),
            Example(
                "Td 6s | 7h 7c Kd 4s",
                "You cheat",
                "Drag a card to the board to trade, to his up card to steal, or to the pile to"
                f" plant it. You get a swap a hand, and can save {USUAL.most_swaps}.",
            ),
            Example(
                "6d Tc 9d",
                "A sting wins double",
                "That is when he busts with a card that you gave him, or planted for him to draw.",
            ),
            Example(
                "5d ?? | Ad 7c 7h 3s",
                "He cheats too",
                "He marks a card at the deal, and moves it when you stand. Put a worse one in its"
                " place, and he takes that.",
            ),
        ],
    ),
    "tower-hands": Page(
        "Tower hands",
        "After a win below a straight, you may leave a card on the board. A straight or better"
        " deals a new board, wins ties and halves a loss.",
        [_paid(cards) for cards in _HANDS],
    ),
    "tower-run": Page(
        "The climb",
        f"Climb {FLOORS} floors, each of two tables and a boss. Every move is saved, and your"
        " own chips are safe.",
        rows=[
            (
                "Nerve",
                f"You have {USUAL.nerve} for the run. The bar and beaten bosses give some back.",
            ),
            (
                "Twice the win",
                "After a tie, and from a table's fifth hand. A double is twice the loss too.",
            ),
            ("Doors", "The harder one pays more. From floor 4 up, a steal costs two swaps."),
            ("Bosses", "Each bends one rule, and changes his cheat at half his rack."),
            ("Charms", f"You can hold {CHARM_SLOTS}. They act from left to right."),
            (
                "Inks, tricks",
                "An ink acts by where its card lies. A trick recharges at each table.",
            ),
            ("Unlocks", "Deeds unlock charms, bosses decks and challenges, and wins stakes."),
            ("Daily run", "One seed for everyone, new at midnight UTC. The first try counts."),
        ],
    ),
    "tower-keys": Page(
        "Tower keys",
        "With the mouse, drag a card to where it should go, or click one and then the other.",
        rows=[
            ("Space", "Deal; in the shop, go on"),
            ("H, S, D, P", "Hit, stand, double, split"),
            ("Numbers", "Pick up that card of your hand"),
            ("Then a number, T or L", "Put it on the board, take his up card, or plant it"),
            ("Q, E", "Use your first or second trick"),
            ("I", "Your deck, and what each poker hand pays"),
            ("Numbers, R", "In the shop: look, and again to buy; pay for new stock"),
            ("C, then A, D or X", "In the shop: choose a charm; move it left or right, or sell it"),
            ("N, C, E", "After a run: start another; copy the result; after a win, climb on"),
        ],
    ),
}
