"""A finished run: its route and build, and the decisions that cost it most."""

from functools import partial

from game.core import Card, parse_cards
from game.core.tower.cards import Cards, numbered
from game.core.tower.content.charms import CHARMS
from game.core.tower.content.opponents import BOSSES, OPPONENTS
from game.core.tower.content.prizes import prize_behind
from game.core.tower.effects.tally import compact
from game.core.tower.state import CHARM_SLOTS, Door, seen
from game.core.tower.tower_rules import USUAL, counted
from game.play.tower import review
from game.play.tower.story import best_hand_again, best_hand_name, share_text, terms_in_words
from game.store.records import RunResult
from game.store.run_story import Option, Regret, Stop
from game.ui import chrome
from game.ui.art.cards import fan
from game.ui.art.medallion import cameo
from game.ui.art.tower import draw_charm, draw_opponent, draw_run_card
from game.ui.context import Context, Screen
from game.ui.kit import theme
from game.ui.kit.blocks import DIVIDER, Across, Block, Drawn, Frame, Line, Stack
from game.ui.kit.button import SHORT, Button, as_tabs, line_up, small_button, term
from game.ui.kit.canvas import Canvas
from game.ui.kit.field import put_on_clipboard
from game.ui.kit.layout import GAP, TIGHT, WIDE, Box, at_most, centred, column, row
from game.ui.kit.scene import Help
from game.ui.scenes.tower import numbers, words
from game.ui.scenes.tower.layout import ROOM_WIDTH
from game.ui.scenes.tower.looks import draw_hand_and_board
from game.ui.scenes.tower.table.replay import BestHandScene

_FEWEST_PLACES, _MOST_STOPS = 18, 27
_FACE, _CHARM, _CARD = 54, 84, 52


class PastRunScene(Screen):
    help = Help("tower-run")
    music = "lounge"
    upright_width = ROOM_WIDTH

    def __init__(self, ctx: Context, result: RunResult) -> None:
        super().__init__(ctx)
        self._result, self._played = result, best_hand_again(result)
        self._stops = result.story.route[-_MOST_STOPS:]
        self._is_coaching, self._copied = False, ""

    def buttons(self) -> list[Button]:
        canvas = self.ctx.canvas
        tabs = [
            small_button(name, name, partial(setattr, self, "_is_coaching", bool(n)), str(n + 1))
            for n, name in enumerate(("The climb", "The coach"))
        ]
        tabs[self._is_coaching].primary = True
        line_up(canvas, as_tabs(tabs), self._parts()[0].center)
        copy = Button(
            "copy", self._copied or "Copy result", self._copy, "C", widest_label="Copy result"
        )
        watch = Button("watch", "Watch best hand", self._watch, "W", primary=True)
        watch.disabled_reason = "" if self._played else "This run has none that can be played again"
        ends = chrome.bottom_bar(canvas, [copy, watch]) + chrome.top_bar(self, "Back")
        return [*tabs, *([] if self._is_coaching else self._terms()), *ends]

    def draw(self, canvas: Canvas) -> None:
        result = self._result
        chrome.draw_bars(canvas, words.reach(result))
        if self._is_coaching:
            self._draw_coach(canvas)
            return
        route, build, best = self._frames()
        about = f"{terms_in_words(result.deck, result.stake)}{words.DOT}seed {result.seed}"
        route.draw(canvas, "Nerve, table by table", Line(about, theme.NOTE))
        self._draw_route(canvas, route)
        build.draw(canvas, "Charms")
        for id, box in zip(result.charms, self._charm_boxes(), strict=False):
            draw_charm(canvas, id, box.center, box.width)
        score = f"{best_hand_name(result)}: {compact(result.best_score, 12)}"
        best.draw(canvas, "Best hand", Line(score if result.best_score else "None", theme.TAG))
        if result.best_score:
            hand, board = (
                numbered(map(_card, text.split()))
                for text in (result.best_cards, result.best_board)
            )
            draw_hand_and_board(hand, board, canvas, best.room)

    def _terms(self) -> list[Button]:
        faces = zip(self._stops, self._face_boxes(), strict=True)
        charms = zip(self._result.charms, self._charm_boxes(), strict=False)
        return [
            *(term(f"stop {n}", box, _about(stop)) for n, (stop, box) in enumerate(faces)),
            *(term(id, box, f"{CHARMS[id].name}. {CHARMS[id].text}") for id, box in charms),
        ]

    def _draw_route(self, canvas: Canvas, frame: Frame) -> None:
        if not self._stops:
            frame.say(canvas, "No tables are on record for this run.")
        for stop, face in zip(self._stops, self._face_boxes(), strict=True):
            is_boss, room = stop.opponent in BOSSES, face.top - frame.room.top - 3 * GAP
            bar = Box(0, 0, face.width * 0.6, max(3, room * min(1, stop.nerve / USUAL.nerve)))
            bar.midbottom = face.centerx, face.top - TIGHT
            canvas.panel(bar, theme.PINK, None, min(6, bar.height / 2))
            canvas.text(str(stop.nerve), (bar.centerx, bar.top - 13), theme.CAPTION, fit=face.width)
            colours = ((92, 30, 72), theme.GOLD) if is_boss else (theme.NAVY, theme.EDGE)
            canvas.image(cameo(stop.opponent, canvas.pixels(face.width), *colours), face.center)

    def _draw_coach(self, canvas: Canvas) -> None:
        room, regrets = self._parts()[1], self._result.story.regrets
        if not regrets:
            canvas.panel(room)
            text = "The coach would have played it much as you did."
            Frame(room).say(canvas, text if self._stops else "The coach did not see this run.")
            return
        cards, foot = column(room, (room.height - 30, 30), TIGHT)
        boxes = (column if canvas.is_tall else row)(cards, review.MOST_REGRETS, GAP)
        for regret, box in zip(regrets, boxes, strict=False):
            canvas.panel(box)
            table, advice = Stack(_table(regret), TIGHT), Stack(_advice(regret))
            whole = Across([table, advice]) if canvas.is_tall else Stack([table, advice], TIGHT)
            whole.draw(canvas, box.inflate(-2 * WIDE, -2 * GAP))
        Line(
            "The chances are exact. The costs are the coach's estimates.", theme.NOTE, "center"
        ).draw(canvas, foot)

    def _copy(self) -> None:
        self._copied = "Copied" if put_on_clipboard(share_text(self._result)) else "Not copied"

    def _watch(self) -> None:
        assert self._result.story.best_hand
        self.ctx.scenes.go(
            BestHandScene(self.ctx, seen(self._result.story.best_hand.before), self._played)
        )

    def _face_boxes(self) -> list[Box]:
        room = self._frames()[0].room
        cells = row(room, max(_FEWEST_PLACES, len(self._stops)), 4)[: len(self._stops)]
        sizes = (min(_FACE, cell.width) for cell in cells)
        return [
            centred(c.centerx, room.bottom - _FACE / 2, size, size)
            for c, size in zip(cells, sizes, strict=True)
        ]

    def _charm_boxes(self) -> list[Box]:
        cells = row(self._frames()[1].room, CHARM_SLOTS, TIGHT)
        return [centred(*cell.center, *[min(_CHARM, cell.width)] * 2) for cell in cells]

    def _frames(self) -> list[Frame]:
        room = self._parts()[1]
        route, rest = column(room, (room.height - 190, 190), GAP)
        return [Frame(box) for box in (route, *row(rest, (4, 5), GAP))]

    def _parts(self) -> list[Box]:
        canvas = self.ctx.canvas
        room = at_most(chrome.body(canvas, tallest=1000), 1320, 1000 if canvas.is_tall else 600)
        return column(room, [SHORT, room.height - SHORT - GAP], GAP)


def _card(code: str) -> Card:
    """One by one, since a run's deck may hold copies."""
    return parse_cards(code)[0]


def _about(stop: Stop) -> str:
    prize = prize_behind(Door(stop.opponent, stop.prize)).name
    by_way_of = f", by way of {prize.lower()}" if prize else ""
    return f"{OPPONENTS[stop.opponent].name}{by_way_of}: {counted(stop.hands, 'hand')}"


def _table(regret: Regret) -> list[Block]:
    face = Drawn(44, lambda canvas, box: draw_opponent(canvas, regret.opponent, box.center, 44))
    name = Line(f"{OPPONENTS[regret.opponent].name}, floor {regret.floor}", theme.TAG)
    his = _labelled("Dealer", regret.showing)
    if regret.top:
        his = Across([his, _labelled("Pile", regret.top)], (5, 3))
    return [
        Across([face, name], (1, 6)),
        his,
        _labelled("Board", regret.board),
        _labelled("You", regret.hand),
    ]


def _labelled(label: str, cards: Cards) -> Block:
    def paint(canvas: Canvas, box: Box) -> None:
        left, right = row(box, (60, box.width - 60), 0)
        Line(label, theme.CAPTION).draw(canvas, left)
        right.width = min(right.width, len(cards) * _CARD * 1.08)
        for card, place in zip(cards, fan(len(cards), right, _CARD, 1.08), strict=True):
            draw_run_card(canvas, card, place)

    return Drawn(72, paint)


def _advice(regret: Regret) -> list[Block]:
    def said(lead: str, option: Option, colour: theme.Colour) -> list[Block]:
        return [
            Line(f"{lead}: {review.in_words(regret, option).lower()}", theme.STRONG.tinted(colour)),
            Line(_figures(option), theme.NOTE),
        ]

    return [
        DIVIDER,
        *said("You", regret.played, theme.ROSE),
        *said("Better", regret.better, theme.MINT),
        Line(f"It cost about {regret.cost:.0f} nerve", theme.TAG.tinted(theme.GOLD)),
    ]


def _figures(option: Option) -> str:
    if option.chance is None:
        return "You take the top card, and he draws yours"
    if option.win is None:
        return f"That busts {numbers.chance(option.chance)}"
    return f"Standing then wins {numbers.chance(option.chance)}, for {compact(option.win, 6)}"
