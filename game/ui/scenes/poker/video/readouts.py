"""The lit parts of a machine: its marquee, pay table, meters, plates and coach."""

from collections.abc import Sequence

from game.core import Card
from game.core.poker.games import MOST_CHIPS, Game
from game.play.video_poker import HoldReview
from game.ui import figures
from game.ui.art.cabinet import CabinetLayout, Livery, emblem
from game.ui.art.cards import CARD_ASPECT, card_picture
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, Mark
from game.ui.kit.inputs import caption, device
from game.ui.kit.layout import GAP, Box, Point, at_most, column, row
from game.ui.kit.shapes import mixed
from game.ui.kit.theme import Colour

_METER = 124


def draw_head(canvas: Canvas, box: Box, livery: Livery, title: str, bet: int, won: int) -> None:
    """The title, between the meters of the bet and the win."""
    left, middle, right = row(box, [_METER, box.width - 2 * _METER - 20, _METER])
    _draw_meter(canvas, left, livery, "BET", bet, is_lit=False)
    style = theme.FIGURE if won else theme.FIGURE.tinted(theme.CREAM)
    canvas.text(title, middle.center, style, fit=middle.width, neon=bool(won))
    _draw_meter(canvas, right, livery, "WIN", won, is_lit=bool(won))


def _draw_meter(
    canvas: Canvas, box: Box, livery: Livery, label: str, value: int, is_lit: bool
) -> None:
    canvas.panel(box, theme.GOLD if is_lit else theme.INK, None if is_lit else livery.rule, 8)
    caption = theme.CAPTION.tinted(theme.INK if is_lit else livery.neon)
    left = canvas.text(label, (box.left + 9, box.centery), caption, "left").right
    style = theme.FIGURE.tinted(theme.INK if is_lit else theme.GOLD)
    canvas.text(f"{value:,}", (box.right - 9, box.centery), style, "right", box.right - left - 15)


def draw_plate(canvas: Canvas, box: Box, livery: Livery, key: int, held: bool, is_on: bool) -> None:
    """The button under a card."""
    if held:
        canvas.panel(box, theme.GOLD, theme.CREAM, 6)
        canvas.text("HELD", box.center, theme.TAG.tinted(theme.INK))
    else:
        canvas.panel(box, livery.deep, livery.neon if is_on else livery.rule, 6)
        canvas.text("Hold", box.center, theme.TERM.tinted(theme.CREAM if is_on else theme.FADED))
    if is_on and device.shows_keys and not device.is_pad:
        style = theme.CAPTION.tinted(theme.INK if held else livery.neon)
        canvas.text(caption(str(key)), (box.left + 13, box.centery), style)


def draw_wild(canvas: Canvas, at: Point, card_width: float) -> None:
    """Across the middle of a deuce, between its pips."""
    style = theme.TAG.sized(card_width / 5.5).tinted(theme.CREAM)
    canvas.pill("WILD", at, style, (150, 20, 110), theme.GOLD)


_TIER, _PLAQUE = 48, 236


def draw_marquee(
    canvas: Canvas,
    frame: CabinetLayout,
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


_WORDS, _CARD = 126, 37


def draw_review(canvas: Canvas, box: Box, review: HoldReview, is_open: bool) -> None:
    colour = theme.MINT if is_open or review.is_best else theme.ROSE
    canvas.panel(box, theme.INK, colour, 8)
    title, holds = column(box.inflate(-2 * GAP, -8), [28, 58], 0)
    canvas.text(_verdict(review, is_open), title.center, theme.TERM.tinted(colour), fit=title.width)
    own, best = row(at_most(holds, 760, holds.height), 2, GAP)
    yours = "Your hold" if is_open else "You held"
    _draw_hold(canvas, own, yours, theme.CREAM, review.own, review.own_return)
    equal = review.own if review.is_best and not is_open else review.best
    _draw_hold(canvas, best, "Best hold", theme.MINT, equal, review.best_return)


def _verdict(review: HoldReview, is_open: bool) -> str:
    if review.is_best:
        lead = "Your hold is as good as any" if is_open else "That was the best hold"
        return f"{lead}. {review.line}" if review.line else lead
    if is_open:
        return review.line or "What each hold returns on average, in chips"
    best, own = review.best_return, review.own_return
    cost = figures.about(round(best, 2) - round(own, 2) or best - own)
    return f"Yours cost {cost} chips on average. Better: {review.line or 'see below'}"


def _draw_hold(
    canvas: Canvas, box: Box, label: str, colour: Colour, cards: Sequence[Card], chips: float
) -> None:
    right = box.left + _WORDS - 10
    canvas.text(label, (right, box.centery - 11), theme.TERM.tinted(colour), "right")
    returns = f"returns {chips:,.2f}"
    canvas.text(returns, (right, box.centery + 11), theme.SMALL, "right", _WORDS - 10)
    for place, card in enumerate(cards):
        left, height = box.left + _WORDS + place * (_CARD + 2), _CARD * CARD_ASPECT
        spot = Box(left, box.centery - height / 2, _CARD, height)
        canvas.image(card_picture(canvas, card, _CARD), spot.center)
        canvas.note(Mark("small card", spot, str(card)))
    if not cards:
        nothing = Box(box.left + _WORDS, box.centery - 22, 4 * _CARD, 44)
        canvas.panel(nothing, None, theme.EDGE, 6)
        canvas.text("Nothing: draw five", nothing.center, theme.FINE)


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
