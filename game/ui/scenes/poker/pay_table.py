"""A machine's pay table: every line, at every bet."""

from game.core.poker.games import MOST_CHIPS, Game
from game.ui.art.cabinet import Livery
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Box, column, row
from game.ui.kit.shapes import mixed

_BETS = range(1, MOST_CHIPS + 1)
_WIDTHS = (2.3, 2.3, 2.9, 3, 3.3)
"""The least that each bet's column needs, for type of size 1."""
_BET_COLUMN = (158, 22, 48)


def draw_pay_table(
    canvas: Canvas, box: Box, game: Game, livery: Livery, bet: int, line: str, has_won: bool
) -> None:
    """`line` is ringed while the dealt cards make it, and filled once it has won."""
    canvas.panel(box, livery.deep, livery.rule, 8)
    pays = [game.pays(chips) for chips in _BETS]
    head, *rows = column(box.inflate(-8, -8), len(pays[0]) + 1, 0)
    style = theme.TERM.sized(min(head.height * 0.72, box.width / 24.5))
    widest = max(canvas.measure(name, style) for name in pays[0]) + style.size
    names = min(max(widest, box.width * 0.36), head.width - sum(_WIDTHS) * style.size)
    shares = [names, *((head.width - names) * width / sum(_WIDTHS) for width in _WIDTHS)]
    columns = row(box.inflate(-8, -8), shares, 0)

    for stripe in rows[::2]:
        canvas.fill(stripe, mixed(livery.deep, livery.glass, 0.4))
    for cell in columns[1:]:
        canvas.fill(Box(cell.topleft, (1, cell.height)), livery.rule)
    canvas.fill(columns[bet], _BET_COLUMN)
    canvas.panel(columns[bet].inflate(2, 2), None, theme.GOLD, 4, 2)

    def write(place: Box, words: list[str], colour: theme.Colour, at_bet: theme.Colour) -> None:
        pad = style.size * 0.36
        name = style.tinted(colour)
        canvas.text(words[0], (place.left + pad, place.centery), name, "left", names - 1.5 * pad)
        for chips in _BETS:
            at, ink = (columns[chips].right - pad, place.centery), style.tinted(colour)
            canvas.text(words[chips], at, ink.tinted(at_bet) if chips == bet else ink, "right")

    write(head, ["CHIPS BET", *map(str, _BETS)], livery.neon, theme.CREAM)
    for name, place in zip(pays[0], rows, strict=True):
        colours = theme.GOLD, theme.CREAM
        if name == line and has_won:
            canvas.panel(place, theme.GOLD, None, 5)
            canvas.fill(place.clip(columns[bet]), theme.CREAM)
            colours = theme.INK, theme.INK
        elif name == line:
            canvas.panel(place, mixed(livery.glass, livery.neon, 0.16), livery.neon, 5, 2)
            colours = theme.CREAM, theme.CREAM
        amounts = [f"{table[name] * chips:,}" for chips, table in zip(_BETS, pays, strict=True)]
        write(place, [name, *amounts], *colours)
