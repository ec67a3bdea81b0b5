"""What is written beside the hands: totals, bets and results."""

from game.core import Card
from game.core.blackjack import HandView, TableView, total
from game.core.blackjack.words import reason
from game.ui import figures
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Align, Box, Point
from game.ui.kit.sprites import Pose
from game.ui.table.playback import Playback

_BET = theme.STRONG


def draw_under_cards(canvas: Canvas, playback: Playback) -> None:
    view, layout = playback.view, playback.layout
    if len(view.hands) > 1 and view.active is not None:
        zone = layout.zones(view)[view.active]
        frame = Box(zone.left - 10, zone.top - 9, zone.width + 20, zone.height + 85)
        canvas.panel(frame, None, theme.GOLD, 16, line=3)
        canvas.text("Playing this hand", (zone.centerx, zone.bottom + 58), _BET.tinted(theme.GOLD))
    sweeping = playback.busy and not (view.hands or playback.next_bet)
    if view.rules.stakes and len(view.hands) <= 1 and view.net is None and not sweeping:
        spot = layout.bet(view)
        canvas.dot(spot[:2], spot.width * 0.74, None, theme.GOLD)
        amount = view.hands[0].bet if view.hands else sum(playback.next_bet)
        if view.hands or (amount and not playback.busy):
            canvas.text(f"Bet {amount}", (spot.x, spot.y + spot.width * 0.74 + 20), _BET)
    if view.insurance and len(view.hands) == 1:
        _draw_insurance(canvas, view, layout.insurance)


def draw_totals(canvas: Canvas, playback: Playback, hidden: bool = False) -> None:
    view, layout = playback.view, playback.layout
    if view.dealer and not hidden:
        first = layout.dealer_cards(len(view.dealer))[0]
        _draw_total(
            canvas, playback.face_up(None), (first.left - 14, first.centery), "right", False
        )
    split = len(view.hands) > 1
    zones = layout.zones(view)
    for number, hand in enumerate(view.hands):
        zone = zones[number]
        if split:
            at = zone.centerx + 8, zone.bottom + 27
            _draw_split_result(canvas, view, hand, zone)
        else:
            at = (layout.hand_cards(view)[0][0].left if hand.cards else 0) - 14, zone.centery
        if not hidden:
            lit = not split or number == view.active
            _draw_total(canvas, playback.face_up(number), at, "right", lit, 17 if split else 21)


def _draw_total(
    canvas: Canvas, cards: list[Card], at: Point, align: Align, lit: bool, size: float = 21
) -> None:
    if not cards:
        return
    count = total(cards)
    if count.value == 21 and len(cards) == 2:
        count = count._replace(soft=False)  # nobody calls a blackjack soft
    fill, edge, ink = (theme.GOLD, None, theme.INK) if lit else (theme.INK, theme.GOLD, theme.CREAM)
    if count.value > 21:
        fill, edge, ink = theme.PINK, None, theme.INK
    style = theme.LABEL.sized(size * (0.8 if count.soft else 1)).tinted(ink)
    canvas.pill(str(count), at, style, fill, edge, align, height=size * 1.7)


def _draw_split_result(canvas: Canvas, view: TableView, hand: HandView, zone: Box) -> None:
    if hand.outcome is None:
        canvas.text(str(hand.bet), (zone.centerx + 58, zone.bottom + 27), _BET, "left")
        return
    if view.net is not None or hand.net.hundredths < 0:
        style = theme.TAG.tinted(figures.gain_colour(hand.net))
        net = figures.gain(hand.net) if hand.net else "Push"
        canvas.pill(net, (zone.centerx + 16, zone.bottom + 27), style, theme.INK, align="left")
    canvas.text(reason(view, hand), (zone.centerx, zone.bottom + 58), _BET, fit=zone.width)


def _draw_insurance(canvas: Canvas, view: TableView, at: Pose) -> None:
    net = view.insurance_net
    amount = str(view.insurance) if net is None else figures.gain(net)
    canvas.text("Insurance", (at.x, at.y + (44 if net is None else -12)), _BET)
    canvas.text(amount, (at.x, at.y + (68 if net is None else 12)), _BET)
