"""The pages for a casino trip: other rules, company, side bets and counting."""

from game.core.blackjack.side_bets import SIDE_BETS
from game.ui.scenes.help.page import Example, Page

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
        ("Pitch game", "Other players hold their first two cards face down."),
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
        ("Their cards", "They count as seen once face up. A pitch game hides the first two."),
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


COURSE = Page(
    "The course",
    "Ten steps, each with a page to read, a drill and a pass mark. None is locked, and none"
    " touches your chips. It teaches your system, at the table chosen in Practice.",
    rows=[
        ("Tag", "What a card adds to the count. In Hi-Lo it is +1, 0 or −1."),
        (
            "Running count",
            "The sum of the tags of every card that you have seen since the shuffle.",
        ),
        ("Decks left", "The whole shoe less what is in the tray, to the nearest half deck."),
        ("True count", "The running count for each deck left, rounded down: −0.5 becomes −1."),
        ("Index", "The true count at or above which one play replaces another."),
        ("Ramp", "What you bet at each true count. The lab changes it."),
        ("Weak spots", "A question that you miss comes up more, until a later drill has it right."),
        ("The final shoe", "A full table with no help. Plays, bets and counts are all marked."),
    ],
)
LAB = Page(
    "The lab",
    "It plays millions of rounds to price a ramp: a bet for each true count. Its player never"
    " slips, and a bet of 0 sits out. Choose a boxed figure to give your own.",
    rows=[
        ("Depth", "How much of the shoe is dealt before a shuffle. Deeper is better for you."),
        ("Win an hour", "The average, in chips. “Give or take” is its error, which shrinks."),
        ("An hour's swing", "One standard deviation: about two hours in three end within it."),
        ("Risk of ruin", "The chance of ever losing the bankroll, if the bets are never resized."),
        (
            "The long run",
            "N-zero: the hours until the average win has grown as large as the swing.",
        ),
        ("A trip", "The fan holds nine trips in ten, and its paler band half of them."),
        ("Suggest", "Finds the ramp that wins most within your spread and risk."),
        ("Grade me", "The tables then judge your bets by this ramp. Until then it is a draft."),
        ("Your casino", "If no table has its rules, give them to Custom and choose that here."),
    ],
)
REHEARSAL = Page(
    "Rehearsal",
    "Rehearsal, in a table's Options, makes it a test for a trip. The count judges your bets"
    " and plays, and you hear nothing of it until the report.",
    rows=[
        ("A right play", "The chart's, or your index's, at any fair estimate of the true count."),
        ("A right bet", "Your ramp's, within the limits and your chips. A new shoe counts 0."),
        ("A fair estimate", "From the exact decks left, or from the half deck on either side."),
        ("The questions", "Every few rounds: the running count, and then the true count."),
        ("The report", "At the shuffle, when you leave, or when you switch rehearsal off."),
        ("Worth", "What your very bets and plays bring on average. Luck is the rest."),
        ("Errors", "What right play would have added. Too high a bet may only add risk."),
    ],
)
TRIP = Page(
    "Your trip",
    "Plan a visit to a casino, practise for it a little every day, and see whether you are ready.",
    rows=[
        ("The plan", "The casino's rules and your bankroll. Bet flat, or choose a count."),
        ("Print (P)", "One page, with the chart, your indices and ramp, and what they are worth."),
        ("Workout", "About ten minutes: questions on what is weak or due, and then some rounds."),
        (
            "The table (T)",
            "The plan's game, with no advice. Number keys bet the steps of your ramp.",
        ),
        ("Am I ready?", "Your errors at that table, priced by the hour, beside the plan's win."),
        ("Your count (C)", "Tick the indices that you know, or type your book's numbers."),
        ("Your ramp (L)", "In the lab, click a count to type its bet. A bet of 0 sits out."),
    ],
)
