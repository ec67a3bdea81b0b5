"""What an effect or a deed can ask, and what it can count."""

from collections import Counter

from game.core.cards import Suit
from game.core.poker import Category
from game.core.tower.cards import PICTURES, Cards, total
from game.core.tower.effects.model import Each, Facts, When
from game.core.tower.ranking import BIG, kind_of, longest_run


def _with_the_board(facts: Facts) -> Cards:
    return facts.hand.cards + facts.run.play.board


def _board_total(facts: Facts) -> int:
    return total(facts.run.play.board).value


def baits(facts: Facts) -> Cards:
    """The cards of yours that he shows."""
    play = facts.run.play
    return tuple(card for card in play.showing if card.id in play.given)


def stolen(facts: Facts) -> Cards:
    return tuple(card for card in facts.hand.cards if card.id in facts.hand.stolen)


def _is_planted(facts: Facts) -> bool:
    play = facts.run.play
    return bool(play.shown) and play.pile[0].id in play.given


SWAPPED = When("with a swap", lambda facts: facts.hand.swaps > 0)
SWAPPED_TWICE = When("with two swaps or more", lambda facts: facts.hand.swaps > 1)
NOT_SWAPPED = When("with no swap", lambda facts: not facts.hand.swaps)
FIRST_SWAP = When("that is the hand's first swap", lambda facts: facts.hand.swaps == 1)
STOLEN_CARD = When("with a stolen card", lambda facts: bool(stolen(facts)))
PLANTED = When("while a card of yours tops the pile", _is_planted)
HE_TOOK_THE_BAIT = When("while he shows a card that you gave him", lambda f: bool(baits(f)))
DOUBLED = When("with a double", lambda facts: facts.hand.is_doubled)
SPLIT = When("with a split hand", lambda facts: len(facts.run.play.hands) > 1)
NOT_SPLIT = When("with no split", lambda facts: len(facts.run.play.hands) == 1)
BUST = When("by a bust", lambda facts: facts.total > facts.rules.highest_safe)
BIG_HAND = When("with a straight or better", lambda facts: facts.contains[-1] >= BIG)
WEAK_HAND = When("below three of a kind", lambda f: f.contains[-1] < Category.THREE_OF_A_KIND)
NO_POKER = When("with no poker hand", lambda facts: facts.contains[-1] is Category.HIGH_CARD)
BOARD_OF_21 = When("while the board totals 21", lambda facts: _board_total(facts) == 21)
LIKE_THE_BOARD = When("on the board's own total", lambda f: f.total == _board_total(f))
# Once a hand is settled
HE_BUSTS = When("by his bust", lambda facts: facts.hand.totals[1] > facts.rules.his_highest_safe)
# For inks
IN_YOUR_HAND = When("with it in your hand", lambda facts: facts.card in facts.hand.cards)
ON_THE_BOARD = When("with it on the board", lambda facts: facts.card in facts.run.play.board)
IN_HIS_HAND = When("with it in his hand", lambda facts: facts.card in facts.run.play.showing)
AS_HIS_UP_CARD = When("with it as his up card", lambda f: f.card in f.run.play.dealer[:1])


def holding(hand: Category) -> When:
    return When(f"with {hand.phrase}", lambda facts: hand in facts.contains)


def cards_from(count: int) -> When:
    return When(f"with {count} cards or more", lambda facts: len(facts.hand.cards) >= count)


def total_of(value: int) -> When:
    return When(f"on {value}", lambda facts: facts.total == value)


def total_up_to(value: int) -> When:
    return When(f"on {value} or less", lambda facts: facts.total <= value)


def total_from(value: int) -> When:
    return When(f"on {value} or more", lambda facts: facts.total >= value)


def nerve_up_to(nerve: int) -> When:
    return When(f"at {nerve} nerve or less", lambda facts: facts.run.nerve <= nerve, False)


def coins_from(coins: int) -> When:
    return When(f"while you hold {coins} coins", lambda facts: facts.run.coins >= coins, False)


def _pairs(facts: Facts) -> int:
    kinds = Counter(kind_of(card.rank, facts.rules) for card in _with_the_board(facts))
    return sum(n // 2 for n in kinds.values())


DRAWN_CARD = Each("card in your hand after the second", lambda facts: len(facts.hand.cards) - 2)
UNDER_TEN = Each(
    "point that your highest card is under 10",
    lambda facts: 10 - max(card.value for card in facts.hand.cards),
)
OVER_21 = Each("point that you are over 21", lambda facts: facts.total - 21)
PAIR = Each("pair in your hand and the board", _pairs)
PICTURE = Each(
    "picture card in your hand or on the board",
    lambda facts: sum(card.rank in PICTURES for card in _with_the_board(facts)),
)
RUNG = Each("step in your longest run of ranks", lambda f: longest_run(_with_the_board(f)) - 1)
POKER_STEP = Each("step that your poker hand is above a high card", lambda f: f.contains[-1])
BAIT = Each("card that he holds which you gave him", lambda facts: len(baits(facts)))
INK_IN_DECK = Each("kind of ink in your deck", lambda f: len({c.ink for c in f.run.cards} - {""}))
SWAP_LEFT = Each("swap that you have left", lambda facts: facts.run.play.swaps_left)
SPENT_TRICK = Each("trick that is spent", lambda f: sum(held.is_spent for held in f.run.tricks))
CHARM = Each("charm that you hold", lambda facts: len(facts.run.charms))
WIN_IN_A_ROW = Each("win since your last loss at this table", lambda facts: facts.run.play.streak)
MISSING_CARD = Each("card that your deck is short of 52", lambda facts: 52 - len(facts.run.cards))
MISSING_NERVE = Each("4 nerve that you have lost", lambda f: (f.rules.nerve - f.run.nerve) // 4)
TWO_COINS = Each("2 coins that you hold", lambda facts: facts.run.coins // 2)


def of_suit(suit: Suit) -> Each:
    words = f"{suit.name.lower()[:-1]} in your hand or on the board"
    return Each(words, lambda facts: sum(card.suit == suit for card in _with_the_board(facts)))


def held_of_suit(suit: Suit) -> Each:
    words = f"{suit.name.lower()[:-1]} in your hand"
    return Each(words, lambda facts: sum(card.suit == suit for card in facts.hand.cards))
