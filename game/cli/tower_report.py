"""Where a Tower run stands, as JSON or as text. It is given only what the player sees."""

from collections.abc import Iterable
from textwrap import fill

from game.cli.output import print_columns
from game.core.poker import Category
from game.core.tower.cards import Cards, total
from game.core.tower.content.bosses import BOSSES
from game.core.tower.content.changes import CHANGES
from game.core.tower.content.charms import CHARMS
from game.core.tower.engine.moves import legal
from game.core.tower.state import Hand, Offer, Phase, View, Ware, hundredths


def as_data(view: View, settled: Iterable[int]) -> dict[str, object]:
    """`settled` has the places of the hands that the last move settled."""
    play = view.play
    dealer = [*_names(play.dealer), *[None] * len(play.face_down)]
    in_play = play.hands[-1 if play.active is None else play.active] if play.hands else Hand()
    return {
        "phase": view.phase,
        "floor": view.floor,
        "table": view.table,
        "target": play.target,
        "score": play.score,
        "hands_left": play.hands_left,
        "swaps_left": play.swaps_left,
        "lives": view.lives,
        "coins": view.coins,
        "charms": [held.charm for held in view.charms],
        "boss": play.boss or None,
        "board": _names(play.board),
        "hand": _names(in_play.cards),
        "dealer": dealer,
        "legal": legal(view),
        "last": [_settled(play.hands[place], dealer) for place in settled],
        "offers": [
            {
                "kind": offer.ware,
                "id": offer.id.lower(),
                "price": offer.price,
                "sold": offer.is_sold,
            }
            for offer in _offers(view)
        ],
        "deck": _names(view.cards),
    }


def show(view: View) -> None:
    play = view.play
    ending = {
        Phase.SHOP: ": the shop",
        Phase.WON: ": the run is won",
        Phase.LOST: ": the run is lost",
    }
    print(f"Floor {view.floor}, table {view.table}{ending.get(view.phase, '')}")
    print(
        f"Score {play.score:,} of {play.target:,}. Hands {play.hands_left},"
        f" swaps {play.swaps_left}, lives {view.lives}, coins {view.coins}."
    )
    boss = BOSSES[view.boss_of(view.floor)]
    print(f"{'Boss' if play.boss else 'The boss of this floor'}: {boss.name}. {boss.text}")
    for slot, held in enumerate(view.charms, start=1):
        print(f"Charm {slot}: {CHARMS[held.charm].name}. {CHARMS[held.charm].text}")
    print_columns(_table(view), "<<><")
    if view.phase is Phase.SHOP and view.shop and view.shop.change:
        print(f"{CHANGES[view.shop.change].text} Picks left: {view.shop.picks_left}")
        print(fill(" ".join(f"{n}:{card}" for n, card in enumerate(view.cards, start=1)), 100))
    elif offers := _offers(view):
        print_columns([_offer(n, offer) for n, offer in enumerate(offers, start=1)], "<<><")
    if allowed := legal(view):
        print(fill(f"Next: {', '.join(allowed)}", 100))


def _names(cards: Cards) -> list[str]:
    return [str(card) for card in cards]


def _offers(view: View) -> tuple[Offer, ...]:
    return view.shop.offers if view.shop and view.phase is Phase.SHOP else ()


def _settled(hand: Hand, dealer: object) -> dict[str, object]:
    assert hand.tally
    return {
        "cards": _names(hand.cards),
        "board": _names(hand.board),
        "dealer": dealer,
        "total": total(hand.cards).value,
        "category": hand.tally.poker,
        "outcome": hand.outcome,
        "score": hand.score,
    }


def _table(view: View) -> list[tuple[object, ...]]:
    play = view.play
    rows: list[tuple[object, ...]] = [("Board", " ".join(_names(play.board)), "", "")]
    if play.hands:
        dealer = " ".join(_names(play.dealer) + ["??"] * len(play.face_down))
        rows.append(("Dealer", dealer, total(play.dealer).value if play.dealer else "", ""))
    for place, hand in enumerate(play.hands):
        name, is_split = f"Hand {place + 1}", len(play.hands) > 1
        note = "in play" if is_split and place == play.active else hand.outcome or ""
        if hand.score and (tally := hand.tally):
            sums = f"{tally.points:,} points, {hundredths(tally.mult)} mult"
            note += f": {tally.poker.label.lower()}, {sums}, scores {hand.score:,}"
        cards = " ".join(_names(hand.cards))
        rows.append((name if is_split else "You", cards, total(hand.cards).value, note))
    return rows


def _offer(place: int, offer: Offer) -> tuple[str, ...]:
    if offer.ware is Ware.STUDY:
        name, text = "Study", f"{Category[offer.id].label} goes up a level."
    else:
        ware = CHARMS[offer.id] if offer.ware is Ware.CHARM else CHANGES[offer.id]
        name, text = ware.name, ware.text
    return f"Offer {place}", name, "sold" if offer.is_sold else f"{offer.price} coins", text
