"""The pages on what real casinos add: other rules, other players and side bets."""

from game.core.blackjack.side_bets import SIDE_BETS
from game.ui.scenes.rules.page import Example, Page

WHAT_VARIES = Page(
    "What varies",
    "The tables of the world are typical of each place, and no named casino's. These are the"
    " rules in which they differ; a Custom table can have any of them.",
    rows=[
        ("Blackjack pays", "On a bet of 10: 15 at 3 to 2, but only 12 at 6 to 5. It matters most."),
        ("Soft 17", "A dealer who hits it, and does not stand, wins a little more often."),
        ("Double limits", "Only on hard 9 to 11, or 10 and 11. An ace and an 8 is not 9."),
        ("Split aces", "One card each, unless the table lets you split them again or hit them."),
        (
            "No hole card",
            "The dealer's second card comes last. A blackjack takes all you have bet.",
        ),
        ("Original bet only", "No hole card either, but a blackjack takes just one bet a spot."),
        ("Early surrender", "Half your bet is safe even from a dealer's blackjack."),
        ("Shuffler", "A continuous one takes the cards back every round, so counting is useless."),
        ("Limits", "The least and the greatest bet, for each spot."),
    ],
)
SEATS = Page(
    "Seats",
    "You start alone, at one spot. Options (O) at any table with stakes gives you a second spot,"
    " and company. Only the dealer is against you.",
    rows=[
        ("Two spots", "A hand at each, with the same bets. You play one out before the next."),
        ("Other players", "Up to four. They follow the chart, and stake nothing of yours."),
        ("The order", "Half of the others, rounded up, sit before you. The dealer plays last."),
        ("Their cards", "All are face up, so they count as seen, for you and for the coach."),
        ("The shoe", "The cut card comes earlier as seats fill, and a small shoe seats fewer."),
        ("Changes", "A change of seats waits for an open round to end."),
    ],
)
_WINNING_CARDS = {
    "suited three of a kind": "7h 7h 7h",
    "straight flush": "9s Ts Js",
    "three of a kind": "Qc Qd Qs",
    "straight": "Qh Kc Ad",
    "flush": "2d 8d Kd",
    "same suit": "8s 8s",
    "same colour": "8h 8d",
    "mixed": "8c 8h",
}
SIDE_BETS_PAGE = Page(
    "Side bets",
    "Off until you give one a stake in Options (O), and settled straight after the deal. 21+3 is"
    " on your two cards and the up card, with the ace high or low; Pairs is on your two cards."
    " Only the best line pays. Between rounds each shows its exact edge for the cards left.",
    [
        Example(_WINNING_CARDS[line], line.capitalize(), f"{name.capitalize()} pays {odds} to 1")
        for name, pays in SIDE_BETS.items()
        for line, odds in pays.items()
    ],
)
