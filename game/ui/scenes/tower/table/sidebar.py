"""The column at the left of a table or the shop, which in a tall window lies along the top."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from game.core.poker import Category
from game.core.tower.content.bosses import BOSSES
from game.core.tower.content.climb import floor_name
from game.core.tower.engine.odds import Chances
from game.core.tower.ranking import pay
from game.core.tower.state import FLOORS, TABLES_A_FLOOR, View
from game.ui.art import tower as art
from game.ui.kit import theme
from game.ui.kit.blocks import Across, Block, Drawn, Ends, Line, Paragraph, Sheet, Stack
from game.ui.kit.button import SHORT, Button, line_up, small_button
from game.ui.kit.canvas import Canvas
from game.ui.kit.inputs import Intent
from game.ui.kit.layout import GAP, TIGHT, WIDE, Box, at_most, column, row
from game.ui.kit.scene import AnyScene
from game.ui.kit.theme import Colour, Style
from game.ui.scenes.tower import numbers
from game.ui.scenes.tower.table.layout import RoomLayout

_MARGIN = (GAP, TIGHT + 2)
_PIP = 21
_TALLEST_RUNG = 38


def buttons(scene: AnyScene, layout: RoomLayout, show_deck: Callable[[], None]) -> list[Button]:
    ways = [
        small_button("back", "Menu", scene.back, Intent.BACK, weighty=True),
        small_button("deck", "Deck", show_deck, "I", pad=Intent.PAGE_UP),
        small_button("rules", "", scene.show_help, Intent.HELP),
    ]
    for way in ways:
        way.leads_away = True
    side = layout.sides[0]
    return line_up(scene.ctx.canvas, ways, (side.centerx, side.bottom - SHORT / 2))


def draw(
    canvas: Canvas,
    layout: RoomLayout,
    head: Sequence[Block],
    middle: Sequence[Block],
    paint_the_rest: Callable[[Canvas, Box], None],
) -> list[Box]:
    """Returns where the `middle` blocks lie."""
    whole, first = layout.sidebar, layout.sides[0]
    canvas.fill(whole, theme.INK)
    top, centre = Stack(head, TIGHT + 2), Stack(middle, WIDE if layout.is_upright else TIGHT)
    if layout.is_upright:
        canvas.fill(Box(0, whole.bottom - 2, whole.width, 2), theme.GOLD)
        _, second, third = layout.sides
        second = at_most(second, second.width, centre.height(canvas, second.width))
    else:
        canvas.fill(Box(whole.right - 2, 0, 2, whole.height), theme.GOLD)
        second = first.move(0, top.height(canvas, first.width) + TIGHT)
        third = second.move(0, centre.height(canvas, first.width) + TIGHT)
        third.height = first.bottom - SHORT - TIGHT - third.top
    top.draw(canvas, first)
    centre.draw(canvas, second)
    paint_the_rest(canvas, third)
    return centre.boxes(canvas, second)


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
    size = 56
    face = Drawn(size, lambda canvas, box: art.draw_boss(canvas, id, box.center, size))
    edge = theme.PINK if is_here else theme.NAVY_LIT
    inside = Across([face, Stack([name, rule])], [size, 232 - size])
    return Sheet([inside], theme.PANEL, edge, 1.4 + is_here, (TIGHT + 2, TIGHT))


def score(shown: int, target: int, if_it_wins: int) -> Sheet:
    goal = Line(f"Target {numbers.number(target, 7)}", theme.TERM)
    meter = Drawn(
        18,
        partial(_draw_meter, min(shown, target) / target, min(shown + if_it_wins, target) / target),
    )
    figure = Drawn(48, Line(numbers.number(shown), theme.HEADLINE, "center").draw)
    to_go = f"{numbers.number(target - shown, 6)} to go" if shown < target else "Target met"
    return Sheet([Ends(goal, Line(to_go, theme.NOTE)), figure, meter], theme.PANEL, margin=_MARGIN)


def _draw_meter(share: float, hoped: float, canvas: Canvas, box: Box) -> None:
    """Fills, as a panel of each new width would have to be rasterised."""
    canvas.panel(box, theme.NAVY, None, TIGHT)
    inside = box.inflate(-TIGHT, -TIGHT)
    for part, colour in ((hoped, (34, 140, 116)), (share, theme.GOLD)):
        if part:
            canvas.fill(inside.move_to(width=inside.width * part), colour)


def draw_ladder(
    view: View, held: Category | None, chances: Chances | None, canvas: Canvas, room: Box
) -> None:
    """Each poker hand's mult, with the one that is held alight, and what a hit could make."""
    copies = max(Counter(card.rank for card in view.cards).values())
    hands = [
        hand for hand in reversed(Category) if hand is not Category.FIVE_OF_A_KIND or copies >= 5
    ]
    count = len(hands) + 2
    room = room.move_to(height=min(room.height, count * _TALLEST_RUNG))
    canvas.panel(room)
    top, *rungs, foot = column(room.inflate(-2 * GAP, -GAP), count, 0)
    style = theme.BODY if top.height >= 24 else theme.SMALL
    _draw_rung(canvas, top, theme.CAPTION, "POKER HAND", "MULT", "ON A HIT" if chances else "")
    for hand, rung in zip(hands, rungs, strict=True):
        level, chance = view.levels[hand], chances.hit_makes.get(hand) if chances else None
        if hand is held:
            canvas.panel(rung.inflate(GAP, 0), theme.GOLD, None, TIGHT)
        ink = theme.INK if hand is held else theme.SKY if level > 1 else theme.CREAM
        mult = f"×{numbers.number(pay(hand, level).mult, 4)}"
        odds = numbers.chance(chance) if chance else ""
        _draw_rung(canvas, rung, style.tinted(ink), hand.label, mult, odds)
    if chances:
        odds = numbers.chance(chances.hit_makes_21)
        _draw_rung(canvas, foot, style.tinted(theme.MINT), "A total of 21", "", odds)


def _draw_rung(canvas: Canvas, box: Box, style: Style, name: str, mult: str, odds: str) -> None:
    """The mult keeps its place, whether or not there are odds beside it."""
    first, second, third = row(box, [116, 46, 64], 4)
    bold = style._replace(face=theme.BOLD)
    Line(name, style).draw(canvas, first)
    Line(mult, bold, "right").draw(canvas, second)
    is_plain = style.colour in (theme.CREAM, theme.SKY)
    Line(odds, bold.tinted(theme.MINT) if is_plain else bold, "right").draw(canvas, third)


def counters(view: View, hands: int, swaps: int, coins: int) -> Block:
    """`hands` and `swaps` are how many the table began with."""
    play = view.play
    rows = [
        _counter(
            "HANDS", play.hands_left, hands, theme.GOLD if play.hands_left > 1 else theme.ROSE
        ),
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

    return Drawn(30, paint)


def _counter(name: str, left: int, of: int, colour: Colour) -> Block:
    def paint(canvas: Canvas, box: Box) -> None:
        canvas.text(name, box.midleft, theme.CAPTION, "left")
        figure = canvas.text(str(left), box.midright, theme.LABEL.tinted(colour), "right")
        first, count = box.left + 62, max(left, of, 1)
        step = min(_PIP, (figure.left - GAP - first + TIGHT) / count)
        for pip in range(max(left, of)):
            fill, edge = (colour, None) if pip < left else (None, theme.EDGE)
            canvas.dot((first + step * pip, box.centery), min(8, step / 2 - 1), fill, edge)

    return Drawn(26, paint)
