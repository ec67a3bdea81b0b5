"""What is written beside the hands: totals, bets and results."""

from collections.abc import Sequence
from functools import partial

from game.core import Card, Chips, parse_cards
from game.core.blackjack import HandView, TableView, total
from game.core.blackjack.words import reason
from game.core.counting.systems import System
from game.ui import figures
from game.ui.art.cards import CARD_ASPECT, draw_hand
from game.ui.art.medallion import cameo
from game.ui.kit import theme
from game.ui.kit.blocks import Drawn, Line, draw_centred
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import GAP, TIGHT, WIDE, Align, Box, Point, row
from game.ui.table.playback import DEALER, Owner, TablePlayback
from game.ui.table.reactions import mood_of
from game.ui.table.seating import UNDER_A_HAND, is_narrow

PLAYERS = ("Mabel", "Otis", "Priya", "Kenji")
_WHO = theme.CAPTION.tinted(theme.CREAM)


def draw_under_cards(canvas: Canvas, playback: TablePlayback, on_the_side: Chips) -> None:
    view, seating = playback.view, playback.seating
    if len(view.hands) > 1 and view.active is not None:
        zone = seating.zones[view.active]
        frame = zone.inflate(GAP if is_narrow(zone) else WIDE, GAP)
        canvas.panel(
            frame.move_to(height=zone.height + UNDER_A_HAND * seating.zoom),
            None,
            theme.GOLD,
            16,
            line=3,
        )
    sweeping = playback.busy and not (view.hands or playback.next_bet)
    if view.rules.stakes and len(view.hands) <= 1 and view.net is None and not sweeping:
        amount = view.hands[0].bet if view.hands else sum(playback.next_bet)
        for spot in [seating.bet(0)] if view.hands else seating.next_bets():
            canvas.dot(spot[:2], spot.width * 0.74, None, theme.GOLD)
            if view.hands or (amount and not playback.busy):
                at = spot.x, spot.y + spot.width * 0.74 + WIDE
                canvas.text(f"Bet {amount}", at, playback.layout.sized(theme.STRONG))
            if on_the_side and amount and not (view.hands or playback.busy):
                at = spot.x, spot.y - spot.width * 0.74 - WIDE
                canvas.pill(f"Side bets {on_the_side}", at, _WHO, theme.INK, height=22)


def draw_totals(canvas: Canvas, playback: TablePlayback, hidden: bool) -> None:
    view, layout, seating = playback.view, playback.layout, playback.seating
    lone: list[tuple[Owner, list[Box]]] = [(DEALER, layout.dealer_cards(len(view.dealer)))]
    lone += [(None, seating.cards[0])] if len(view.hands) == 1 else []
    for owner, boxes in lone:
        if boxes:
            x, y, height = boxes[0].left - GAP, boxes[0].centery, 52 * layout.zoom
            y += 0.2 * boxes[0].height * (owner == DEALER)  # clear of his hand
            cards = [] if hidden else playback.face_up(owner)
            _draw_total(canvas, cards, (x, y), "right", height, is_lit=owner is None)
    if len(view.hands) > 1:
        for number, (hand, zone) in enumerate(zip(view.hands, seating.zones, strict=True)):
            cards = [] if hidden else playback.face_up(None, number)
            with canvas.zoomed(zone, seating.zoom) as room:
                _draw_under_hand(canvas, view, hand, room, cards, number == view.active)
    zoom = max(1, 0.89 * layout.zoom) if layout.upper_rail else 1
    for seat in range(view.rules.others):
        with canvas.zoomed(seating.face(seat), zoom) as face:
            _draw_other(canvas, playback, seat, face, hidden)
    for spot in range(view.rules.spots if view.hands else 0):
        _draw_side_bets(canvas, view, spot, seating.span(spot))


def _draw_total(
    canvas: Canvas,
    cards: Sequence[Card],
    at: Point,
    align: Align,
    height: float,
    is_lit: bool = False,
) -> None:
    """A soft total has that word small, before its number."""
    if not cards:
        return
    value, soft = total(cards)
    fill, edge, ink = (
        (theme.GOLD, None, theme.INK) if is_lit else (theme.INK, theme.GOLD, theme.CREAM)
    )
    if value > 21:
        fill, edge, ink = theme.PINK, None, theme.INK
    is_soft = soft and not (value == 21 and len(cards) == 2)  # nobody calls a blackjack soft
    style = theme.LABEL.sized(height * 0.66).tinted(ink)
    if is_soft:
        style = theme.STRONG.sized(max(theme.CAPTION.size, height * 0.5)).tinted(ink)
    canvas.pill(f"soft {value}" if is_soft else str(value), at, style, fill, edge, align, height)


def _draw_under_hand(
    canvas: Canvas, view: TableView, hand: HandView, zone: Box, cards: list[Card], is_active: bool
) -> None:
    """One of several hands of the player's."""
    x, first, second = zone.centerx, zone.bottom + 27, zone.bottom + 59
    is_told = hand.outcome is not None and (view.net is not None or hand.net.hundredths < 0)
    money = (figures.gain(hand.net) if hand.net else "Tie") if is_told else str(hand.bet)
    style = theme.TERM.tinted(figures.gain_colour(hand.net) if is_told else theme.CREAM)
    if is_narrow(zone):
        _draw_total(canvas, cards, (x, first), "center", 34, is_active)
        canvas.pill(money, (x + (0 if is_told else 14), second), style, theme.INK, height=22)
        return
    _draw_total(canvas, cards, (x + 8, first), "right", 38, is_active)
    canvas.pill(
        money, (x + (16 if is_told else 58), first), style, theme.INK, align="left", height=28
    )
    if is_active or hand.outcome:
        said = "Playing this hand" if is_active else reason(view, hand)
        style = theme.CAPTION.tinted(theme.GOLD if is_active else theme.CREAM)
        canvas.pill(said, (x, second), style, theme.INK, height=22)


def _draw_other(
    canvas: Canvas, playback: TablePlayback, seat: int, face: Box, hidden: bool
) -> None:
    view = playback.view
    hands = view.others[seat] if view.others else ()
    looks = canvas.pixels(face.width), theme.NAVY_LIT, theme.CREAM, mood_of(hands)
    canvas.image(cameo(PLAYERS[seat].lower(), *looks), face.center)
    x = face.right + TIGHT
    canvas.text(PLAYERS[seat], (x, face.centery + 20), _WHO, "left")
    at = x, face.centery - 7
    if len(hands) > 1:
        canvas.pill("split", at, _WHO, theme.INK, theme.EDGE, "left", 28)
    elif hands and not (hidden or hands[0].face_down):
        _draw_total(canvas, playback.face_up(seat), at, "left", 30)


def _draw_side_bets(canvas: Canvas, view: TableView, spot: int, span: Box) -> None:
    """Above a spot's cards, with what won if there is room to say."""
    bets = [bet for bet in view.side_bets if bet.spot == spot and bet.net is not None]
    said = [(bet.name.capitalize(), bet.line, _won_or_lost(bet.net or Chips(0))) for bet in bets]
    long, short = [" ".join(each) for each in said], [f"{name} {net}" for name, _, net in said]
    if spot == 0 and view.insurance:
        net = view.insurance_net
        insurance = f"Insurance {view.insurance if net is None else figures.gain(net)}"
        long, short = [*long, insurance], [*short, insurance]
    won = any(bet.net and bet.net.sign > 0 for bet in bets)
    style = theme.CAPTION.tinted(theme.INK if won else theme.CREAM)
    texts = ["  ·  ".join(" ".join(part.split()) for part in parts) for parts in (long, short)]
    if text := next((t for t in texts if canvas.measure(t, style) < span.width), texts[-1]):
        at = span.centerx, span.top - 11
        canvas.pill(text, at, style, theme.MINT if won else theme.INK, height=22)


def _won_or_lost(net: Chips) -> str:
    """In words, as "21+3 -5" would read as a sum."""
    return f"{'won' if net.sign > 0 else 'lost'} {abs(net)}"


_CARDS = parse_cards("2c 3h 4s 5d 6c 7h 8s 9d Ts Jh Qc Kd As")
_CARD = 64


def tag_groups(system: System) -> dict[float, list[Card]]:
    """From the highest tag down."""
    tags = sorted({system.tag(card) for card in _CARDS}, reverse=True)
    return {tag: [card for card in _CARDS if system.tag(card) == tag] for tag in tags}


def tag_words(tag: float) -> str:
    return f"{'Add' if tag > 0 else 'Take away'} {abs(tag):g}" if tag else "Add nothing"


def draw_tags(canvas: Canvas, room: Box, system: System) -> None:
    groups = tag_groups(system)
    boxes = row(room, [len(cards) + 1.4 for cards in groups.values()], GAP)
    for (tag, cards), box in zip(groups.items(), boxes, strict=True):
        canvas.panel(box, radius=18)
        group = Drawn(_CARD * CARD_ASPECT, partial(draw_hand, cards, _CARD))
        blocks = group, Line(tag_words(tag), theme.HEADING, "center")
        draw_centred(canvas, box.inflate(-GAP, 0), blocks, 2 * GAP)
