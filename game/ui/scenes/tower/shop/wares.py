"""How the shop's offers look."""

from game.core import parse_cards
from game.core.cards import Suit
from game.core.poker import Category
from game.core.tower.cards import Cards, numbered
from game.core.tower.content.changes import CHANGES
from game.core.tower.content.charms import CHARMS
from game.core.tower.content.opponents import BOSSES
from game.core.tower.content.tricks import TRICKS
from game.core.tower.content.ware import Ware, WareKind
from game.core.tower.content.wares import WARES, own_card
from game.core.tower.ranking import mult_at
from game.core.tower.state import TRICK_SLOTS, Offer, View
from game.ui.art import tower as art
from game.ui.art.cards import fan
from game.ui.kit import theme
from game.ui.kit.blocks import Drawn, Ends, Line, Paragraph, Sheet, Stack, draw_centred
from game.ui.kit.button import Button, ButtonState
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import GAP, TIGHT, WIDE, Box, centred
from game.ui.kit.theme import Colour

_SAMPLES = (
    *("As", "9h 9s", "Jd Jc 4s 4h", "7s 7h 7d", "5c 6d 7s 8h 9c", "2h 6h 9h Jh Kh"),
    *("Qs Qd Qc 3c 3h", "8s 8h 8d 8c", "5s 6s 7s 8s 9s", "Ah Ah As Ad Ac"),
)
_PICTURE, _SMALL_PICTURE = 132, 56
_TAG = 34
"""The height of a price tag, which hangs half over the edge but is part of the button."""


def draw_offer(
    view: View, offer: Offer, in_full: bool, canvas: Canvas, button: Button, state: ButtonState
) -> None:
    if offer.is_sold:
        canvas.panel(button.box, None, theme.EDGE, WIDE)
        canvas.text("Yours", button.box.center, theme.TITLE.tinted(theme.CREAM))
        return
    ware, is_lit = WARES[offer.ware], state.hovered or state.focused
    box = button.box.move(0, -4 * is_lit).move_to(height=button.box.height - _TAG / 2)
    kind, colour = _kind_of(ware)
    canvas.panel(box, theme.NAVY if is_lit else theme.PANEL, colour, WIDE, 3 if is_lit else 2)
    inside = box.inflate(-GAP, -GAP).move_to(height=box.height - GAP - _TAG / 2)
    size = _SMALL_PICTURE if in_full and ware.kind is not WareKind.GIFT else _PICTURE
    blocks = (
        Drawn(size, lambda canvas, at: _draw_picture(canvas, at, ware)),
        Line(ware.name, theme.STRONG, "center"),
        Paragraph(_text(view, ware), theme.SMALL, "center")
        if in_full
        else Line(kind.split()[-1], theme.CAPTION, "center"),
    )
    if size == _SMALL_PICTURE:
        Stack(blocks).draw(canvas, inside.inflate(-TIGHT, 0))
    else:
        draw_centred(canvas, inside, blocks, TIGHT)
    _draw_price(canvas, box, button, offer.price)


def label(view: View, offer: Offer) -> Sheet:
    ware = WARES[offer.ware]
    kind, colour = _kind_of(ware)
    head = Ends(Line(ware.name, theme.TAG), Line(kind, theme.CAPTION))
    return Sheet([head, Paragraph(_text(view, ware), theme.LEAD)], edge=colour, line=2, gap=TIGHT)


def _kind_of(ware: Ware) -> tuple[str, Colour]:
    if ware.kind is not WareKind.CHARM:
        return ware.kind.upper(), theme.SKY
    rarity = CHARMS[ware.id].rarity
    return f"{rarity.name} CHARM", art.RARITY_COLOURS[rarity]


def _text(view: View, ware: Ware) -> str:
    if ware.kind is WareKind.STUDY:
        hand = Category[ware.id.upper()]
        now, then = (mult_at(hand, view.levels[hand] + more) for more in (0, 1))
        return f"{hand.label} scores ×{then}, not ×{now}."
    if ware.kind is WareKind.TRICK and len(view.tricks) == TRICK_SLOTS:
        return f"{ware.text} It replaces {TRICKS[view.tricks[0].trick].name}."
    return ware.text


def _draw_picture(canvas: Canvas, box: Box, ware: Ware) -> None:
    if ware.kind is WareKind.CHARM:
        art.draw_charm(canvas, ware.id, box.center, box.height)
    elif ware.kind is WareKind.TRICK:
        art.draw_token(canvas, f"tricks/{ware.id}", box.center, box.height)
    elif ware.kind is WareKind.GIFT:
        art.draw_token(canvas, ware.picture, box.center, box.height)
    else:
        cards = _cards_of(ware)
        for card, place in zip(cards, fan(len(cards), box, 80, 1.08), strict=True):
            art.draw_run_card(canvas, card, place)


def _cards_of(ware: Ware) -> Cards:
    if ware.kind is WareKind.STUDY:
        return numbered(parse_cards(_SAMPLES[Category[ware.id.upper()]]))
    if ware.kind is WareKind.CARD:
        return (own_card(BOSSES[ware.id]),)
    card = numbered(parse_cards("7d 7s"))[ware.id == Suit.DIAMONDS.name.lower()]
    after = CHANGES[ware.id].becomes(card)[:1]
    return after if ware.kind is WareKind.INK else (card, *after)


def _draw_price(canvas: Canvas, box: Box, button: Button, price: int) -> None:
    fill, ink = (theme.NAVY, theme.MUTED) if button.disabled_reason else (theme.CREAM, theme.INK)
    tag = centred(*box.midbottom, 104, _TAG)
    canvas.panel(tag, fill, theme.INK, tag.height / 2, 2)
    if price:
        art.draw_icon(canvas, "coin", tag.move(-22, 0).center, 28)
    at = tag.move(14 * bool(price), 0).center
    canvas.text(str(price or "Free"), at, theme.LABEL.tinted(ink))
    canvas.pill(
        button.caption, box.move(GAP, 4).topleft, theme.CAPTION, theme.INK, theme.EDGE, "left", 22
    )
