"""Value each legal action, per unit of the first bet, given that the dealer has no blackjack;
at a table with no hole card, the dealer's blackjacks are counted in.
Suits may be left out. At Open House give both dealer cards; a win counts +1 and a loss -1.

Example:
  soft17 odds "10 6" --dealer 10 --seen "5 5 4 2" --decks 2
"""

from argparse import Namespace
from dataclasses import asdict

from game.cli.arguments import Parser
from game.cli.blackjack.rule_flags import add_rule_flags, rules_from
from game.cli.output import print_columns, to_json
from game.core import InputError
from game.core.blackjack import Rules, total
from game.core.errors import quote
from game.core.notation import as_shoe_cards, spell_ranks
from game.core.odds import hand_odds


def add_arguments(parser: Parser) -> None:
    parser.add_argument("hand", nargs="+", metavar="HAND", help="your cards")
    parser.add_argument("--dealer", required=True, metavar="CARD", help="the dealer's up card")
    parser.add_argument(
        "--seen", default="", metavar="CARDS", help="other cards gone from the shoe"
    )
    parser.add_json()
    add_rule_flags(parser)


def run(args: Namespace) -> None:
    hand, rules = _whole_hand(args), rules_from(args)
    odds = hand_odds(hand, args.dealer, rules, args.seen)
    if args.json:
        known = {name: value for name, value in asdict(odds).items() if value is not None}
        print(to_json({"best": odds.best, **known}))
        return
    print(_position(hand, args.dealer, args.seen, rules))
    if early := odds.before_peek:
        choice = "surrender" if early["surrender"] > early["play_on"] else "play on"
        print(
            f"Before the peek, {choice}: surrendering is worth {early['surrender']:+.4f}"
            f" and playing on {early['play_on']:+.4f}. After it:"
        )
    rows = [
        (action, f"{value:+.4f}", "best" if action is odds.best else "")
        for action, value in odds.ev.items()
    ]
    print_columns(rows, "<><")
    print(f"A hit busts {odds.bust:.1%} of the time.")
    if odds.win is None:
        print(
            "The dealer ends on",
            ", ".join(f"{end} {share:.1%}" for end, share in odds.dealer.items()),
        )
    else:
        print(f"Best play wins {odds.win:.1%} of the time.")
    if odds.insurance is not None:
        when = ", before the peek," if rules.hole == "peek" else ""
        print(f"Insurance{when} is worth {odds.insurance:+.4f}.")
    if odds.estimate:
        print("An estimate: the cards left could run out, so those seen are counted in too.")


def _whole_hand(args: Namespace) -> str:
    """An option takes one word, so its second card would slip into the hand."""
    hand = " ".join(args.hand)
    for place, option in enumerate(args.typed):
        if option.value is None or not option.words:
            continue
        if sum(len(later.words) for later in args.typed[place:]) < len(args.hand):
            raise InputError(
                f"the hand {quote(hand)} is split around {option.flag}; keep it together"
            )
        if option.flag == "--seen" and " " not in option.value and len(args.hand) > 2:
            raise InputError(f"some of {quote(hand)} may be meant for --seen, or all be the hand")
    return hand


def _position(hand: str, dealer: str, seen: str, rules: Rules) -> str:
    mine, theirs, gone = as_shoe_cards(hand, dealer, seen)
    shoe = "1 deck" if rules.decks == 1 else f"{rules.decks} decks"
    words = f"{spell_ranks(mine)} ({total(mine)}) against {spell_ranks(theirs)}, {shoe}"
    return f"{words}, seen {spell_ranks(gone)}" if gone else words
