"""A run from outside: start one, ask what is legal, and play a move.

Moves are text, with places counted from 1: `deal`, `hit`, `swap:1:3`, `buy:2`, `next`.

>>> run, events = play(start(seed=1)[0], "deal")
>>> events[-1].what.name, run.play.swaps_left, legal(run)[:2]
('OFFERED', 1, ['hit', 'stand'])
"""

from collections.abc import Callable, Iterable
from enum import Enum, auto
from itertools import permutations, product
from typing import NamedTuple

from game.core.errors import IllegalActionError, InputError, quote
from game.core.tower.content.climb import STAKES
from game.core.tower.content.decks import FIRST_DECK, STARTS
from game.core.tower.content.lessons import LESSONS, is_locked, lesson_of
from game.core.tower.content.opponents import BOSSES
from game.core.tower.content.prizes import prize_behind
from game.core.tower.effects.handling import Position
from game.core.tower.engine import route, rules, shop, table
from game.core.tower.engine.sources import rules_of, why_forbidden
from game.core.tower.engine.turn import Event, EventKind, EventLog, QuietEventLog
from game.core.tower.state import Door, Held, Phase, Run, seen

Played = tuple[Run, list[Event]]
Places = tuple[int, ...]


class Moment(Enum):
    BETWEEN_HANDS = auto()
    DECIDING = auto()
    BROWSING = auto()
    PICKING = auto()
    AT_THE_DOORS = auto()
    WON = auto()
    LOST = auto()


class Verb(NamedTuple):
    """Asking whether a move is legal and playing it share one check."""

    moment: Moment
    make: Callable[..., None]
    why_not: Callable[..., str] = lambda *_: ""
    choices: Callable[[Run], Iterable[Places]] = lambda _: [()]


def start(
    seed: int,
    deck: str = FIRST_DECK,
    stake: int = 1,
    lessons: bool = False,
    charms: tuple[str, ...] = (),
    locked: tuple[str, ...] = (),
) -> Played:
    """`lessons` are for a first run, with the first deck."""
    if deck not in STARTS:
        raise InputError(f"{quote(deck)} is no deck; choose {', '.join(STARTS)}")
    if not 1 <= stake <= len(STAKES):
        raise InputError(f"stake {stake}: choose from 1 to {len(STAKES)}")
    taught = tuple(each.opponent for each in LESSONS if lessons and each.opponent in BOSSES)
    bosses, cards = route.draw_bosses(seed, taught), STARTS[deck].cards
    held = tuple(map(Held, STARTS[deck].charms + charms))
    run = Run(
        seed, deck, stake, bosses, cards, 0, 0, charms=held, has_lessons=lessons, locked=locked
    )
    turn = EventLog(run._replace(nerve=rules_of(run).nerve, coins=rules_of(run).coins))
    enter(turn, route.doors_to(run, 1, 1)[0], 1, 1)
    return turn.run, turn.events


def legal(run: Run) -> list[str]:
    """It needs only a view. It is empty once the run is lost, and only then."""
    moment = moment_of(run)
    return [
        ":".join([name, *(str(place + 1) for place in places)])
        for name, verb in VERBS.items()
        if verb.moment is moment and not is_locked(run, name) and not why_forbidden(run, name)
        for places in verb.choices(run)
        if not verb.why_not(run, *places)
    ]


def why_not(run: Run, move: str) -> str:
    """Empty if the move is legal."""
    name, *numbers = move.split(":")
    verb = VERBS.get(name)
    if not verb or verb.moment is not moment_of(run):
        names = ", ".join(dict.fromkeys(each.partition(":")[0] for each in legal(run)))
        return f"Choose {names}" if names else "The run is over"
    if is_locked(run, name):
        return "A later table will teach this"
    if why := why_forbidden(run, name):
        return why
    choices = {tuple(str(place + 1) for place in each): each for each in verb.choices(run)}
    if tuple(numbers) in choices:
        return verb.why_not(run, *choices[tuple(numbers)])
    forms = [":".join([name, *each]) for each in choices]
    if len(forms) > 1:
        return f"Name its places, from {forms[0]} to {forms[-1]}"
    return f"Write it as {forms[0]}" if forms else "You have nothing to do that with"


def play(run: Run, move: str) -> Played:
    """The run after a move, and what happened on the way."""
    if why := why_not(run, move):
        raise IllegalActionError(f"cannot {quote(move)} now: {why[0].lower()}{why[1:]}")
    turn = _made(EventLog(run), move)
    # The last event takes in whatever has changed with nothing to show.
    *earlier, last = turn.events or [Event(EventKind.MOVED_ON, seen(run))]
    return turn.run, [*earlier, last._replace(view=seen(turn.run))]


def play_quietly(run: Run, move: str) -> Run:
    """For the bots: it trusts that the move is legal, and tells of nothing."""
    return _made(QuietEventLog(run), move).run


def moment_of(run: Run) -> Moment:
    match run.phase:
        case Phase.TABLE:
            return Moment.BETWEEN_HANDS if run.play.active is None else Moment.DECIDING
        case Phase.SHOP:
            return Moment.PICKING if shop.shop_of(run).change else Moment.BROWSING
        case Phase.DOOR:
            return Moment.AT_THE_DOORS
    return Moment.WON if run.phase is Phase.WON else Moment.LOST


def enter(turn: EventLog, door: Door, floor: int, number: int) -> None:
    turn.change(door=door, floor=floor, table=number)
    if prize_behind(door).is_a_room:
        shop.open_room(turn, door.prize)
    else:
        table.open_table(turn)


def _made(turn: EventLog, move: str) -> EventLog:
    name, *numbers = move.split(":")
    VERBS[name].make(turn, *(int(number) - 1 for number in numbers))
    turn.change(nerve=min(turn.run.nerve, rules_of(turn.run).nerve))  # a charm may lower it
    return turn


def _move_on(turn: EventLog) -> None:
    run = turn.run
    coming = route.next_table(run)
    if coming == (run.floor, run.table):
        table.open_table(turn)
    elif len(doors := route.doors_to(run, *coming)) == 1:
        enter(turn, doors[0], *coming)
    else:
        turn.change(phase=Phase.DOOR, doors=doors, shop=None)


def _take_door(turn: EventLog, place: int) -> None:
    enter(turn, turn.run.doors[place], *route.next_table(turn.run))


def _each(size: Callable[[Run], int]) -> Callable[[Run], Iterable[Places]]:
    return lambda run: zip(range(size(run)))


def _swap_with(target: Position) -> Verb:
    return Verb(
        Moment.DECIDING,
        lambda turn, mine: table.swap(turn, mine, target),
        lambda run, mine: rules.why_not_swap(run, mine, target),
        _each(lambda run: len(rules.active_hand(run).cards)),
    )


def _with_the_board(run: Run, size: int) -> Iterable[Places]:
    return product(range(size), range(len(run.play.board)))


VERBS = {
    "deal": Verb(Moment.BETWEEN_HANDS, table.deal),
    "leave": Verb(
        *(Moment.BETWEEN_HANDS, table.leave, rules.why_not_leave),
        lambda run: _with_the_board(run, len(rules.own_cards(run))),
    ),
    "skip": Verb(
        Moment.BETWEEN_HANDS,
        lambda turn: turn.change(has_lessons=False),
        lambda run: "" if lesson_of(run) else "There are no lessons to skip",
    ),
    "hit": Verb(Moment.DECIDING, table.hit, rules.why_not_hit),
    "stand": Verb(Moment.DECIDING, table.stand),
    "double": Verb(Moment.DECIDING, table.double, rules.why_not_double),
    "split": Verb(Moment.DECIDING, table.split, rules.why_not_split),
    "swap": Verb(
        Moment.DECIDING,
        lambda turn, mine, place: table.swap(turn, mine, Position("board", place)),
        lambda run, mine, place: rules.why_not_swap(run, mine, Position("board", place)),
        lambda run: _with_the_board(run, len(rules.active_hand(run).cards)),
    ),
    "steal": _swap_with(rules.UP_CARD),
    "plant": _swap_with(rules.TOP_OF_PILE),
    "use": Verb(Moment.DECIDING, table.use, rules.why_not_use, rules.trick_choices),
    "buy": Verb(
        Moment.BROWSING,
        shop.buy,
        shop.why_not_buy,
        _each(lambda run: len(shop.shop_of(run).offers)),
    ),
    "restock": Verb(Moment.BROWSING, shop.restock, shop.why_not_restock),
    "sell": Verb(Moment.BROWSING, shop.sell, choices=_each(lambda run: len(run.charms))),
    "move": Verb(
        Moment.BROWSING, shop.reorder, choices=lambda run: permutations(range(len(run.charms)), 2)
    ),
    "next": Verb(Moment.BROWSING, _move_on),
    "pick": Verb(Moment.PICKING, shop.pick, shop.why_not_pick, _each(lambda run: len(run.cards))),
    "done": Verb(Moment.PICKING, shop.stop_picking),
    "door": Verb(Moment.AT_THE_DOORS, _take_door, choices=_each(lambda run: len(run.doors))),
    "climb": Verb(Moment.WON, lambda turn: turn.change(phase=Phase.SHOP)),
}
