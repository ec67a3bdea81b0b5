"""The table's furniture: its printed rules, its sign, the shoe and the discards."""

from collections.abc import Iterable, Iterator

from pygame import Surface

from game.core import deck
from game.core.blackjack import Rules, TableView, rule_words
from game.ui.art import chips, people
from game.ui.art.cards import card_picture
from game.ui.art.room import cloth_of
from game.ui.kit import lettering, theme
from game.ui.kit.blocks import Line, Paragraph, Sheet
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import GAP, TIGHT, Box, centred, row
from game.ui.kit.theme import Style
from game.ui.table.layout import TableLayout

_RACKED = (theme.CREAM, theme.RED, (24, 150, 100), (50, 54, 74), theme.RED)
FELT_NOTE = theme.NOTE.tinted(theme.FELT_TEXT)


def warm_up(canvas: Canvas, rules: Iterable[Rules]) -> Iterator[object]:
    """Make a table's slow pictures, one at a time."""
    layout = TableLayout(canvas.box)
    yield card_picture(canvas, None, layout.shoe.width)
    for table in rules:
        yield from _motto(canvas, table)
    for value in chips.DENOMINATIONS:
        yield [
            chips.picture(value, canvas.pixels(width))
            for width in (chips.IN_THE_RACK, chips.IN_PLAY, chips.NEXT_BET)
        ]
    for card in (None, *deck()):
        yield card_picture(canvas, card, layout.card_width)


def draw_motto(canvas: Canvas, band: Box, rules: Rules) -> None:
    for picture, y in zip(_motto(canvas, rules), (-22, 5), strict=True):
        canvas.image(picture, (band.centerx, band.centery + y))


def _motto(canvas: Canvas, rules: Rules) -> Iterator[Surface]:
    large = f"Blackjack pays {rule_words.payout(rules)}" if rules.stakes else "Beat the open hand"
    ink, small = cloth_of(rules.name).print, [rule_words.dealer_rule(rules)]
    if rules.insurance:
        small.append("Insurance pays 2 to 1")
    if not rules.stakes:
        small.append("These are not casino rules")
    for text, style, radius in (
        (large, theme.LABEL.tinted(ink), 900),
        ("  ·  ".join(small), theme.SMALL.tinted(ink), 928),
    ):
        size, curve = canvas.pixels(style.size), canvas.pixels(radius)
        yield lettering.arched(text, style.face, size, style.colour, curve)


def draw_sign(canvas: Canvas, side: Box, title: str, facts: list[str]) -> None:
    lines = [Line(title, theme.TAG.tinted(theme.GOLD)), *(Line(fact, FELT_NOTE) for fact in facts)]
    sheet = Sheet(lines, None, theme.FELT_TEXT, line=1, gap=2)
    sheet.draw(canvas, sheet.hung(canvas, side.move_to(width=side.width - 30)))


def draw_speech(
    canvas: Canvas, side: Box, title: str, text: str, style: Style = theme.BODY
) -> None:
    sheet = Sheet([Line(title, theme.HEADING), Paragraph(text, style)], gap=TIGHT * bool(text))
    sheet.draw(canvas, sheet.hung(canvas, side))


def draw_dealer(canvas: Canvas, layout: TableLayout, view: TableView, says: str) -> None:
    """Behind a rack of chips."""
    face, rack = layout.face, centred(layout.rack.x, layout.rack.y, 120, 30)
    people.draw_dealer(canvas, cloth_of(view.rules.name).dealer, face.center, face.width)
    canvas.panel(rack, theme.INK, theme.EDGE, TIGHT)
    for colour, stack in zip(_RACKED, row(rack.inflate(-GAP, -8), len(_RACKED), 3), strict=True):
        canvas.panel(stack, colour, None, 3)
        canvas.fill(stack.inflate(0, 3 - stack.height), theme.MUTED)
    canvas.text(
        says, (rack.centerx, rack.bottom + GAP + 4), layout.sized(FELT_NOTE), fit=140 * layout.zoom
    )
