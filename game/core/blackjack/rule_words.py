"""A table's rules in a player's words."""

from game.core.blackjack.options import MAX_BET, MIN_BET
from game.core.blackjack.rulebook import actions_of
from game.core.blackjack.rules import Rules

_DOUBLE_ON = {"9-11": "9 to 11", "10-11": "10 or 11"}
_TAKES = {"enhc": "every bet, doubles and splits too", "obo": "only your first bet at each spot"}
_EARLY_AGAINST = {"ten": "any card but an ace", "any": "any card"}


def payout(rules: Rules) -> str:
    return rules.pays.replace(":", " to ")


def deck_count(rules: Rules) -> str:
    return "1 deck" if rules.decks == 1 else f"{rules.decks} decks"


def dealer_rule(rules: Rules) -> str:
    if rules.open_dealer:
        return "Dealer never draws"
    return "Dealer hits soft 17" if rules.hits_soft_17 else "Dealer stands on soft 17"


def double_totals(rules: Rules) -> str:
    """The hard totals that may double; empty where any two cards may."""
    return _DOUBLE_ON.get(rules.double_on, "")


def limits(rules: Rules) -> str:
    return f"{rules.min_bet:,} to {rules.max_bet:,}"


def highlights(rules: Rules) -> list[str]:
    """The few facts that a sign on the table would give: four, then the finer ones."""
    facts = [deck_count(rules), dealer_rule(rules)]
    if not rules.stakes:
        tie = "A tie returns your bet" if rules.ties_push else "A tie loses"
        return [*facts, tie, "No stakes: play for a streak"]
    early = rules.early_surrender != "none"
    surrender = "early surrender" if early else ("surrender" if rules.surrender else "")
    extras = " and ".join(filter(None, (surrender, "insurance" if rules.insurance else "")))
    offer = extras.capitalize() or "No surrender or insurance"
    splits = rules.max_hands > 1
    unusual = {
        "No hole card": rules.hole == "enhc",
        "No hole card: one bet lost": rules.hole == "obo",
        f"Double on {double_totals(rules)}": rules.double and double_totals(rules),
        "Double after split": rules.double and splits and rules.double_after_split,
        "No double after split": rules.double and splits and not rules.double_after_split,
        "Resplit aces": rules.max_hands > 2 and rules.resplit_aces,
        "Hit split aces": splits and rules.hit_split_aces,
        "Continuous shuffler": rules.continuous,
        f"Bets {limits(rules)}": (rules.min_bet, rules.max_bet) != (MIN_BET, MAX_BET),
    }
    shown = [fact for fact, holds in unusual.items() if holds]
    return [*facts, f"Blackjack pays {payout(rules)}", offer, *shown]


def describe(rules: Rules) -> list[tuple[str, str]]:
    """Every rule of a table, under a heading each."""
    shoe = ("Shoe", f"{deck_count(rules)}, shuffled {_when_shuffled(rules)}.")
    tie = ("Ties", "Your bet comes back." if rules.ties_push else "The house wins.")
    if rules.open_dealer:
        return [
            shoe,
            ("Dealer", "Shows both cards and never takes another."),
            ("Actions", "Hit as often as you like, even on 21, or stand."),
            tie,
            ("Blackjack", "Just 21, with no bonus."),
            ("Stakes", "None. Your best streak of wins is the score."),
        ]
    actions = [*actions_of(rules), *(["insurance"] if rules.insurance else [])]
    only = double_totals(rules) if rules.double else ""
    rows = [
        shoe,
        ("Dealer", _dealer(rules)),
        ("Actions", ", ".join(actions).capitalize() + "."),
        ("Doubles", only and f"Only on a hard {only}."),
        ("Splits", _splits(rules)),
        ("Surrender", _early_surrender(rules)),
        tie,
        ("Blackjack", f"Pays {payout(rules)}."),
        ("Stakes", f"{limits(rules)} chips of play money."),
        ("Seats", _seats(rules)),
    ]
    return [row for row in rows if row[1]]


def _when_shuffled(rules: Rules) -> str:
    if rules.continuous:
        return "after every round, so counting cards is useless"
    if rules.shuffle_below == 1:
        return "only when the last card has gone"
    return f"between rounds, when under {rules.shuffle_below} cards are left"


def _dealer(rules: Rules) -> str:
    draws = f"draws to 17 and {'hits' if rules.hits_soft_17 else 'stands on'} soft 17"
    if rules.hole == "peek":
        return f"Keeps one card face down, {draws}."
    return f"Has no hole card, {draws}. A dealer's blackjack takes {_TAKES[rules.hole]}."


def _splits(rules: Rules) -> str:
    if rules.max_hands == 1:
        return ""
    doubling = "with" if rules.double_after_split else "without"
    aces = "play on" if rules.hit_split_aces else "get one card each"
    if rules.resplit_aces and rules.max_hands > 2:
        aces += ", and may split again"
    return f"Up to {rules.max_hands} hands, {doubling} doubling. Split aces {aces}."


def _early_surrender(rules: Rules) -> str:
    if not (against := _EARLY_AGAINST.get(rules.early_surrender)):
        return ""
    return f"Early, against {against}: half your bet is safe even from a blackjack."


def _seats(rules: Rules) -> str:
    if rules.spots + rules.others == 1:
        return ""
    spots = "one spot" if rules.spots == 1 else "two spots"
    others = "1 other player" if rules.others == 1 else f"{rules.others} other players"
    return f"You play {spots}, beside {others}." if rules.others else f"You play {spots}."
