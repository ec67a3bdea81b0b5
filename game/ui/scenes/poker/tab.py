"""What the poker room's tabs share: the deck, and cards that are dealt or entered."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial
from typing import Any

from game.core import Card, Source
from game.ui import chrome
from game.ui.art.pieces import CardSprite
from game.ui.context import Context
from game.ui.kit import theme
from game.ui.kit.button import Button, small
from game.ui.kit.canvas import Canvas
from game.ui.kit.inputs import Input, Key
from game.ui.kit.layout import Box, at_most, column, row
from game.ui.kit.motion import Timeline, Tween, update_all
from game.ui.kit.scene import Scene
from game.ui.kit.sprites import FLIGHT, Layer, Pose, Slot
from game.ui.scenes.poker.entry import Blank, EntryScene, Hand
from game.ui.sounds import Sound
from game.ui.table.shuffling import RIFFLE, ShuffleWait, draw_riffle

TABS = {"Evaluate": "E", "Compare": "W", "Hold'em odds": "O", "Video poker": "V"}
STAGGER = 0.07


class Tab(Scene):
    name = ""
    rules_page = "poker-room"

    def __init__(self, ctx: Context, switch: Callable[[str], None] | None) -> None:
        super().__init__(ctx)
        self._switch = switch
        self.source: Source | None = None
        self.revealed = False
        """Whether the cards have all landed, so that their verdict may be shown."""
        self.cards = Layer(CardSprite)
        self.timeline = Timeline()
        self.wait = ShuffleWait(ctx.supply)
        self.riffle = Tween()

    def slots(self) -> Mapping[Any, Slot]:
        raise NotImplementedError

    def bar(self) -> list[Button]:
        raise NotImplementedError

    def draw_tab(self, canvas: Canvas) -> None:
        """What lies beneath the cards."""

    @property
    def busy(self) -> bool:
        return self.timeline.running or self.wait.active

    def tick(self, seconds: float) -> bool:
        return self.wait.tick(seconds)

    def animate(self, seconds: float) -> bool:
        return update_all(seconds, self.timeline, self.cards, self.riffle)

    def skip(self) -> None:
        self.wait.finish()
        super().skip()

    def leave(self) -> None:
        self.cards.forget_pictures()

    def arrange(self) -> None:
        self.cards.arcs = not self.ctx.settings.reduced_motion
        self.cards.arrange(self.slots(), Pose(-160, self.ctx.canvas.box.centery, 110))

    def slot(
        self, box: Box, card: object, order: int, lit: bool = False, dim: bool = False
    ) -> Slot:
        above = Pose(self.ctx.canvas.box.centerx, -box.height, box.width)
        return Slot(Pose.of(box), card, above, STAGGER * order, lit, dim)

    def lay_down(self, count: int) -> None:
        """Animate `count` new cards on to the table, and then show what they come to."""
        self.revealed = False
        self.timeline.add(self._fly_in, FLIGHT + STAGGER * count)
        self.timeline.add(self.reveal)

    def reveal(self) -> None:
        self.revealed = True
        self.arrange()

    def show_shuffle(self) -> None:
        if not self.wait.waited:  # or the wait has shown it already
            self.ctx.audio.play(Sound.SHUFFLE)
            self.timeline.add(partial(self.riffle.start, RIFFLE * 0.6), RIFFLE * 0.6)

    def buttons(self) -> list[Button]:
        tabs = []
        if self._switch:
            boxes = row(at_most(self._strip(), 660, 36), len(TABS))
            for (name, key), box in zip(TABS.items(), boxes, strict=True):
                tabs.append(
                    Button(
                        name,
                        box,
                        partial(self._switch, name),
                        key,
                        small,
                        gold=name == self.name,
                        leads_away=True,
                    )
                )
        return [*self.bar(), *chrome.top_buttons(self, "Menu" if self._switch else "Back"), *tabs]

    def draw(self, canvas: Canvas) -> None:
        self.draw_tab(canvas)
        self.cards.draw(canvas)
        if self.wait.active or self.riffle.running:
            seconds = self.wait.waited if self.wait.active else self.riffle.progress * RIFFLE
            draw_riffle(canvas, Pose(*self.room().center, 130), seconds)
        chrome.draw_top_bar(canvas, "Poker")
        chrome.draw_bottom_bar(canvas)
        source = chrome.shuffled_by(self.source, self.ctx.supply) if self.source else ""
        if source:
            chrome.draw_source(canvas, (canvas.box.right - 20, 23), source, theme.MUTED, "right")

    def room(self) -> Box:
        """All the space under the tabs."""
        body = self._body()
        return Box(body.left, body.top + 46, body.width, body.height - 46)

    def stage_and_ladder(self) -> list[Box]:
        room = self.room()
        if self.ctx.canvas.box.height >= 1400:
            stage, ladder = column(room, [6, 5], 24)
            return [stage, at_most(ladder, 620, ladder.height)]
        return row(room, [room.width - 320, 300], 20)

    def _body(self) -> Box:
        canvas = self.ctx.canvas
        return chrome.body(canvas, tallest=1300 if canvas.box.height >= 1400 else 760)

    def _strip(self) -> Box:
        body = self._body()
        return Box(body.left, body.top - 2, body.width, 36)

    def _fly_in(self) -> None:
        self.ctx.audio.play(Sound.SLIDE)
        self.arrange()


class StudyTab(Tab):
    """A tab that runs through the room's one deck, or takes the player's own cards."""

    one_deck = True

    def blanks(self) -> Sequence[Blank]:
        raise NotImplementedError

    def show(self, hands: list[Hand]) -> None:
        """Take a hand for each blank, or an empty list to clear the table."""
        raise NotImplementedError

    def deal(self) -> None:
        raise NotImplementedError

    def enter(self) -> None:
        if not (self.cards.pieces or self.busy):
            self.deal()

    def handle(self, what: Input) -> None:
        if what == Key("Ctrl+V"):
            self._open_entry(typing=True).paste()
        else:
            super().handle(what)

    def bar_with_entry(self, *own: tuple[str, str, Callable[[], None]]) -> list[Button]:
        """The first of the tab's own buttons is the main one."""
        entries: list[tuple[str, str, Callable[[], object]]] = [
            *own,
            ("Pick cards", "K", partial(self._open_entry, False)),
            ("Type cards", "T", partial(self._open_entry, True)),
        ]
        boxes = chrome.bar_slots(self.ctx.canvas, [190] * len(entries))
        return [
            Button(label, box, press, key, gold=key == "Space", name=f"bar {key}")
            for (label, key, press), box in zip(entries, boxes, strict=True)
        ]

    def deal_afresh(self, needed: int, count: int, then: Callable[[Hand], None]) -> None:
        """Clear the table and deal `count` cards, from a new deck if this one has not `needed`."""
        self._clear_table()
        self.source = None
        self.take(needed, count, (), then)

    def take(
        self, needed: int, count: int, on_table: Collection[object], then: Callable[[Hand], None]
    ) -> None:
        """Deal more cards, passing over any that the player has put on the table already."""
        shoe = self.ctx.profile.poker_shoe
        shoe.sweep()

        def deal() -> None:
            if shoe.needs_shuffle(needed):
                shoe.shuffle()
                self.show_shuffle()
            drawn: list[Card] = []
            while len(drawn) < count:
                if (card := shoe.draw()) not in on_table:
                    drawn.append(card)
            self.source = (
                shoe.table_source if self.source in (None, shoe.table_source) else Source.MIXED
            )
            then(tuple(drawn))
            self.lay_down(count)

        if shoe.needs_shuffle(needed):
            self.wait.then(1, deal)
        else:
            deal()

    def _clear_table(self) -> None:
        self.revealed = False
        self.show([])
        self.arrange()

    def _open_entry(self, typing: bool) -> EntryScene:
        self.skip()
        entry = EntryScene(self.ctx, self.blanks(), self._accept, self.one_deck)
        if typing:
            entry.edit(0)
        else:
            entry.controls.focus = "As"
        self.ctx.scenes.push(entry)
        return entry

    def _accept(self, hands: list[Hand]) -> None:
        self._clear_table()
        self.source = Source.STACKED
        self.show(hands)
        self.lay_down(sum(map(len, hands)))
