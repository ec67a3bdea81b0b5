"""What the rules screen says. Totals, hand names and each table's rules come from the core."""

from collections.abc import Mapping

from game.core import parse_cards
from game.core.blackjack import CLASSIC, Rules, exam, rule_words, total
from game.core.blackjack.rules import WORLD, alone
from game.ui.scenes.help.casino_pages import (
    COURSE,
    LAB,
    REHEARSAL,
    SEATS,
    SIDE_BETS_PAGE,
    TRIP,
    WHAT_VARIES,
)
from game.ui.scenes.help.key_pages import KEY_PAGES
from game.ui.scenes.help.page import Example, Page
from game.ui.scenes.help.poker_pages import POKER_PAGES
from game.ui.scenes.help.tower_pages import TOWER_PAGES

_WORDS = Page(
    "Words",
    "What the table, the coach and your history mean.",
    rows=[
        ("Hard, soft", "A hand is soft while an ace in it counts 11. Any other hand is hard."),
        ("Bust", "To go over 21, which loses at once."),
        ("Tie", "Your bet comes back. Casinos call it a push."),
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
        "Blackjack": {**_FIRST_STEPS, "words": _WORDS, "seats": SEATS, "side-bets": SIDE_BETS_PAGE},
        "Tables": {key: page for key, page in pages.items() if key not in WORLD},
        "The world": {"world": WHAT_VARIES} | {key: pages[key] for key in WORLD},
        "Training": _TRAINING,
        "Tower": TOWER_PAGES,
        "Poker": POKER_PAGES,
        "Keys": KEY_PAGES,
    }


_FIRST_STEPS = {
    "aim": Page(
        "The aim",
        "Get closer to 21 than the dealer without going over. You bet, you each get two cards,"
        " and you draw as many more as you dare. Then the dealer draws until reaching 17.",
        [
            _counted("Kd Qs", "If the dealer ends on 19 you win, and are paid as much as you bet."),
            _counted("Th 6c 8s", "Over 21 is a bust. You lose at once, whatever the dealer holds."),
            _counted("9h 9c", "If the dealer ends on 18 too, it is a tie: your bet comes back."),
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
            _counted("Ac Ad 9h", "11 + 1 + 9. It is 21, but with three cards it is no blackjack."),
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


_TRAINING = {
    "coach": Page(
        "The coach",
        "The coach works out what each move is worth on average, for your hand, the table's"
        " rules and the cards that you have seen. It never knows the hole card or what comes"
        " next.",
        rows=[
            ("Full (C)", "Marks the best move in a sentence. Why? shows what each is worth."),
            ("Review (C)", "Speaks only after a mistake, with what it cost."),
            (
                "The chart",
                "Basic strategy: the best move by total, from a full shoe. Practice has it.",
            ),
            (
                "Mistakes",
                "The chart is the judge. Options can judge by the count or the exact cards.",
            ),
            ("Accuracy", "Counts only decisions made without the advice showing. History has it."),
            ("House edge", "The share of each bet that perfect play still loses, in the long run."),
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
                "The running count divided by the decks unseen: +6 with three decks left is +2.",
            ),
        ],
    ),
    "course": COURSE,
    "lab": LAB,
    "trip": TRIP,
    "rehearsal": REHEARSAL,
    "exam": Page(
        "Exam",
        f"{exam.HANDS} hands at Casino rules, betting {exam.BET} from a stack of its own,"
        f" with no advice. Your own chips are safe.",
        rows=[
            ("Right decision", f"{exam.DECISION_POINTS} points, and your combo grows by one."),
            ("Chips won", f"{exam.POINTS_A_CHIP} points each. Chips lost cost no points."),
            ("Combo", f"Multiplies all the points that you score, by up to {exam.HOTTEST}."),
            ("Mistake", "No points, and the combo is broken."),
            (
                "Drunk (K)",
                f"{exam.DRUNK_BONUS_PERCENT}% more for moves made with the mouse. It ends"
                " with the exam.",
            ),
            ("Grade", "From S down to F, for your decisions alone."),
            ("Play again (N)", "From the results, starts another."),
        ],
    ),
}
