"""The picture on each step's page of teaching."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import accumulate
from math import ceil

from game.core import Card, parse_cards
from game.core.blackjack import Action
from game.core.counting.plays import IndexPlay
from game.core.counting.systems import HALF_DECK
from game.play.course import steps
from game.play.course.course import Course
from game.play.course.questions import betting_counts, decks_in_words, signed
from game.ui.art.cards import CARD_ASPECT, draw_hand, rank_label
from game.ui.kit import theme
from game.ui.kit.blocks import Drawn, Ends, Line, Paragraph, draw_centred
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import GAP, TIGHT, WIDE, Box, at_most, column, grid, row
from game.ui.table.felt import draw_tray
from game.ui.table.labels import tag_groups, tag_words

_MOST_ROWS = 12
_CAPTION = theme.STRONG.tinted(theme.GOLD)


def draw_picture(canvas: Canvas, box: Box, course: Course, step: steps.CourseStep) -> None:
    _PICTURES[step](canvas, box, course)


def draw_big_tray(canvas: Canvas, room: Box, cards: int, decks: int) -> None:
    draw_tray(canvas, at_most(room, 190, 400), cards, 2 * HALF_DECK * decks)


def _captioned(canvas: Canvas, box: Box, cards: Sequence[Card], words: str, width: float) -> None:
    hand = Drawn(width * CARD_ASPECT, partial(draw_hand, [*cards], width))
    draw_centred(canvas, box, [hand, Line(words, _CAPTION, "center")], GAP)


def _idea(canvas: Canvas, box: Box, course: Course) -> None:
    low, high = column(box, 2, GAP)
    _captioned(canvas, low, parse_cards("2c 3h 4s 5d 6c"), "When these go, the count rises", 96)
    _captioned(canvas, high, parse_cards("Ts Jh Qc Kd As"), "When these go, it falls", 96)


def _tags(canvas: Canvas, box: Box, course: Course) -> None:
    groups = tag_groups(course.system)
    for (tag, cards), line in zip(groups.items(), column(box, len(groups), TIGHT), strict=True):
        words, hand = row(line, [1, 2.4], GAP)
        Line(tag_words(tag), theme.HEADING).draw(canvas, words)
        draw_hand(cards, 72, canvas, hand)


def _singles(canvas: Canvas, box: Box, course: Course) -> None:
    cards = parse_cards("5h 3c Kd 8s 6d")
    tags = [course.system.tag(card) for card in cards]
    places = row(at_most(box, box.width, 330), len(cards), GAP)
    for card, tag, count, place in zip(cards, tags, accumulate(tags), places, strict=True):
        blocks = (
            Drawn(96 * CARD_ASPECT, partial(draw_hand, [card], 96)),
            Line(f"Tag {signed(tag)}", theme.NOTE, "center"),
            Drawn(GAP),
            Line("You say", theme.NOTE, "center"),
            Line(signed(count), theme.FIGURE, "center"),
        )
        draw_centred(canvas, place, blocks, TIGHT)


def _hands(hands: Sequence[str], canvas: Canvas, box: Box, course: Course) -> None:
    for codes, place in zip(hands, grid(box, 2, 2, GAP), strict=True):
        cards = parse_cards(codes)
        count = course.system.running(cards)
        _captioned(canvas, place, cards, signed(count) if count else "0: pass over it", 84)


def _tables(canvas: Canvas, box: Box, course: Course) -> None:
    table, total = column(box, [8, 1], 0)
    hands = "Kh 4c", "5d 3s 9c", "Qs Jd", "6h 4d Ts"
    _hands(hands, canvas, table, course)
    count = course.system.running(parse_cards(" ".join(hands)))
    Line(f"The whole table: {signed(count)}", theme.HEADING, "center").draw(canvas, total)


def _tray(canvas: Canvas, box: Box, course: Course) -> None:
    decks = course.decks
    for halves, place in zip((1, decks, 2 * decks - 1), row(box, 3, WIDE), strict=True):
        tray, gone, left = column(place, [9, 1, 1], TIGHT)
        draw_big_tray(canvas, tray, halves * HALF_DECK, decks)
        Line(f"{halves / 2:g} of {decks} gone", theme.NOTE, "center").draw(canvas, gone)
        Line(f"{decks_in_words(decks - halves / 2)} left", _CAPTION, "center").draw(canvas, left)


def _true_count(canvas: Canvas, box: Box, course: Course) -> None:
    decks = course.decks
    left = min(2.5, decks - 0.5)
    tray, sums = row(box, [2, 3], WIDE)
    draw_big_tray(canvas, tray, round((decks - left) * 2 * HALF_DECK), decks)
    facts = (
        ("Running count", "+7"),
        ("Divided by the decks left", f"{left:g}"),
        (
            f"is {7 / left:.1f}: a true count of",
            signed(course.system.count(7, round(left * 2 * HALF_DECK))),
        ),
    )
    draw_facts(canvas, sums, facts)


def draw_facts(canvas: Canvas, box: Box, facts: Sequence[tuple[str, str]]) -> None:
    blocks = [
        block
        for name, figure in facts
        for block in (Line(name, theme.LEAD, "center"), Line(figure, theme.HEADLINE, "center"))
    ]
    draw_centred(canvas, box, blocks, TIGHT)


def _indices(canvas: Canvas, box: Box, course: Course) -> None:
    if not (playbook := course.playbook):
        waiting = f"Working out the indices for {course.rules.name}"
        draw_centred(canvas, box, [Paragraph(waiting, theme.NOTE, "center")])
        return
    title, lists = column(box, [1, 11], TIGHT)
    Line(f"{course.system.name} at {course.rules.name}", theme.HEADING).draw(canvas, title)
    rows = min(_MOST_ROWS, max(8, ceil(len(playbook.plays) / 2)))
    places = [line for half in row(lists, 2, 2 * WIDE) for line in column(half, rows, 0)]
    for play, place in zip(playbook.plays, places, strict=False):
        Ends(Line(_name(play), theme.SMALL), Line(signed(play.index), _CAPTION)).draw(canvas, place)


def _name(play: IndexPlay) -> str:
    if play.at_or_above is Action.INSURE:
        return "Take insurance"
    hand = play.hand.replace(" ", ", ") if play.question is Action.SPLIT else play.hand
    return f"{play.at_or_above.capitalize()} {hand.removeprefix('hard ')} against {play.dealer}"


def _ramp(canvas: Canvas, box: Box, course: Course) -> None:
    bets = {true: course.bet_at(true) for true in betting_counts(course.ramp)}
    title, plot, counts, axis = column(box, [1, 8, 1, 1], 0)
    Line("Your bet, in chips", theme.HEADING).draw(canvas, title)
    for (true, bet), place in zip(bets.items(), row(plot, len(bets), TIGHT), strict=True):
        height = (place.height - 40) * bet / max(bets.values())
        bar = Box(place.left, place.bottom - height, place.width, height)
        canvas.fill(bar, theme.GOLD)
        canvas.text(f"{bet:,}", (bar.centerx, bar.top - 16), theme.TERM, fit=bar.width + TIGHT)
        canvas.text(signed(true), (bar.centerx, counts.centery), theme.TERM, fit=bar.width + TIGHT)
    Line(course.system.fitted("True count"), theme.NOTE, "center").draw(canvas, axis)


def _final(canvas: Canvas, box: Box, course: Course) -> None:
    system, ramp = column(box, [2, 3], WIDE)
    groups = tag_groups(course.system)
    lines = (
        Ends(Line(", ".join(map(rank_label, cards))), Line(signed(tag), _CAPTION))
        for tag, cards in groups.items()
    )
    title = Line(f"Your tags: {course.system.name}", theme.HEADING)
    draw_centred(canvas, at_most(system, 320, system.height), [title, *lines])
    _ramp(canvas, ramp, course)


_PICTURES: dict[steps.CourseStep, Callable[[Canvas, Box, Course], None]] = {
    steps.IDEA: _idea,
    steps.TAGS: _tags,
    steps.SINGLES: _singles,
    steps.PAIRS: partial(_hands, ("Kh 4c", "5d 3s", "Qs Jd", "8c 6h")),
    steps.TABLES: _tables,
    steps.TRAY: _tray,
    steps.TRUE_COUNT: _true_count,
    steps.INDICES: _indices,
    steps.BETS: _ramp,
    steps.FINAL: _final,
}
