"""A tab that runs through the room's one deck, or takes the player's own cards."""

from collections.abc import Callable, Sequence
from functools import partial

from game.core import Source
from game.play.poker.study import Deal, Dealt, Hand, Study
from game.ui import chrome
from game.ui.context import Context
from game.ui.kit.button import Button
from game.ui.kit.inputs import Intent, device
from game.ui.scenes.poker.entry import EntryScene, HandsEntryScene
from game.ui.scenes.poker.scene import PokerScene


class StudyScene(PokerScene):
    def __init__(self, ctx: Context, next_deal: Deal, study: Study | None = None) -> None:
        super().__init__(ctx)
        self.study = study or Study(ctx.profile.poker_shoe)
        self.next_deal = next_deal

    def entry(self) -> EntryScene:
        """Where the player gives cards of their own."""
        raise NotImplementedError

    @property
    def source(self) -> Source | None:
        return self.study.source

    def provenance(self, source: Source) -> chrome.Provenance:
        if source is Source.MIXED and self.study.has_own_cards:
            return chrome.Provenance("Your cards, and dealt ones")
        return super().provenance(source)

    def enter(self) -> None:
        if not (self.study.hands or self.busy):
            self.deal()

    def paste(self) -> None:
        self._open_entry(typing=True).fields.paste()

    def bar(self, *own: Button) -> list[Button]:
        pick = Button("pick", "Pick cards", partial(self._open_entry, False), "K", pad=Intent.PAD_Y)
        write = Button("type", "Type cards", partial(self._open_entry, True), "T")
        return chrome.bottom_bar(self.ctx.canvas, [*own, pick, *([] if device.is_pad else [write])])

    def deal(self) -> None:
        self._clear()
        deal = self.next_deal
        self.once_ready(self.study.must_shuffle_for(deal), partial(self.study.deal, deal))

    def once_ready(self, needs_a_deck: bool, move: Callable[[], Dealt]) -> None:
        if needs_a_deck:
            self.wait.then(1, lambda: self.show(move()))
        else:
            self.show(move())

    def show(self, dealt: Dealt) -> None:
        if dealt.shuffled:
            self.show_shuffle()
        self.lay_down(dealt.cards)

    def _clear(self) -> None:
        self.revealed = False
        self.study.clear()
        self.arrange()

    def entry_of_hands(self, labels: Sequence[str]) -> EntryScene:
        return HandsEntryScene(self.ctx, labels, self.study.hands, self._accept)

    def _open_entry(self, typing: bool) -> EntryScene:
        self.skip()
        entry = self.entry()
        if typing:
            entry.fields.edit(0)
        else:
            entry.controls.focus = "As"
        self.ctx.scenes.go(entry)
        return entry

    def _accept(self, entered: list[Hand]) -> None:
        self._clear()
        self.show(self.study.lay(entered))
