"""The course's steps: what each teaches, and what passes it."""

from typing import NamedTuple


class CourseStep(NamedTuple):
    key: str
    title: str
    about: str
    teaching: tuple[str, ...]
    asked: int = 1
    needed: int = 1
    """Right answers, of those `asked`."""
    seconds: float | None = None
    """The most that a pass may take."""

    @property
    def pass_mark(self) -> str:
        if self is FINAL:
            return f"{self.needed}% of your plays, bets and counts right"
        right = f"{self.needed} of {self.asked} right" if self.asked > 1 else "The right count"
        return f"{right} within {self.seconds:g} seconds" if self.seconds else right


IDEA = CourseStep(
    "idea",
    "What is a count?",
    "Why the cards that have gone matter",
    (
        "A card that has been dealt stays out until the shuffle, so the cards that are left keep "
        "changing. A count is one number, kept in your head, that says which way.",
        "Tens and aces help you: they make blackjacks, which pay extra, and tens bust the dealer. "
        "Low cards help the dealer, who must draw to a weak hand.",
        "So when low cards go, the count rises and you bet more. When high cards go, it falls "
        "and you bet little. The gain is small and slow, and no count tells the next card.",
    ),
    asked=6,
    needed=5,
)
TAGS = CourseStep(
    "tags",
    "Card tags",
    "What each card adds to the count",
    (
        "Every card has a tag. Start at 0 after a shuffle, and add the tag of each card that you "
        "see, whoever it is dealt to. The sum is the running count.",
        "Low cards have a plus tag, as you are glad to see them go. Tens and aces have a minus "
        "tag. Suits do not matter, and a jack, queen or king is a ten.",
        "Learn them until you see the tag and not the card.",
    ),
    asked=20,
    needed=19,
    seconds=45,
)
SINGLES = CourseStep(
    "singles",
    "Count down a deck",
    "One card at a time, against the clock",
    (
        "Turn the cards over yourself, and keep the running count. Say only the new total: "
        "not the card, and not its tag.",
        "The tags of a whole deck add up to 0, so a few cards are put aside unseen. You give the "
        "count when the rest have gone by.",
        "Be right first, and quick later. If it is all too fast, warm up on a few cards that "
        "turn by themselves.",
    ),
    seconds=50,
)
PAIRS = CourseStep(
    "pairs",
    "In pairs",
    "Two cards at a glance",
    (
        "Hands come as two cards, so read two as one number.",
        "Many pairs cancel: a plus card beside a minus card of the same size is nothing, and "
        "you can pass over it without adding.",
        "Count down a deck again, two cards at each turn.",
    ),
    seconds=40,
)
TABLES = CourseStep(
    "tables",
    "Whole tables",
    "Every hand on the felt, in one sweep",
    (
        "In a casino the cards come a tableful at a time. Sweep them in the same order every "
        "round, so that none is missed or counted twice.",
        "Take each hand as one number, let what cancels cancel, and finish with the dealer.",
        "Count down a deck by whole tables. Carry the count from each to the next.",
    ),
    seconds=35,
)
TRAY = CourseStep(
    "tray",
    "Judge the tray",
    "How many decks are left?",
    (
        "A running count of +6 means a lot with one deck left, and little with five. So you "
        "need to know how much of the shoe is still to come.",
        "The shoe hides its cards, but the discard tray shows those that have gone. Judge the "
        "pile to the nearest half deck, and take that from the decks in the game.",
    ),
    asked=10,
    needed=9,
)
TRUE_COUNT = CourseStep(
    "true",
    "The true count",
    "The running count for each deck left",
    (
        "Divide the running count by the decks left. That is the true count, which decides "
        "your bets and your plays.",
        "Round down, unless you have chosen otherwise: 2.8 is +2, and −0.5 is −1. Dividing by "
        "half a deck doubles the count.",
        "Work it out when you need it, and then go back to the running count. Any answer from "
        "a fair guess at the tray is right.",
    ),
    asked=10,
    needed=9,
)
INDICES = CourseStep(
    "indices",
    "Insurance and indices",
    "When the count overrules the chart",
    (
        "The chart is right for a fresh shoe. A few close plays change as the count moves, and "
        "an index is the true count at which one does.",
        "At the index or above it, make the play in this list. Below it, you most often hit. "
        "Surrender comes first: standing on 15 or 16 is for when you do not or may not.",
        "Learn insurance first, as it is worth the most. It is a bet that the dealer has a ten "
        "underneath, and is worth making only when tens are plentiful.",
    ),
    asked=16,
    needed=14,
)
BETS = CourseStep(
    "bets",
    "Betting",
    "More chips when the edge is yours",
    (
        "Most of a counter's gain comes from betting little while the house has the edge, and "
        "much more when it has not.",
        "A ramp gives a bet for each true count. Before every round, work out the true count "
        "and bet what the ramp says, whether you have been winning or losing.",
        "This is your ramp. The lab shows what it earns and what it risks, and lets you change it.",
    ),
    asked=10,
    needed=9,
)
FINAL = CourseStep(
    "final",
    "The final shoe",
    "All of it, at a full table",
    (
        "Play down to the cut card among other players, with no totals and no advice. Count "
        "every card, bet by your ramp, and play by the chart and its indices.",
        "Now and then you are asked for the running count and the true count.",
        "The chips are not your own, and winning them earns no marks. A report at the end shows "
        "what your errors cost, and how much of the result was luck.",
    ),
    asked=100,
    needed=90,
)
STEPS = (IDEA, TAGS, SINGLES, PAIRS, TABLES, TRAY, TRUE_COUNT, INDICES, BETS, FINAL)
UNBALANCED = {
    (TAGS.key, 0): "Every card has a tag. At this table, start at {start} after a shuffle, and add "
    "the tag of each card that you see. The sum is the running count, and you never divide it.",
    (SINGLES.key, 1): "A whole deck always adds up to the same, so a few cards are put aside "
    "unseen. Start at 0 for one deck, and give the count when the rest have gone by.",
    (BETS.key, 1): "A ramp gives a bet for each running count. Before every round, bet what the "
    "ramp says, whether you have been winning or losing.",
    (FINAL.key, 1): "Start at {start}. Now and then you are asked for the running count.",
}
"""What is taught instead for a system such as KO, by the step and the paragraph."""
