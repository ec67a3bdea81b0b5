"""The table's furniture: its printed rules, its sign, the shoe and the discards."""

from collections.abc import Iterable, Iterator

from pygame import Surface

from game.core import deck
from game.core.blackjack import Rules, TableView, words
from game.ui import chrome
from game.ui.kit import theme
from game.ui.art import chips
from game.ui.kit import lettering
from game.ui.art.cards import card_picture, draw_card
from game.ui.kit.canvas import Canvas
from game.ui.art.cards import CARD_ASPECT
from game.ui.kit.layout import Box
from game.ui.kit.layout import centred
from game.ui.table.layout import TableLayout
from game.ui.kit.sprites import Pose
from game.ui.kit.theme import Style

FELT_NOTE = theme.NOTE.tinted(theme.FELT_TEXT)


def warm_up(canvas: Canvas, rules: Iterable[Rules]) -> Iterator[object]:
    """Make a table's slow pictures, one at a time."""
    layout = TableLayout(canvas.box)
    yield card_picture(canvas, None, layout.shoe.width)
    for table in rules:
        yield from _motto(canvas, table)
    for value in chips.DENOMINATIONS:
        yield [chips.picture(value, canvas.pixels(width)) for width in (56, 62, 76)]
    for card in (None, *deck()):
        yield card_picture(canvas, card, layout.card_width)


def draw_motto(canvas: Canvas, band: Box, rules: Rules) -> None:
    for picture, y in zip(_motto(canvas, rules), (-18, 14), strict=True):
        canvas.image(picture, (band.centerx, band.centery + y))


def _motto(canvas: Canvas, rules: Rules) -> Iterator[Surface]:
    large = f"Blackjack pays {words.payout(rules)}" if rules.stakes else "Beat the open hand"
    small = [words.dealer_rule(rules)]
    if rules.insurance:
        small.append("Insurance pays 2 to 1")
    if not rules.stakes:
        small.append("These are not casino rules")
    for text, style, radius in (
        (large, theme.TITLE.tinted(theme.GOLD), 900),
        ("  ·  ".join(small), FELT_NOTE.sized(20), 934),
    ):
        size, curve = canvas.pixels(style.size), canvas.pixels(radius)
        yield lettering.arched(text, style.face, size, style.colour, curve)


def draw_sign(canvas: Canvas, side: Box, title: str, facts: list[str]) -> None:
    box = Box(side.topleft, (side.width - 30, 58 + 26 * len(facts)))
    canvas.panel(box, None, theme.FELT_LINE)
    left, room = box.left + 18, box.width - 36
    canvas.text(title, (left, box.top + 26), theme.TAG.tinted(theme.GOLD), "left", room)
    for number, fact in enumerate(facts):
        canvas.text(fact, (left, box.top + 58 + 26 * number), FELT_NOTE, "left", room)


def draw_speech(
    canvas: Canvas, side: Box, title: str, text: str, style: Style = theme.BODY
) -> None:
    below = canvas.paragraph_height(text, side.width - 36, style) + 10 if text else 0
    height = min(side.height, 52 + below)
    box = Box(side.topleft, (side.width, height))
    canvas.panel(box, theme.INK)
    canvas.text(title, (box.left + 18, box.top + 26), theme.HEADING, "left", box.width - 36)
    if text:
        canvas.paragraph(text, Box(box.left + 18, box.top + 46, box.width - 36, height - 58), style)


def draw_shoe(
    canvas: Canvas, layout: TableLayout, view: TableView, source: str, numbers: bool
) -> None:
    size = 52 * view.rules.decks
    left = "1 card left" if view.cards_left == 1 else f"{view.cards_left} cards left"
    _draw_pile(canvas, layout.shoe, view.cards_left, size, left if numbers else "Shoe")
    _draw_pile(canvas, layout.discards, len(view.discards), size, "Discards")
    at = (layout.shoe.x + layout.discards.x) / 2 + 8, layout.shoe.y + 124
    chrome.draw_source(canvas, at, source, theme.FELT_TEXT, "center")


def _draw_pile(canvas: Canvas, at: Pose, count: int, of: int, label: str) -> None:
    """Its thickness follows the number of cards, so that a player can judge it by eye."""
    box = centred(at.x, at.y, at.width, at.width * CARD_ASPECT)
    canvas.text(label, (at.x, box.bottom + 30), FELT_NOTE, fit=130)
    if not count:
        canvas.panel(box, None, theme.FELT_LINE, 8)
        return
    depth = min(count, of) / of * (12 if of == 52 else 26)
    box.y += 12
    canvas.panel(Box(box.x, box.y - depth, box.w, box.h + depth), (214, 206, 186), None, 7)
    for level in range(3, int(depth), 3):
        canvas.fill(Box(box.x + 4, box.bottom - level, box.w - 8, 0.7), (150, 142, 124))
    canvas.image(card_picture(canvas, None, at.width), (at.x, box.centery - depth))
