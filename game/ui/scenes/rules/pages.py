"""What the rules screen says. Totals, hand names and each table's rules come from the core."""

from collections.abc import Mapping

from game.core import parse_cards
from game.core.blackjack import CLASSIC, Rules, arcade, rule_words, total
from game.core.blackjack.rules import WORLD, alone
from game.core.poker import evaluate
from game.core.poker.games import GAMES
from game.ui.kit.field import HOW_TO_DIAL
from game.ui.kit.pad_marks import PadMark
from game.ui.scenes.rules.casino_pages import SEATS, SIDE_BETS_PAGE, WHAT_VARIES
from game.ui.scenes.rules.counting_pages import COURSE, LAB, REHEARSAL
from game.ui.scenes.rules.page import Example, Page
from game.ui.scenes.rules.tower_pages import tower_pages

_WORDS = Page(
    "Words",
    "What the table, the coach and your history mean.",
    rows=[
        ("Hard, soft", "A hand is soft while an ace in it counts 11. Any other hand is hard."),
        ("Bust", "To go over 21, which loses at once."),
        ("Push", "A tie. Your bet comes back."),
        ("3 to 2", "You win 3 chips for every 2 that you bet, and keep the bet."),
        ("Shoe", "The box that the cards are dealt from. Used cards go to the discards."),
        (
            "Cut card",
            "A marker in the shoe. Once it is out, the dealer shuffles before dealing again.",
        ),
        (
            "Edge",
            "The share of each bet that one side gains in the long run, if you play perfectly.",
        ),
        ("The house", "The casino, for which the dealer plays."),
        ("Bankroll", "All your chips. When they run out, a rebuy gives you more for nothing."),
    ],
)


def _counted(cards: str, text: str) -> Example:
    return Example(cards, str(total(parse_cards(cards))).capitalize(), text)


def _ranked(cards: str, text: str) -> Example:
    rank = evaluate(cards)
    return Example(cards, f"{int(rank.category)}: {rank.name}", text)


def _table(rules: Rules) -> Page:
    intro = "You against the dealer, for chips. Every rule of this table is below."
    if not rules.stakes:
        intro = "A simple game for a first look at the cards. These are not casino rules."
    elif alone(rules) == CLASSIC:
        intro = (
            "Played perfectly, these rules favour you by about 0.2%. Real casinos are less kind."
        )
    return Page(rules.name, intro, rows=rule_words.describe(rules))


def chapters(tables: Mapping[str, Rules]) -> dict[str, dict[str, Page]]:
    """Every page by its key, under the headings of the index."""
    pages = {key: _table(rules) for key, rules in tables.items()}
    return {
        "Blackjack": {
            **_first_steps(),
            "words": _WORDS,
            "seats": SEATS,
            "side-bets": SIDE_BETS_PAGE,
        },
        "Tables": {key: page for key, page in pages.items() if key not in WORLD},
        "The world": {"world": WHAT_VARIES} | {key: pages[key] for key in WORLD},
        "Training": _training(),
        "Tower": tower_pages(),
        "Poker": _poker(),
        "Keys": _keys(),
    }


def _first_steps() -> dict[str, Page]:
    return {
        "aim": Page(
            "The aim",
            "Get closer to 21 than the dealer without going over. You bet, you each get two cards,"
            " and you draw as many more as you dare. Then the dealer draws until reaching 17.",
            [
                _counted(
                    "Kd Qs", "If the dealer ends on 19 you win, and are paid as much as you bet."
                ),
                _counted(
                    "Th 6c 8s", "Over 21 is a bust. You lose at once, whatever the dealer holds."
                ),
                _counted(
                    "9h 9c", "If the dealer ends on 18 too, it is a push: your bet comes back."
                ),
                Example(
                    "As Jh",
                    "Blackjack",
                    "21 in your first two cards. It pays extra: usually 15 on a bet of 10.",
                ),
            ],
        ),
        "values": Page(
            "Card values",
            "Suits do not matter. An ace is 11 unless that would bust you; then it is 1."
            " A hand with an ace counting 11 is called soft, as one more card cannot bust it.",
            [
                _counted("2c 5d 9s", "Number cards are worth their number: 2 + 5 + 9."),
                _counted("Jd Kc", "Jacks, queens and kings are worth 10 each."),
                _counted(
                    "Ah 6s", "The ace counts 11 here. This is the hand that the game is named for."
                ),
                _counted("Ah 6s 9d", "As 11 the ace would make 26, a bust. So it counts 1."),
                _counted("Ac Ad", "Two elevens would bust, so the second ace counts 1."),
                _counted(
                    "Ac Ad 9h", "11 + 1 + 9. It is 21, but with three cards it is no blackjack."
                ),
            ],
        ),
        "actions": Page(
            "Your moves",
            "You see one of the dealer's cards; the other, the hole card, is face down. With an ace"
            " or a ten up the dealer first peeks at it, and a blackjack ends the round.",
            [
                Example(
                    "5h 7c 8d",
                    "Hit (H)",
                    "Take another card. You may hit again, until you stand, reach 21 or bust.",
                ),
                Example(
                    "Ks 9d",
                    "Stand (S)",
                    "Keep what you have. The dealer turns the hole card and plays.",
                ),
                Example(
                    "6c 5d Qh",
                    "Double (D)",
                    "On two cards: double the bet, and take exactly one more card.",
                ),
                Example(
                    "8s 8h",
                    "Split (P)",
                    "Two cards of equal value become two hands, each with your bet.",
                ),
                Example(
                    "Td 6s",
                    "Surrender (R)",
                    "As your first move, give up the hand and get half the bet back.",
                ),
                Example(
                    "Ad ??",
                    "Insurance (Y, N)",
                    "A side bet of half your stake that the dealer's ace hides a ten. Pays 2 to 1.",
                ),
            ],
        ),
    }


def _training() -> dict[str, Page]:
    return {
        "coach": Page(
            "The coach",
            "The coach works out what each move is worth on average, for your hand, the table's"
            " rules and the cards that you have seen. It never knows the hole card or what comes"
            " next.",
            rows=[
                ("Full (C)", "Shows the best move, what each is worth in chips, and why."),
                ("Review (C)", "Speaks only after a mistake, with what it cost."),
                (
                    "The chart",
                    "Basic strategy: the best move by total, from a full shoe. Practice has it.",
                ),
                (
                    "Mistakes",
                    "Right by the chart or the cards left is right. Options has stricter judges.",
                ),
                (
                    "Accuracy",
                    "Counts only decisions made without the advice showing. History has it.",
                ),
                (
                    "House edge",
                    "The share of each bet that perfect play still loses, in the long run.",
                ),
                (
                    "Rehearsal (X)",
                    "Hides totals and advice, asks for the counts, and ends with a report.",
                ),
            ],
        ),
        "counting": Page(
            "Counting",
            "The Hi-Lo count starts at 0 after a shuffle. When it is high, the cards left are"
            " rich in tens and aces, which helps you. At a table, Options (O) can show it,"
            " and judge you by it.",
            [
                Example("2c 4h 6s", "Add 1", "For every 2, 3, 4, 5 or 6 that you see."),
                Example("7h 8s 9d", "Add nothing", "For a 7, 8 or 9."),
                Example("Ts Kd Ac", "Take away 1", "For every ten, picture or ace."),
                Example(
                    "?? ?? ??",
                    "True count",
                    "The running count divided by the decks unseen: +6 with three decks left is"
                    " +2.",
                ),
            ],
        ),
        "course": COURSE,
        "lab": LAB,
        "rehearsal": REHEARSAL,
        "arcade": Page(
            "Exam",
            f"{arcade.HANDS} hands at Casino rules, betting {arcade.BET} from a stack of its own,"
            f" with no advice. Your own chips are safe.",
            rows=[
                (
                    "Right decision",
                    f"{arcade.DECISION_POINTS} points, and your combo grows by one.",
                ),
                ("Chips won", f"{arcade.POINTS_A_CHIP} points each. Chips lost cost no points."),
                ("Combo", f"Multiplies all the points that you score, by up to {arcade.HOTTEST}."),
                ("Mistake", "No points, and the combo is broken."),
                (
                    "Drunk (K)",
                    f"{arcade.DRUNK_BONUS_PERCENT}% more for moves made with the mouse. It ends"
                    " with the exam.",
                ),
                ("Grade", "From S down to F, for your decisions alone."),
                ("Play again (N)", "From the results, starts another."),
            ],
        ),
    }


def _poker() -> dict[str, Page]:
    low, high = GAMES["9/6"].pays(1), GAMES["9/6"].pays(5)
    return {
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
            " every opponent's cards face down, and 2 to 9 set the number of players.",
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
                    "Kd Qc",
                    "Suits",
                    "KQs is suited, KQo offsuit, and KQ either. AQs+ is AQs and AKs.",
                ),
            ],
        ),
        "video-poker": Page(
            "Video poker",
            "Ten games (P), for the same chips as blackjack. Bet 1 to 5 (B) and get five cards"
            " from a whole deck. Hold any, then draw once to replace the rest.",
            [
                Example(
                    "Jh Js 8d 4c 2h",
                    "Jacks or better",
                    "The lowest hand that pays: it returns your bet. A lower pair pays nothing.",
                ),
                Example(
                    "Ah Kh Qh Jh Th",
                    "Royal flush",
                    f"Pays {low['Royal flush']} a chip, or {high['Royal flush']} a chip if you"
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
                    "A two stands for any card, so this is three of a kind: the least that pays"
                    " there.",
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
                    "Works out all 32 ways to hold. Here the four hearts are worth more than the"
                    " pair.",
                ),
            ],
        ),
    }


def _keys() -> dict[str, Page]:
    return {
        "keys": Page(
            "Keys",
            "Everything works by mouse, keyboard or gamepad alone. A move's key acts once its"
            " cards are face up; before that, a key or a click only finishes the animation.",
            rows=[
                ("Space", "Deal. When the cut card is out it shuffles first, before you bet"),
                ("H, S, D, P, R", "Hit, stand, double, split, surrender"),
                ("Y, N", "Take or decline insurance; after an exam, N plays again"),
                ("1, 2, 3, 4", "Add a chip of 1, 5, 25 or 100 to the bet"),
                ("Backspace, Delete", "Take the last chip back; clear the bet"),
                ("1 to 5, B", "In video poker: hold a card; change the bet"),
                ("O", "Options: every switch of the table, with seats and side bets"),
                ("C, T, X", "The coach: off, review or full; the count; rehearsal"),
                ("K", "Drunk mode: the buttons dart about, but the keys work as ever"),
                ("Tab, arrows, Enter", "Move the focus; press what has it"),
                ("Esc, F1, F11, M", "Back, rules, full screen, mute"),
            ],
        ),
        "gamepad": Page(
            "Gamepad",
            "Plug one in at any time. The D-pad or the left stick moves the focus, and buttons show"
            " their marks.",
            rows=[
                (f"{PadMark.A}  {PadMark.B}", "Press what has the focus; go back, at no cost"),
                (f"{PadMark.START}  {PadMark.VIEW}", "Deal, or whatever comes next; the rules"),
                (f"{PadMark.X}  {PadMark.Y}", "Hit; stand, or decline insurance"),
                (f"{PadMark.RT}  {PadMark.LT}", "Double, or take insurance; split"),
                (f"{PadMark.LB}  {PadMark.RB}", "Change the tab or the page"),
                (
                    "Tower",
                    f"{PadMark.RB} steps through your cards, and {PadMark.A} swaps one for a card"
                    " of the board",
                ),
                (
                    "Video poker",
                    f"{PadMark.X} deals and draws, {PadMark.A} holds a card, {PadMark.Y} changes"
                    " the bet",
                ),
                ("Names and seeds", HOW_TO_DIAL),
            ],
        ),
    }
