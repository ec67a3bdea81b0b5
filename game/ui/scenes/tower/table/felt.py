"""What lies around a Tower table's cards: the board's frame, the pile, totals and figures."""

import math

from pygame import Vector2

from game.core.blackjack.hand import Outcome, Total
from game.core.tower.cards import total
from game.core.tower.content.opponents import BOSSES, OPPONENTS
from game.core.tower.effects.tally import compact
from game.core.tower.engine.odds import Forecast
from game.core.tower.engine.rules import is_bust
from game.core.tower.engine.scoring import Scoring, facts_of, his_total
from game.core.tower.engine.showdown import taken_by
from game.core.tower.engine.sources import rules_of
from game.core.tower.ranking import BIG, mult_at
from game.core.tower.state import Hand, Phase, View
from game.ui.art import chips
from game.ui.art import tower as art
from game.ui.art.cards import card_picture
from game.ui.kit import theme
from game.ui.kit.blocks import Block, Ends, Line, Sheet, draw_centred
from game.ui.kit.button import Button, ButtonState
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import GAP, TIGHT, WIDE, Align, Box, Point, column, row
from game.ui.kit.motion import ease_out
from game.ui.kit.theme import Colour
from game.ui.scenes.tower import numbers
from game.ui.scenes.tower.table.playback import TowerPlayback

_ICON = 28


def draw_furniture(canvas: Canvas, playback: TowerPlayback) -> None:
    view, layout = playback.view, playback.layout
    play, frame = view.play, layout.board_frame(rules_of(view).board)
    if not playback.staging.is_lined_up:
        canvas.panel(frame, None, theme.GOLD, WIDE, line=2)
    for depth in range(math.ceil(len(play.pile) / 16), -1 if play.pile else 0, -1):
        canvas.image(
            card_picture(canvas, None, layout.pile.w), layout.pile.move(2 * depth, 2 * depth).center
        )
    if play.active is not None and len(play.hands) > 1:
        zone = layout.zones(play)[play.active]
        canvas.panel(zone.inflate(GAP, GAP + 44).move(0, 22), None, theme.GOLD, GAP, line=2.5)


def draw_totals(canvas: Canvas, playback: TowerPlayback, forecast: Forecast | None) -> None:
    """Where his cheat will change one, it shows that too."""
    view, layout = playback.view, playback.layout
    play, limit = view.play, rules_of(view).highest_safe
    after = forecast.after.play if forecast else None
    if cards := playback.face_up(play.showing):
        at = layout.dealer_cards(len(play.dealer))[0].move(-GAP, 38).midleft  # clear of his hand
        his = _as_settled(play.hands[0], 1) or his_total(cards)
        then = after and his_total(after.showing)
        _draw_total(canvas, his, then, at, "right", False, rules_of(view).his_highest_safe)
    for place, (hand, boxes) in enumerate(zip(play.hands, layout.hand_cards(play), strict=True)):
        if playback.staging.is_lined_up or not (cards := playback.face_up(hand.cards)):
            continue
        now = _as_settled(hand, 0) or total(cards, limit)
        then = after and total(after.hands[place].cards, limit)
        if len(play.hands) > 1:
            at = layout.zones(play)[place].move(0, 34).midbottom
            _draw_total(canvas, now, then, at, "center", place == play.active, limit, 28)
        else:
            _draw_total(canvas, now, then, boxes[0].move(-GAP, 0).midleft, "right", True, limit, 48)


def _as_settled(hand: Hand, whose: int) -> Total | None:
    return Total(hand.totals[whose], False) if hand.totals else None


def _draw_total(
    canvas: Canvas,
    now: Total,
    then: Total | None,
    at: Point,
    align: Align,
    is_lit: bool,
    limit: int,
    height: float = 40,
) -> None:
    text = str(now.value if now.value >= 21 or not is_lit else now)
    fill, edge, ink = (
        (theme.GOLD, None, theme.INK) if is_lit else (theme.INK, theme.GOLD, theme.CREAM)
    )
    if then and then.value != now.value:
        text, edge = f"{now.value}, then {then.value}", theme.PINK
    elif now.value > limit and align == "right":
        text = f"BUST {now.value}"
    if max(now, then or now).value > limit:
        fill, edge, ink = theme.PINK, None, theme.INK
    style = (
        theme.TERM
        if " " in text and "BUST" not in text
        else theme.FIGURE
        if height > 40 and len(text) < 3
        else theme.LABEL
    )
    canvas.pill(text, at, style.tinted(ink), fill, edge, align, height)


def swap_lights(view: View, canvas: Canvas, button: Button, state: ButtonState) -> None:
    """A light for each swap that can be saved."""
    *lights, word = column(button.box, 4, 0)
    for number, box in enumerate(lights[::-1][: rules_of(view).most_swaps]):
        canvas.dot(
            box.center, 11, theme.MINT if number < view.play.swaps_left else None, theme.MINT
        )
    canvas.text("SWAPS", word.center, theme.CAPTION.tinted(theme.MINT))
    if button.pad and button.caption != button.key:
        canvas.text(button.caption, button.box.move(0, -GAP).midtop, theme.CAPTION)


def draw_stakes(canvas: Canvas, box: Box, view: View, forecast: Forecast, is_taught: bool) -> None:
    """While a hint is up, that is enough to read."""
    head, name, pills = column(box, (22, 34, 44), 4)
    win = forecast.win
    if is_bust(view):
        _draw_readouts(
            canvas, pills.inflate(-80, 0), ((f"Lose {forecast.loss}", theme.ROSE),), (1,)
        )
        return
    sums = f"{compact(win.points, 5)} × {numbers.mult(win.mult)}"
    Line(f"{win.poker.label}: {sums}", theme.LOUD, "center").draw(canvas, name)
    figures = (
        (f"Win {compact(win.score, 6)}", theme.MINT),
        (f"Lose {forecast.loss}", theme.ROSE),
    )
    win_at, loss_at = _draw_readouts(canvas, pills, figures, (5, 4), icons=True)
    canvas.image(chips.picture(5, canvas.pixels(_ICON - 4)), win_at)
    art.draw_icon(canvas, "nerve", loss_at, _ICON)
    remark = "" if is_taught else _remark(view, forecast)
    Line(remark, theme.TERM.tinted(theme.GOLD), "center").draw(canvas, head)


def _remark(view: View, forecast: Forecast) -> str:
    """On whichever figure would otherwise look like a miscount."""
    score, rack = forecast.win.score, view.play.rack
    taken = taken_by(view, score)
    uncheated = facts_of(view, 0).contains[-1]
    is_borrowed = forecast.win.first_mult > mult_at(
        forecast.win.poker, view.levels[forecast.win.poker]
    )
    remarks = (
        (uncheated > forecast.win.poker, "The cheat weakens it"),
        (taken == rack > score, "A win forces a fold"),
        (taken == rack, "A win ends it"),
        (taken < score, "Capped until stage two"),
        (view.play.dealt >= rules_of(view).last_call, "Last call: ×2"),
        (view.play.has_tied, "After a tie: ×2"),
        (is_borrowed, "Paid as a studied hand"),
        (forecast.win.poker >= BIG, "Big hand: half loss"),
    )
    return next((words for holds, words in remarks if holds), "")


def draw_result(canvas: Canvas, playback: TowerPlayback) -> None:
    if not (hand := playback.staging.settled):
        return
    view, layout, win = playback.view, playback.layout, playback.counted
    head, name, pills = column(layout.figures, (22, 34, 44), 4)
    caption, colour = numbers.result(view, hand)
    caption = OPPONENTS[view.play.opponent].fitted(caption)
    if not hand.score:
        Line(caption, theme.TITLE.tinted(colour), "center").draw(canvas, name)
        cost = (
            (f"−{hand.lost} nerve" if hand.lost else "Spared", theme.ROSE)
            if hand.outcome is not Outcome.PUSH
            else ("Next win ×2", theme.SKY)
        )
        _draw_readouts(canvas, pills.inflate(-80, 0), (cost,), (1,))
        return
    if playback.staging.is_lined_up:
        verdict = _verdict(view) or ("Sting!" if hand.is_sting else "")
        lines = [Line(verdict, theme.HEADLINE.tinted(theme.MINT), "center", neon=True)]
        lines = [*lines * bool(verdict), Line(caption, theme.LOUD.tinted(colour), "center")]
        draw_centred(canvas, layout.figures, lines)
        name, pills, _ = column(layout.under_the_line_up, (50, 54, 42), 4)
        Line(hand.poker.label, theme.HEADLINE, "center", neon=True).draw(canvas, name)
    else:
        Line(_verdict(view) or caption, theme.STRONG.tinted(colour), "center").draw(canvas, head)
        Line(hand.poker.label, theme.FIGURE, "center", neon=True).draw(canvas, name)
    if win:
        _draw_sum(canvas, pills.inflate(-60, 8 * math.sin(math.pi * playback.pulse.progress)), win)
    if playback.shows_score:
        # By way of the corner, so that it never crosses the cards.
        along, corner = ease_out(playback.score_flight.progress), Vector2(layout.buttons.center)
        way = (
            Vector2(pills.center).lerp(corner, along),
            corner.lerp(layout.big_figure.center, along),
        )
        x, y = way[0].lerp(way[1], along)
        style, has_landed = theme.HEADLINE.sized(playback.size.figure), along == 1
        score = compact(hand.score * round(100 * along) // 100)
        canvas.text(score, (x, y), style, fit=layout.big_figure.w, neon=has_landed)


def _verdict(view: View) -> str:
    if not view.is_cleared:
        return ""
    if view.phase is Phase.WON:
        return "Champion!"
    return "Boss beaten" if view.play.opponent in BOSSES else "Table won"


def _draw_sum(canvas: Canvas, room: Box, win: Scoring) -> None:
    points, mult = compact(win.points, 5), f"× {numbers.mult(win.mult)}"
    style = (theme.FIGURE if room.height > 52 else theme.TITLE).tinted(theme.INK)
    pills = (points, art.POINTS_COLOUR), (mult, art.MULT_COLOUR)
    for (text, fill), box in zip(pills, row(room, (2, 3), GAP), strict=True):
        canvas.panel(box, fill, None, box.height / 2)
        canvas.text(text, box.center, style, fit=box.width - WIDE)


def _draw_readouts(
    canvas: Canvas,
    room: Box,
    readouts: tuple[tuple[str, Colour], ...],
    shares: tuple[int, ...],
    icons: bool = False,
) -> list[Point]:
    """Sunk into the felt, or they would look like buttons. Returns the places for their `icons`."""
    canvas.panel(room, theme.INK, None, TIGHT)
    places, beside = [], _ICON * icons
    for (text, colour), box in zip(readouts, row(room, shares, 0), strict=True):
        at, style = box.move(-beside / 2, 0).center, theme.TITLE.tinted(colour)
        words = canvas.text(text, at, style, fit=box.width - WIDE - beside)
        places.append(words.move(beside / 2 + 4, 0).midright)
    return places


def ending(view: View, in_full: bool) -> Sheet:
    """How the table ended, and what it paid."""
    if view.phase is Phase.LOST:
        title = Line("Out of nerve", theme.TITLE.tinted(theme.ROSE), "center")
        return Sheet([title], edge=theme.PINK)
    words = "The Tower is yours" if view.phase is Phase.WON else "The rack is empty"
    lines: list[Block] = [Line(words, theme.LABEL.tinted(theme.MINT), "center")]
    earned = [
        (what, f"+{coins} coin{'s' if coins > 1 else ''}")
        for what, coins in (view.shop.earned if view.shop else ())
    ]
    if view.play.opponent in BOSSES:
        earned.append(("Boss beaten", f"up to +{rules_of(view).boss_heals} nerve"))
    if view.shop and (len(earned) > 3 or not in_full):
        earned[: len(view.shop.earned)] = [
            ("Winnings", f"+{sum(coins for _, coins in view.shop.earned)} coins")
        ]
    lines += [
        Ends(Line(what, theme.SMALL), Line(figure, theme.TERM.tinted(theme.GOLD)))
        for what, figure in earned
    ]
    return Sheet(lines, edge=theme.MINT)
