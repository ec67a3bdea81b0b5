"""The end of a hand: he cheats, he draws, and the hand is paid. It may end the table too."""

from game.core.blackjack.hand import Outcome
from game.core.tower.content.lessons import is_locked
from game.core.tower.content.prizes import prize_behind
from game.core.tower.effects.actions import Recharge, damaged, holds_on
from game.core.tower.effects.model import Facts, Trigger, triggers_of
from game.core.tower.effects.tally import Times
from game.core.tower.engine import scoring, shop
from game.core.tower.engine.sources import Cause, Origin, rules_of, why_forbidden
from game.core.tower.engine.turn import EventKind, EventLog
from game.core.tower.ranking import BIG
from game.core.tower.state import FLOORS, TABLES_A_FLOOR, Phase, Run

TABLE_COINS = (3, 3, 5)
"""For each table of a floor."""
SAVINGS_A_COIN = 5
MOST_OVERKILL = 4
"""In coins: one for each quarter of a rack too much."""


def taken_by(run: Run, win: int) -> int:
    """What a win would really take from the rack, as a boss holds on and a sliver is folded."""
    after = damaged(run, win)
    return run.play.rack if _folds(after) else run.play.rack - after.play.rack


def _folds(run: Run) -> bool:
    is_a_sliver = 0 < run.play.rack * 100 <= run.play.target * rules_of(run).folds_at
    return is_a_sliver and not holds_on(run)


def fill_board(turn: EventLog) -> None:
    while len(turn.play.board) < rules_of(turn.run).board and (card := turn.draw()):
        turn.change_play(board=turn.play.board + card)
        turn.say(EventKind.DEALT)


def show_down(turn: EventLog) -> None:
    before = turn.play
    turn.handle_cards(scoring.cheated(turn.run))
    if turn.play != before:
        turn.say(EventKind.CHEATED)
    # The figures are fixed here, before any unseen card is turned, so they are those on screen.
    stakes = [scoring.facts_of(turn.run, place) for place in range(len(before.hands))]
    turn.change_play(mark=None)
    if turn.play.is_hole_down:
        turn.change_play(is_hole_down=False)
        turn.say(EventKind.REVEALED)
    rules = rules_of(turn.run)
    if any(facts.total <= rules.highest_safe for facts in stakes):
        while scoring.his_total(turn.play.dealer).value < rules.dealer_stands_on and turn.play.pile:
            card = turn.draw()
            turn.change_play(dealer=turn.play.dealer + card)
            turn.say(EventKind.HE_DREW)
    his = scoring.his_total(turn.play.dealer).value
    for place, facts in enumerate(stakes):
        _settle(turn, place, facts, his)
    turn.happened(Trigger.ENDED, stakes[0]._replace(run=turn.run, hand=turn.play.hands[0]))
    _after_the_hand(turn)


def _settle(turn: EventLog, place: int, facts: Facts, his: int) -> None:
    play, outcome, win = turn.play, scoring.outcome_of(facts, his), scoring.win_of(facts)
    is_won, is_lost = outcome is Outcome.WIN, outcome in (Outcome.LOSE, Outcome.BUST)
    is_sting = his > facts.rules.his_highest_safe and any(c.id in play.given for c in play.dealer)
    is_sting &= is_won
    if is_sting:
        win = win.then(Origin(Cause.STING), Times(facts.rules.sting))
    score, already_lost = win.score if is_won else 0, sum(hand.lost for hand in play.hands)
    lost = scoring.spared(facts, scoring.loss_of(facts), already_lost) if is_lost else 0
    turn.change_hand(place, outcome=outcome, board=play.board, poker=win.poker)
    turn.change_hand(place, score=score, lost=lost, is_sting=is_sting, totals=(facts.total, his))
    turn.say(EventKind.SETTLED, which=place, scoring=win if is_won else None)
    turn.run = damaged(turn.run, score)
    turn.change(nerve=max(0, turn.run.nerve - lost))
    if score > (turn.run.best_hand.score if turn.run.best_hand else 0):
        turn.change(best_hand=turn.play.hands[place])
    turn.say(EventKind.PAID, which=place)
    settled = facts._replace(run=turn.run, hand=turn.play.hands[place], win=win.score)
    for trigger in triggers_of(settled.hand):
        turn.happened(trigger, settled)
    turn.change_play(streak=0 if is_lost else turn.play.streak + is_won)


def _after_the_hand(turn: EventLog) -> None:
    run, play = turn.run, turn.play
    outcomes = [hand.outcome for hand in play.hands]
    is_won = Outcome.WIN in outcomes
    is_cashed = is_won and play.hands[0].poker >= BIG
    turn.change_play(
        is_cashed=is_cashed, has_tied=Outcome.PUSH in outcomes or (play.has_tied and not is_won)
    )
    if _folds(run):
        turn.change_play(score=play.target)
        turn.say(EventKind.FOLDED)
    if turn.run.is_cleared:
        _pay_out(turn)
    elif not run.nerve:
        turn.change(phase=Phase.LOST)
        turn.say(EventKind.FAILED)
    else:
        if holds_on(run) and 2 * play.score >= play.target:
            turn.change_play(stage=1)
            turn.say(EventKind.SECOND_STAGE)
        is_barred = is_locked(run, "leave") or why_forbidden(run, "leave")
        may_leave = bool(is_won or rules_of(run).leaves_always) and not is_cashed
        turn.change_play(may_leave=may_leave and not is_barred)


def _pay_out(turn: EventLog) -> None:
    """Whoever empties the rack has the nerve to go on."""
    run, play, rules = turn.run, turn.play, rules_of(turn.run)
    healed = rules.boss_heals if run.table == TABLES_A_FLOOR else 0
    turn.run = Recharge().apply(Facts(run, rules), 1)
    turn.change(tables_cleared=run.tables_cleared + 1, nerve=max(1, run.nerve))
    turn.say(EventKind.CLEARED)
    turn.change(nerve=min(rules.nerve, turn.run.nerve + healed))
    turn.happened(Trigger.CLEARED)
    lines = (
        ("Table", TABLE_COINS[run.table - 1]),
        ("Prize", prize_behind(run.door).coins),
        ("Overkill", min(MOST_OVERKILL, 4 * (play.score - play.target) // play.target)),
        ("Interest", min(rules.most_interest, run.coins // SAVINGS_A_COIN)),
    )
    from_charms = turn.run.coins - run.coins
    turn.change(coins=turn.run.coins + sum(coins for _, coins in lines))
    shop.open_shop(turn, tuple(line for line in (*lines, ("Charms", from_charms)) if line[1]))
    if (run.floor, run.table) == (FLOORS, TABLES_A_FLOOR):
        turn.change(phase=Phase.WON)
    turn.say(EventKind.MOVED_ON)
