"""What lies around the cards: printed rules, signs, the shoe and the banner."""

from typing import NamedTuple

from game.core.blackjack import Action, Outcome, Rules, TableView, rule_words
from game.core.blackjack.rules import composition
from game.core.blackjack.words import offers_even_money, summary
from game.ui import figures, wins
from game.ui.art.cards import CARD_ASPECT, card_picture
from game.ui.art.room import cloth_of
from game.ui.kit import lettering, theme
from game.ui.kit.blocks import Line, Paragraph, Sheet
from game.ui.kit.canvas import Canvas, Mark
from game.ui.kit.layout import GAP, TIGHT, WIDE, Box, at_most, centred, column
from game.ui.kit.theme import Colour, Style
from game.ui.table.layout import TableLayout
from game.ui.table.reactions import win_size

FELT_NOTE = theme.NOTE.tinted(theme.FELT_TEXT)


def draw_motto(canvas: Canvas, band: Box, rules: Rules, in_full: bool) -> None:
    """It is printed on the felt."""
    large = f"Blackjack pays {rule_words.payout(rules)}" if rules.stakes else "Beat the open hand"
    small = [rule_words.dealer_rule(rules)]
    if rules.insurance:
        small.append("Insurance pays 2 to 1")
    if not rules.stakes:
        small.append("These are not casino rules")
    lines = [(large, theme.LABEL, 900, -12), ("  ·  ".join(small), theme.SMALL, 928, 15)]
    ink = theme.CREAM if canvas.vision.high_contrast else cloth_of(rules.name).print
    for text, style, radius, y in lines[: 1 + in_full]:
        size, curve = canvas.pixels(style.size), canvas.pixels(radius)
        canvas.image(lettering.arched(text, style.face, size, ink, curve), band.move(0, y).center)
        canvas.note(Mark("print", centred(*band.center, 0, 0), text))


def draw_sign(canvas: Canvas, side: Box, title: str, facts: list[str]) -> None:
    lines = [Line(title, theme.TAG.tinted(theme.GOLD)), *(Line(fact, FELT_NOTE) for fact in facts)]
    Sheet(lines, gap=2).hang(canvas, side.move_to(width=side.width - 30))


def draw_speech(
    canvas: Canvas, side: Box, title: str, text: str, style: Style = theme.BODY
) -> None:
    Sheet([Line(title, theme.HEADING), Paragraph(text, style)], gap=TIGHT if text else 0).hang(
        canvas, side
    )


HALF_DECK = 26
_PAPER, _PAPER_LINE = (232, 225, 205), (150, 142, 124)
_PLASTIC, _PLASTIC_EDGE = (14, 16, 26), (84, 92, 120)
_LABEL = theme.NOTE.tinted(theme.FELT_TEXT)


def draw_shoe_and_tray(
    canvas: Canvas, layout: TableLayout, view: TableView, is_stacked: bool, is_measured: bool
) -> None:
    rules, size = view.rules, composition(view.rules).size
    has_cut_card = rules.stakes and not (is_stacked or rules.continuous)
    left = (size - len(view.seen) if is_stacked else view.cards_left) / size
    _draw_shoe(canvas, layout.shoe_box, left, rules.shuffle_below / size * has_cut_card)
    if is_measured:
        draw_tray(canvas, layout.tray_box, len(view.discards), size)
    elif view.discards:  # to anyone but a counter, they are only a heap
        for depth in range(1 + 4 * len(view.discards) // size):
            at = layout.tray_box.move(-2 * depth, -2 * depth).center
            canvas.image(card_picture(canvas, None, 68), at)


def draw_small_print(canvas: Canvas, layout: TableLayout, shoe: str) -> None:
    for box, words in ((layout.shoe_box, shoe), (layout.tray_box, "Discards")):
        canvas.text(words, (box.centerx, box.bottom + WIDE - 4), _LABEL, fit=130)


def _draw_shoe(canvas: Canvas, box: Box, left: float, behind_the_cut: float) -> None:
    """From above: the edges of the cards, pressed toward the one at its mouth."""
    canvas.panel(box, _PLASTIC, _PLASTIC_EDGE, GAP, line=2)
    inside = box.inflate(-WIDE, -WIDE)
    mouth = Box(inside.left, inside.bottom - 40, inside.width, 40)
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
        cut = centred(*mouth.center, box.width + TIGHT, 32)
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
    numbered_every = 2 if 2 * HALF_DECK * a_card > 20 else 4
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
    win: wins.WinSize | None = None


def banner_for(view: TableView) -> Banner | None:
    """What the middle of the table should say, if anything."""
    if Action.INSURE in view.legal:
        if offers_even_money(view.hand.cards, view.rules):
            sure = f"A sure {view.bet}, or risk a dealer's blackjack"
            return Banner("Even money?", theme.GOLD, sure)
        terms = "Half your bet, paying 2 to 1 on a dealer's blackjack"
        return Banner("Insurance?", theme.GOLD, terms)
    if Action.DECLINE in view.legal:
        terms = "Keep half your bet, before the dealer looks for blackjack"
        return Banner("Surrender now?", theme.GOLD, terms)
    if view.net is None:
        return None
    if not view.hands:
        return Banner("You sat this one out", theme.CREAM, "Its cards count all the same")
    amount = f" {abs(view.net)}" if view.rules.stakes else ""
    outcomes = [hand.outcome for hand in view.hands]
    why = summary(view)
    if outcomes == [Outcome.BLACKJACK] and view.result > 0:
        return Banner(f"Blackjack! {figures.gain(view.net)}", theme.GOLD, why, win_size(view))
    if view.result > 0:
        return Banner(f"You win{amount}", theme.MINT, why, win_size(view))
    if view.result < 0:
        return Banner(f"You lose{amount}", theme.ROSE, why)
    return Banner("A tie" if outcomes == [Outcome.PUSH] else "You break even", theme.CREAM, why)


def draw_banner(canvas: Canvas, band: Box, banner: Banner) -> None:
    """A win is up in lights, by its size. Anything else is on a plain sign."""
    headline = Line(banner.headline, theme.FIGURE.tinted(banner.colour), "center")
    line = Line(banner.line, theme.BODY, "center")
    if banner.win:
        style = theme.HEADLINE.sized(16 + banner.win.figure * 0.42)
        top, bottom = column(band, (2, 1), 0)
        headline._replace(style=style, neon=True).draw(canvas, top)
        line.draw(canvas, bottom)
        return
    wanted = max(canvas.measure(each.text, canvas.grown(each.style)) for each in (headline, line))
    sheet = Sheet([headline, line], edge=banner.colour, line=2, margin=(WIDE, 3))
    room = at_most(band, max(wanted + 3 * WIDE, 300), band.height)
    sheet.draw(canvas, sheet.centred(canvas, room))
