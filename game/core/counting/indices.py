"""A table's indices and effects of removal, from the exact odds. Each is worked out once."""

from dataclasses import dataclass, field, replace
from functools import lru_cache

from game.core.blackjack import CASINO, Action, Rules
from game.core.blackjack.chart import UP_CARDS, Cell, Chart
from game.core.blackjack.hand import ACE, TEN
from game.core.blackjack.rules import check_rules
from game.core.cards import deck
from game.core.counting.plays import WHICH, IndexPlay, Playbook
from game.core.counting.systems import HI_LO, VALUES, System
from game.core.counting.ties import CellOdds, insurance_play
from game.core.errors import InputError, wrong_type
from game.core.odds.strategy import chart_steps, edge_steps
from game.core.steps import Steps, finish

_STAND, _DOUBLE, _SPLIT, _SURRENDER = Action.STAND, Action.DOUBLE, Action.SPLIT, Action.SURRENDER
__all__ = ["indices"]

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
    plays: dict[tuple[System, str], tuple[IndexPlay, ...]] = field(default_factory=dict)
    effects: dict[int, float] | None = None


def indices(
    rules: Rules = CASINO, system: System = HI_LO, which: str = "top"
) -> tuple[IndexPlay, ...]:
    """The "top" index plays, or "all", that lie from -10 to 10. A continuous shuffler has none.

    >>> indices()[0].sentence
    'Take insurance at a true count of +3 or more'
    """
    check_rules(rules)
    return finish(index_steps(rules, system, which))


def effects_of_removal(rules: Rules = CASINO) -> dict[int, float]:
    """The points of edge that the player gains when one card of each value leaves a full shoe."""
    return finish(removal_steps(rules))


def index_steps(rules: Rules, system: System, which: str = "top") -> Steps[tuple[IndexPlay, ...]]:
    known = _known(rules).plays
    if not isinstance(system, System):
        raise wrong_type(system, 'a System, such as SYSTEMS["hi-lo"]')
    if which not in WHICH:
        raise InputError(f"{which!r} is no set of indices: give {', '.join(WHICH)}")
    if rules.open_dealer:
        raise InputError(f"{rules.name} has no indices: its dealer shows both cards")
    if rules.continuous or which == "none":
        return ()
    if (system, which) not in known:
        known[system, which] = yield from find_plays(rules, system, which)
    return known[system, which]


def find_plays(rules: Rules, system: System, which: str) -> Steps[tuple[IndexPlay, ...]]:
    """The work behind `index_steps`, done afresh."""
    plays, odds = [insurance_play(rules, system)], {}
    for cell, question in _TOP if which == "top" else _ALL:
        if cell not in odds:
            odds[cell] = CellOdds(rules, system, cell)
        play = yield from odds[cell].play_for(question)
        # A pair that would not be split is surrendered as its total is.
        if play and (cell.kind != "pair" or _SPLIT in (play.at_or_above, play.below)):
            plays.append(play)
    return tuple(play for play in plays if play)


def playbook_steps(rules: Rules, system: System, which: str = "top") -> Steps[Playbook]:
    plays, known = (yield from index_steps(rules, system, which)), _known(rules)
    if known.chart is None:
        known.chart = yield from chart_steps(rules)
    return Playbook(known.chart, plays)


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
    """Tables that differ only in name, cut, limits or company share their answers."""
    check_rules(rules)
    plain = Rules()
    return _known_for(
        replace(
            rules,
            name=plain.name,
            penetration=plain.penetration,
            min_bet=plain.min_bet,
            max_bet=plain.max_bet,
            spots=1,
            others=0,
        )
    )


@lru_cache(maxsize=64)
def _known_for(_rules: Rules) -> _Known:
    return _Known()
