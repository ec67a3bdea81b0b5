"""The shoe with its cut card, and the tray whose height tells how many decks have gone."""

from game.core.blackjack import TableView
from game.core.blackjack.rules import make_up
from game.ui import chrome
from game.ui.art.cards import CARD_ASPECT, card_picture
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import GAP, TIGHT, WIDE, Box, centred
from game.ui.table.layout import TableLayout

HALF_DECK = 26
_PAPER, _PAPER_LINE = (232, 225, 205), (150, 142, 124)
_PLASTIC, _PLASTIC_EDGE = (14, 16, 26), (84, 92, 120)
_LABEL = theme.NOTE.tinted(theme.FELT_TEXT)


def draw_shoe_and_tray(
    canvas: Canvas,
    layout: TableLayout,
    view: TableView,
    source: chrome.Provenance,
    is_stacked: bool,
    hides_numbers: bool,
) -> None:
    rules, size = view.rules, make_up(view.rules).size
    left = size - len(view.seen) if is_stacked else view.cards_left
    label = "1 card left" if left == 1 else f"{left} cards left"
    has_cut_card = rules.stakes and not (is_stacked or rules.continuous)
    _draw_shoe(canvas, layout.shoe_box, left / size, rules.shuffle_below / size * has_cut_card)
    draw_tray(canvas, layout.tray_box, len(view.discards), size)
    label = "Shuffler" if rules.continuous else "Shoe" if is_stacked or hides_numbers else label
    for box, words in ((layout.shoe_box, label), (layout.tray_box, "Discards")):
        canvas.text(words, (box.centerx, box.bottom + WIDE - 4), _LABEL, fit=130)
    at = (layout.shoe_box.right + layout.tray_box.left) / 2 - TIGHT, layout.shoe_box.bottom + 42
    chrome.draw_source(canvas, at, source, theme.FELT_TEXT, "center")


def _draw_shoe(canvas: Canvas, box: Box, left: float, behind_the_cut: float) -> None:
    """From above: the edges of the cards, pressed toward the one at its mouth."""
    canvas.panel(box, _PLASTIC, _PLASTIC_EDGE, GAP, line=2)
    inside = box.inflate(-WIDE, -WIDE)
    mouth = Box(inside.left, inside.bottom - 62, inside.width, 62)
    longest = mouth.top - inside.top - TIGHT
    block = Box(inside.left, mouth.top - longest * left, inside.width, longest * left)
    canvas.fill(Box(block.left, block.top - TIGHT, block.width, TIGHT), _PLASTIC_EDGE)
    if left:
        _draw_edges(canvas, block)
        card = canvas.rect(mouth.move_to(width=inside.width, height=inside.width * CARD_ASPECT))
        back = card_picture(canvas, None, inside.width)
        shown = card.move_to(center=back.get_rect().center).move_to(height=canvas.pixels(mouth.h))
        canvas.surface.blit(back, card, shown)
    if left < behind_the_cut:
        cut = centred(*mouth.center, box.width + TIGHT, 40)
        canvas.panel(cut, theme.GOLD, theme.INK, TIGHT)
        canvas.text("Cut card", cut.center, theme.TERM.tinted(theme.INK))
    elif behind_the_cut:
        canvas.fill(
            centred(box.centerx, block.top + longest * behind_the_cut, box.w - 8, 3), theme.GOLD
        )


def draw_tray(canvas: Canvas, box: Box, cards: int, holds: int) -> None:
    """From the side, with a mark at every half deck and a number at whole ones."""
    canvas.panel(box, _PLASTIC, _PLASTIC_EDGE, TIGHT, line=2)
    inside = Box(box.left + TIGHT, box.top + GAP, box.width - 36, box.height - GAP - TIGHT)
    a_card = inside.height / holds
    if cards:
        _draw_edges(canvas, inside.move_to(height=a_card * cards, bottom=inside.bottom))
    numbered_every = 2 if holds <= 8 * HALF_DECK else 4
    for halves in range(1, holds // HALF_DECK + 1):
        y, is_whole = inside.bottom - a_card * HALF_DECK * halves, halves % 2 == 0
        canvas.fill(Box(inside.right + 1, y, 10 if is_whole else 6, 1), theme.CREAM)
        if halves % numbered_every == 0 and holds > 2 * HALF_DECK:  # a lone one reads as "-1"
            canvas.text(str(halves // 2), (box.right - 11, y), theme.CAPTION.tinted(theme.CREAM))


def _draw_edges(canvas: Canvas, block: Box) -> None:
    canvas.fill(block, _PAPER)
    for level in range(4, int(block.height), 4):
        canvas.fill(Box(block.left, block.bottom - level, block.width, 0.7), _PAPER_LINE)
