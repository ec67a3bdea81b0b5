"""A table on offer: its cloth, its telling rules, its limits and its edge."""

from collections.abc import Sequence
from functools import partial

from game.core import parse_cards
from game.core.blackjack import Rules, rule_words
from game.ui import figures
from game.ui.art.cards import draw_hand
from game.ui.art.room import cloth_of, draw_thumbnail
from game.ui.kit import theme
from game.ui.kit.blocks import Block, Drawn, Line, Paragraph, Sheet, Stack
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import GAP, TIGHT, Box

CARD_WIDTH = 84
_MOST_FACTS = 4
_EDGE_MEANS = {True: "of each bet, with perfect play", False: "of all rounds"}
ABOUT = {
    "open-house": ("As 9h", "Every card is face up."),
    "classic": ("Kd Ac", "Plain blackjack, with kind rules."),
    "casino": ("Qs Jh", "The rules of a casino trip."),
    "custom": ("8c 8d", "Rules of your own."),
}
"""Two cards and a line for each table of the first page."""


def limits(rules: Rules) -> str:
    return f"Bets {rules.min_bet:,} to {rules.max_bet:,}"


def edge_line(rules: Rules, percent: float | None) -> Line:
    text = figures.edge_words(percent)
    if percent is not None and not rules.stakes:
        text = f"Best play wins {50 - percent / 2:.1f}%"
    return Line(text, theme.STRONG.tinted(figures.edge_colour(percent)), "center")


def tall(key: str, rules: Rules, percent: float | None) -> list[Block]:
    cards, pitch = ABOUT[key]
    facts = rule_words.highlights(rules)[:_MOST_FACTS] + ([limits(rules)] if rules.stakes else [])
    return [
        Drawn(150, partial(_draw_cards, rules.name, cards)),
        Drawn(TIGHT),
        Line(rules.name, theme.FIGURE, "center"),
        Line(pitch, theme.SMALL, "center"),
        Drawn(TIGHT),
        Drawn(125, Stack([Line(fact, theme.NOTE, "center") for fact in facts]).draw),
        Drawn(2),
        edge_line(rules, percent),
        Line(_EDGE_MEANS[rules.stakes] if percent is not None else "", theme.FINE, "center"),
    ]


def short(rules: Rules, percent: float | None) -> list[Block]:
    soft_17 = "hits" if rules.hits_soft_17 else "stands on"
    telling = Paragraph(", ".join(unusual(rules)).capitalize(), theme.SMALL, "center")
    return [
        Drawn(76, partial(draw_name, rules.name, theme.TITLE)),
        Drawn(2),
        Line(f"{rule_words.deck_count(rules)}, {soft_17} soft 17", theme.NOTE, "center"),
        Drawn(50, telling.draw),
        Line(limits(rules), theme.NOTE, "center"),
        edge_line(rules, percent),
    ]


def unusual(rules: Rules) -> list[str]:
    """Where a casino's table parts from the usual one."""
    early = "early surrender" + (" against a ten" if rules.early_surrender == "ten" else "")
    found = {
        f"blackjack pays only {rule_words.payout(rules)}": rules.pays in ("6:5", "1:1"),
        "no hole card": rules.hole != "peek",
        "double on 9 to 11": rules.double_on == "9-11",
        "double on 10 or 11": rules.double_on == "10-11",
        "no double after a split": not rules.double_after_split,
        "late surrender": rules.surrender,
        early: rules.early_surrender != "none",
        "resplit aces": rules.resplit_aces,
        f"split to {rules.max_hands} hands": rules.max_hands < 4,
        "continuous shuffler": rules.continuous,
    }
    usual = [f"blackjack pays {rule_words.payout(rules)}", "double on any two cards"]
    return [rule for rule, is_so in found.items() if is_so] or usual


def draw_tile(canvas: Canvas, box: Box, blocks: Sequence[Block], label: str, lit: bool) -> None:
    """The `label` is at its foot, and says what choosing it does."""
    sheet = Sheet([*blocks, Drawn(38)], theme.PANEL, margin=(GAP, GAP), gap=1)
    (sheet._replace(fill=theme.NAVY, edge=theme.GOLD, line=4) if lit else sheet).draw(canvas, box)
    style = theme.TERM.tinted(theme.INK if lit else theme.CREAM)
    fill = theme.GOLD if lit else theme.NAVY
    canvas.pill(label, (box.centerx, box.bottom - 29), style, fill, height=34)


def draw_name(name: str, style: theme.Style, canvas: Canvas, box: Box) -> None:
    """On its own cloth, above the rail."""
    draw_thumbnail(canvas, box, cloth_of(name))
    at = box.centerx, box.centery - 7
    canvas.text(name, at, style.tinted(theme.CREAM), fit=box.width - 2 * GAP)


def _draw_cards(name: str, cards: str, canvas: Canvas, box: Box) -> None:
    draw_thumbnail(canvas, box, cloth_of(name))
    draw_hand(parse_cards(cards), CARD_WIDTH, canvas, box.move(0, -8), 0.75)
