"""What lies around the cards: printed rules, signs, the dealer, the shoe and the banner."""

from collections.abc import Iterator
from typing import NamedTuple

from pygame import Surface

from game.core.blackjack import Action, Outcome, Rules, TableView, rule_words
from game.core.blackjack.rules import composition
from game.core.blackjack.words import offers_even_money, summary
from game.ui import chrome, figures
from game.ui.art import medallion as people
from game.ui.art.cards import CARD_ASPECT, card_picture
from game.ui.art.room import cloth_of
from game.ui.kit import lettering, theme
from game.ui.kit.blocks import Line, Paragraph, Sheet
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import GAP, TIGHT, WIDE, Box, at_most, centred, row
from game.ui.kit.theme import Colour, Style
from game.ui.table.layout import TableLayout

_RACKED = (theme.CREAM, theme.RED, (24, 150, 100), (50, 54, 74), theme.RED)
FELT_NOTE = theme.NOTE.tinted(theme.FELT_TEXT)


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
    Sheet(lines, None, theme.FELT_TEXT, line=1, gap=2).hang(
        canvas, side.move_to(width=side.width - 30)
    )


def draw_speech(
    canvas: Canvas, side: Box, title: str, text: str, style: Style = theme.BODY
) -> None:
    Sheet([Line(title, theme.HEADING), Paragraph(text, style)], gap=TIGHT if text else 0).hang(
        canvas, side
    )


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
    rules, size = view.rules, composition(view.rules).size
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


class Banner(NamedTuple):
    headline: str
    colour: Colour
    line: str


def banner_for(view: TableView) -> Banner | None:
    """What the middle of the table should say, if anything."""
    if Action.INSURE in view.legal:
        if offers_even_money(view.hand.cards, view.rules):
            sure = f"A sure {view.bet}, or hope the dealer has no blackjack"
            return Banner("Even money?", theme.GOLD, sure)
        terms = "Half your bet. Pays 2 to 1 if the dealer has blackjack"
        return Banner("Insurance?", theme.GOLD, terms)
    if Action.DECLINE in view.legal:
        terms = "Keep half your bet, before the dealer looks for blackjack"
        return Banner("Surrender now?", theme.GOLD, terms)
    if view.net is None:
        return None
    amount = f" {abs(view.net)}" if view.rules.stakes else ""
    outcomes = [hand.outcome for hand in view.hands]
    why = summary(view)
    if outcomes == [Outcome.BLACKJACK] and view.result > 0:
        return Banner(f"Blackjack! {figures.gain(view.net)}", theme.GOLD, why)
    if view.result > 0:
        return Banner(f"You win{amount}", theme.MINT, why)
    if view.result < 0:
        return Banner(f"You lose{amount}", theme.ROSE, why)
    return Banner("Push" if outcomes == [Outcome.PUSH] else "You break even", theme.CREAM, why)


def draw_banner(canvas: Canvas, band: Box, banner: Banner) -> None:
    lines = [
        Line(banner.headline, theme.FIGURE.tinted(banner.colour), "center"),
        Line(banner.line, theme.LEAD, "center"),
    ]
    wanted = max(canvas.measure(line.text, line.style) for line in lines) + 3 * WIDE
    sheet = Sheet(lines, edge=banner.colour, line=2, margin=(WIDE, GAP - 3))
    sheet.draw(canvas, sheet.centred(canvas, at_most(band, max(wanted, 300), band.height)))
