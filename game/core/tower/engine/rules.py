"""What a Tower hand may do and how it ends: the shared rulebook, bent by the laws in force.

These need only what the player sees, so the engine, the odds and the tooltips all ask them.
"""

from game.core.blackjack import rulebook
from game.core.blackjack.hand import Action, Outcome
from game.core.blackjack.rulebook import Refusal, Turn
from game.core.blackjack.rules import Rules
from game.core.tower.cards import Cards, points_of, total
from game.core.tower.content.climb import rules_of
from game.core.tower.state import Hand, Run
from game.core.tower.tower_rules import TowerRules, counted

RULES = Rules(name="The Tower", surrender=False)
PLAYS = (Action.HIT, Action.STAND, Action.DOUBLE, Action.SPLIT)
MOST_REFUNDS = 3
WINS = (Outcome.WIN, Outcome.BLACKJACK)
_WHY = {
    Refusal.STANDS_ITSELF: "You have 21: stand, or swap",
    Refusal.NOT_TWO_CARDS: "Double only on two cards",
    Refusal.NOT_A_PAIR: "Split needs two cards of equal value",
    Refusal.TOO_FEW_CHIPS: "It uses another hand, and you have none to spare",
}


def active_hand(run: Run) -> Hand:
    assert run.play.active is not None
    return run.play.hands[run.play.active]


def why_not(run: Run, action: Action) -> str:
    """Why the hand in play may not; empty if it may. A split hand is played like any other."""
    play = run.play
    if action is Action.STAND:
        return ""
    is_free = action is Action.SPLIT and bool(rules_of(run).free_splits)
    turn = Turn(points_of(active_hand(run).cards), covers_a_bet=is_free or play.hands_left > 0)
    if refusal := rulebook.refusal(RULES, action, turn):
        return _WHY[refusal]
    if action is Action.SPLIT and len(play.hands) >= RULES.max_hands:
        return f"You may hold {RULES.max_hands} hands at most"
    on_table = len(play.board + play.dealer + play.face_down) + sum(
        len(h.cards) for h in play.hands
    )
    return "" if on_table < len(run.cards) else "Every card is on the table"


def swapped(hand: Hand, board: Cards, mine: int, theirs: int) -> tuple[Hand, Cards]:
    """Each of the two cards takes the other's place."""
    cards = (*hand.cards[:mine], board[theirs], *hand.cards[mine + 1 :])
    board = (*board[:theirs], hand.cards[mine], *board[theirs + 1 :])
    return hand._replace(cards=cards, swaps=hand.swaps + 1), board


def why_no_swaps(run: Run) -> str:
    price = rules_of(run).swap_price
    if not run.play.swaps_left:
        return "You have no swaps left at this table"
    return f"A swap costs {counted(price, 'coin')} here" if run.coins < price else ""


def why_not_swap(run: Run, mine: int, theirs: int) -> str:
    value = total(swapped(active_hand(run), run.play.board, mine, theirs)[0].cards).value
    busts = value > rules_of(run).highest_safe
    return why_no_swaps(run) or (f"That would bust you at {value}" if busts else "")


def legal_swaps(run: Run) -> list[tuple[int, int]]:
    """Places in the hand and on the board."""
    if why_no_swaps(run):
        return []
    places = range(len(active_hand(run).cards)), range(len(run.play.board))
    return [(a, b) for a in places[0] for b in places[1] if not why_not_swap(run, a, b)]


def after_swap(run: Run, mine: int, theirs: int) -> Run:
    """The cards and what the swap costs, before any charm answers it."""
    play = run.play
    hand, board = swapped(active_hand(run), play.board, mine, theirs)
    play = play._replace(
        hands=tuple(hand if n == play.active else h for n, h in enumerate(play.hands)),
        board=board,
        swaps_left=play.swaps_left - 1,
        swaps_made=play.swaps_made + 1,
    )
    return run._replace(play=play, coins=run.coins - rules_of(run).swap_price)


def is_natural(cards: Cards) -> bool:
    return rulebook.is_natural(RULES, points_of(cards))


def is_bust(hand: Hand, laws: TowerRules) -> bool:
    return total(hand.cards).value > laws.highest_safe


def outcome_of(
    hand: Hand, theirs: int, laws: TowerRules, dealer_has_natural: bool = False
) -> Outcome:
    """Against the dealer's final total."""
    mine = total(hand.cards).value
    if mine > laws.highest_safe:
        return Outcome.BUST
    if dealer_has_natural and not hand.is_natural:
        return Outcome.LOSE
    if 0 < laws.cards_that_win <= len(hand.cards):
        return Outcome.WIN
    beats_a_natural = not dealer_has_natural or laws.ties > 0
    outcome = rulebook.showdown(laws.dealer, mine, theirs, hand.is_natural and beats_a_natural)
    return Outcome.WIN if outcome is Outcome.PUSH and laws.ties > 0 else outcome


def percent_scored(outcome: Outcome, laws: TowerRules) -> int:
    """Of a hand's tally."""
    consolation = {Outcome.LOSE: laws.loss_percent, Outcome.BUST: laws.bust_percent}
    return 100 if outcome in WINS else consolation.get(outcome, 0)
