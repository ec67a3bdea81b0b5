"""Tower runs whose cards are known."""

from game.core.cards import deck
from game.core.notation import as_shoe_cards
from game.core.tower.cards import numbered
from game.core.tower.content.climb import rules_for
from game.core.tower.engine import moves
from game.core.tower.state import TABLES_A_FLOOR, Held, Play, Run

OUT_OF_REACH = 1_000_000


def stacked(board, cards, charms=(), boss="", *, rest=None, discards="", **run_fields) -> Run:
    """A table about to deal, with this board and with `cards` on top of its pile.

    A deal goes to you, the dealer, you and the hole: see `dealing`. Suits may be left out, and a
    card may be there twice. Under `cards` lies `rest`, by default what is left of the usual 52.
    Charms are ids or `Held`. A field of `Run` or of `Play` is set by its name; the target is out
    of reach unless it is given.
    """
    groups = as_shoe_cards(board, cards, rest or "", discards)
    if rest is None:
        groups[2] = [card for card in deck() if not any(card in group for group in groups)]
    every = numbered(card for group in groups for card in group)
    pile_from, pile_to = len(groups[0]), len(every) - len(groups[3])
    of_play = {name: run_fields.pop(name) for name in Play._fields if name in run_fields}
    run, _ = moves.start(**{"seed": 1} | _among(run_fields, "seed", "deck", "stake"))
    held = tuple(Held(charm) if isinstance(charm, str) else charm for charm in charms)
    laws = rules_for(run.deck, run.stake, boss, held)
    play = Play(OUT_OF_REACH, boss, laws.hands, laws.swaps, every[pile_from:pile_to], shuffles=1)
    play = play._replace(board=every[:pile_from], discards=every[pile_to:], **of_play)
    if boss:
        run = run._replace(table=TABLES_A_FLOOR, bosses=(boss,) * len(run.bosses))
    return run._replace(cards=tuple(sorted(every)), play=play, charms=held, **run_fields)


def dealing(*rounds):
    """The pile for rounds written as "your two / the dealer's two / any draws, in order"."""
    pile = []
    for each in rounds:
        mine, theirs, *draws = (part.split() for part in each.split("/"))
        pile += [mine[0], theirs[0], mine[1], theirs[1], *(card for d in draws for card in d)]
    return " ".join(pile)


def played(run, text):
    """The run after moves such as "deal swap:1:2 stand", and all their events."""
    events = []
    for move in text.split():
        run, more = moves.play(run, move)
        events += more
    return run, events


def after(run, text):
    return played(run, text)[0]


def _among(fields, *names):
    return {name: fields[name] for name in names if name in fields}
