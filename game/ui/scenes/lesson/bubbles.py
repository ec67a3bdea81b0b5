"""Speech bubbles, each as near to the cards that it speaks of as the window allows."""

import pygame

from game.core.tower.content.charms import CHARMS
from game.play.lesson.script import FAREWELL, Dialogue, Speech
from game.play.tower.record import GIFT
from game.ui.art.tower import draw_charm
from game.ui.kit import theme
from game.ui.kit.blocks import Across, Drawn, Line, Paragraph, Sheet, Stack, draw_centred
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import GAP, WIDE, Box, at_most, centred
from game.ui.person import TAIL, draw_bubble
from game.ui.table.layout import TableLayout
from game.ui.table.playback import TablePlayback
from game.ui.table.seating import UNDER_A_HAND

_TOTAL = 120
"""Room at the left of a hand for its total."""
_NARROWEST, _WIDEST = 240, 400
_TALLEST = 230
_LETTERING = 440
"""How much of the band's width the felt's lettering and a result take."""
_TITLE = theme.HEADING.tinted(theme.NAVY_LIT)


def draw_page(canvas: Canvas, playback: TablePlayback, page: Dialogue) -> None:
    layout, view = playback.layout, playback.view
    dealer = _span(layout.dealer_cards(max(len(view.dealer), 1)), layout)
    mine = _players_things(playback)
    lettering = centred(*layout.band.center, _LETTERING * layout.zoom, layout.band.height)
    taken = [mine, dealer, lettering]
    if page.dealer:
        sheet, room = _sheet(page.dealer, layout), layout.side
        room = room.move_to(width=min(_WIDEST * layout.zoom, layout.face.left + GAP - room.left))
        box = sheet.hung(canvas, room).move_to(right=layout.face.left + GAP)
        box.centery = max(box.centery, layout.speech.centery)
        draw_bubble(canvas, sheet, box, layout.face.move(0, layout.face.height / 8))
        taken.append(box)
    if page is FAREWELL:
        _draw_rules_of_thumb(canvas, layout, page.player)
        return
    sheet = _sheet(page.player, layout)
    places = _places_by(canvas, sheet, layout, mine)
    free = (box for box in places if layout.felt.contains(box) and box.collidelist(taken) < 0)
    draw_bubble(canvas, sheet, next(free, places[-1]), mine)


def _draw_rules_of_thumb(canvas: Canvas, layout: TableLayout, speech: Speech) -> None:
    """A card of their own, over the felt's lettering and the empty spot."""
    top = layout.edge + 3 * WIDE
    room = Box(layout.band.left, top, layout.band.width, layout.felt.bottom - GAP - top)
    room = at_most(room, room.width, 360 * layout.zoom)
    lines = [Line(text, theme.LEAD.tinted(theme.INK)) for text in speech.text.splitlines()]
    title = Line(speech.title, theme.TITLE.tinted(theme.NAVY_LIT))
    with canvas.zoomed(room, layout.zoom) as card:
        canvas.panel(card, theme.CREAM, None)
        draw_centred(canvas, card.inflate(-4 * WIDE, 0), [title, *lines], 3)


def draw_reward(canvas: Canvas, layout: TableLayout) -> None:
    left = layout.face.right + 2 * WIDE
    room = Box(left, layout.speech.top, layout.note.right - left, layout.speech.height)
    charm = Drawn(80, lambda canvas, box: draw_charm(canvas, GIFT, box.center, 80))
    words = Stack(
        [
            Line(CHARMS[GIFT].name, theme.LABEL.tinted(theme.GOLD)),
            Paragraph("A charm for your next climb of the Tower."),
        ]
    )
    Sheet([Across([charm, words], (1, 2))], edge=theme.GOLD, line=2).hang(canvas, room)


def _sheet(speech: Speech, layout: TableLayout) -> Sheet:
    text = theme.LEAD if layout.zoom > 1.3 else theme.BODY
    title = [Line(speech.title, _TITLE)] if speech.title else []
    return Sheet([*title, Paragraph(speech.text, text.tinted(theme.INK))], theme.CREAM, None, gap=2)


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
    """Best first: left, right, and above."""

    def sized(width: float) -> Box:
        return Box(0, 0, width, min(sheet.height(canvas, width), _TALLEST * layout.zoom))

    felt, near = layout.felt.inflate(-2 * GAP, -GAP), mine.inflate(WIDE * 2, 0)
    widths = _NARROWEST, _WIDEST * layout.zoom
    left = sized(pygame.math.clamp(near.left - felt.left, *widths))
    right = sized(pygame.math.clamp(felt.right - near.right, *widths))
    beside = [left.move_to(midright=near.midleft), right.move_to(midleft=near.midright)]
    for box in beside:  # a tall one hangs lower, clear of the lettering
        box.top = min(max(box.top, layout.band.bottom + 1), felt.bottom - box.height)
    above = sized(layout.band.centerx - _LETTERING * layout.zoom / 2 - felt.left)
    return [*beside, above.move_to(bottomleft=(felt.left, mine.top - TAIL))]
