"""A table, from its shuffle to your last decision. It trusts `moves` to pass only what is legal."""

from game.core.blackjack.hand import Outcome
from game.core.notation import parse_cards
from game.core.tower.cards import Cards
from game.core.tower.content.lessons import is_locked, lesson_of
from game.core.tower.effects.handling import Position
from game.core.tower.effects.model import Trigger
from game.core.tower.engine import route, rules, scoring
from game.core.tower.engine.showdown import fill_board, show_down
from game.core.tower.engine.sources import cheat_of, rules_of
from game.core.tower.engine.turn import EventKind, EventLog, stream
from game.core.tower.state import Hand, Phase, Play

LOW_PILE = 12
"""With fewer cards than this and a board's worth, the discards are shuffled back before a deal."""
_SWAP_TRIGGERS = {rules.UP_CARD: Trigger.STOLE, rules.TOP_OF_PILE: Trigger.PLANTED}


def open_table(turn: EventLog) -> None:
    """The board lasts for the floor, with any changes that the shop has made to its cards."""
    run, last = turn.run, turn.play
    now = {card.id: card for card in run.cards}
    kept = last.board[: rules_of(run).board_kept] if last.is_cashed else last.board
    board = tuple(now[card.id] for card in kept if card.id in now and run.table > 1)
    play = Play(run.door.dealer, route.rack_behind(run, run.door, run.floor, run.table))
    turn.change(play=play, phase=Phase.TABLE, shop=None, doors=())
    board, top = board[: rules_of(turn.run).board], Cards()
    if lesson := lesson_of(run):
        board, top = _find(run.cards, lesson.board), _find(run.cards, lesson.pile)
    turn.change_play(board=board, pile=top, is_frozen=is_locked(run, "cheat"))
    _shuffle_in(turn, tuple(card for card in run.cards if card not in board + top), len(top))
    turn.say(EventKind.TABLE_OPENED)
    if board and not lesson:  # the first deal takes it to be new
        turn.happened(Trigger.DEALING)
    fill_board(turn)
    turn.happened(Trigger.TABLE_OPENED)


def deal(turn: EventLog) -> None:
    _sweep(turn)
    run, play, table_rules, lesson = turn.run, turn.play, rules_of(turn.run), lesson_of(turn.run)
    kept = [card for id in play.kept for card in play.discards if card.id == id][:2]
    turn.change_play(discards=tuple(card for card in play.discards if card not in kept), kept=())
    if len(play.pile) < LOW_PILE + table_rules.board:
        _shuffle_in(turn, play.pile[play.shown :] + turn.play.discards, play.shown)
        turn.say(EventKind.SHUFFLED)
    if play.dealt:
        turn.happened(Trigger.DEALING)
    fill_board(turn)
    # The stacked hand of a lesson on your own moves is spared his.
    is_spared = lesson is not None and not play.dealt and "cheat" not in lesson.unlocks
    turn.change_play(
        hands=(Hand(),),
        dealt=play.dealt + 1,
        swaps_left=min(table_rules.most_swaps, play.swaps_left + 1),
        is_frozen=is_spared or is_locked(run, "cheat"),
    )
    for is_hole in (False, True):
        _deal_to_hand(turn, 0, tuple(kept[is_hole : is_hole + 1]))
        is_down = is_hole and not table_rules.hole_up and not turn.play.shown
        card = turn.draw()
        turn.change_play(dealer=turn.play.dealer + card, is_hole_down=is_down)
        turn.say(EventKind.DEALT)
    _happened(turn, Trigger.DEALT, 0)
    turn.change_play(mark=_mark(turn), safe=None)
    _offer(turn, 0)


def hit(turn: EventLog) -> None:
    place = _take_decision(turn)
    _deal_to_hand(turn, place)
    _offer(turn, place)


def stand(turn: EventLog) -> None:
    is_bust = rules.is_bust(turn.run)
    place = _take_decision(turn)
    if is_bust:
        turn.change_hand(place, outcome=Outcome.BUST)
    if place + 1 < len(turn.play.hands):
        _offer(turn, place + 1)
    else:
        show_down(turn)


def double(turn: EventLog) -> None:
    turn.change_hand(turn.play.active or 0, is_doubled=True)
    turn.say(EventKind.DOUBLED)
    hit(turn)


def split(turn: EventLog) -> None:
    hand = rules.active_hand(turn.run)
    halves = hand._replace(cards=hand.cards[:1]), Hand(hand.cards[1:], stolen=hand.stolen)
    turn.change_play(hands=halves, active=None)
    turn.say(EventKind.SPLIT)
    for place in range(2):
        _deal_to_hand(turn, place)
    _happened(turn, Trigger.SPLIT, 0)
    _offer(turn, 0)


def swap(turn: EventLog, mine: int, target: Position) -> None:
    turn.run = rules.swapped(turn.run, mine, target)
    place = _take_decision(turn)
    turn.say(EventKind.SWAPPED)
    if trigger := _SWAP_TRIGGERS.get(target):
        _happened(turn, trigger, place)
    _offer(turn, place)


def use(turn: EventLog, slot: int, chosen: int = 0) -> None:
    turn.handle_cards(rules.used(turn.run, slot, chosen))
    place = _take_decision(turn)
    turn.say(EventKind.TRICKED, which=slot)
    _offer(turn, place)


def leave(turn: EventLog, mine: int, place: int) -> None:
    turn.run = rules.left(turn.run, mine, place)
    turn.say(EventKind.SWAPPED)
    turn.happened(Trigger.LEFT)
    _sweep(turn)


def _happened(turn: EventLog, trigger: Trigger, place: int) -> None:
    turn.happened(trigger, scoring.facts_of(turn.run, place))


def _take_decision(turn: EventLog) -> int:
    place = turn.play.active or 0
    turn.change_play(active=None)
    return place


def _offer(turn: EventLog, place: int) -> None:
    """A decision, unless the hand is over. A bust waits if anything could undo it."""
    turn.change_play(active=place)
    run, cheat = turn.run, cheat_of(turn.run)
    hand = rules.active_hand(run)
    has_no_trick = all(rules.why_not_use(run, *choice) for choice in rules.trick_choices(run))
    if rules_of(run).top_up or (cheat and cheat.needs_the_top_card):
        turn.change_play(shown=max(turn.play.shown, len(turn.play.pile[:1])))
    may_not_draw = rules.is_bust(run) or hand.is_doubled
    if has_no_trick and may_not_draw and not rules.can_swap(turn.run):
        stand(turn)
    else:
        turn.say(EventKind.OFFERED)


def _mark(turn: EventLog) -> int | None:
    play, cheat = turn.play, cheat_of(turn.run)
    if not cheat or not (taste := cheat.taste):
        return None
    places = (place for place in range(len(play.board)) if place != play.safe)
    return max(places, key=lambda place: taste(play.board[place], play), default=None)


def _sweep(turn: EventLog) -> None:
    run, play = turn.run, turn.play
    if not play.hands:
        return
    kept = rules_of(run).board_kept if play.is_cashed else len(play.board)
    gone = (*(card for hand in play.hands for card in hand.cards), *play.dealer, *play.board[kept:])
    in_deck = {card.id for card in run.cards}
    discards = (*play.discards, *(card for card in gone if card.id in in_deck))
    turn.change_play(discards=discards, hands=(), dealer=(), board=play.board[:kept])
    turn.change_play(given=(), may_leave=False, is_cashed=False)
    turn.say(EventKind.SWEPT)


def _deal_to_hand(turn: EventLog, place: int, kept: Cards = ()) -> None:
    card = kept or turn.draw()
    turn.change_hand(place, cards=turn.play.hands[place].cards + card)
    turn.say(EventKind.DEALT)


def _shuffle_in(turn: EventLog, cards: Cards, beneath: int) -> None:
    """They replace all of the pile but its top few."""
    run, play = turn.run, turn.play
    random = stream(run.seed, "shuffle", run.floor, run.table, play.shuffles)
    pile = (*play.pile[:beneath], *random.sample(sorted(cards), len(cards)))
    turn.change_play(pile=pile, discards=(), shuffles=play.shuffles + 1)


def _find(cards: Cards, codes: str) -> Cards:
    by_face = {card.card: card for card in cards}
    return tuple(by_face[card] for card in parse_cards(codes))
