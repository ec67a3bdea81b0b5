"""Where a Tower run stands, as JSON or as text. It is given only what the player sees."""

from collections.abc import Iterable
from textwrap import fill

from game.core.blackjack.hand import Outcome
from game.core.poker import Category
from game.core.tower.cards import Cards
from game.core.tower.content.changes import CHANGES
from game.core.tower.content.charms import CHARMS
from game.core.tower.content.climb import house_rules
from game.core.tower.content.opponents import BOSSES, OPPONENTS
from game.core.tower.content.prizes import PRIZES
from game.core.tower.content.tricks import TRICKS
from game.core.tower.content.ware import WareKind
from game.core.tower.content.wares import WARES
from game.core.tower.effects.handling import Position
from game.core.tower.effects.model import text_of
from game.core.tower.effects.tally import figure
from game.core.tower.engine import odds, route, rules
from game.core.tower.engine.moves import legal
from game.core.tower.engine.scoring import cheat_positions, facts_of
from game.core.tower.engine.showdown import taken_by
from game.core.tower.engine.sources import cheat_of
from game.core.tower.engine.turn import Event, EventKind
from game.core.tower.ranking import mult_at
from game.core.tower.state import HOLE, Hand, Offer, Phase, Play, View
from game.core.tower.tower_rules import counted

_NEWS = {
    EventKind.SHUFFLED: "The discards are shuffled back.",
    EventKind.CHEATED: "He cheats.",
    EventKind.SECOND_STAGE: "Second stage: he changes his cheat.",
    EventKind.FOLDED: "He folds the rest of his rack.",
    EventKind.CLEARED: "His rack is empty.",
}


def as_data(view: View, events: Iterable[Event] = ()) -> dict[str, object]:
    """`events` are those of the last move."""
    play, cheat = view.play, cheat_of(view) if view.phase is Phase.TABLE else None
    in_play = play.hands[-1 if play.active is None else play.active] if play.hands else Hand()
    forecast = None if play.active is None else odds.forecast(view)
    return {
        "phase": view.phase,
        "floor": view.floor,
        "table": view.table,
        "target": play.target,
        "score": play.score,
        "nerve": view.nerve,
        "swaps_left": play.swaps_left,
        "coins": view.coins,
        "charms": [held.charm for held in view.charms],
        "tricks": [held.trick for held in view.tricks],
        "levels": {hand.name.lower(): view.levels[hand] for hand in Category},
        "opponent": play.opponent,
        "boss": play.opponent if play.opponent in BOSSES else None,
        "cheat": cheat and {"text": cheat.text, "marks": _marks(view)},
        "board": _names(play.board),
        "hand": _names(in_play.cards),
        "dealer": _his_cards(play),
        "top": str(play.pile[0]) if play.shown else None,
        "win": forecast and forecast.win.score,
        "lose": forecast and forecast.loss,
        "win_chance": forecast and forecast.wins,
        "legal": legal(view),
        "last": [_settled(event) for event in events if event.what is EventKind.SETTLED],
        "doors": [door._asdict() for door in view.doors],
        "offers": [
            {"kind": ware.kind, "id": ware.id, "price": offer.price, "sold": offer.is_sold}
            for offer in _offers(view)
            for ware in [WARES[offer.ware]]
        ],
        "deck": _names(view.cards),
    }


def as_text(view: View, events: Iterable[Event] = ()) -> str:
    room = PRIZES[view.shop.room].name.lower() if view.shop and view.shop.room else "the shop"
    ending = {
        Phase.DOOR: ": the doors",
        Phase.SHOP: f": {room}",
        Phase.WON: ": the run is won",
        Phase.LOST: ": the run is lost",
    }
    lines = [
        *filter(None, (_news(event) for event in events)),
        f"Floor {view.floor}, table {view.table}{ending.get(view.phase, '')}",
        f"Nerve {view.nerve}, coins {view.coins}.",
    ]
    for slot, (id, grown) in enumerate(view.charms, start=1):
        charm = CHARMS[id]
        lines.append(f"Charm {slot}: {charm.name}. {charm.text} {charm.growth(grown)}".strip())
    for slot, (id, is_spent) in enumerate(view.tricks, start=1):
        lines.append(
            f"Trick {slot}: {TRICKS[id].name}. {'Spent.' if is_spent else TRICKS[id].text}"
        )
    lines += _table(view) if view.phase is Phase.TABLE else [*_doors(view), *_shop(view)]
    if allowed := legal(view):
        lines.append(fill(f"Next: {', '.join(allowed)}", 100))
    return "\n".join(lines)


def _names(cards: Cards) -> list[str]:
    return [str(card) for card in cards]


def _spelled(cards: Cards) -> str:
    return " ".join(f"{card}({card.ink})" if card.ink else str(card) for card in cards)


def _his_cards(play: Play) -> list[str | None]:
    cards = enumerate(play.dealer)
    return [None if play.is_hole_down and place == HOLE else str(card) for place, card in cards]


def _marks(view: View) -> list[str]:
    """The cards of the table that he means to use."""
    cheat = cheat_of(view)
    moved = view.play.active is not None and cheat_positions(view)

    def name(position: Position) -> str:
        return "top" if position.zone == "pile" else f"{position.zone}:{position.place + 1}"

    is_stacking = bool(cheat and not cheat.needs_the_top_card)
    return [
        name(position)
        for position in moved or ()
        if position.zone != "dealer"
        and position.place < len(position.cards(view.play))
        and not (is_stacking and position.zone == "pile")
    ]


def _offers(view: View) -> tuple[Offer, ...]:
    return view.shop.offers if view.shop and view.phase is Phase.SHOP else ()


def _settled(event: Event) -> dict[str, object]:
    hand = event.view.play.hands[event.which]
    return {
        "cards": _names(hand.cards),
        "board": _names(hand.board),
        "dealer": _his_cards(event.view.play),
        "total": hand.totals[0],
        "category": hand.poker,
        "outcome": hand.outcome,
        "score": hand.score,
        "lost": hand.lost,
        "sting": hand.is_sting,
    }


def _news(event: Event) -> str:
    play = event.view.play
    if event.what is not EventKind.SETTLED:
        return (
            f"{event.note}."
            if event.note
            else OPPONENTS[play.opponent].fitted(_NEWS.get(event.what, ""))
        )
    hand = play.hands[event.which]
    mine = f"{_spelled(hand.cards)} ({hand.totals[0]})"
    result = f"{mine} against {_spelled(play.dealer)} ({hand.totals[1]})"
    if hand.outcome is Outcome.WIN:
        sting = "a sting, " if hand.is_sting else ""
        return f"{result}: {sting}{hand.poker.label.lower()} wins {hand.score:,}."
    if hand.outcome is Outcome.PUSH:
        return f"{result}: a tie, so your next win is ×2."
    return f"{result}: you lose {hand.lost} nerve."


def _table(view: View) -> list[str]:
    play, opponent = view.play, OPPONENTS[view.play.opponent]
    ways = f"{opponent.stages[play.stage].text} {text_of(house_rules(view.floor))}"
    lines = [
        f"{opponent.name} has {play.rack:,} of {play.target:,}. {opponent.fitted(ways)}".strip(),
        f"Board: {_spelled(play.board)}",
    ]
    if play.shown:
        lines.append(f"Face up on the pile: {_spelled(play.pile[: play.shown])}")
    if play.active is None:
        return lines + [
            f"Yours to leave: {_spelled(hand.cards)}" for hand in play.hands if play.may_leave
        ]
    lines.append(f"Dealer: {_spelled(play.showing)}{' ??' if play.is_hole_down else ''}")
    for place, hand in enumerate(play.hands):
        who = "You" if place == play.active else "Your other hand"
        lines.append(f"{who}: {_spelled(hand.cards)} ({rules.value_of(view, hand.cards)})")
    after, win, loss, wins, ties, busts = odds.forecast(view)
    if marks := _marks(view):
        yours = _spelled(after.play.hands[play.active].cards)
        lines.append(
            f"He marks {', '.join(marks)}. Stand, and he shows {_spelled(after.play.showing)},"
            f" and you hold {yours}."
        )
    lines.append(
        f"{win.poker.label}, {win.points} x {figure(win.mult)}: win {win.score:,}, lose {loss}."
        f" Standing wins {wins:.0%} and ties {ties:.0%},"
        f" and a hit busts {busts:.0%}. Swaps: {play.swaps_left}."
    )
    if (uncheated := facts_of(view, 0).contains[-1]) > win.poker:
        lines.append(f"The cheat breaks your {uncheated.label.lower()}.")
    if baits := tuple(
        card
        for card in after.play.showing + after.play.pile[: after.play.shown]
        if card.id in play.given
    ):
        lines.append(f"If he busts holding {_spelled(baits)}, it is a sting.")
    if taken_by(view, win.score) < min(win.score, play.rack):
        lines.append("Until his second stage, a boss keeps a quarter of his rack.")
    return lines


def _doors(view: View) -> list[str]:
    return [
        f"Door {number}: {dealer.name}, with"
        f" {route.rack_behind(view, door, *route.next_table(view)):,}."
        f" {dealer.text} {PRIZES[door.prize].text}"
        for number, door in enumerate(view.doors, start=1)
        for dealer in [OPPONENTS[door.dealer]]
    ]


def _shop(view: View) -> list[str]:
    if view.shop and view.shop.change:
        cards = " ".join(f"{n}:{_spelled((card,))}" for n, card in enumerate(view.cards, start=1))
        return [
            f"{CHANGES[view.shop.change].text} Picks left: {view.shop.picks_left}",
            fill(cards, 100),
        ]
    has_a_trick = any(WARES[offer.ware].kind is WareKind.TRICK for offer in _offers(view))
    mults = ", ".join(f"{h.label.lower()} {mult_at(h, view.levels[h])}" for h in Category)
    return [
        *([f"Mult: {mults}"] if _offers(view) else []),
        *(["A third trick replaces your first."] if has_a_trick and view.tricks[1:] else []),
        *(
            f"Offer {number}: {ware.name} ({ware.kind}){_price(offer)}. {ware.text}"
            for number, offer in enumerate(_offers(view), start=1)
            for ware in [WARES[offer.ware]]
        ),
    ]


def _price(offer: Offer) -> str:
    if offer.is_sold:
        return ", sold"
    return f", {counted(offer.price, 'coin')}" if offer.price else ""
