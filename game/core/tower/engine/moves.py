"""A run from outside: start one, ask what is legal, and play a move.

Moves are text, with places counted from 1: `deal`, `hit`, `swap:1:3`, `buy:2`, `next`.

>>> run, events = play(start(seed=1)[0], "deal")
>>> [event.what.name for event in events[:2]], run.play.hands_left
(['DEALT', 'DEALT_TO_DEALER'], 7)
"""

from game.core.blackjack.hand import Action
from game.core.errors import IllegalActionError, InputError, quote
from game.core.tower.cards import numbered
from game.core.tower.content.climb import (
    DECKS,
    FIRST_DECK,
    STAKES,
    draw_bosses,
    next_table,
    rules_for,
)
from game.core.tower.engine import rules, shop, table
from game.core.tower.engine.turn import EventLog, QuietEventLog
from game.core.tower.state import Event, EventKind, Phase, Play, Run, seen

Played = tuple[Run, list[Event]]


def start(seed: int, deck: str = FIRST_DECK, stake: int = 1) -> Played:
    if deck not in DECKS:
        raise InputError(f"{quote(deck)} is no deck; choose {', '.join(DECKS)}")
    if not 1 <= stake <= len(STAKES):
        raise InputError(f"stake {stake}: choose from 1 to {len(STAKES)}")
    laws = rules_for(deck, stake)
    cards = numbered(DECKS[deck].cards)
    no_table = Play(0, "", 0, 0, ())
    turn = EventLog(
        Run(seed, deck, stake, draw_bosses(seed), cards, laws.lives, laws.coins, no_table)
    )
    table.open_table(turn, floor=1, table=1, attempt=1)
    return turn.run, turn.events


def legal(run: Run) -> list[str]:
    """It needs only a view. It is empty once the run is lost, and only then."""
    match run.phase:
        case Phase.TABLE if run.play.active is None:
            return ["deal"]
        case Phase.TABLE:
            plays = [str(action) for action in rules.PLAYS if not rules.why_not(run, action)]
            return plays + [f"swap:{a + 1}:{b + 1}" for a, b in rules.legal_swaps(run)]
        case Phase.SHOP:
            return _in_the_shop(run)
        case Phase.WON:
            return ["climb"]
    return []


def play(run: Run, move: str) -> Played:
    """The run after a move, and what happened on the way."""
    verb, *numbers = move.split(":")
    if move not in (allowed := legal(run)):
        verbs = ", ".join(dict.fromkeys(each.partition(":")[0] for each in allowed))
        why = _why_not(run, verb, numbers) or (f"choose {verbs}" if verbs else "the run is over")
        raise IllegalActionError(f"cannot {quote(move)} now: {why}")
    turn = _made(EventLog(run), move)
    *earlier, last = turn.events  # the last takes in whatever has changed with nothing to show
    return turn.run, [*earlier, last._replace(view=seen(turn.run))]


def play_quietly(run: Run, move: str) -> Run:
    """Quicker, for the bots: it trusts that the move is legal, and tells of nothing."""
    return _made(QuietEventLog(run), move).run


def _made(turn: EventLog, move: str) -> EventLog:
    verb, *numbers = move.split(":")
    run, places = turn.run, [int(number) - 1 for number in numbers]
    match verb:
        case "deal":
            table.deal(turn)
        case "swap":
            table.swap(turn, *places)
        case "buy":
            shop.buy(turn, *places)
        case "sell":
            shop.sell(turn, *places)
        case "move":
            shop.reorder(turn, *places)
        case "pick":
            shop.pick(turn, *places)
        case "done":
            shop.stop_picking(turn)
        case "restock":
            shop.restock(turn)
        case "next":
            table.open_table(turn, *next_table(run), 1 if run.is_cleared else run.attempt + 1)
        case "climb":
            turn.change(phase=Phase.SHOP)
            turn.say(EventKind.MOVED_ON)
        case _:
            table.act(turn, Action(verb))
    return turn


def _in_the_shop(run: Run) -> list[str]:
    if shop.shop_of(run).change:
        picks = (n for n in range(len(run.cards)) if not shop.why_not_pick(run, n))
        return [*(f"pick:{n + 1}" for n in picks), "done"]
    offers, slots = range(len(shop.shop_of(run).offers)), range(1, len(run.charms) + 1)
    return [
        *(f"buy:{n + 1}" for n in offers if not shop.why_not_buy(run, n)),
        *([] if shop.why_not_restock(run) else ["restock"]),
        *(f"sell:{slot}" for slot in slots),
        *(f"move:{slot}:{to}" for slot in slots for to in slots if slot != to),
        "next",
    ]


def _why_not(run: Run, verb: str, numbers: list[str]) -> str:
    """For a move that makes sense in this phase, the rule that refuses it."""
    places = [int(n) - 1 if n.isdecimal() and len(n) < 4 else -1 for n in numbers]
    is_deciding = run.phase is Phase.TABLE and run.play.active is not None
    is_browsing = run.phase is Phase.SHOP and not shop.shop_of(run).change
    why = ""
    if is_deciding and verb in rules.PLAYS and not places:
        why = rules.why_not(run, Action(verb))
    elif is_deciding and verb == "swap":
        sizes = len(rules.active_hand(run).cards), len(run.play.board)
        fits = len(places) == 2 and all(0 <= p < n for p, n in zip(places, sizes, strict=True))
        how = "Name a card of the hand and one of the board, from swap:1:1 to swap:{}:{}"
        why = rules.why_not_swap(run, *places) if fits else how.format(*sizes)
    elif is_browsing and verb == "buy":
        size = len(shop.shop_of(run).offers)
        fits = len(places) == 1 and 0 <= places[0] < size
        why = shop.why_not_buy(run, *places) if fits else f"Name an offer, from buy:1 to buy:{size}"
    elif is_browsing and verb == "restock":
        why = shop.why_not_restock(run)
    elif run.phase is Phase.SHOP and not is_browsing and verb == "pick":
        size = len(run.cards)
        fits = len(places) == 1 and 0 <= places[0] < size
        how = f"Name a card of the deck, from pick:1 to pick:{size}"
        why = shop.why_not_pick(run, *places) if fits else how
    return why[:1].lower() + why[1:]
