"""Speech bubbles, each as near to the cards that it speaks of as the window allows."""

import pygame

from game.play.lesson.script import FAREWELL, Dialogue, Speech
from game.ui.kit import theme
from game.ui.kit.blocks import Line, Paragraph, Sheet, draw_centred
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import GAP, WIDE, Box, centred
from game.ui.table.layout import TableLayout
from game.ui.table.playback import TablePlayback
from game.ui.table.seating import UNDER_A_HAND

_TOTAL = 120
"""Room at the left of a hand for its total."""
_NARROWEST, _ABOVE, _WIDEST = 240, 300, 400
_LETTERING = 440
"""How much of the band's width the felt's lettering and a result take."""
_TAIL = 16
_TITLE = theme.HEADING.tinted(theme.NAVY_LIT)


def draw_page(canvas: Canvas, playback: TablePlayback, page: Dialogue) -> None:
    layout, view = playback.layout, playback.view
    dealer = _span(layout.dealer_cards(max(len(view.dealer), 1)), layout)
    mine = _players_things(playback)
    lettering = centred(*layout.band.center, _LETTERING * layout.zoom, layout.band.height)
    taken = [mine, dealer, lettering]
    if page.dealer:
        sheet = _sheet(page.dealer, layout)
        box = sheet.hung(canvas, layout.side)
        if not view.dealer:
            box.right = layout.face.left - 2 * _TAIL
        # In a tall window the dealer's face is beside it, and the cards are far below.
        by_face = dealer.top > box.bottom or not view.dealer
        _draw_bubble(canvas, sheet, box, layout.face if by_face else dealer)
        taken.append(box)
    if page is FAREWELL:
        _draw_rules_of_thumb(canvas, layout, page.player)
        return
    sheet = _sheet(page.player, layout)
    places = _places_by(canvas, sheet, layout, mine)
    free = (box for box in places if layout.felt.contains(box) and box.collidelist(taken) < 0)
    _draw_bubble(canvas, sheet, next(free, places[-1]), mine)


def _draw_rules_of_thumb(canvas: Canvas, layout: TableLayout, speech: Speech) -> None:
    """A card of their own, over the felt's lettering and the empty spot."""
    room = layout.band.union(layout.player.move_to(width=1, centerx=layout.band.centerx))
    lines = [Line(text, theme.LEAD.tinted(theme.INK)) for text in speech.text.splitlines()]
    title = Line(speech.title, theme.TITLE.tinted(theme.NAVY_LIT))
    with canvas.zoomed(room, layout.zoom) as card:
        canvas.panel(card, theme.CREAM, None)
        draw_centred(canvas, card.inflate(-4 * WIDE, 0), [title, *lines], 3)


def _sheet(speech: Speech, layout: TableLayout) -> Sheet:
    text = theme.LEAD if layout.zoom > 1.3 else theme.BODY
    blocks = Line(speech.title, _TITLE), Paragraph(speech.text, text.tinted(theme.INK))
    return Sheet(blocks, theme.CREAM, None, gap=2)


def _span(cards: list[Box], layout: TableLayout) -> Box:
    """A hand with its total."""
    span = cards[0].unionall(cards)
    return span.union(span.move(-_TOTAL * layout.zoom, 0))


def _players_things(playback: TablePlayback) -> Box:
    """Cards, totals and bets."""
    view, seating = playback.view, playback.seating
    if len(view.hands) > 1:
        hands = seating.zones[0].unionall(seating.zones).inflate(WIDE, 0)
        return hands.union(hands.move(0, UNDER_A_HAND * seating.zoom))
    things = [_span(cards, playback.layout) for cards in seating.cards]
    if view.net is None:
        bet = seating.bet(0) if view.hands else seating.next_bets()[0]
        things.append(centred(bet.x, bet.y, bet.width * 1.6, bet.width * 2))
    return things[0].unionall(things)


def _places_by(canvas: Canvas, sheet: Sheet, layout: TableLayout, mine: Box) -> list[Box]:
    """Best first: left, right, above, and last at the foot of the side panel."""

    def sized(width: float) -> Box:
        return Box(0, 0, width, sheet.height(canvas, width))

    felt, side, near = layout.felt.inflate(-2 * GAP, -GAP), layout.side, mine.inflate(WIDE * 2, 0)
    widths = _NARROWEST, _WIDEST * layout.zoom
    left = sized(pygame.math.clamp(near.left - felt.left, *widths))
    right = sized(pygame.math.clamp(felt.right - near.right, *widths))
    beside = [left.move_to(midright=near.midleft), right.move_to(midleft=near.midright)]
    for box in beside:  # a tall one hangs lower, clear of the lettering
        box.top = min(max(box.top, layout.band.bottom + 1), felt.bottom - box.height)
    above = mine.top - _TAIL
    return [
        *beside,
        sized(_ABOVE).move_to(bottomleft=(side.left, above)),
        sized(side.width).move_to(bottomleft=side.bottomleft),
    ]


def _draw_bubble(canvas: Canvas, sheet: Sheet, box: Box, about: Box) -> None:
    """Its tail leaves from the edge that faces what it is about."""
    inner = box.inflate(-4 * _TAIL, -4 * _TAIL)
    root = pygame.Vector2(centred(*about.center, 0, 0).clamp(inner).center)
    if about.top >= box.bottom or about.bottom <= box.top:
        way = pygame.Vector2(0, 1 if about.centery > box.centery else -1)
        root.y = box.centery + way.y * (box.height / 2 - 1)
    else:
        way = pygame.Vector2(1 if about.centerx > box.centerx else -1, 0)
        root.x = box.centerx + way.x * (box.width / 2 - 1)
    across = way.rotate(90) * _TAIL * 0.75
    corners = [
        corner * canvas.scale for corner in (root - across, root + way * _TAIL, root + across)
    ]
    pygame.draw.polygon(canvas.surface, theme.CREAM, corners)
    pygame.draw.aalines(canvas.surface, theme.CREAM, False, corners)
    sheet.draw(canvas, box)
