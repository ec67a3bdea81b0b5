"""Why a move at a table is refused, and how your own cheating moves the cards.

These need only what the player sees, so the engine, the bots and the tooltips all ask them.
"""

from game.core.tower.cards import Cards, total
from game.core.tower.content.tricks import TRICKS
from game.core.tower.effects.handling import Position, traded
from game.core.tower.effects.model import Facts
from game.core.tower.engine.sources import rules_of, why_forbidden
from game.core.tower.state import Hand, Run

UP_CARD, TOP_OF_PILE = Position("dealer", 0), Position("pile", 0)
_EMPTY = "The pile is empty"


def active_hand(run: Run) -> Hand:
    assert run.play.active is not None
    return run.play.hands[run.play.active]


def value_of(run: Run, cards: Cards) -> int:
    return total(cards, rules_of(run).highest_safe).value


def is_bust(run: Run) -> bool:
    return value_of(run, active_hand(run).cards) > rules_of(run).highest_safe


def why_not_hit(run: Run) -> str:
    hand, limit = active_hand(run), rules_of(run).highest_safe
    value, is_soft = total(hand.cards, limit)
    if value >= limit and not is_soft:
        return f"You have {value}"
    if hand.is_doubled:
        return "A double takes only one card"
    return "" if run.play.pile else _EMPTY


def why_not_double(run: Run) -> str:
    if len(active_hand(run).cards) > 2 and not rules_of(run).doubles_any:
        return "Double only on two cards"
    return why_not_hit(run)


def why_not_split(run: Run) -> str:
    hand = active_hand(run)
    if len(run.play.hands) > 1:
        return "You may split only once"
    is_pair = len({card.rank for card in hand.cards}) == 1 or rules_of(run).splits_any
    if len(hand.cards) != 2 or not is_pair or hand.is_doubled:
        return "Split needs two cards of one rank"
    return "" if len(run.play.pile) > 1 else _EMPTY


def swap_of(move: str) -> tuple[int, Position]:
    """The place in the hand, and the target, of a `swap`, a `steal` or a `plant`."""
    name, mine, *place = move.split(":")
    others = {"steal": UP_CARD, "plant": TOP_OF_PILE}
    return int(mine) - 1, others.get(name) or Position("board", int(place[0]) - 1)


def swap_price(run: Run, target: Position) -> int:
    if target != UP_CARD:
        return 1
    rules = rules_of(run)
    return rules.steal_price - (0 if active_hand(run).swaps else rules.free_steals)


def is_past_swapping(run: Run) -> bool:
    hand = active_hand(run)
    return hand.is_doubled and (hand.has_had_its_last_swap or not rules_of(run).swaps_after_double)


def why_not_swap(run: Run, mine: int, target: Position) -> str:
    """For any of the three: with the board, his up card or the pile."""
    play, hand = run.play, active_hand(run)
    if is_bust(run) and not rules_of(run).mends_busts:
        return "No swap can undo a bust"
    if is_past_swapping(run):
        return "This doubled hand may not swap"
    if play.swaps_left < swap_price(run, target):
        if play.swaps_left:
            return f"Up here a steal costs {swap_price(run, target)} swaps"
        return "You have no swaps left. The next hand brings one"
    if target == TOP_OF_PILE and not play.shown:
        return "" if play.pile else _EMPTY
    value = value_of(run, (*hand.cards[:mine], target.card(play), *hand.cards[mine + 1 :]))
    return f"That would bust you at {value}" if value > rules_of(run).highest_safe else ""


def swapped(run: Run, mine: int, target: Position) -> Run:
    play, hand, place = run.play, active_hand(run), run.play.active or 0
    card, cards = hand.cards[mine], run.cards
    after = traded(play, Position("hand", mine, place), target)
    if target.zone == "board" and rules_of(run).paints:
        card = card._replace(suit=target.card(play).suit)
        after = target.filled(after, (card,))
        cards = tuple(card if each.id == card.id else each for each in cards)
    hand = after.hands[place]._replace(swaps=hand.swaps + 1, has_had_its_last_swap=hand.is_doubled)
    if target == UP_CARD:
        hand = hand._replace(stolen=(*hand.stolen, target.card(play).id))
    after = after.with_hand(place, hand)._replace(
        swaps_left=play.swaps_left - swap_price(run, target),
        given=(*(id for id in play.given if id != target.card(play).id), card.id),
        is_hole_down=play.is_hole_down and target != TOP_OF_PILE,
    )
    return run._replace(play=after, cards=cards)


def why_not_use(run: Run, slot: int, chosen: int = 0) -> str:
    held = run.tricks[slot]
    trick = TRICKS[held.trick]
    if held.is_spent:
        return "It recharges at the next table"
    if why := trick.action.why_not(Facts(run, rules_of(run), which=chosen)):
        return why
    after = used(run, slot, chosen)
    if not active_hand(after).cards:
        return "You must keep a card"
    if is_bust(after):
        return "That would not undo the bust" if is_bust(run) else "That would bust you"
    return ""


def can_swap(run: Run) -> bool:
    board = [Position("board", n) for n in range(len(run.play.board))]
    ways = {"swap": board, "steal": [UP_CARD], "plant": [TOP_OF_PILE]}
    targets = [each for move in ways if not why_forbidden(run, move) for each in ways[move]]
    places = range(len(active_hand(run).cards))
    return any(not why_not_swap(run, mine, target) for mine in places for target in targets)


def used(run: Run, slot: int, chosen: int = 0) -> Run:
    """A card that the trick passes to him, or to the pile, can sting."""
    tricks = [*run.tricks]
    tricks[slot] = tricks[slot]._replace(is_spent=True)
    trick = TRICKS[tricks[slot].trick]
    after = trick.action.apply(
        Facts(run._replace(tricks=tuple(tricks)), rules_of(run), which=chosen), 1
    )
    yours = run.play.board + active_hand(run).cards
    passed = (card.id for card in after.play.pile[:1] + after.play.showing if card in yours)
    return after._replace(play=after.play._replace(given=(*after.play.given, *passed)))


def trick_choices(run: Run) -> list[tuple[int, ...]]:
    """Each trick's slot, with the place of each card that it could be used on."""
    sizes = {"hand": len(active_hand(run).cards), "board": len(run.play.board)}
    choices: list[tuple[int, ...]] = []
    for slot, held in enumerate(run.tricks):
        zone = TRICKS[held.trick].choose_from
        choices += [(slot, place) for place in range(sizes[zone])] if zone else [(slot,)]
    return choices


def own_cards(run: Run) -> list[Position]:
    """Of both halves of a split, as `leave` counts them."""
    hands = enumerate(run.play.hands)
    return [Position("hand", n, place) for place, hand in hands for n in range(len(hand.cards))]


def why_not_leave(run: Run, mine: int, _: int) -> str:
    if not run.play.may_leave:
        return "You may leave a card only after a win below a straight"
    card = own_cards(run)[mine].card(run.play)
    return "" if card in run.cards else "That card has left the deck"


def left(run: Run, mine: int, place: int) -> Run:
    """The card that it replaces is swept away with the hand."""
    play = traded(run.play, own_cards(run)[mine], Position("board", place))
    return run._replace(play=play._replace(may_leave=False, safe=place))
