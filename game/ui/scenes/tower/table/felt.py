"""What lies around a Tower table's cards: the board's frame, the deck, totals and the payout."""

import math

from game.core.blackjack.hand import Outcome
from game.core.tower.cards import Cards, total
from game.core.tower.content.bosses import BOSSES
from game.core.tower.content.climb import rules_of
from game.core.tower.state import Hand, Phase, Play, View
from game.core.tower.tower_rules import counted
from game.ui.art import tower as art
from game.ui.art.cards import CARD_ASPECT, card_picture
from game.ui.kit import theme
from game.ui.kit.blocks import Across, Block, Drawn, Line, Paragraph, Sheet, Stack, draw_centred
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import GAP, WIDE, Align, Point, at_most, centred
from game.ui.scenes.tower import numbers
from game.ui.scenes.tower.table.playback import TowerPlayback

_BULB_GAP = 26
_SCORELESS = {Outcome.BUST: "Bust", Outcome.LOSE: "Lost", Outcome.PUSH: "Tie"}


def draw_furniture(canvas: Canvas, playback: TowerPlayback, beat: int) -> None:
    """`beat` moves the lights along the board's frame."""
    view, layout = playback.view, playback.layout
    colours, frame = art.palette(view.floor), layout.board_frame(rules_of(view).board)
    canvas.panel(frame, colours.rim, theme.GOLD, WIDE, line=2)
    bulbs = int((frame.height - 2 * WIDE) // _BULB_GAP) + 1
    for bulb in range(bulbs):
        y = frame.centery + _BULB_GAP * (bulb - (bulbs - 1) / 2)
        for x, way in ((frame.left, 1), (frame.right, -1)):
            is_lit = (bulb + way * beat) % 3 == 0
            canvas.dot(
                (x, y), 5, theme.CREAM if is_lit else colours.rim, None if is_lit else theme.GOLD
            )
    deck, play = layout.deck, view.play
    if left := len(play.pile) - len(play.face_down):
        for depth in range(math.ceil(left / 16), -1, -1):
            canvas.image(card_picture(canvas, None, deck.width), (deck.x, deck.y + 2 * depth))
    at = deck.x, deck.y + deck.width * CARD_ASPECT / 2 + WIDE + 4
    canvas.text(f"{left} left", at, theme.SMALL)
    if play.active is not None and len(play.hands) > 1:
        zone = layout.zones(play)[play.active]
        canvas.panel(zone.inflate(GAP, GAP + 40).move(0, 18), None, theme.GOLD, GAP, line=2.5)


def draw_labels(canvas: Canvas, playback: TowerPlayback) -> None:
    view, layout = playback.view, playback.layout
    play, laws = view.play, rules_of(view)
    if view.phase is Phase.TABLE:
        title = "THE BOARD  ·  counts for poker, not toward 21"
        at = layout.board_frame(laws.board).move(0, -2).midtop
        style = theme.CAPTION.tinted(theme.GOLD)
        canvas.pill(title, at, style, theme.INK, theme.GOLD, height=24)
    if theirs := layout.dealer_cards(len(play.dealer + play.face_down)):
        at = theirs[0].left - GAP, theirs[0].centery
        canvas.text("DEALER", (at[0], at[1] - 32), theme.CAPTION.tinted(theme.CREAM), "right")
        _draw_total(canvas, playback.face_up(play.dealer, of_dealer=True), at, "right", False, 21)
    rows = zip(play.hands, layout.hand_cards(play), layout.zones(play), strict=False)
    for number, (hand, boxes, zone) in enumerate(rows):
        cards = playback.face_up(hand.cards)
        if len(play.hands) > 1:
            at = zone.centerx, zone.bottom + WIDE + 2
            if hand.outcome:
                _draw_result(canvas, play, hand, at)
            else:
                is_active = number == play.active
                _draw_total(canvas, cards, at, "center", is_active, laws.highest_safe, 28)
        elif boxes:
            at = boxes[0].left - GAP, boxes[0].centery
            who = "YOU, DOUBLED" if hand.is_doubled else "YOU"
            canvas.text(who, (at[0], at[1] - 38), theme.CAPTION.tinted(theme.CREAM), "right")
            _draw_total(canvas, cards, at, "right", True, laws.highest_safe, 48)


def _draw_result(canvas: Canvas, play: Play, hand: Hand, at: Point) -> None:
    """Of one of several hands, in its total's place."""
    assert hand.outcome
    _, colour = numbers.result(play, hand)
    what = f"+{numbers.number(hand.score, 4)}" if hand.score else _SCORELESS.get(hand.outcome, "+0")
    text = f"{total(hand.cards).value}  ·  {what}"
    canvas.pill(text, at, theme.TERM.tinted(colour), theme.INK, colour, height=28)


def _draw_total(
    canvas: Canvas,
    cards: Cards,
    at: Point,
    align: Align,
    is_lit: bool,
    safe: int,
    height: float = 40,
) -> None:
    if not cards:
        return
    count = total(cards)
    text = str(count.value if count.value == 21 else count)
    fill, edge, ink = (
        (theme.GOLD, None, theme.INK) if is_lit else (theme.INK, theme.GOLD, theme.CREAM)
    )
    if count.value > safe:
        fill, edge, ink = theme.PINK, None, theme.INK
    style = theme.TERM if " " in text else theme.FIGURE if height > 40 else theme.LABEL
    canvas.pill(text, at, style.tinted(ink), fill, edge, align, height)


def draw_entrance(canvas: Canvas, playback: TowerPlayback) -> None:
    """The boss has the player's place until the first deal."""
    boss, player = BOSSES[playback.view.play.boss], playback.layout.player
    size = min(player.height, 190) - 2 * GAP
    face = Drawn(size, lambda canvas, box: art.draw_boss(canvas, boss.id, box.center, size))
    said: list[Block] = [
        Line(boss.name, theme.FIGURE.tinted(theme.ROSE), neon=True),
        Line(f"“{boss.greets}”", theme.NOTE),
        Paragraph(boss.text, theme.LOUD),
    ]
    sheet = Sheet([Across([face, Stack(said, 4)], [1, 2.7])], edge=theme.PINK, line=2.5)
    room = centred(playback.layout.stage.centerx, player.centery, 700, player.height + WIDE)
    sheet.draw(canvas, sheet.centred(canvas, room))


def draw_cheer(canvas: Canvas, playback: TowerPlayback) -> None:
    along = playback.cheer_time.progress
    if along < 1:
        text, style = playback.cheer
        plate = playback.layout.board_frame(4).move(0, -60 * max(0.0, 1 - along * 8) ** 2)
        plate = at_most(plate, canvas.measure(text, style) + 4 * WIDE, style.size + 36)
        canvas.panel(plate, theme.INK, style.colour, WIDE, line=3)
        canvas.text(text, plate.center, style, fit=plate.width - 2 * WIDE, neon=True)


def draw_ending(canvas: Canvas, playback: TowerPlayback) -> None:
    """In place of the board, how the table ended and what it paid."""
    view = playback.view
    frame = playback.layout.board_frame(rules_of(view).board)
    draw_centred(canvas, frame.inflate(-2 * WIDE, 0), _ending(view), gap=4)


def _ending(view: View) -> list[Block]:
    if not view.is_cleared:
        short = numbers.number(view.play.target - view.play.score)
        lives = (
            f"{counted(view.lives, 'life', 'lives').capitalize()} left: shop, then try it again."
        )
        return [
            Line("Out of hands", theme.FIGURE.tinted(theme.ROSE), "center"),
            Line(f"You were {short} short, and lose a life.", theme.LEAD, "center"),
            Line(lives if view.lives else "That was your last.", theme.NOTE, "center"),
        ]
    title = f"{BOSSES[view.play.boss].name} is beaten" if view.play.boss else "Table cleared"
    title = "The Tower is yours" if view.phase is Phase.WON else title
    lines = [
        Stack([Line(f"+{coins}", theme.FIGURE, "center"), Line(what, theme.NOTE, "center")])
        for what, coins in (view.shop.earned if view.shop else ())
    ]
    heading = Line(title, theme.FIGURE.tinted(theme.MINT), "center")
    return [heading, Line("COINS EARNED", theme.CAPTION, "center"), Across(lines)]
