"""What the course asks. Each kind of question has items, by which a weak spot is remembered."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from random import Random
from typing import NamedTuple, TypeVar

from game.core import Card, deck
from game.core.blackjack import Action, Rules
from game.core.blackjack.chart import UP_CARDS, Cell, Chart, value_label
from game.core.blackjack.drill import cards_for
from game.core.blackjack.position import position_of
from game.core.blackjack.rulebook import EARLY_SURRENDER_ANSWERS
from game.core.blackjack.words import situation
from game.core.counting.plays import IndexPlay, Playbook
from game.core.counting.ramp import Ramp
from game.core.counting.systems import DECK, FURTHEST_COUNT, HALF_DECK, System

_Number = TypeVar("_Number", int, float)
MOST_CHOICES = 9
_TRUE_COUNTS = range(-4, 7)
_BETTING_COUNTS = range(-1, 7)
_ROWS_TO_LEARN = {"hard": range(8, 18), "soft": range(13, 21), "pair": UP_CARDS}
_MOVES = {Action.DECLINE: "No insurance"}


class Problem(NamedTuple):
    prompt: str
    choices: Mapping[str, Action | None]
    """Their labels, each with its move if it is one."""
    right: frozenset[str]
    why: str
    hand: Sequence[Card] = ()
    up_card: Card | None = None
    discards: int | None = None
    """The cards in the tray, if it is shown."""
    decks: int = 0
    facts: Sequence[tuple[str, str]] = ()


Items = dict[str, Callable[[Random], Problem]]


def signed(count: float) -> str:
    return f"{count:+g}".replace("-", "−") if count else "0"


def decks_in_words(decks: float) -> str:
    return f"{decks:g} deck{'s' if decks != 1 else ''}"


def idea_items() -> Items:
    return {"low cards": partial(_gone, True), "high cards": partial(_gone, False)}


def tag_items(system: System) -> Items:
    return {tag_item(points): partial(_tag, system, points) for points in UP_CARDS}


def tray_items(decks: int) -> Items:
    return {
        f"{decks_in_words(halves / 2)} left": partial(_tray, decks, halves)
        for halves in range(1, 2 * decks)
    }


def true_count_items(decks: int, system: System) -> Items:
    return {count_item(true): partial(_true_count, decks, system, true) for true in _TRUE_COUNTS}


def index_items(rules: Rules, system: System, playbook: Playbook) -> Items:
    return {
        play_item(play): partial(_index, rules, system, playbook, play) for play in playbook.plays
    }


def chart_items(rules: Rules, chart: Chart) -> Items:
    """Without the hands that nobody gets wrong."""
    cells = (
        Cell(kind, row, up)
        for kind, rows in _ROWS_TO_LEARN.items()
        for row in rows
        for up in UP_CARDS
    )
    return {str(cell): partial(_chart_play, rules, chart, cell) for cell in cells}


def bet_items(decks: int, system: System, ramp: Ramp, bet_at: Callable[[int], int]) -> Items:
    counts = betting_counts(ramp)
    bets = sorted({bet_at(true) for true in counts})
    return {
        count_item(true): partial(_bet, decks, system, bets, bet_at(true), true) for true in counts
    }


def betting_counts(ramp: Ramp) -> range:
    """From just below the ramp's first change to just above its last."""
    counts = range(-FURTHEST_COUNT, FURTHEST_COUNT + 1)
    changes = [true for true in counts if ramp.bet(true) != ramp.bet(true - 1)]
    return range(changes[0] - 2, changes[-1] + 2) if changes else _BETTING_COUNTS


def tag_item(points: int) -> str:
    return "aces" if points == 1 else f"{value_label(points)}s"


def count_item(true: int) -> str:
    return f"true {signed(true)}"


def bet_item(ramp: Ramp, true: int) -> str:
    """The nearest that is ever asked."""
    counts = betting_counts(ramp)
    return count_item(max(counts[0], min(true, counts[-1])))


def play_item(play: IndexPlay) -> str:
    if play.at_or_above is Action.INSURE:
        return "insurance"
    item = f"{play.at_or_above} {play.hand} v {play.dealer}"
    return f"{item}, not surrender" if play.below is Action.SURRENDER else item


def _gone(low: bool, random: Random) -> Problem:
    values = (2, 3, 4, 5, 6) if low else (1, 10)
    cards = random.sample([card for card in deck() if card.points in values], 4)
    cards.insert(random.randrange(5), random.choice([c for c in deck() if c.points == 8]))
    why = (
        "Low cards have gone, so more of those left are tens and aces: the count rises"
        if low
        else "Tens and aces have gone, so fewer are left for you: the count falls"
    )
    prompt = "These have just been dealt. Are the cards left better for you, or worse?"
    right = frozenset(["Better" if low else "Worse"])
    return Problem(prompt, dict.fromkeys(["Worse", "Better"]), right, why, cards)


def _tag(system: System, points: int, random: Random) -> Problem:
    card = random.choice([card for card in deck() if card.points == points])
    every = sorted({system.tag(each) for each in deck()})
    tags, tag = _around(random, every, system.tag(card)), signed(system.tag(card))
    why = f"In {system.name}, {tag_item(points)} count {tag}"
    return Problem("What is its tag?", _labels(map(signed, tags)), frozenset([tag]), why, [card])


def _tray(decks: int, halves_left: int, random: Random) -> Problem:
    left = halves_left / 2
    choices = _around(random, range(1, 2 * decks + 1), halves_left)
    return Problem(
        "How many decks are left, to the nearest half?",
        _labels(f"{halves / 2:g}" for halves in choices),
        frozenset([f"{left:g}"]),
        f"About {decks - left:g} of {decks} in the tray leaves {left:g}",
        discards=(2 * decks - halves_left) * HALF_DECK + random.randint(-6, 6),
        decks=decks,
        facts=[("Decks in the game", str(decks))],
    )


def _true_count(decks: int, system: System, true: int, random: Random) -> Problem:
    running, left = _shoe_at(decks, system, true, random)
    unseen = round(left * 2 * HALF_DECK)
    return Problem(
        "What is the true count?",
        _labels(map(signed, _around(random, range(-8, 11), true))),
        frozenset(map(signed, system.fair_counts(running, unseen))),
        _division(system, running, left),
        discards=2 * HALF_DECK * decks - unseen,
        decks=decks,
        facts=[("Running count", signed(running)), ("Decks in the game", str(decks))],
    )


def _bet(
    decks: int, system: System, bets: Sequence[int], bet: int, true: int, random: Random
) -> Problem:
    choices, right = _labels(map(_chips, _around(random, bets, bet))), frozenset([_chips(bet)])
    does = f"your ramp bets {bet:,}" if bet else "your ramp sits out"
    if system.imbalance:
        why, facts = f"At {signed(true)}, {does}", [("Running count", signed(true))]
        return Problem("What do you bet?", choices, right, why, facts=facts)
    running, left = _shoe_at(decks, system, true, random)
    return Problem(
        "What do you bet?",
        choices,
        right,
        f"{_division(system, running, left)}, and there {does}",
        discards=round((decks - left) * 2 * HALF_DECK),
        decks=decks,
        facts=[("Running count", signed(running)), ("Decks left", f"{left:g}")],
    )


def _chips(bet: int) -> str:
    return f"{bet:,}" if bet else "Sit out"


def _chart_play(rules: Rules, chart: Chart, cell: Cell, random: Random) -> Problem:
    hand, up = cards_for(random, cell)
    legal = position_of(hand, (up,), rules).legal
    best, labels = chart.play(hand, up, legal), {action.capitalize(): action for action in legal}
    why = f"{situation(hand, (up,))}: the chart says {best}"
    return Problem(
        "By the chart, what is your move?", labels, frozenset([best.capitalize()]), why, hand, up
    )


def _index(
    rules: Rules, system: System, playbook: Playbook, play: IndexPlay, random: Random
) -> Problem:
    hand, up = cards_for(random, play.cell or Cell("hard", 19, 1))  # any hand can insure
    true = play.index + random.choice((-2, -1, 0, 1))
    sides: tuple[Action, ...] = play.at_or_above, play.below
    position = position_of(hand, (up,), rules)
    legal, prompt = position.legal, "What is your move?"
    if Action.SURRENDER in sides and position.has_early_surrender_question:
        sides = EARLY_SURRENDER_ANSWERS
    if Action.DECLINE in sides:
        legal = sides
        prompt = "Insurance?" if Action.INSURE in sides else "Surrender before the peek?"
    elif Action.SURRENDER in legal and Action.SURRENDER not in sides:
        legal = tuple(action for action in legal if action is not Action.SURRENDER)
        if playbook.play(hand, up, (*legal, Action.SURRENDER), true) is Action.SURRENDER:
            prompt = "Suppose that you may not surrender. What is your move?"
    names = _MOVES if Action.INSURE in legal else {Action.DECLINE: "Play on"}
    labels = {action: names.get(action, action.capitalize()) for action in legal}
    best = playbook.play(hand, up, legal, true)
    why = f"{play.sentence}. It was {signed(true)}"
    if best is not play.at(true):  # another index, or the chart, has the last word
        other = playbook.index_for(hand, up, legal, true)
        why = other.sentence if other and other.at(true) is best else "That is the chart's play"
    return Problem(
        prompt,
        {label: action for action, label in labels.items()},
        frozenset([labels[best]]),
        system.fitted(why),
        hand,
        up,
        facts=[(system.fitted("True count"), signed(true))],
    )


def _shoe_at(decks: int, system: System, true: int, random: Random) -> tuple[int, float]:
    """A running count and the decks left, which make this true count."""
    shoes = [
        (running, halves / 2)
        for halves in range(1, 2 * decks)
        for running in range(-30, 31)
        if system.count(running, halves * HALF_DECK) == true
    ]
    return random.choice(shoes)


def _division(system: System, running: int, left: float) -> str:
    exact, true = running / left, system.count(running, round(left * DECK))
    sum_ = f"{signed(running)} ÷ {decks_in_words(left)} left is {signed(round(exact, 2))}"
    how = "rounds down" if system.rounding == "floor" else "rounds"
    return sum_ if exact == true else f"{sum_}, which {how} to {signed(true)}"


def _around(random: Random, values: Sequence[_Number], answer: _Number) -> Sequence[_Number]:
    """As many as fit, with the answer anywhere among them."""
    place, last_start = values.index(answer), max(0, len(values) - MOST_CHOICES)
    start = random.randint(max(0, place - MOST_CHOICES + 1), min(place, last_start))
    return values[start : start + MOST_CHOICES]


def _labels(labels: Iterable[str]) -> dict[str, Action | None]:
    return dict.fromkeys(labels)
