"""The dealer across the table: his portrait, his words, his rack, and the ghost of his cheat."""

from game.core.tower.content.opponents import OPPONENTS
from game.core.tower.effects.handling import Position, Trade
from game.core.tower.engine.scoring import cheat_positions
from game.core.tower.engine.sources import cheat_of, rules_of
from game.core.tower.state import Phase, View
from game.ui.art import tower as art
from game.ui.art.cards import CARD_ASPECT
from game.ui.kit import theme
from game.ui.kit.blocks import Drawn, Ends, Line, Paragraph, Sheet, Stack
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import GAP, WIDE, Box, centred
from game.ui.scenes.tower import numbers
from game.ui.scenes.tower.looks import draw_arrow, draw_meter
from game.ui.scenes.tower.table.playback import TowerPlayback

_GHOST = 44
_STUNG = ("Who put THAT there?", "That is not where I left it.", "You gave me that on purpose.")


def draw_opponent(canvas: Canvas, playback: TowerPlayback, at_stake: int) -> None:
    view, layout = playback.view, playback.layout
    play, opponent = view.play, OPPONENTS[view.play.opponent]
    with canvas.clipped(canvas.rect(Box(0, 0, canvas.box.width, layout.edge + 4))):
        at = layout.portrait.move(playback.recoil, abs(playback.recoil) / 2).center
        art.draw_icon(canvas, f"dealers/{opponent.id}", at, layout.portrait.width)
    rack = playback.rack.shown
    tactic = opponent.stages[play.stage]
    text = opponent.rule_text if play.is_frozen else tactic.text
    plate = (
        Ends(
            Line(opponent.name, theme.TITLE.tinted(theme.CREAM)),
            Line(f"Rack {numbers.number(rack)}", theme.TITLE),
        ),
        Drawn(
            30, lambda canvas, box: draw_meter(canvas, box, rack, at_stake, play.target, theme.GOLD)
        ),
        Paragraph(opponent.fitted(text) if view.phase is Phase.TABLE else "", theme.BODY),
    )
    Stack(plate, 4).draw(canvas, layout.plate)
    if line := "" if playback.busy and not playback.is_paid else _says(playback):
        bubble = Sheet(
            [Paragraph(line, theme.STRONG.tinted(theme.INK), "center")], theme.CREAM, None
        )
        box = bubble.centred(canvas, layout.speech)
        for gap, radius in ((GAP, 8), (2 * GAP + 4, 5)):
            canvas.dot((box.right + gap, box.centery + gap / 2), radius, theme.CREAM)
        bubble.draw(canvas, box)


def _says(playback: TowerPlayback) -> str:
    view, hand = playback.view, playback.settled
    play, says = view.play, OPPONENTS[view.play.opponent].says
    if view.is_cleared:
        return says.concedes
    if not play.dealt:
        return says.greets
    if hand and hand.is_sting:
        return _STUNG[play.dealt % len(_STUNG)]
    if hand and hand.lost:
        return says.gloats
    wanted = [at for at in _moves(view) if at.zone != "dealer" and at.place < len(at.cards(play))]
    wanted.sort(key=lambda at: at.zone != "board")
    return says.threatens.format(wanted[0].card(play).card.rank.name.lower()) if wanted else ""


def _moves(view: View) -> tuple[Position, ...]:
    """From where and to where, if he is about to cheat."""
    return (view.play.active is not None and cheat_positions(view)) or ()


def draw_ghosts(canvas: Canvas, playback: TowerPlayback) -> None:
    """On each card that his cheat will change, a small picture of what will be there."""
    view, cheat = playback.view, cheat_of(playback.view)
    if not cheat or not (positions := _moves(view)):
        return
    first, second = positions
    ends = [(first, second), *([(second, first)] if isinstance(cheat.action, Trade) else [])]
    boxes = {at: playback.layout.box_of(at, view.play, rules_of(view).board) for at in positions}
    wanted, taker = max(ends, key=lambda end: (end[0].zone == "board", end[1].zone == "dealer"))
    ghosts = {}
    for source, target in ends:
        box = boxes[target]
        is_added = target.zone == "hand" and target.place >= len(target.cards(view.play))
        x = box.right + (4 if is_added else -_GHOST / 2 + 4)
        ghosts[target] = ghost = centred(
            x, box.bottom - _GHOST * 0.85, _GHOST, _GHOST * CARD_ASPECT
        )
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
