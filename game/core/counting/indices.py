"""A table's indices and effects of removal, from the exact odds. Each is worked out once."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache

from game.core.blackjack import CASINO, Action, Rules
from game.core.blackjack.chart import UP_CARDS, Cell, Chart
from game.core.blackjack.hand import ACE, TEN, Points, total_of
from game.core.blackjack.rulebook import Turn, legal_actions, surrenders_early
from game.core.blackjack.rules import as_played, check_rules
from game.core.cards import deck
from game.core.counting.index_search import (
    CellOdds,
    FoundIndex,
    hands_that_arise,
    insurance_index,
    two_card_hands,
)
from game.core.counting.plays import WHICH, IndexPlay, Indices, Playbook
from game.core.counting.systems import HI_LO, VALUES, System
from game.core.errors import InputError, wrong_type
from game.core.odds.blackjack.strategy import chart_steps, edge_steps
from game.core.steps import Steps, finish

_STAND, _DOUBLE, _SPLIT, _SURRENDER = Action.STAND, Action.DOUBLE, Action.SPLIT, Action.SURRENDER

_TOP = (
    (Cell("hard", 16, TEN), _STAND),
    (Cell("hard", 15, TEN), _STAND),
    (Cell("pair", TEN, 5), _SPLIT),
    (Cell("pair", TEN, 6), _SPLIT),
    (Cell("hard", 10, TEN), _DOUBLE),
    (Cell("hard", 12, 3), _STAND),
    (Cell("hard", 12, 2), _STAND),
    (Cell("hard", 11, ACE), _DOUBLE),
    (Cell("hard", 9, 2), _DOUBLE),
    (Cell("hard", 10, ACE), _DOUBLE),
    (Cell("hard", 9, 7), _DOUBLE),
    (Cell("hard", 16, 9), _STAND),
    (Cell("hard", 13, 2), _STAND),
    (Cell("hard", 12, 4), _STAND),
    (Cell("hard", 12, 5), _STAND),
    (Cell("hard", 12, 6), _STAND),
    (Cell("hard", 13, 3), _STAND),
    (Cell("hard", 14, TEN), _SURRENDER),
    (Cell("hard", 15, TEN), _SURRENDER),
    (Cell("hard", 15, 9), _SURRENDER),
    (Cell("hard", 15, ACE), _SURRENDER),
)
"""With insurance, the plays of Don Schlesinger's Illustrious 18 and Fab 4, in his order."""
_ALL = tuple(
    (Cell(kind, row, up), question)
    for kind, rows, questions in (
        ("hard", range(5, 20), (_SURRENDER, _DOUBLE, _STAND)),
        ("soft", range(13, 21), (_SURRENDER, _DOUBLE, _STAND)),
        ("pair", UP_CARDS, (_SURRENDER, _SPLIT)),
    )
    for row in rows
    for up in UP_CARDS
    for question in questions
)


@dataclass
class _Known:
    """What has been worked out for one set of rules."""

    chart: Chart | None = None
    columns: dict[int, Chart] = field(default_factory=dict)
    plays: dict[tuple[System, Cell, Action], FoundIndex | None] = field(default_factory=dict)
    effects: dict[int, float] | None = None


def indices(
    rules: Rules = CASINO, system: System = HI_LO, which: str = "top"
) -> tuple[IndexPlay, ...]:
    """The "top" index plays, or "all". A continuous shuffler has none.

    >>> indices()[0].sentence
    'Take insurance at a true count of +3 or more'
    """
    check_rules(rules)
    return finish(index_steps(rules, system, which))


def index_steps(rules: Rules, system: System, which: str = "top") -> Steps[tuple[IndexPlay, ...]]:
    check_rules(rules)
    if not isinstance(system, System):
        raise wrong_type(system, 'a System, such as SYSTEMS["hi-lo"]')
    if which not in WHICH:
        raise InputError(f"{which!r} is no set of indices: give {', '.join(WHICH)}")
    if rules.open_dealer:
        raise InputError(f"{rules.name} has no indices: its dealer shows both cards")
    if rules.continuous or which == "none":
        return ()
    found = yield from _found_for(rules, system, _TOP if which == "top" else _ALL)
    return tuple(each.play for each in found)


def every_index_steps(rules: Rules, system: System) -> Steps[tuple[FoundIndex, ...]]:
    return () if rules.continuous else (yield from _found_for(rules, system, _ALL))


def playbook_steps(rules: Rules, system: System, which: Indices = "top") -> Steps[Playbook]:
    known = _known(rules)
    if known.chart is None:
        known.chart = yield from chart_steps(rules)
    if not isinstance(which, str):
        plays = () if rules.continuous else which
        return Playbook(known.chart, (play for play in plays if _can_arise(rules, play)))
    return Playbook(known.chart, (yield from index_steps(rules, system, which)))


def playbook_for_hand(rules: Rules, system: System, hand: Points, up: int) -> Steps[Playbook]:
    """With every index that could bear on one hand, which is far quicker than all of them."""
    value, soft = total_of(hand)
    cells = Cell("soft" if soft else "hard", value, up), Cell("pair", hand[0], up)
    asked = [each for each in _ALL if each[0] in cells[: 1 + (hand == hand[:1] * 2)]]
    found = () if rules.continuous else (yield from _found_for(rules, system, asked))
    return Playbook((yield from _column(rules, up)), (each.play for each in found))


def _can_arise(rules: Rules, play: IndexPlay) -> bool:
    """A player's own indices may have been chosen at a table with other rules."""
    if not (cell := play.cell):
        return rules.insurance
    if play.question is _SURRENDER and surrenders_early(rules, cell.up):
        return True
    turns = (Turn(hand.cards, up=cell.up) for hand in two_card_hands(rules, cell))
    return any(play.question in legal_actions(rules, turn) for turn in turns)


def _found_for(
    rules: Rules, system: System, asked: Iterable[tuple[Cell, Action]]
) -> Steps[tuple[FoundIndex, ...]]:
    known, found = _known(rules).plays, [insurance_index(rules, system)]
    odds: dict[tuple[Cell, bool], CellOdds] = {}
    for cell, question in asked:
        if (system, cell, question) not in known:
            key = cell, question is _STAND  # only two cards may do anything else
            if question is _STAND:
                hands = hands_that_arise(rules, (yield from _column(rules, cell.up)), cell)
                odds[key] = CellOdds(rules, system, cell, hands)
            elif key not in odds:
                odds[key] = CellOdds(rules, system, cell, two_card_hands(rules, cell))
            known[system, cell, question] = yield from odds[key].index_for(question)
        index = known[system, cell, question]
        # A pair that would not be split is surrendered as its total is.
        if index and (cell.kind != "pair" or _SPLIT in (index.play.at_or_above, index.play.below)):
            found.append(index)
    return tuple(filter(None, found))


def _column(rules: Rules, up: int) -> Steps[Chart]:
    known = _known(rules)
    if not known.chart and up not in known.columns:
        known.columns[up] = yield from chart_steps(rules, (up,))
    return known.chart or known.columns[up]


def removal_steps(rules: Rules) -> Steps[dict[int, float]]:
    """Behind a continuous shuffler no card stays out, so each effect is nought."""
    known = _known(rules)
    if rules.continuous:
        return dict.fromkeys(VALUES, 0.0)
    if known.effects is None:
        full, effects = (yield from edge_steps(rules)), {}
        for value in VALUES:
            card = next(card for card in deck() if card.points == value)
            effects[value] = full - (yield from edge_steps(rules, [card]))
        known.effects = effects
    return dict(known.effects)


def _known(rules: Rules) -> _Known:
    check_rules(rules)
    return _known_for(as_played(rules))


@lru_cache(maxsize=64)
def _known_for(_rules: Rules) -> _Known:
    return _Known()
