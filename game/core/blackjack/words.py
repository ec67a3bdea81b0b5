"""Results, refusals and rules in a player's words."""

from collections.abc import Sequence

from game.core.blackjack.chart import cell_of
from game.core.blackjack.hand import Action, Outcome, points_of, total
from game.core.blackjack.position import Position
from game.core.blackjack.rulebook import (
    PLAYS,
    Refusal,
    Turn,
    actions_of,
    is_natural,
    refusal,
    stake_for,
)
from game.core.blackjack.rules import MAX_BET, MIN_BET, Rules
from game.core.blackjack.view import HandView, TableView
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
    Refusal.NOT_A_PAIR: "Split needs two cards of equal value",
    Refusal.TOO_MANY_HANDS: "This table allows {hands} hands at most",
    Refusal.NOT_FIRST_DECISION: "Surrender is only your first decision, before any hit or split",
    Refusal.TOO_FEW_CHIPS: "You need {chips} to {action}",
}


def label(action: Action, hand: Sequence[Card], rules: Rules) -> str:
    """What its button says."""
    if action is Action.INSURE and offers_even_money(hand, rules):
        return "Even money"
    return "No thanks" if action is Action.DECLINE else action.title()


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
        case Outcome.SURRENDER:
            return "Surrendered for half the bet"
        case Outcome.PUSH:
            return "Both have blackjack" if dealer_natural else f"Tie at {mine}"
        case Outcome.WIN:
            return f"Dealer busts at {theirs}" if theirs > 21 else f"{mine} beats {theirs}"
        case _ if mine == theirs:
            return "Tie: the house wins"
        case _:
            return "Dealer has blackjack" if dealer_natural else f"{mine} loses to {theirs}"


def summary(view: TableView) -> str:
    """Why a finished round ended as it did, all hands and insurance together."""
    outcomes = [hand.outcome for hand in view.hands]
    why = reason(view, view.hands[0])
    if len(outcomes) > 1:
        won, pushed = outcomes.count(Outcome.WIN), outcomes.count(Outcome.PUSH)
        counts = {"won": won, "lost": len(outcomes) - won - pushed, "pushed": pushed}
        why = "Hands: " + ", ".join(f"{count} {what}" for what, count in counts.items() if count)
        if len(outcomes) in counts.values():
            every = "Both" if len(outcomes) == 2 else f"All {len(outcomes)}"
            why = f"{every} hands {max(counts, key=counts.__getitem__)}"
    elif view.insurance and offers_even_money(view.hand.cards, view.rules):
        return "You took even money"
    if view.insurance_net is not None:
        why += f"; insurance {'paid' if view.insurance_net.hundredths > 0 else 'lost'}"
    return why


def why_not(view: TableView, action: Action) -> str:
    """Why an action that this table has is not open to the hand in play; empty if it is."""
    if action in view.legal:
        return ""
    if Action.STAND not in view.legal:
        return _WAIT
    turn = Turn(points_of(view.hand.cards), len(view.hands), view.bankroll >= view.bet)
    short = Chips.from_hundredths(stake_for(action, view.bet.hundredths)) - view.bankroll
    chips = "1 more chip" if short == Chips(1) else f"{short} more chips"
    return _refused(view.rules, action, turn, chips)


def why_not_at(position: Position, action: Action) -> str:
    """The same for a position, which knows whether chips are short but not by how many."""
    if action in position.legal:
        return ""
    if Action.STAND not in position.legal:
        return _WAIT
    return _refused(position.rules, action, position.turn, "more chips")


def _refused(rules: Rules, action: Action, turn: Turn, chips: str) -> str:
    if action not in PLAYS:
        return "Insurance comes only before the dealer's peek"
    why = refusal(rules, action, turn)
    return _REFUSALS[why].format(action=action, hands=rules.max_hands, chips=chips) if why else ""


def situation(hand: Sequence[Card], dealer: Sequence[Card]) -> str:
    """A decision as players speak of it: "Soft 18 against 9"."""
    cell = cell_of(hand, dealer[0])
    mine = f"{cell.kind.title()} {cell.row}"
    if cell.kind == "pair":
        mine = "Pair of aces" if cell.row == 1 else f"Pair of {cell.row}s"
    theirs = total(dealer).value
    return f"{mine} against {'an ace' if len(dealer) == 1 and theirs == 11 else theirs}"


def payout(rules: Rules) -> str:
    return rules.pays.replace(":", " to ")


def deck_count(rules: Rules) -> str:
    return "1 deck" if rules.decks == 1 else f"{rules.decks} decks"


def dealer_rule(rules: Rules) -> str:
    if rules.open_dealer:
        return "Dealer never draws"
    return "Dealer hits soft 17" if rules.hits_soft_17 else "Dealer stands on soft 17"


def highlights(rules: Rules) -> list[str]:
    """The few facts that a sign on the table would give."""
    facts = [deck_count(rules), dealer_rule(rules)]
    if not rules.stakes:
        tie = "A tie is a push" if rules.ties_push else "A tie loses"
        return [*facts, tie, "No stakes: play for a streak"]
    extras = [w for w, on in (("surrender", rules.surrender), ("insurance", rules.insurance)) if on]
    offer = " and ".join(extras).capitalize() if extras else "No surrender or insurance"
    return [*facts, f"Blackjack pays {payout(rules)}", offer]


def describe(rules: Rules) -> list[tuple[str, str]]:
    """Every rule of a table, under a heading each."""
    when = f"between rounds, when under {rules.shuffle_below} cards are left"
    if rules.shuffle_below == 1:
        when = "only when the last card has gone"
    shoe = ("Shoe", f"{deck_count(rules)}, shuffled {when}.")
    tie = ("Ties", "A push: your bet comes back." if rules.ties_push else "The house wins.")
    if rules.open_dealer:
        return [
            shoe,
            ("Dealer", "Shows both cards and never takes another."),
            ("Actions", "Hit as often as you like, even on 21, or stand."),
            tie,
            ("Blackjack", "Just 21, with no bonus."),
            ("Stakes", "None. Your best streak of wins is the score."),
        ]
    soft_17 = "hits soft 17" if rules.hits_soft_17 else "stands on soft 17"
    actions = [*actions_of(rules), *(["insurance"] if rules.insurance else [])]
    after_split = "with" if rules.double_after_split else "without"
    splits = f"Up to {rules.max_hands} hands, {after_split} doubling. Split aces get one card each."
    return [
        shoe,
        ("Dealer", f"Keeps one card face down, draws to 17 and {soft_17}."),
        ("Actions", ", ".join(actions).capitalize() + "."),
        *([("Splits", splits)] if rules.max_hands > 1 else []),
        tie,
        ("Blackjack", f"Pays {payout(rules)}."),
        ("Stakes", f"{MIN_BET} to {MAX_BET} chips of play money."),
    ]
