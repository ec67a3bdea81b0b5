"""The words on a machine's marquee: its name, and what it returns."""

from game.core.poker.games import Game
from game.ui.art.cabinet import Frame, Livery, emblem
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Box, at_most, column, row

_TIER, _PLAQUE = 48, 236


def draw_marquee(
    canvas: Canvas,
    frame: Frame,
    game: Game,
    livery: Livery,
    full: float | None,
    short: float | None,
) -> None:
    """`full` is the return in percent at five chips, and `short` at fewer."""
    sign = frame.marquee.inflate(-44 * frame.zoom, -40 * frame.zoom)
    has_tiers = sign.height > 1.9 * _TIER
    with canvas.zoomed(sign, max(1, sign.height / _TIER / 2.5)) as box:
        if has_tiers:
            name, under = column(box, [box.height - _TIER, _TIER], 0)
            left, right = row(at_most(under, 2 * _PLAQUE + 40, _TIER - 6), 2, 16)
        else:
            left, name, right = row(box, [_PLAQUE, box.width - 2 * _PLAQUE, _PLAQUE], 8)
        _draw_name(canvas, name, game, livery)
        _draw_plaque(canvas, left, livery, "Bet 5", full, "with best play, in the long run")
        loss = ""
        if full is not None and short is not None:
            loss = f"gives up {round(full, 2) - round(short, 2):.2f} chips in every 100"
        _draw_plaque(canvas, right, livery, "Bet 1 to 4", short, loss)


def _draw_name(canvas: Canvas, box: Box, game: Game, livery: Livery) -> None:
    side = min(box.height * 1.05, box.width / 9)
    style = theme.HEADLINE.sized(min(box.height * 0.82, 72))
    name = canvas.text(game.name, box.center, style, fit=box.width - 2.7 * side, neon=True)
    for x in (name.left - 0.75 * side, name.right + 0.75 * side):
        canvas.image(emblem(livery.emblem, canvas.pixels(side)), (x, box.centery))


def _draw_plaque(
    canvas: Canvas, room: Box, livery: Livery, bet: str, percent: float | None, note: str
) -> None:
    box = at_most(room, room.width, _TIER + 6)
    canvas.panel(box, theme.INK, livery.rule, 6)
    figure = f"{bet}: working it out" if percent is None else f"{bet} returns {percent:.2f}%"
    canvas.text(figure, (box.centerx, box.centery - 9), theme.STRONG.tinted(livery.neon))
    canvas.text(note, (box.centerx, box.centery + 10), theme.FINE.tinted(theme.CREAM))
