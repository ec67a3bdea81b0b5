"""Results and refusals in a player's words."""

from collections.abc import Sequence

from game.core.blackjack.chart import cell_of
from game.core.blackjack.hand import Action, Outcome, points_of, total
from game.core.blackjack.position import Position
from game.core.blackjack.rule_words import double_totals, payout
from game.core.blackjack.rulebook import (
    EARLY_SURRENDER_ANSWERS,
    PLAYS,
    Refusal,
    Turn,
    is_natural,
    refusal,
    stake_for,
    surrenders_early,
)
from game.core.blackjack.rules import Rules
from game.core.blackjack.view import HandView, TableView, hands_at_spot
from game.core.cards import Card
from game.core.chips import Chips

DOING = {
    Action.HIT: "hitting",
    Action.STAND: "standing",
    Action.DOUBLE: "doubling",
    Action.SPLIT: "splitting",
    Action.SURRENDER: "surrendering",
    Action.INSURE: "insuring",
    Action.DECLINE: "not insuring",
}
_WAIT = "Wait for your turn"
_REFUSALS = {
    Refusal.NOT_AT_THIS_TABLE: "This table does not let you {action}",
    Refusal.STANDS_ITSELF: "A hand at 21 stands by itself",
    Refusal.SPLIT_ACE: "Split aces get one card each",
    Refusal.NOT_TWO_CARDS: "Double only on a hand's first two cards",
    Refusal.NO_DOUBLE_AFTER_SPLIT: "This table allows no double after a split",
    Refusal.NOT_A_TOTAL_TO_DOUBLE: "This table doubles only on a hard {totals}",
    Refusal.NO_RESPLIT_OF_ACES: "This table does not let you split aces again",
    Refusal.NOT_A_PAIR: "Split needs two cards of equal value",
    Refusal.TOO_MANY_HANDS: "This table allows {hands} hands at most",
    Refusal.NOT_FIRST_DECISION: "Surrender is only your first decision, before any hit or split",
    Refusal.NO_LATE_SURRENDER: "Surrender here is only {early}",
    Refusal.TOO_FEW_CHIPS: "You need {chips} to {action}",
}


def label(action: Action, hand: Sequence[Card], rules: Rules) -> str:
    """What its button says."""
    if action is Action.INSURE and offers_even_money(hand, rules):
        return "Even money"
    return "No thanks" if action is Action.DECLINE else action.title()


def doing(action: Action, among: Sequence[Action]) -> str:
    """What declining means depends on what else was offered."""
    plays_on = action is Action.DECLINE and Action.SURRENDER in among
    return "playing on" if plays_on else DOING[action]


def better_than(better: Action, action: Action) -> str:
    both = better, action
    return f"{doing(better, both).capitalize()} was better than {doing(action, both)}"


def offers_even_money(hand: Sequence[Card], rules: Rules) -> bool:
    return is_natural(rules, points_of(hand)) and rules.pays == "3:2"


def reason(view: TableView, hand: HandView) -> str:
    """Why a settled hand ended as it did."""
    mine, theirs = hand.total.value, view.dealer_total.value
    dealer_natural = is_natural(view.rules, points_of(view.dealer_cards))
    match hand.outcome:
        case Outcome.BLACKJACK:
            return f"Blackjack pays {payout(view.rules)}"
        case Outcome.BUST:
            return f"Bust at {mine}"
        case Outcome.PUSH if dealer_natural and _was_split(view, hand):
            return "Dealer has blackjack: this bet comes back"
        case Outcome.SURRENDER:
            return "Surrendered for half the bet"
        case Outcome.PUSH:
            return "Both have blackjack" if dealer_natural else f"Tie at {mine}"
        case Outcome.WIN:
            return f"Dealer busts at {theirs}" if theirs > 21 else f"{mine} beats {theirs}"
        case _ if mine == theirs and not view.rules.ties_push:
            return "Tie: the house wins"
        case _:
            return "Dealer has blackjack" if dealer_natural else f"{mine} loses to {theirs}"


def _was_split(view: TableView, hand: HandView) -> bool:
    """The hand may be another player's."""
    seat = next((seat for seat in view.others if any(h is hand for h in seat)), view.hands)
    return sum(other.spot == hand.spot for other in seat) > 1


def summary(view: TableView) -> str:
    """Why a finished round ended as it did: all hands, insurance and side bets together."""
    whys = [_of_hands(view)]
    alone_and_insured = len(view.hands) == 1 and view.insurance
    if alone_and_insured and offers_even_money(view.hand.cards, view.rules):
        whys = ["You took even money"]
    elif view.insurance_net is not None:
        whys.append(f"insurance {'paid' if view.insurance_net.hundredths > 0 else 'lost'}")
    if paid := dict.fromkeys(side.name for side in view.side_bets if side.line):
        whys.append(f"{' and '.join(paid)} paid")
    elif view.side_bets:
        whys.append("side bet lost" if len(view.side_bets) == 1 else "side bets lost")
    return "; ".join(whys)


def _of_hands(view: TableView) -> str:
    outcomes = [hand.outcome for hand in view.hands]
    if len(outcomes) == 1:
        return reason(view, view.hands[0])
    won = outcomes.count(Outcome.WIN) + outcomes.count(Outcome.BLACKJACK)
    pushed = outcomes.count(Outcome.PUSH)
    if is_natural(view.rules, points_of(view.dealer_cards)):
        return "Dealer has blackjack"
    counts = {"won": won, "lost": len(outcomes) - won - pushed, "tied": pushed}
    if len(outcomes) in counts.values():
        every = "Both" if len(outcomes) == 2 else f"All {len(outcomes)}"
        return f"{every} hands {max(counts, key=counts.__getitem__)}"
    return "Hands: " + ", ".join(f"{count} {what}" for what, count in counts.items() if count)


def why_not(view: TableView, action: Action) -> str:
    """Why an action that this table has is not open to the hand in play; empty if it is."""
    if action in view.legal:
        return ""
    if Action.STAND not in view.legal:
        return _not_in_play(view.legal)
    up = view.dealer_cards[0].points
    turn = Turn(points_of(view.hand.cards), hands_at_spot(view), view.bankroll >= view.bet, up)
    short = Chips.from_hundredths(stake_for(action, view.bet.hundredths)) - view.bankroll
    chips = "1 more chip" if short == Chips(1) else f"{short} more chips"
    return _refused(view.rules, action, turn, chips)


def why_not_at(position: Position, action: Action) -> str:
    """The same for a position, which knows whether chips are short but not by how many."""
    if action in position.legal:
        return ""
    if Action.STAND not in position.legal:
        return _not_in_play(position.legal)
    return _refused(position.rules, action, position.turn, "more chips")


def _not_in_play(legal: Sequence[Action]) -> str:
    return "First say whether you surrender" if legal == EARLY_SURRENDER_ANSWERS else _WAIT


def _refused(rules: Rules, action: Action, turn: Turn, chips: str) -> str:
    if action not in PLAYS:
        before = "the dealer's peek" if rules.hole == "peek" else "the hands are played"
        return f"Insurance comes only before {before}"
    if not (why := refusal(rules, action, turn)):
        return ""
    early = "before the dealer's peek" if surrenders_early(rules, turn.up) else "against 2 to 10"
    return _REFUSALS[why].format(
        action=action, hands=rules.max_hands, chips=chips, totals=double_totals(rules), early=early
    )


def situation(hand: Sequence[Card], dealer: Sequence[Card]) -> str:
    """A decision as players speak of it: "Soft 18 against 9"."""
    cell = cell_of(hand, dealer[0])
    mine = f"{cell.kind.title()} {cell.row}"
    if cell.kind == "pair":
        mine = "Pair of aces" if cell.row == 1 else f"Pair of {cell.row}s"
    theirs = total(dealer).value
    return f"{mine} against {'an ace' if len(dealer) == 1 and theirs == 11 else theirs}"
