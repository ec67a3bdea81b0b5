"""The words and cards of the first lesson. It is played on the real table, at Casino rules."""

from typing import NamedTuple

from game.core.blackjack import Action

ADD_CHIP, DEAL, FINISH = "chip 5", "deal", "finish"
HANDS = (
    "Td 7c 3h Ks 7s",
    "Ah 9c 5d 8s Kh 9h",
    "Th 6c 4d Qc 8c",
    "As 8d Qh 9s",
    "6s 5c 5d Jd 9h 8h",
    "8s 6d 8h Tc Ts 9d Ac",
    "Tc Kd 6h Qs",
    "9c Ad Jh 7d",
)


class Step(NamedTuple):
    title: str
    text: str
    press: str
    """The one move that goes on, which is also its button's id."""
    hint: str = ""
    """With a hint, the player must find that button, and gets the hint after a wrong one."""


STEPS = (
    Step(
        "The aim",
        "Get closer to 21 than the dealer, without going over. First you bet, with practice"
        " chips. There is a 5 on the table: add another.",
        ADD_CHIP,
    ),
    Step(
        "Betting",
        "Your bet is 10. Win and you gain 10; lose and it is gone. Now deal. The cards come from"
        " the shoe, on the right.",
        DEAL,
    ),
    Step(
        "Totals",
        "Cards count their number; jacks, queens and kings count 10. You have 13. The dealer"
        " shows a 7 and hides a card. 13 is weak, so hit: take one more.",
        Action.HIT,
    ),
    Step(
        "Standing",
        "That makes 20. Almost any card would now take you over 21, so stand: keep what you have.",
        Action.STAND,
    ),
    Step(
        "You win",
        "The dealer turned the hidden card and had 17. Your 20 is closer to 21, so you win as"
        " much as you bet. Deal again.",
        DEAL,
    ),
    Step(
        "Aces",
        "An ace counts 11, or 1 if 11 is too much. With the ace as 11 this hand is a soft 16: no"
        " card can take it over. Hit.",
        Action.HIT,
    ),
    Step(
        "Aces",
        "The king would make 26, so the ace dropped to 1: still 16. When the dealer shows 7 or"
        " more, keep going until you reach 17. Hit.",
        Action.HIT,
    ),
    Step(
        "Bust",
        "Over 21 is a bust, and loses at once. You did nothing wrong: even the right play"
        " sometimes loses. Deal again.",
        DEAL,
    ),
    Step(
        "The dealer's turn",
        "The dealer must draw until reaching 17, and often busts when showing 2 to 6. Against"
        " those, stand on 13 or more, unless it is soft. Let the dealer take the risk.",
        Action.STAND,
    ),
    Step(
        "Dealer busts",
        "The dealer had 16, had to draw, and went over. Even your 14 wins. Deal again.",
        DEAL,
    ),
    Step(
        "Blackjack",
        "An ace with a ten or a picture, as your first two cards, is a blackjack. It pays 3 to 2:"
        " that is 15 on your bet of 10. Deal again.",
        DEAL,
    ),
    Step(
        "Double",
        "11 is a fine start, and a 5 is weak for the dealer. On your first two cards you may"
        " double: twice the bet, for exactly one more card.",
        Action.DOUBLE,
    ),
    Step(
        "Double",
        "You made 20, and the dealer went bust. Your doubled bet won 20. Deal again.",
        DEAL,
    ),
    Step(
        "Split",
        "Two cards of equal value can be split into two hands, with a second bet. Split aces and"
        " eights, but never tens.",
        Action.SPLIT,
    ),
    Step(
        "Split",
        "You play the hands one at a time. The one in the gold frame has 18. Stand.",
        Action.STAND,
    ),
    Step("Split", "Now the second hand gets its card, and has 17. Stand.", Action.STAND),
    Step(
        "A push",
        "Each hand is settled by itself. Your 18 won. Your 17 tied: that is a push, and its bet"
        " comes back. Deal again.",
        DEAL,
    ),
    Step(
        "Surrender",
        "With a ten or an ace up, the dealer first peeks for a blackjack. None this time, but 16"
        " against a ten usually loses. Surrender, and get half your bet back.",
        Action.SURRENDER,
    ),
    Step(
        "Surrender",
        "The dealer had 20, so you lost 5 and not 10. Surrender is only ever your first move. One"
        " last hand: deal.",
        DEAL,
    ),
    Step(
        "Insurance",
        "Against an ace, Casino offers a side bet of half your stake that the dealer has"
        " blackjack. It pays 2 to 1, but wins too rarely. Say no.",
        Action.DECLINE,
    ),
    Step(
        "Your call",
        "No blackjack, so you play on as usual. You have 19. What will you do?",
        Action.STAND,
        hint="Not quite. Only an ace or a two would not bust your 19, so stand.",
    ),
    Step(
        "You are ready",
        "Classic has one deck and Casino six. At both, the coach shows what each move wins or"
        " loses on average. When all of them lose, the best one loses least.",
        FINISH,
    ),
)
