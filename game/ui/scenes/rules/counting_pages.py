"""The pages for a counter: the course, the lab, and being judged at a table."""

from game.ui.scenes.rules.page import Page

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
    "It plays millions of rounds to price a ramp: a bet for each true count. Its player is alone,"
    " plays every round and never slips. Choose a boxed figure to give your own.",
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
