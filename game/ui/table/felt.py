"""The table's furniture: its printed rules, its sign, the shoe and the discards."""

from collections.abc import Iterable, Iterator

from pygame import Surface

from game.core import deck
from game.core.blackjack import Rules, TableView, words
from game.ui import chrome
from game.ui.art import chips
from game.ui.art.cards import CARD_ASPECT, card_picture
from game.ui.kit import lettering, theme
from game.ui.kit.blocks import Line, Paragraph, Sheet
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import TIGHT, Box, centred
from game.ui.kit.sprites import Pose
from game.ui.kit.theme import Style
from game.ui.table.layout import TableLayout

_A_THICK_SHOE = 200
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
        ("  ·  ".join(small), theme.BODY.tinted(theme.FELT_TEXT), 934),
    ):
        size, curve = canvas.pixels(style.size), canvas.pixels(radius)
        yield lettering.arched(text, style.face, size, style.colour, curve)


def draw_sign(canvas: Canvas, side: Box, title: str, facts: list[str]) -> None:
    lines = [Line(title, theme.TAG.tinted(theme.GOLD)), *(Line(fact, FELT_NOTE) for fact in facts)]
    sheet = Sheet(lines, None, theme.FELT_LINE, gap=2)
    sheet.draw(canvas, sheet.hung(canvas, side.move_to(width=side.width - 30)))


def draw_speech(
    canvas: Canvas, side: Box, title: str, text: str, style: Style = theme.BODY
) -> None:
    sheet = Sheet([Line(title, theme.HEADING), Paragraph(text, style)], gap=TIGHT * bool(text))
    sheet.draw(canvas, sheet.hung(canvas, side))


def draw_shoe(
    canvas: Canvas,
    layout: TableLayout,
    view: TableView,
    source: chrome.Provenance,
    is_stacked: bool,
    hides_numbers: bool,
) -> None:
    rules, size = view.rules, view.cards_left + len(view.discards)
    label = "1 card left" if view.cards_left == 1 else f"{view.cards_left} cards left"
    if is_stacked:
        _draw_pile(canvas, layout.shoe, _A_THICK_SHOE, _A_THICK_SHOE, "Shoe")
    else:
        _draw_pile(canvas, layout.shoe, view.cards_left, size, "Shoe" if hides_numbers else label)
    _draw_pile(canvas, layout.discards, len(view.discards), max(size, 52), "Discards")
    if rules.stakes and not is_stacked and view.cards_left < rules.shuffle_below:
        card = centred(layout.shoe.x, layout.shoe.y + 8, layout.shoe.width + 14, 44)
        Sheet([Line("Cut card", theme.TERM.tinted(theme.INK), "center")], theme.GOLD).draw(
            canvas, card
        )
    at = (layout.shoe.x + layout.discards.x) / 2 + 8, layout.shoe.y + 124
    chrome.draw_source(canvas, at, source, theme.FELT_TEXT, "center")


def _draw_pile(canvas: Canvas, at: Pose, count: int, of: int, label: str) -> None:
    """Its thickness follows the number of cards, so that a player can judge it by eye."""
    box = centred(at.x, at.y, at.width, at.width * CARD_ASPECT)
    canvas.text(label, (at.x, box.bottom + 30), FELT_NOTE, fit=130)
    if not count:
        canvas.panel(box, None, theme.FELT_LINE, 8)
        return
    depth = min(count, of) / of * (12 if of <= 52 else 26)
    box.y += 12
    edges = Box(box.x, box.bottom - depth - 16, box.w, depth + 16)  # the top card hides the rest
    canvas.panel(edges, (214, 206, 186), None, 7)
    for level in range(3, int(depth), 3):
        canvas.fill(Box(box.x + 4, box.bottom - level, box.w - 8, 0.7), (150, 142, 124))
    canvas.image(card_picture(canvas, None, at.width), (at.x, box.centery - depth))
