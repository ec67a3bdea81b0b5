"""What surrounds the dealer: his name, his rack, and the ghost of his cheat."""

from game.core.tower.content.opponents import OPPONENTS
from game.core.tower.effects.handling import Trade
from game.core.tower.effects.tally import compact
from game.core.tower.engine.scoring import cheat_positions
from game.core.tower.engine.sources import cheat_of, rules_of
from game.core.tower.state import Phase, View
from game.ui.art import tower as art
from game.ui.art.cards import CARD_ASPECT
from game.ui.kit import theme
from game.ui.kit.blocks import Ends, Line, Paragraph
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import TIGHT, WIDE, Box, centred
from game.ui.scenes.tower.looks import draw_arrow, draw_meter
from game.ui.scenes.tower.table.playback import TowerPlayback

_GHOST = 44


def ways_of(view: View) -> str:
    """His cheat and his rule, in words."""
    play, opponent = view.play, OPPONENTS[view.play.opponent]
    return opponent.fitted(
        opponent.rule_text if play.is_frozen else opponent.stages[play.stage].text
    )


def draw_plate(canvas: Canvas, playback: TowerPlayback, at_stake: int, in_full: bool) -> None:
    """His ways are spelt out before the first deal. After that the ghost shows his cheat."""
    view, layout, rack = playback.view, playback.layout, playback.rack.shown
    play, opponent, settled = view.play, OPPONENTS[view.play.opponent], playback.staging.settled
    name = Line(opponent.name, theme.TITLE.tinted(theme.CREAM))
    Ends(name, Line(f"Rack {compact(rack)}", theme.TITLE)).draw(
        canvas, layout.plate.move_to(height=34)
    )
    draw_meter(canvas, layout.meter, rack, at_stake, play.target, theme.GOLD)
    if (
        view.phase is Phase.TABLE
        and not (settled and settled.score)
        and (in_full or not play.dealt)
    ):
        top = layout.meter.bottom + TIGHT
        room = Box(layout.plate.left, top, layout.plate.width, layout.plate.bottom - top)
        Paragraph(ways_of(view)).draw(canvas, room)


def draw_ghosts(canvas: Canvas, playback: TowerPlayback) -> None:
    """On each card that his cheat will change, a small picture of what will be there."""
    view, cheat = playback.view, cheat_of(playback.view)
    if not cheat or not (positions := cheat_positions(view)):
        return
    first, second = positions
    ends = [(first, second), *([(second, first)] if isinstance(cheat.action, Trade) else [])]
    boxes = {at: playback.layout.box_of(at, view.play, rules_of(view).board) for at in positions}
    wanted, taker = max(ends, key=lambda end: (end[0].zone == "board", end[1].zone == "dealer"))
    ghosts = {}
    for source, target in ends:
        box = boxes[target]
        at = box.right - _GHOST / 2 + 4, box.bottom - _GHOST * 0.85
        ghosts[target] = ghost = centred(*at, _GHOST, _GHOST * CARD_ASPECT)
        canvas.panel(ghost.inflate(6, 6), theme.PINK, theme.INK, 7)
        canvas.image(art.run_card_picture(canvas, source.card(view.play), _GHOST), ghost.center)
    start, end = boxes[wanted], ghosts[taker].inflate(WIDE, WIDE)
    is_below = start.centery > end.bottom
    if abs(start.centerx - end.centerx) > 150:
        sides = (
            (start.midleft, end.midright)
            if start.left > end.left
            else (start.midright, end.midleft)
        )
    else:
        sides = (start.midtop, end.midbottom) if is_below else (start.midbottom, end.midtop)
    if sides[0] != sides[1]:
        draw_arrow(canvas, *sides, theme.PINK, playback.indices)
