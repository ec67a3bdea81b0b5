"""Play one blackjack round on the real table, from cards in the order dealt:
player, dealer, player, dealer, then each card drawn. Suits may be left out.

Example:
  soft17 replay --cards "Kd 9c Qh Ts" --actions stand --table classic
"""

from argparse import Namespace

from game.cli.arguments import Parser
from game.cli.output import print_columns, to_json
from game.cli.rule_flags import add_rule_flags, rules_from
from game.core import Chips, IllegalActionError, OutOfCardsError, Shoe
from game.core.blackjack import Action, Table, TableView
from game.core.blackjack.table import parse_action
from game.core.blackjack.words import reason
from game.core.cards import spell
from game.core.chips import signed
from game.core.errors import quote
from game.core.notation import as_shoe_cards


def add_arguments(parser: Parser) -> None:
    parser.add_argument("--cards", required=True, help="the cards, in the order dealt")
    parser.add_argument("--actions", default="", metavar="a,b,...", help=", ".join(Action))
    parser.add_argument("--bet", default="10", help="whole chips (default: 10)")
    parser.add_argument("--bankroll", default="1000", help="chips before the bet (default: 1000)")
    parser.add_json()
    add_rule_flags(parser)


def run(args: Namespace) -> None:
    rules = rules_from(args)
    (cards,) = as_shoe_cards(args.cards, decks=rules.decks)
    actions = [parse_action(word) for word in args.actions.replace(",", " ").split()]
    shoe = Shoe.stacked(cards)
    table = Table(rules, shoe, Chips(args.bankroll))
    try:
        table.deal(Chips(args.bet) if rules.stakes else Chips(0))
        _play(table, actions, args.actions)
    except OutOfCardsError:
        message = f"{quote(args.cards)}: too few cards; the round needs more than {len(cards)}"
        raise OutOfCardsError(message) from None
    if args.json:
        print(to_json(_as_data(table.view, len(shoe.on_table))))
    else:
        _print(table.view)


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
    return {
        "finished": not view.legal,
        "legal": view.legal,
        "net": sum((hand.net for hand in view.hands), view.insurance_net or Chips(0)),
        "cards_used": cards_used,
        "dealer": {"cards": view.dealer_cards, "total": view.dealer_total.value},
        "hands": [
            {
                "cards": hand.cards,
                "total": hand.total.value,
                "bet": hand.bet,
                "outcome": hand.outcome,
            }
            for hand in view.hands
        ],
    }


def _print(view: TableView) -> None:
    dealer = " ".join(str(card or "??") for card in view.dealer)
    rows = [("Dealer", dealer, view.dealer_total, "")]
    for number, hand in enumerate(view.hands, start=1):
        result = f"{hand.outcome}: {reason(view, hand)}" if hand.outcome else ""
        name = f"Hand {number}" if len(view.hands) > 1 else "You"
        rows.append((name, spell(hand.cards), hand.total, result))
    print_columns(rows, "<<><")
    if view.insurance_net is not None:
        print(f"Insurance {signed(view.insurance_net)}")
    if view.net is None:
        print(f"Not finished. Next: {', '.join(view.legal)}")
    elif view.rules.stakes:
        print(f"Net {signed(view.net)}, bankroll {view.bankroll}")
