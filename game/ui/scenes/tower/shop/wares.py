"""How the shop's offers look."""

from functools import lru_cache

from game.core import parse_cards
from game.core.cards import Suit
from game.core.poker import Category
from game.core.tower.cards import Cards, numbered
from game.core.tower.content.changes import CHANGES
from game.core.tower.content.charms import CHARMS
from game.core.tower.engine.scoring import tally
from game.core.tower.ranking import pay
from game.core.tower.state import Held, Offer, View, Ware
from game.ui.art import tower as art
from game.ui.art.cards import fan
from game.ui.kit import theme
from game.ui.kit.blocks import Drawn, Line, Paragraph, Stack, draw_centred
from game.ui.kit.button import Button, ButtonState
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import GAP, TIGHT, WIDE, Box, at_most, column, row
from game.ui.scenes.tower import numbers

_SAMPLES = (
    *("As", "9h 9s", "Jd Jc 4s 4h", "7s 7h 7d", "5c 6d 7s 8h 9c", "2h 6h 9h Jh Kh"),
    *("Qs Qd Qc 3c 3h", "8s 8h 8d 8c", "5s 6s 7s 8s 9s", "Ah Ah As Ad Ac"),
)
_SAMPLE_WIDTH = 67
_TAG = 32
"""The height of a price tag, which hangs half over the edge but is part of the button."""


def name_of(offer: Offer) -> str:
    if offer.ware is Ware.STUDY:
        return Category[offer.id].label
    return CHARMS[offer.id].name if offer.ware is Ware.CHARM else CHANGES[offer.id].name


def draw_offer(
    view: View, offer: Offer, adds: str, canvas: Canvas, button: Button, state: ButtonState
) -> None:
    if offer.is_sold:
        canvas.panel(button.box, None, theme.EDGE, WIDE)
        canvas.text("Sold", button.box.center, theme.TITLE.tinted(theme.CREAM))
        return
    is_lit = state.hovered or state.focused
    box = button.box.move(0, -4 * is_lit).move_to(height=button.box.height - _TAG / 2)
    is_charm = offer.ware is Ware.CHARM
    colour = art.RARITY_COLOURS[CHARMS[offer.id].rarity] if is_charm else theme.EDGE
    canvas.panel(box, theme.NAVY if is_lit else theme.PANEL, colour, WIDE, 3 if is_lit else 2)
    inside = box.inflate(-2 * GAP, -2 * GAP).move_to(height=box.height - 2 * GAP - WIDE + TIGHT)
    (_draw_charm if is_charm else _draw_small_ware)(canvas, inside, view, offer)
    if adds:
        style = theme.CAPTION.tinted(theme.MINT)
        canvas.pill(adds, box.move(0, 3).midtop, style, theme.INK, theme.MINT, height=22)
    _draw_price(canvas, box, button, offer.price, view.coins >= offer.price)


def _draw_charm(canvas: Canvas, box: Box, view: View, offer: Offer) -> None:
    charm, size = CHARMS[offer.id], min(box.height - 120, 170)
    rarity = theme.CAPTION.tinted(art.RARITY_COLOURS[charm.rarity])
    picture = Drawn(size + 2, lambda canvas, at: art.draw_charm(canvas, charm.id, at.center, size))
    words = Line(charm.name, theme.LABEL, "center"), Line(charm.rarity.name, rarity, "center")
    Stack([picture, *words, Paragraph(charm.text, theme.BODY, "center")]).draw(canvas, box)


def _draw_small_ware(canvas: Canvas, box: Box, view: View, offer: Offer) -> None:
    picture, words = row(box, [1, 1.33], GAP - 2)
    if offer.ware is Ware.STUDY:
        hand = Category[offer.id]
        level = view.levels[hand]
        now, then = pay(hand, level), pay(hand, level + 1)
        kind, cards = f"STUDY: LEVEL {level + 1}", numbered(parse_cards(_SAMPLES[hand]))
        text = f"Mult goes from {now.mult} to {then.mult}, with +{then.points - now.points} points."
    else:
        kind, cards, text = "CHANGE THE DECK", _before_and_after(offer.id), CHANGES[offer.id].text
    for card, place in zip(cards, _places(len(cards), picture), strict=True):
        art.draw_run_card(canvas, card, place)
    name = Line(name_of(offer), theme.HEADING.tinted(theme.SKY))
    draw_centred(canvas, words, [Line(kind, theme.CAPTION), name, Paragraph(text, theme.SMALL)])


def _places(count: int, room: Box) -> list[Box]:
    """More than three go in two rows, small enough to show their whole faces."""
    if count <= 3:
        return fan(count, room, _SAMPLE_WIDTH, 0.55)
    width, first = min(room.width / 3.2, 50), (count + 1) // 2
    upper, lower = column(at_most(room, room.width, 2.8 * width + 4), 2, 4)
    return fan(first, upper, width, 1.08) + fan(count - first, lower, width, 1.08)


@lru_cache(maxsize=8)
def worth(view: View, offer: Offer) -> str:
    """For a charm or a study, by scoring the run's best hand with it and without."""
    hand = view.best_hand
    if not hand or offer.is_sold or offer.ware is Ware.CHANGE:
        return ""
    # Or a charm for the last hand would seem to pay on every hand, after a table that ran out.
    run = view._replace(play=view.play._replace(boss="", hands_left=1))
    paid = run._replace(coins=max(0, run.coins - offer.price))
    if offer.ware is Ware.STUDY:
        levels = tuple(
            level + (each.name == offer.id)
            for each, level in zip(Category, run.levels, strict=True)
        )
        bought = paid._replace(levels=levels)
    else:
        bought = paid._replace(charms=(*run.charms, Held(offer.id)))
    before, after = (tally(each, hand, hand.board).score for each in (run, bought))
    if after <= before or not before:
        return ""
    return f"Adds {numbers.number(after - before, 6)} to your best hand"


def _before_and_after(id: str) -> Cards:
    samples = numbered(parse_cards("7d 7s"))
    card = samples[id == Suit.DIAMONDS.name.lower()]
    return (card, *CHANGES[id].becomes(card)[:1])


def _draw_price(canvas: Canvas, box: Box, button: Button, price: int, is_affordable: bool) -> None:
    fill, ink = (theme.GOLD, theme.INK) if is_affordable else (theme.NAVY_LIT, theme.CREAM)
    tag = Box(0, 0, 164, _TAG).move_to(center=box.midbottom)
    canvas.panel(tag, fill, theme.INK, tag.height / 2, 2)
    key, words, coin = row(tag.inflate(-GAP, -TIGHT - 2), [1, 3.4, 1], 2)
    if button.caption:
        canvas.dot(key.center, key.height / 2, theme.INK)
    canvas.text(button.caption, key.center, theme.CAPTION.tinted(theme.CREAM))
    canvas.text(f"Buy for {price}", words.center, theme.STRONG.tinted(ink))
    art.draw_icon(canvas, "coin", coin.center, coin.height)
