"""Play one blackjack round on the real table, from cards in the order dealt:
player, dealer, player, dealer, then each card drawn. Suits may be left out.
With more seats the cards go round them, then to the dealer, twice.

Example:
  soft17 replay --cards "Kd 9c Qh Ts" --actions stand --table classic
"""

from argparse import Namespace

from game.cli.arguments import Parser
from game.cli.blackjack.rule_flags import add_rule_flags, rules_from
from game.cli.output import print_columns, to_json, warn
from game.core import Chips, IllegalActionError, InputError, OutOfCardsError, Shoe
from game.core.blackjack import Action, HandView, Rules, Table, TableView
from game.core.blackjack.rules import OPENING_BET, others_before
from game.core.blackjack.side_bets import CARDS_USED, stakes_of
from game.core.blackjack.table import parse_action
from game.core.blackjack.words import reason
from game.core.chips import signed
from game.core.errors import quote
from game.core.notation import as_shoe_cards, suits_given
from game.play.odds_jobs import ChartByColumn


def add_arguments(parser: Parser) -> None:
    parser.add_argument("--cards", required=True, help="the cards, in the order dealt")
    parser.add_argument("--actions", default="", metavar="a,b,...", help=", ".join(Action))
    parser.add_argument("--bet", help="whole chips (default: 10, or the table's nearest limit)")
    parser.add_argument(
        "--side", action="append", default=[], metavar="BET=N", help="21+3=5 or pairs=5, or each"
    )
    parser.add_argument("--bankroll", default="1000", help="chips before the bet (default: 1000)")
    parser.add_json()
    add_rule_flags(parser, seating=True)


def run(args: Namespace) -> None:
    rules = rules_from(args)
    (cards,) = as_shoe_cards(args.cards, decks=rules.decks)
    actions = [parse_action(word) for word in args.actions.replace(",", " ").split()]
    shoe = Shoe.stacked(cards)
    table = Table(rules, shoe, Chips(args.bankroll), ChartByColumn(rules))
    usual = min(max(OPENING_BET, Chips(rules.min_bet)), Chips(rules.max_bet))
    bet = usual if args.bet is None else Chips(args.bet)
    side_bets = _side_bets(args.side)
    for name, _ in stakes_of(side_bets, rules):
        _require_suits(name, args.cards, rules)
    try:
        table.deal(bet, side_bets)
        _play(table, actions, args.actions)
    except OutOfCardsError:
        message = f"{quote(args.cards)}: too few cards; the round needs more than {len(cards)}"
        raise OutOfCardsError(message) from None
    if args.json:
        print(to_json(_as_data(table.view, len(shoe.on_table))))
    else:
        _print(table.view)


def _side_bets(typed: list[str]) -> dict[str, Chips]:
    side_bets: dict[str, Chips] = {}
    for text in typed:
        name, equals, amount = (part.strip() for part in text.lower().partition("="))
        if not equals:
            raise InputError(f"{quote(text)}: give a side bet with its stake, such as pairs=5")
        stake = Chips(amount)
        if side_bets.get(name, stake) != stake:
            warn(f"'{name}={side_bets[name]}' is overruled by the later {quote(text)}")
        side_bets[name] = stake
    return side_bets


def _require_suits(side_bet: str, cards: str, rules: Rules) -> None:
    """A suit that is left out is made up, and that must not decide what a side bet pays."""
    up, before = rules.spots + rules.others, others_before(rules)
    places = {lap + before + spot for lap in (0, up + 1) for spot in range(rules.spots)}
    if CARDS_USED[side_bet] == 3:
        places.add(up)
    for place, has_suit in enumerate(suits_given(cards)):
        if place in places and not has_suit:
            raise InputError(
                f"{quote(cards)}: {side_bet} needs the suit of card {place + 1} (add s, h, d or c)"
            )


def _play(table: Table, actions: list[Action], as_typed: str) -> None:
    for count, action in enumerate(actions, start=1):
        place = f"{quote(as_typed)}, action {count}"
        if not table.legal_actions:
            raise IllegalActionError(f"{place}: {action} is left over, as the round has ended")
        try:
            table.act(action)
        except IllegalActionError as error:
            raise IllegalActionError(f"{place}: {error}") from None


def _as_data(view: TableView, cards_used: int) -> dict[str, object]:
    nets = [view.insurance_net, *(h.net for h in view.hands), *(s.net for s in view.side_bets)]
    data = {
        "finished": not view.legal,
        "legal": view.legal,
        "net": sum(filter(None, nets), Chips(0)),
        "cards_used": cards_used,
        "dealer": {"cards": view.dealer_cards, "total": view.dealer_total.value},
        "hands": [
            _hand_as_data(hand) | ({"spot": hand.spot + 1} if view.rules.spots > 1 else {})
            for hand in view.hands
        ],
    }
    if view.others:
        data["others"] = [list(map(_hand_as_data, seat)) for seat in view.others]
    if view.side_bets:
        data["side_bets"] = [side._asdict() | {"spot": side.spot + 1} for side in view.side_bets]
    return data


def _hand_as_data(hand: HandView) -> dict[str, object]:
    return {
        "cards": hand.cards,
        "total": hand.total.value,
        "bet": hand.bet,
        "outcome": hand.outcome,
    } | ({"face_down": hand.face_down} if hand.face_down else {})


def _named_hands(view: TableView) -> list[tuple[str, HandView]]:
    """In the order of play."""
    own = [
        (f"Hand {number}" if len(view.hands) > 1 else "You", hand)
        for number, hand in enumerate(view.hands, start=1)
    ]
    if view.rules.spots > 1:
        own = [(f"Spot {hand.spot + 1}", hand) for hand in view.hands]
    seats = [[(f"Other {n}", hand) for hand in seat] for n, seat in enumerate(view.others, start=1)]
    seats.insert(others_before(view.rules), own)
    return [named for seat in seats for named in seat]


def _print(view: TableView) -> None:
    dealer = " ".join(str(card or "??") for card in view.dealer)
    rows = [("Dealer", dealer, str(view.dealer_total), "")]
    for name, hand in _named_hands(view):
        result = f"{hand.outcome}: {reason(view, hand)}" if hand.outcome else ""
        cards = " ".join([*["??"] * hand.face_down, *map(str, hand.cards)])
        rows.append((name, cards, "" if hand.face_down else str(hand.total), result))
    print_columns(rows, "<<><")
    for side in view.side_bets:
        where = f" at spot {side.spot + 1}" if view.rules.spots > 1 else ""
        print(f"Side bet {side.name}{where} {signed(side.net or Chips(0))} {side.line}".rstrip())
    if view.insurance_net is not None:
        print(f"Insurance {signed(view.insurance_net)}")
    if view.net is None:
        print(f"Not finished. Next: {', '.join(view.legal)}")
    elif view.rules.stakes:
        print(f"Net {signed(view.net)}, bankroll {view.bankroll}")
