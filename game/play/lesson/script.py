"""The lesson's hands, and the rules of thumb that they teach."""

from typing import NamedTuple

from game.core.blackjack import CLASSIC, Action, TableView

RULES = CLASSIC
"""The table that the lesson sends its player to."""


class Speech(NamedTuple):
    title: str
    text: str


class Dialogue(NamedTuple):
    """What is said beside each side's cards."""

    dealer: Speech | None
    player: Speech


class LessonHand(NamedTuple):
    cards: str
    """Its own shoe, deep enough for any play: player, dealer, player, hole card, then draws."""
    opening: Dialogue
    """It gives what the first decision needs, and leaves the deciding to the player."""


def dealer_says(text: str) -> Speech:
    return Speech("", text)


WELCOME = Dialogue(
    dealer_says("Get closer to 21 than I do, and you win. Go over 21 and you bust: you lose."),
    Speech(
        "Your bet",
        "Win and you gain as much as you bet; lose and it is gone. Add chips below if you like,"
        " then deal.",
    ),
)
HANDS = (
    LessonHand(
        "Td 7c 3h Ks 7s 9d",
        Dialogue(
            dealer_says("I show a 7 and hide a card. Many cards count 10, so guess I have 17."),
            Speech(
                "Hit or stand?",
                "Cards count their number, and pictures 10. You have 13. Hit takes another card."
                " Stand keeps what you have.",
            ),
        ),
    ),
    LessonHand(
        "Th 6c 4d Qc 8c",
        Dialogue(
            dealer_says("I must draw until I reach 17. Showing 2 to 6, I often bust."),
            Speech("Who takes the risk?", "You have 14. If you bust, you lose before I even draw."),
        ),
    ),
    LessonHand(
        "Ah 9c 5d 8s Kh 4h Qd",
        Dialogue(
            None,
            Speech(
                "Soft and hard",
                "An ace counts 11, or 1 if 11 would bust. While it counts 11 your hand is soft,"
                " like this 16. Any other hand is hard.",
            ),
        ),
    ),
    LessonHand(
        "Ts 6d 5c Ah 5h Jc",
        Dialogue(
            dealer_says("I stand on soft 17: I stop there even with an ace as 11."),
            Speech("Your call", "You have hard 15, and I show a 6."),
        ),
    ),
    LessonHand(
        "6s 5c 5d Jd 9h 8h",
        Dialogue(
            None,
            Speech(
                "Double?",
                "On your first two cards you may double: twice the bet, for exactly one more"
                " card. You have 11 against my 5.",
            ),
        ),
    ),
    LessonHand(
        "8s 7d 8h Tc Ts 9d Kc Qh",
        Dialogue(
            None,
            Speech(
                "Split?",
                "Two cards of equal value may be split into two hands, with a second bet."
                " Together, these make a poor 16.",
            ),
        ),
    ),
    LessonHand(
        "Tc Kd 6h Qs 9s",
        Dialogue(
            None,
            Speech(
                "Surrender?",
                "As your first move you may give up, and keep half your bet. Save it for the"
                " very worst hand: hard 16 when my card counts 10, as this king does.",
            ),
        ),
    ),
    LessonHand(
        "As 9c Qh Ts",
        Dialogue(
            dealer_says("Only a blackjack of my own could tie with yours."),
            Speech(
                "Blackjack pays 3 to 2",
                "An ace with a ten or a picture, as your first two cards, wins at once."
                " A bet of 10 wins 15.",
            ),
        ),
    ),
)
FAREWELL = Dialogue(
    dealer_says("These rules of thumb are a start. At Classic, a coach knows the rest."),
    Speech(
        "You are ready",
        "Follow the first rule that fits:\n"
        "1. Split two aces or two eights.\n"
        "2. Surrender hard 16 if my card counts 10.\n"
        "3. Double hard 10 or 11 if I show 2 to 9.\n"
        "4. Hit soft 17 or less.\n"
        "5. Against 2 or 3, hit until 13; 4 to 6, until 12.\n"
        "6. Against 7 to ace, hit until 17.",
    ),
)


class Tip(NamedTuple):
    move: Action
    why: str


def tip_for(view: TableView) -> Tip:
    """A rule of thumb. It is not the whole chart, but is the best play wherever HANDS can lead."""
    mine, theirs = view.hand.total, view.dealer_total.value
    if Action.SPLIT in view.legal:
        return Tip(Action.SPLIT, "Split eights and aces, but never tens.")
    if mine.soft:
        return Tip(Action.HIT, "One card cannot bust a soft hand, so improve a low one.")
    if mine.value == 11:
        return Tip(Action.DOUBLE, "Double 10 or 11 against a lower card: tens are common.")
    if mine.value >= 17:
        return Tip(Action.STAND, "From 17 up, most cards would bust you.")
    if theirs <= 6:
        return Tip(Action.STAND, "Showing 2 to 6 I often bust, so leave the risk to me.")
    if Action.SURRENDER in view.legal and (mine.value, theirs) == (16, 10):
        return Tip(Action.SURRENDER, "Hard 16 against a ten loses too often to play.")
    return Tip(Action.HIT, "Against 7 or more, draw until you reach 17.")
