"""Indices as a chart shows them, the same in the window, in a terminal and on paper."""

from collections.abc import Sequence

from game.core.blackjack import Action, Rules
from game.core.blackjack.chart import BY_LETTER, LETTERS, UP_CARDS, value_label
from game.core.counting.plays import INSURANCE, QUESTIONS, IndexPlay
from game.core.counting.ramp import Ramp
from game.core.counting.systems import System, signed

NO_COUNT = "A continuous shuffler has no indices: the count returns to 0 after every round."
ROUNDED = {"floor": "rounded down", "truncate": "rounded toward 0", "round": "to the nearest"}
ORDER = (
    "Settle surrender first, then splitting, then doubling. "
    "A pair takes its total's indices unless you split it."
)


def tags_of(system: System) -> str:
    """The tags, with the cards that share one together.

    >>> from game.core.counting import SYSTEMS
    >>> tags_of(SYSTEMS["hi-lo"])
    '2 3 4 5 6 count +1; 7 8 9 count 0; 10 A count -1'
    """
    cards: dict[float, list[str]] = {}
    for value in UP_CARDS:
        cards.setdefault(system.tags[value], []).append(value_label(value))
    return "; ".join(
        f"{' '.join(cards[tag])} count{'s' if len(cards[tag]) == 1 else ''} {signed(tag)}"
        for tag in sorted(cards, reverse=True)
    )


def about_the_count(system: System, decks: int) -> str:
    if system.imbalance:
        return f"Start the count at {signed(system.start(decks))}, and never divide it."
    return f"The true count is the running count for each deck unseen, {ROUNDED[system.rounding]}."


def about_ramp(ramp: Ramp, smallest_bet: int) -> str:
    chips = ((count, ramp.chips(count, smallest_bet)) for count, _ in ramp.steps)
    (_, least), *raised = ((count, f"{bet:,}" if bet else "nothing") for count, bet in chips)
    bets = [f"{least} at low counts", *(f"{bet} from {signed(count)}" for count, bet in raised)]
    return f"Your bet, by the true count: {', '.join(bets)}."


def insurance_advice(rules: Rules, plays: Sequence[IndexPlay]) -> str:
    if not rules.insurance:
        return "This table offers no insurance."
    sentences = (f"{play.sentence}." for play in plays if play.hand == INSURANCE)
    return next(sentences, "Never take insurance.")


def departure(play: IndexPlay, code: str) -> str:
    """When to leave the chart, whose cell reads `code`, and for what.

    >>> play = IndexPlay("hard 12", "4", 0, Action.STAND, Action.HIT)
    >>> departure(play, "S"), departure(play, "H")
    ('H<0', 'S≥0')
    """
    chart_chooses_it = LETTERS[play.question] in code.upper()
    if chart_chooses_it == (play.at_or_above is play.question):
        return f"{LETTERS[play.below]}<{play.index}"
    return f"{LETTERS[play.at_or_above]}≥{play.index}"


def is_fallback(play: IndexPlay, code: str) -> bool:
    """Whether the chart's play is settled before this one, which then waits for it to be barred."""
    first = BY_LETTER[code[0]]
    return first is not Action.HIT and QUESTIONS.index(first) < QUESTIONS.index(play.question)


def about_cell(plays: Sequence[IndexPlay], code: str) -> str:
    """All of one cell's indices, as a player would say them."""
    sentences = [f"{BY_LETTER[code[0]]} if you may."] if is_fallback(plays[0], code) else []
    barred = BY_LETTER[code[0]]
    for play in plays:
        rule = f"{play.at_or_above} at {signed(play.index)} or more, {play.below} below."
        sentences.append(f"With no {barred}, {rule}" if sentences else rule)
        barred = play.question
    return f"{plays[0].situation.capitalize()}: {' '.join(sentences)}"
