"""One table, from its shuffle to its payout. It trusts `moves` to pass only what is legal."""

from game.core.blackjack.hand import Action, Outcome
from game.core.blackjack.rulebook import NATURAL_PARTNER, dealer_draws
from game.core.tower.cards import Cards, total
from game.core.tower.content.climb import boss_at, rules_for, rules_of, stream, target_at
from game.core.tower.content.effects import Moment
from game.core.tower.engine import rules, shop
from game.core.tower.engine.scoring import tally
from game.core.tower.engine.turn import EventLog
from game.core.tower.state import FLOORS, TABLES_A_FLOOR, EventKind, Hand, Phase, Play

PRIZES = (2, 3, 4)
"""Coins for each table of a floor."""
SAVINGS_A_COIN, MOST_INTEREST = 5, 3


def open_table(turn: EventLog, floor: int, table: int, attempt: int) -> None:
    run = turn.run
    boss = boss_at(run, floor, table)
    laws = rules_for(run.deck, run.stake, boss, run.charms)
    play = Play(target_at(run, floor, table), boss, laws.hands, laws.swaps, ())
    turn.change(floor=floor, table=table, attempt=attempt, play=play, phase=Phase.TABLE, shop=None)
    _shuffle(turn, run.cards)
    turn.say(EventKind.TABLE_OPENED)
    for _ in range(laws.board):
        _deal_to_board(turn)


def deal(turn: EventLog) -> None:
    _sweep(turn)
    face_down = rules_of(turn.run).face_down
    turn.change_play(hands=(Hand(),), hands_left=turn.play.hands_left - 1)
    for is_hidden in (face_down > 1, face_down > 0):
        _deal_to_hand(turn, 0)
        _deal_to_dealer(turn, is_hidden)
    play = turn.play
    if play.face_down and (not play.dealer or play.dealer[0].points in NATURAL_PARTNER):
        turn.say(EventKind.PEEKED)
    turn.change_hand(0, is_natural=rules.is_natural(play.hands[0].cards))
    if turn.play.hands[0].is_natural or rules.is_natural(play.dealer + play.face_down):
        _close_hand(turn, 0)
    else:
        _play_on(turn, 0)


def act(turn: EventLog, action: Action) -> None:
    place, hand = _take_decision(turn)
    hands_left = turn.play.hands_left
    match action:
        case Action.HIT:
            _deal_to_hand(turn, place)
            _play_on(turn, place)
        case Action.STAND:
            _close_hand(turn, place)
        case Action.DOUBLE:
            turn.change_play(hands_left=hands_left - 1)
            turn.change_hand(place, is_doubled=True, uses=hand.uses + 1)
            turn.say(EventKind.DOUBLED, place)
            _deal_to_hand(turn, place)
            _close_hand(turn, place)
        case _:
            uses, hands = int(not rules_of(turn.run).free_splits), turn.play.hands
            first = hand._replace(cards=hand.cards[:1], is_split=True)
            second = Hand(hand.cards[1:], uses, is_split=True)
            hands = (*hands[:place], first, second, *hands[place + 1 :])
            turn.change_play(hands=hands, hands_left=hands_left - uses)
            turn.say(EventKind.SPLIT, place)
            _play_on(turn, place)


def swap(turn: EventLog, mine: int, theirs: int) -> None:
    turn.run = rules.after_swap(turn.run, mine, theirs)
    place, _ = _take_decision(turn)
    turn.say(EventKind.SWAPPED, place)
    turn.happened(Moment.SWAP)
    _play_on(turn, place)


def _take_decision(turn: EventLog) -> tuple[int, Hand]:
    place, hand = turn.play.active or 0, rules.active_hand(turn.run)
    turn.change_play(active=None)
    return place, hand


def _play_on(turn: EventLog, place: int) -> None:
    """Offer a decision, unless standing is all that is left."""
    if len(turn.play.hands[place].cards) == 1:
        _deal_to_hand(turn, place)
    run = turn.run._replace(play=turn.play._replace(active=place))
    has_choice = not rules.why_not(run, Action.HIT) or rules.legal_swaps(run)
    if has_choice and not rules.is_bust(rules.active_hand(run), rules_of(run)):
        turn.run = run
        turn.say(EventKind.OFFERED, place)
    else:
        _close_hand(turn, place)


def _close_hand(turn: EventLog, place: int) -> None:
    hand, board = turn.play.hands[place], turn.play.board
    turn.change_hand(place, board=board, tally=tally(turn.run, hand, board))
    if rules.is_bust(hand, rules_of(turn.run)):
        _settle(turn, place, Outcome.BUST)
    if place + 1 < len(turn.play.hands):
        _play_on(turn, place + 1)
    else:
        _finish_round(turn)


def _finish_round(turn: EventLog) -> None:
    laws, play = rules_of(turn.run), turn.play
    _reveal(turn)
    has_natural = rules.is_natural(turn.play.dealer)
    if any(not (hand.outcome or hand.is_natural) for hand in play.hands):
        while dealer_draws(laws.dealer, *total(turn.play.dealer)) and _deal_to_dealer(turn):
            pass
    theirs = total(turn.play.dealer).value
    for place, hand in enumerate(play.hands):
        if not hand.outcome:
            _settle(turn, place, rules.outcome_of(hand, theirs, laws, has_natural))
    if turn.run.is_cleared:
        _pay_out(turn)
    elif not turn.play.hands_left:
        _lose_a_life(turn)
    elif laws.board_moves:
        board = turn.play.board
        turn.change_play(board=board[1:], discards=turn.play.discards + board[:1])
        _deal_to_board(turn)


def _settle(turn: EventLog, place: int, outcome: Outcome) -> None:
    hand = turn.play.hands[place]
    assert hand.tally
    score = hand.tally.score * rules.percent_scored(outcome, rules_of(turn.run)) // 100
    turn.change_hand(place, outcome=outcome, score=score)
    turn.say(EventKind.SETTLED, place)
    if score:
        turn.change_play(score=turn.play.score + score)
        if not turn.run.best_hand or score > turn.run.best_hand.score:
            turn.change(best_hand=turn.play.hands[place])
        turn.say(EventKind.SCORED, place)
    if outcome in rules.WINS:
        turn.happened(Moment.WIN, hand)
        won_with = tuple(sorted({*turn.play.won_with, hand.tally.poker}))
        turn.change_play(streak=turn.play.streak + 1, won_with=won_with)
    elif outcome is not Outcome.PUSH:
        turn.change_play(streak=0)
        turn.happened(Moment.LOSS, hand)
        if outcome is Outcome.BUST:
            turn.happened(Moment.BUST, hand)
    elif hand.uses and turn.play.refunds < rules.MOST_REFUNDS:
        turn.change_play(hands_left=turn.play.hands_left + hand.uses, refunds=turn.play.refunds + 1)
        turn.say(EventKind.REFUNDED, place)


def _pay_out(turn: EventLog) -> None:
    run = turn.run
    interest = min(MOST_INTEREST, run.coins // SAVINGS_A_COIN)
    turn.change(tables_cleared=run.tables_cleared + 1)
    turn.say(EventKind.CLEARED)
    turn.happened(Moment.CLEARED_TABLE)
    lines = (
        ("Table", PRIZES[run.table - 1]),
        ("Hands left", run.play.hands_left),
        ("Interest", interest),
    )
    from_charms = turn.run.coins - run.coins
    turn.change(coins=turn.run.coins + sum(coins for _, coins in lines))
    shop.open_shop(turn, tuple(line for line in (*lines, ("Charms", from_charms)) if line[1]))
    if (run.floor, run.table) == (FLOORS, TABLES_A_FLOOR):
        turn.change(phase=Phase.WON)
    turn.say(EventKind.MOVED_ON)


def _lose_a_life(turn: EventLog) -> None:
    turn.change(lives=turn.run.lives - 1)
    turn.say(EventKind.FAILED)
    if turn.run.lives:
        shop.open_shop(turn, ())
    else:
        turn.change(phase=Phase.LOST)
    turn.say(EventKind.MOVED_ON)


# Cards


def _shuffle(turn: EventLog, cards: Cards) -> None:
    run = turn.run
    random = stream(run.seed, "shuffle", run.floor, run.table, run.attempt, run.play.shuffles)
    pile = tuple(random.sample(sorted(cards), len(cards)))
    turn.change_play(pile=pile, discards=(), shuffles=run.play.shuffles + 1)


def _draw(turn: EventLog) -> Cards:
    """One card; none, if every card is on the table."""
    if not turn.play.pile and turn.play.discards:
        _reveal(turn)  # every other card has been seen, so a face-down one is no secret
        _shuffle(turn, turn.play.discards)
        turn.say(EventKind.SHUFFLED)
    pile = turn.play.pile
    turn.change_play(pile=pile[1:])
    return pile[:1]


def _reveal(turn: EventLog) -> None:
    if turn.play.face_down:
        turn.change_play(dealer=turn.play.dealer + turn.play.face_down, face_down=())
        turn.say(EventKind.REVEALED)


def _sweep(turn: EventLog) -> None:
    play = turn.play
    if play.hands:
        mine = (card for hand in play.hands for card in hand.cards)
        turn.change_play(discards=(*play.discards, *mine, *play.dealer), hands=(), dealer=())
        turn.say(EventKind.SWEPT)


def _deal_to_hand(turn: EventLog, place: int) -> None:
    if card := _draw(turn):
        turn.change_hand(place, cards=turn.play.hands[place].cards + card)
        turn.say(EventKind.DEALT, place)


def _deal_to_dealer(turn: EventLog, is_hidden: bool = False) -> bool:
    if card := _draw(turn):
        play = turn.play
        if is_hidden:
            turn.change_play(face_down=play.face_down + card)
        else:
            turn.change_play(dealer=play.dealer + card)
        turn.say(EventKind.DEALT_TO_DEALER)
    return bool(card)


def _deal_to_board(turn: EventLog) -> None:
    card = _draw(turn)
    turn.change_play(board=turn.play.board + card)
    turn.say(EventKind.DEALT_TO_BOARD)
