"""The column at the left of a table or the shop."""

from collections.abc import Callable, Sequence
from functools import partial

from game.core.tower.bosses import BOSSES
from game.core.tower.climb import floor_name
from game.core.tower.odds import Chances
from game.core.tower.ranking import Poker, pay
from game.core.tower.state import FLOORS, TABLES_A_FLOOR, View
from game.ui.art import tower as art
from game.ui.kit import theme
from game.ui.kit.blocks import Across, Block, Drawn, Ends, Line, Paragraph, Sheet, Stack
from game.ui.kit.button import SHORT, Button, line_up, small
from game.ui.kit.canvas import Canvas
from game.ui.kit.inputs import Intent
from game.ui.kit.layout import GAP, TIGHT, Box, row
from game.ui.kit.scene import AnyScene
from game.ui.kit.theme import Colour
from game.ui.scenes.tower import numbers
from game.ui.scenes.tower.layout import RoomLayout

_MARGIN = (GAP, TIGHT + 2)
_PIP = 21
_MOST_MAKES = 3


def buttons(scene: AnyScene, layout: RoomLayout, show_deck: Callable[[], None]) -> list[Button]:
    ways = [
        Button("back", "Menu", scene.back, Intent.BACK, look=small, weighty=True),
        Button("deck", "Deck", show_deck, "I", look=small),
        Button("rules", "", scene.show_help, Intent.HELP, look=small),
    ]
    for way in ways:
        way.leads_away = True
    side = layout.side
    return line_up(scene.ctx.canvas, ways, (side.centerx, side.bottom - SHORT / 2))


def draw(canvas: Canvas, layout: RoomLayout, top: Sequence[Block], foot: Sequence[Block]) -> None:
    canvas.fill(layout.sidebar, theme.INK)
    canvas.fill(Box(layout.sidebar.move(-2, 0).topright, (2, layout.sidebar.height)), theme.GOLD)
    room = layout.side.move_to(height=layout.side.height - SHORT - TIGHT)
    tall = Stack(foot).height(canvas, room.width)
    Stack(top, TIGHT + 2).draw(canvas, room.move_to(height=room.height - tall))
    Stack(foot).draw(canvas, Box(room.left + TIGHT, room.bottom - tall, room.width - GAP, tall))


def heading(floor: int, table: int) -> Block:
    title = f"Floor {floor} of {FLOORS}" if floor <= FLOORS else f"Floor {floor}"
    which = "boss table" if table == TABLES_A_FLOOR else f"table {table} of {TABLES_A_FLOOR}"
    where = Line(f"{floor_name(floor)}  ·  {which}", theme.NOTE, "center")
    return Stack([Line(title, theme.TITLE, "center"), where])


def boss(id: str, is_here: bool) -> Block:
    """Before the boss's own table it is only a warning."""
    who = BOSSES[id]
    name = Line(who.name, theme.HEADING.tinted(theme.ROSE))
    if not is_here:
        name = Line(f"To come: {who.name}", theme.CAPTION)
    rule = Paragraph(who.text, theme.SMALL if is_here else theme.FINE)
    size = 76 if is_here else 52
    face = Drawn(size, lambda canvas, box: art.draw_boss(canvas, id, box.center, size))
    edge = theme.PINK if is_here else theme.NAVY_LIT
    inside = Across([face, Stack([name, rule])], [size, 232 - size])
    return Sheet([inside], theme.PANEL, edge, 1.4 + is_here, (TIGHT + 2, TIGHT))


def score(shown: int, target: int, if_it_wins: int) -> Sheet:
    goal = Line(f"of {numbers.number(target)}", theme.TERM)
    meter = Drawn(
        18,
        partial(_draw_meter, min(shown, target) / target, min(shown + if_it_wins, target) / target),
    )
    figure = Drawn(50, Line(numbers.number(shown), theme.HEADLINE, "center").draw)
    to_go = f"{numbers.number(target - shown)} to go" if shown < target else "Target met"
    lines = (
        Ends(Line("SCORE", theme.CAPTION), goal),
        figure,
        meter,
        Line(to_go, theme.FINE, "center"),
    )
    return Sheet(lines, theme.PANEL, margin=_MARGIN)


def _draw_meter(share: float, hoped: float, canvas: Canvas, box: Box) -> None:
    """Fills, as a panel of each new width would have to be rasterised."""
    canvas.panel(box, theme.NAVY, None, TIGHT)
    inside = box.inflate(-TIGHT, -TIGHT)
    for part, colour in ((hoped, (34, 140, 116)), (share, theme.GOLD)):
        if part:
            canvas.fill(inside.move_to(width=inside.width * part), colour)


def next_card(chances: Chances, under_a_boss: bool) -> Block:
    most = 1 if under_a_boss else _MOST_MAKES  # the boss's card takes the room of the rest
    likeliest = sorted(chances.hit_makes.items(), key=lambda item: -item[1])[:most]
    lines = [
        ("Busts you", chances.hit_busts, theme.ROSE),
        ("Makes 21", chances.hit_makes_21, theme.MINT),
        *((hand.label, chance, theme.MINT) for hand, chance in sorted(likeliest)),
    ]
    rows = [
        Ends(
            Line(what, theme.SMALL),
            Line(numbers.chance(chance), theme.TERM.tinted(colour)),
        )
        for what, chance, colour in lines
    ]
    return Sheet([Line("THE NEXT CARD", theme.CAPTION), *rows], theme.PANEL, margin=_MARGIN)


def ladder(view: View, held: Poker | None) -> Block:
    """Each poker hand's mult, with the one that is held alight."""
    rungs = [
        Ends(Line(name, style), Line(f"×{numbers.number(pay(hand, level).mult, 4)}", style))
        for hand, name, level in zip(Poker, numbers.SHORT_NAMES, view.levels, strict=True)
        for style in [theme.CAPTION.tinted(theme.GOLD) if hand is held else theme.FINE]
    ]
    return Across([Stack(rungs[:5]), Drawn(0), Stack(rungs[5:])], [20, 1, 20])


def counters(view: View, hands: int, swaps: int, coins: int) -> Block:
    """`hands` and `swaps` are how many the table began with."""
    play = view.play
    rows = [
        _counter("HANDS", play.hands_left, hands, theme.GOLD),
        _counter("SWAPS", play.swaps_left, swaps, theme.MINT),
        lives_and_coins(view.lives, coins),
    ]
    return Sheet(rows, None, None, margin=(TIGHT, 0))


def lives_and_coins(lives: int, coins: int) -> Block:
    def paint(canvas: Canvas, box: Box) -> None:
        left, right = row(box, [3, 2])
        canvas.text("LIVES", left.midleft, theme.CAPTION, "left")
        for life in range(lives):
            art.draw_icon(canvas, "life", (left.left + 66 + 28 * life, left.centery), 26)
        figure = canvas.text(f"{coins:,}", right.midright, theme.TITLE, "right", right.width - 32)
        art.draw_icon(canvas, "coin", (figure.left - 18, right.centery), 26)

    return Drawn(36, paint)


def _counter(name: str, left: int, of: int, colour: Colour) -> Block:
    def paint(canvas: Canvas, box: Box) -> None:
        canvas.text(name, box.midleft, theme.CAPTION, "left")
        figure = canvas.text(str(left), box.midright, theme.LABEL.tinted(colour), "right")
        first, count = box.left + 62, max(left, of, 1)
        step = min(_PIP, (figure.left - GAP - first + TIGHT) / count)
        for pip in range(max(left, of)):
            fill, edge = (colour, None) if pip < left else (None, theme.EDGE)
            canvas.dot((first + step * pip, box.centery), min(8, step / 2 - 1), fill, edge)

    return Drawn(28, paint)
