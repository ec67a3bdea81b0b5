"""Hold'em odds, street by street, against hands that are known or not."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from functools import partial

from pygame import Surface

from game.core.cards import spell
from game.core.poker import evaluate, winners, words
from game.core.poker.holdem import FULL_BOARD, MAX_PLAYERS, outs, splitting_cards
from game.core.poker.ranges import ANY, Range
from game.play.poker.equity import LiveEquity
from game.play.poker.holdem import BOARD, DEAD, HoldemPosition, HoldemStudy, cards_of
from game.play.poker.study import FLOP, Deal, Dealt
from game.ui.art.cards import CardSprite, card_picture, fan
from game.ui.context import Context
from game.ui.kit import theme
from game.ui.kit.blocks import Line, draw_centred
from game.ui.kit.button import Button, ButtonState, bare, small, space_button
from game.ui.kit.canvas import Canvas
from game.ui.kit.inputs import Intent
from game.ui.kit.layout import GAP, TIGHT, Box, at_most, column, row
from game.ui.kit.motion import Tween, ease_out
from game.ui.kit.scene import Help
from game.ui.kit.sprites import Layer, Slot
from game.ui.scenes.poker import layout
from game.ui.scenes.poker.holdem.entry import SHARED, WHOLE_TABLE, TableEntryScene
from game.ui.scenes.poker.holdem.layout import HoldemLayout, table_layout
from game.ui.scenes.poker.holdem.seat import (
    SeatFacts,
    Shares,
    Word,
    by_rank,
    card_room,
    draw_seat,
    draw_words,
)
from game.ui.scenes.poker.study import StudyScene

_NEXT = {0: "Flop", 3: "Turn", 4: "River"}
_STREET = {0: "Before the flop", 3: "The flop", 4: "The turn", 5: "The river"}
_HINT = (
    "The large figure is equity, the average share of the pot."
    " Choose a player to give them two cards, a random hand or a range."
)
_ERRORS = 1.96
"""Standard errors either side hold the truth 19 times in 20."""
_LONGEST_DEAL = 8
"""More cards than this fly in closer together."""
_JUMBO = 90
"""Narrower cards have one large index, to be read across a full table."""


class _Card(CardSprite):
    def _picture_at_rest(self, canvas: Canvas, width: float) -> Surface:
        return card_picture(canvas, self.showing, width, _JUMBO)


class HoldemScene(StudyScene):
    name, key = "Hold'em odds", "O"
    help = Help("holdem")
    study: HoldemStudy

    def __init__(self, ctx: Context) -> None:
        study = ctx.profile.holdem
        super().__init__(ctx, Deal(study.players, 2, FULL_BOARD), study)
        self.cards = Layer(_Card)
        self.equity = LiveEquity(ctx.worker)
        self._facts: Sequence[SeatFacts] = ()
        self._bars = Tween()

    @property
    def players(self) -> int:
        return self.next_deal.players

    def enter(self) -> None:
        if self.study.hands and not self._facts:  # as it was left, earlier in the visit
            self.show(Dealt(2 * len(self.study.hands) + len(self.study.board)))
        super().enter()

    def entry(self) -> TableEntryScene:
        return TableEntryScene(self.ctx, self.study.position, WHOLE_TABLE, self._lay_out)

    def show(self, dealt: Dealt) -> None:
        position = self.study.position
        self.next_deal = self.next_deal._replace(players=len(position.players))
        self._facts = _facts_of(position)
        self.equity.about(*position)  # count while the cards fly
        super().show(dealt._replace(cards=min(dealt.cards, _LONGEST_DEAL)))

    def reveal(self) -> None:
        super().reveal()
        self._bars.start(0.4)

    def animate(self, seconds: float) -> bool:
        return super().animate(seconds) | self._bars.update(seconds)

    def own_buttons(self) -> list[Button]:
        if street := _NEXT.get(len(self.study.board)):
            main = Button("street", street, self._deal_street, Intent.MAIN, primary=True)
        else:
            main = space_button("deal", "New hand", self.deal)
        study, parts = self.study, self._layout
        is_unknown = set(study.position.players[1:]) == {ANY}
        label, move = (
            ("Vs cards", study.face_dealt_hands)
            if is_unknown
            else ("Vs random", study.face_unknown_hands)
        )
        versus = Button(
            "versus",
            label,
            partial(self._change, move, (self.players - 1) * is_unknown),
            "R",
            widest_label="Vs random",
        )
        seats = [
            Button(f"Player {n + 1}", "", partial(self._edit, [n], n), box=box, look=bare)
            for n, box in enumerate(parts.seats)
        ]
        board = parts.board[0].union(parts.board[-1])
        return [
            *self.bar(main, Button("redeal", "Redeal", self.deal, "N"), versus),
            *seats,
            Button("Board", "", partial(self._edit, SHARED, BOARD), "B", board, bare),
            *self._choices(parts),
        ]

    def slots(self) -> dict[Hashable, Slot]:
        slots: dict[Hashable, Slot] = {}
        parts, (players, board, _) = self._layout, self.study.position
        pace = min(1, _LONGEST_DEAL / (2 * self.players))
        for player, (holding, panel) in enumerate(zip(players, parts.seats, strict=False)):
            faces = (None, None) if holding == ANY else cards_of(holding)
            boxes = fan(2, card_room(panel), panel.width, 1.05)
            for place, (face, box) in enumerate(zip(faces, boxes, strict=False)):
                slots[face or (player, place)] = self.slot(
                    box, face, pace * (place * self.players + player)
                )
        for place, (card, box) in enumerate(zip(board, parts.board, strict=False)):
            slots[card] = self.slot(box, card, place if len(board) == FLOP else 0)
        return slots

    def draw_under_cards(self, canvas: Canvas) -> None:
        parts, position = self._layout, self.study.position
        result = self.equity.about(*position) if self.revealed else None
        counted, how = "Counting", ""
        if result and not result.exact:
            counted, how = f"Sampled: {result.boards:,} deals", "The ± holds 19 times in 20"
        elif result:
            deals = "boards" if position.is_face_up else "deals"
            counted = f"Exact: all {result.boards:,} {deals}" if result.boards > 1 else "Showdown"
        with canvas.zoomed(parts.street.move(TIGHT, 0), parts.zoom) as box:
            lines = [Line(_STREET[len(position.board)], theme.HEADING), Line(counted)]
            draw_centred(canvas, box, [*lines, Line(how, theme.FINE)])
        with canvas.zoomed(self._choice_rows(parts)[0], parts.zoom) as box:
            Line("PLAYERS", theme.CAPTION, "center").draw(canvas, box)
        with canvas.zoomed(parts.foot, parts.zoom) as box:
            self._draw_foot(canvas, box)
        for box in parts.board:
            canvas.panel(box, None, theme.EDGE, 8)
        for player, panel in enumerate(parts.seats):
            facts = self._facts[player] if self.revealed else SeatFacts()
            if result:
                share, deals_seen = result.players[player], result.boards
                margin = None if result.exact else _ERRORS * share.standard_error
                shares = Shares(
                    share.wins / deals_seen, share.ties / deals_seen, share.equity, margin
                )
                facts = facts._replace(shares=shares)
            holding = position.players[player] if position.players else ()
            draw_seat(
                canvas, panel, f"Player {player + 1}", holding, facts, ease_out(self._bars.progress)
            )

    @property
    def _layout(self) -> HoldemLayout:
        return table_layout(tuple(layout.strip_and_room(self.ctx.canvas)[1]), self.players)

    def _choice_rows(self, parts: HoldemLayout) -> list[Box]:
        """The caption, the numbers of players, and the way to the dead cards."""
        box = at_most(parts.choices, 290 * parts.zoom, parts.choices.height)
        return column(box.move_to(right=parts.choices.right), [18, 34, 32], TIGHT * parts.zoom)

    def _choices(self, parts: HoldemLayout) -> list[Button]:
        _, counts, dead = self._choice_rows(parts)
        look = layout.enlarged(small, parts.zoom)
        return [
            *(
                Button(
                    f"{count} players",
                    str(count),
                    partial(self._change, partial(self.study.seat, count), count - self.players),
                    str(count),
                    box,
                    layout.enlarged(_without_its_key, parts.zoom),
                    primary=count == self.players,
                )
                for count, box in enumerate(row(counts, MAX_PLAYERS - 1, 4), start=2)
            ),
            Button(
                "dead",
                "Dead cards",
                partial(self._edit, SHARED, DEAD),
                "D",
                dead.inflate(-dead.width / 2, 0),
                look,
            ),
        ]

    def _draw_foot(self, canvas: Canvas, box: Box) -> None:
        dead, spared = self.study.dead, self.study.spared
        if dead:
            end = draw_words([Word("Dead:", theme.MUTED), *by_rank(dead)], canvas, box)
            box = Box(end + GAP, box.top, box.right - end - GAP, box.height)
        if spared:
            cards = spell(spared) if len(spared) <= 3 else f"{len(spared)} cards"
            note = f"Passed over {cards}, to leave each range a hand"
            Line(note, theme.TERM.tinted(theme.GOLD), "right" if dead else "center").draw(
                canvas, box
            )
        elif not dead:
            Line(_HINT, theme.NOTE, "center").draw(canvas, box)

    def _deal_street(self) -> None:
        self.once_ready(self.study.must_shuffle_for_street, self.study.deal_street)

    def _change(self, move: Callable[[], Dealt], new_hands: int) -> None:
        self.once_ready(new_hands > 0 and self.study.must_shuffle_for(Deal(new_hands, 2)), move)

    def _lay_out(self, position: HoldemPosition) -> None:
        self.show(self.study.lay_out(position))

    def _edit(self, places: Sequence[int], first: int) -> None:
        position = self.study.position
        entry = TableEntryScene(self.ctx, position, places, self._lay_out)
        entry.fields.current, entry.controls.focus = places.index(first), "As"
        holding = position.players[first] if first < BOARD else ()
        has_range = isinstance(holding, Range) and holding != ANY
        self.ctx.scenes.go(entry.painter() if has_range else entry)


def _facts_of(position: HoldemPosition) -> list[SeatFacts]:
    """All that needs no counting. Who leads, and the outs, only if every hand is known."""
    pockets, (_, board, dead) = [cards_of(player) for player in position.players], position
    ranks = [evaluate(pocket + board) if pocket and board else None for pocket in pockets]
    facts = [
        SeatFacts(
            hand=words.title(rank), detail=words.describe(rank) if len(board) == FULL_BOARD else ""
        )
        if rank
        else SeatFacts()
        for rank in ranks
    ]
    if not (board and position.is_face_up):
        return facts
    leaders = winners(pocket + board for pocket in pockets)
    helping = zip(outs(pockets, board, dead), splitting_cards(pockets, board, dead), strict=True)
    return [
        facts[player]._replace(
            standing=_standing(player, leaders, len(board), len(lead), len(split)),
            outs=lead,
            splits=split,
            leads=player in leaders,
        )
        for player, (lead, split) in enumerate(helping)
    ]


def _standing(player: int, leaders: list[int], board: int, count: int, splits: int) -> str:
    if board == FULL_BOARD:
        return "" if player not in leaders else "Wins" if len(leaders) == 1 else "Splits the pot"
    if leaders == [player]:
        return "Ahead"
    if player in leaders and not count:
        return "Level"
    ways = [
        f"{count} out{'s' if count > 1 else ''}" if count else "",
        f"{splits} to split" if splits else "",
    ]
    return ", ".join(filter(None, ways)) or "No outs"


def _without_its_key(canvas: Canvas, button: Button, state: ButtonState) -> None:
    """The key is the number itself."""
    small(canvas, replace(button, key=None), state)
