"""Tower runs whose cards are known."""

from game.core.cards import deck
from game.core.notation import as_shoe_cards
from game.core.tower.cards import numbered
from game.core.tower.content.lessons import LESSONS
from game.core.tower.content.opponents import BOSSES
from game.core.tower.engine import moves
from game.core.tower.state import TABLES_A_FLOOR, Door, Held, HeldTrick, Play, Run

OUT_OF_REACH = 1_000_000


def stacked(
    board, cards, charms=(), opponent="", *, rest=None, tricks=(), inks=(), **fields
) -> Run:
    """A table about to deal, with this board and with `cards` on top of its pile.

    A deal goes to you, the dealer, you and the hole: see `dealing`. Under `cards` lies `rest`, by
    default what is left of the usual 52. `inks` are by card, as in {"Ks": "lead"}. With no
    `opponent`, nobody cheats. A field of `Run` or of `Play` is set by its name; the target is out
    of reach unless it is given.
    """
    groups = as_shoe_cards(board, cards, rest or "")
    if rest is None:
        groups[2] = [card for card in deck() if not any(card in group for group in groups)]
    every = numbered(card for group in groups for card in group)
    every = tuple(card._replace(ink=dict(inks).get(str(card), "")) for card in every)
    of_play = {name: fields.pop(name) for name in Play._fields if name in fields}
    run, _ = moves.start(1, fields.get("deck", "house"), fields.get("stake", 1))
    size, who = len(groups[0]), opponent or HONEST
    play = Play(who, OUT_OF_REACH, board=every[:size], pile=every[size:], shuffles=1)
    if opponent in BOSSES:
        run = run._replace(table=TABLES_A_FLOOR, bosses=(opponent,) * len(run.bosses))
    return run._replace(
        cards=tuple(sorted(every)),
        play=play._replace(**of_play),
        door=Door(who),
        charms=tuple(Held(charm) if isinstance(charm, str) else charm for charm in charms),
        tricks=tuple(map(HeldTrick, tricks)),
        **fields,
    )


HONEST = "stacker"
"""`played` freezes him before each decision, unless a test has asked for an opponent."""


def dealing(*rounds):
    """The pile for rounds written as "your two / the dealer's two / any draws, in order"."""
    pile = []
    for each in rounds:
        mine, theirs, *draws = (part.split() for part in each.split("/"))
        pile += [mine[0], theirs[0], mine[1], theirs[1], *(card for d in draws for card in d)]
    return " ".join(pile)


def played(run, text, honest=None):
    """The run after moves such as "deal swap:1:2 stand", and all their events."""
    events, honest = [], run.play.opponent == HONEST if honest is None else honest
    for move in text.split():
        run, more = moves.play(run, move)
        if honest and run.play.active is not None:
            run = run._replace(play=run.play._replace(is_frozen=True))
        events += more
    return run, events


def after(run, text, honest=None):
    return played(run, text, honest)[0]


def names(cards):
    return " ".join(map(str, cards))


def at_lesson(number):
    run = moves.start(1, lessons=True)[0]._replace(tables_cleared=number)
    turn, (floor, table) = moves.QuietEventLog(run), divmod(number, 3)
    moves.enter(turn, Door(LESSONS[number].opponent), floor + 1, table + 1)
    return turn.run
