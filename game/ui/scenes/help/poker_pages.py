"""What the rules screen says of poker."""

from game.core.poker import evaluate
from game.core.poker.games import GAMES
from game.ui.scenes.help.page import Example, Page


def _ranked(cards: str, text: str) -> Example:
    rank = evaluate(cards)
    return Example(cards, f"{int(rank.category)}: {rank.name}", text)


_LOW, _HIGH = GAMES["9/6"].pays(1), GAMES["9/6"].pays(5)
POKER_PAGES = {
    "poker-hands": Page(
        "Poker hands",
        "The best five cards count. A higher value wins; then higher ranks; then the spare"
        " cards, or kickers. Suits never break a tie. [4, 11] means a straight, jack high.",
        [
            _ranked("9h 8h 7h 6h 5h", "Five in a row, one suit"),
            _ranked("Qs Qh Qd Qc 4d", "Four of one rank"),
            _ranked("8s 8h 8d Kc Kh", "Three and a pair"),
            _ranked("Ac Jc 8c 6c 2c", "Five of one suit"),
            _ranked("Jd Ts 9h 8c 7c", "Five in a row; the ace is high or low"),
            _ranked("7s 7h 7d Ks 2c", "Three of one rank"),
            _ranked("Kh Ks Jd Jc 9h", "Two different pairs"),
            _ranked("4c 4d Ah 9s 2d", "Two of one rank"),
            _ranked("As Qd 9c 6h 3s", "None of the others"),
        ],
    ),
    "poker-room": Page(
        "Poker room",
        "Deal cards, pick them from the deck (K), or type or paste them (T) in any notation:"
        " As Kd 10h, AsKdTh, or ace of spades.",
        [
            Example(
                "Kh Ks Jd Jc 9h",
                "Evaluate (E)",
                "Names five to seven cards, and says how rare they are and how many hands"
                " they beat.",
            ),
            Example(
                "Qd Jd",
                "Compare (W)",
                "Says which of two hands wins and why, and lights the cards that decide it.",
            ),
            Example(
                "Ah Kh",
                "Hold'em odds (O)",
                "Each player has two cards and shares a board of five: the flop of three, the"
                " turn and the river.",
            ),
            Example(
                "Jd Ts 9c 8h 7d",
                "Value, high card",
                "[4, 11] is a straight whose highest card is a jack. Values run from 0, high"
                " card, to 8, straight flush.",
            ),
        ],
    ),
    "holdem": Page(
        "Hold'em odds",
        "Choose a player to give them two cards, a random hand or a range. Vs random (R) turns"
        " every opponent's cards face down, and there can be 2 to 9 players.",
        [
            Example(
                "Qh 7h 2c",
                "Equity and outs",
                "Equity is your average share of the pot. An out is a next card that puts you"
                " alone in the lead; it needs every hand known.",
            ),
            Example(
                "As Ah",
                "Exact or sampled",
                "Every deal is counted if that is quick. If not, deals are sampled, and the ±"
                " holds 19 times in 20.",
            ),
            Example(
                "9c",
                "Dead cards (D)",
                "Cards seen to be out of play. Nobody holds them, and no street deals them.",
            ),
            Example(
                "As Qs",
                "Ranges",
                "All the hands that a player may hold. Paint them on the grid, or type them.",
            ),
            Example(
                "Ts Th",
                "Runs of hands",
                "TT+ is tens or better. 22-55 and A5s-A2s take in all between their ends.",
            ),
            Example(
                "Kd Qc", "Suits", "KQs is suited, KQo offsuit, and KQ either. AQs+ is AQs and AKs."
            ),
        ],
    ),
    "video-poker": Page(
        "Video poker",
        "Choose a game or type its pays (P), and play for your blackjack chips. Bet 1 to 5 (B) and"
        " get five cards from a whole deck. Hold any, then draw once to replace the rest.",
        [
            Example(
                "Jh Js 8d 4c 2h",
                "Jacks or better",
                "The lowest hand that pays: it returns your bet. A lower pair pays nothing.",
            ),
            Example(
                "Ah Kh Qh Jh Th",
                "Royal flush",
                f"Pays {_LOW['Royal flush']} a chip, or {_HIGH['Royal flush']} a chip if you"
                f" bet five.",
            ),
            Example(
                "8s 8h 8d Kc Kh",
                "9/6, 8/5 and the rest",
                "What a full house and a flush pay for each chip. Lower figures return less.",
            ),
            Example(
                "2c 9h 9s Kd 4h",
                "Deuces Wild",
                "A two stands for any card, so this is three of a kind: the least that pays there.",
            ),
            Example(
                "Ac Ah As Ad 3h",
                "The bonus games",
                "Four of a kind pays by its rank, and in Double Double Bonus by the fifth card"
                " too.",
            ),
            Example(
                "5c 5h 8h Jh 2h",
                "The coach (C)",
                "Works out all 32 ways to hold. Here the four hearts are worth more than the pair.",
            ),
        ],
    ),
}
