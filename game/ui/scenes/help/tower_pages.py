"""The Tower's pages of the rules. Its figures come from the core."""

from game.core import parse_cards
from game.core.poker import Category
from game.core.tower.cards import numbered, total
from game.core.tower.engine.scoring import BLACKJACK
from game.core.tower.ranking import PER_LEVEL, contained, pay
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


def _scored(hand: str, board: str, heading: str, text: str) -> Example:
    poker, points = _poker_in(f"{hand} {board}"), total(numbered(parse_cards(hand))).value
    mult = pay(poker, 1).mult
    score = f"{points} × {mult} = {points * mult}"
    return Example(f"{hand} | {board}", heading, text.format(poker=poker.phrase, score=score))


def _paid(cards: str) -> Example:
    hand = _poker_in(cards)
    points, mult = PER_LEVEL[hand]
    heading = f"{hand.label} ×{pay(hand, 1).mult}"
    return Example(cards, heading, f"A level: +{points} points, +{mult} mult")


TOWER_PAGES = {
    "tower": Page(
        "The Tower",
        "Every hand is blackjack and poker at once: blackjack decides whether you score, and"
        f" poker decides how much. Reach the table's target within {USUAL.hands} hands.",
        [
            _scored(
                *("Qs 9h", "7h 7c Kd 4s", "Beat the dealer to score"),
                "Your total is the points. The board never counts toward 21, but it counts"
                " for poker: {poker} makes this {score}.",
            ),
            _scored(
                *("7d Kc", "7h 7c Kd 4s", "Poker gives the mult"),
                "Your cards and the board make one poker hand together. Here it is {poker}:"
                " {score}, if you win.",
            ),
            Example(
                "Td 6s | 7h 7c Kd 4s",
                f"Swap (W), {USUAL.swaps} times a table",
                "Trade one of your cards for one on the board. Give the 6 for the king, and a"
                " poor 16 becomes 20.",
            ),
            Example(
                "6c 5d Qh",
                "Double (D) and split (P)",
                "Each uses another of your hands. A double takes one card and scores twice;"
                f" each half of a split scores. A dealt blackjack scores {BLACKJACK}.",
            ),
        ],
    ),
    "tower-hands": Page(
        "Tower hands",
        "The best-paying poker hand among your cards and the board gives the mult. Studies"
        " from the shop raise a hand's level.",
        [_paid(cards) for cards in _HANDS],
    ),
    "tower-run": Page(
        "The climb",
        f"Climb {FLOORS} floors, each of two tables and a boss. Every move is saved, and your"
        " own chips are safe.",
        rows=[
            ("Lives", f"You have {USUAL.lives}. Miss a target: lose one, shop, and try again."),
            ("Bosses", "Each bends one rule. You learn which as you arrive on the floor."),
            ("Coins", "A table pays more for hands left over, with interest on your savings."),
            ("Charms", f"You can hold {CHARM_SLOTS}. They act from left to right."),
            ("The shop", "It also sells studies, which level up a hand, and deck changes."),
            ("Decks and stakes", "Climbing unlocks decks. A win unlocks a harder stake."),
            ("Seeds", "The same seed deals the same cards, bosses and shops."),
            ("Daily run", "One seed for everyone, new at midnight UTC. The first try counts."),
        ],
    ),
    "tower-keys": Page(
        "Tower keys",
        "With the mouse, swap by dragging a card onto the board, or by clicking one of each.",
        rows=[
            ("Space", "Deal; in the shop, go on to the next table"),
            ("H, S, D, P", "Hit, stand, double, split"),
            ("W, then numbers", "Swap: a card of your hand, then one of the board"),
            ("Numbers alone", "Swap in the same way, without the W"),
            ("I", "Your deck, and what each poker hand pays"),
            ("1 to 6, R", "In the shop: buy; pay for new stock"),
            ("C, then A, D or X", "In the shop: choose a charm; move it left or right, or sell it"),
            ("N, C, E", "After a run: start another; copy the result; after a win, climb on"),
        ],
    ),
}
