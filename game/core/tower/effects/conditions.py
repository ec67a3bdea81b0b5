"""What an effect can ask, and what it can count."""

from game.core.cards import Suit
from game.core.poker import Category
from game.core.tower.cards import total
from game.core.tower.effects.model import Each, When
from game.core.tower.ranking import BIG

SWAPPED = When("with a swap", lambda facts: facts.hand.swaps > 0)
SWAPPED_TWICE = When("with two swaps or more", lambda facts: facts.hand.swaps > 1)
BIG_HAND = When("with a straight or better", lambda facts: facts.contains[-1] >= BIG)
WEAK_HAND = When(
    "below three of a kind", lambda facts: facts.contains[-1] < Category.THREE_OF_A_KIND
)
BOARD_OF_21 = When("while the board totals 21", lambda f: total(f.run.play.board).value == 21)
HE_TOOK_THE_BAIT = When(
    "while he shows a card that you gave him",
    lambda facts: any(card.id in facts.run.play.given for card in facts.run.play.showing),
)
# For inks
IN_YOUR_HAND = When("with it in your hand", lambda facts: facts.card in facts.hand.cards)
ON_THE_BOARD = When("with it on the board", lambda facts: facts.card in facts.run.play.board)
AS_HIS_UP_CARD = When("with it as his up card", lambda f: f.card in f.run.play.dealer[:1])


def holding(hand: Category) -> When:
    return When(f"with {hand.phrase}", lambda facts: hand in facts.contains)


def total_of(value: int) -> When:
    return When(f"on {value}", lambda facts: facts.total == value)


def total_up_to(value: int) -> When:
    return When(f"on {value} or less", lambda facts: facts.total <= value)


def nerve_up_to(nerve: int) -> When:
    return When(f"at {nerve} nerve or less", lambda facts: facts.run.nerve <= nerve, False)


def coins_from(coins: int) -> When:
    return When(f"while you hold {coins} coins", lambda facts: facts.run.coins >= coins, False)


DRAWN_CARD = Each("card in your hand after the second", lambda facts: len(facts.hand.cards) - 2)
SWAP_LEFT = Each("swap that you have left", lambda facts: facts.run.play.swaps_left)
CHARM = Each("charm that you hold", lambda facts: len(facts.run.charms))
WIN_IN_A_ROW = Each("win since your last loss at this table", lambda facts: facts.run.play.streak)
MISSING_CARD = Each("card that your deck is short of 52", lambda facts: 52 - len(facts.run.cards))
TWO_COINS = Each("2 coins that you hold", lambda facts: facts.run.coins // 2)
POKER_STEP = Each("step that your poker hand is above a high card", lambda f: f.contains[-1])


def of_suit(suit: Suit) -> Each:
    words = f"{suit.name.lower()[:-1]} in your hand or on the board"
    return Each(words, lambda f: sum(card.suit == suit for card in f.hand.cards + f.run.play.board))


def held_of_suit(suit: Suit) -> Each:
    words = f"{suit.name.lower()[:-1]} in your hand"
    return Each(words, lambda facts: sum(card.suit == suit for card in facts.hand.cards))


def of_ranks(low: int, high: int) -> Each:
    names = "picture card" if (low, high) == (11, 13) else f"{low} to {high}"
    return Each(
        f"{names} in your hand or on the board",
        lambda f: sum(low <= card.rank <= high for card in f.hand.cards + f.run.play.board),
    )
