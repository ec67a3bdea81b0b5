"""A guided first game, with practice chips."""

from game.core import Chips, Shoe
from game.core.blackjack import Action, Table
from game.core.shoe import restore, snapshot
from game.play.blackjack.session import Events, Session
from game.play.lesson import words as lesson_words
from game.play.lesson.script import FAREWELL, HANDS, RULES, WELCOME, Dialogue, tip_for
from game.play.lesson.words import Move
from game.play.profile import Profile

PRACTICE_CHIPS = Chips(1000)
HIGHEST_BET = Chips(50)
"""So that the worst play of every hand still leaves chips for every move."""


class Lesson(Session):
    """Every legal move is open, and `page` speaks of the ones that were made."""

    def __init__(self, profile: Profile) -> None:
        shoe = Shoe.stacked(HANDS[0].cards)
        super().__init__("First game", Table(RULES, shoe, PRACTICE_CHIPS), shoe)
        self._profile = profile
        self.bet = Chips(10)
        self.number = 0
        """Which of the HANDS is on the table, or is next."""
        self.page: Dialogue = WELCOME
        self._choices: list[Move] = []
        self._before = self.table.view

    @property
    def is_over(self) -> bool:
        return self.number == len(HANDS)

    @property
    def slipped(self) -> bool:
        """Whether a move in this hand was not the best."""
        return not all(choice.is_best for choice in self._choices)

    @property
    def warning_on_leaving(self) -> tuple[str, str] | None:
        if not 0 < self.number < len(HANDS):
            return None
        lost = "It starts from the beginning next time, and takes about five minutes."
        return "Leave the lesson?", lost

    def deal(self, by_mouse: bool = False) -> Events:
        self._before, self._choices = self.table.view, []
        self.page = HANDS[self.number].opening
        return super().deal()

    def act(self, action: Action, by_mouse: bool = False) -> Events:
        choice = Move(self.table.view, action)
        happened = super().act(action)
        self._choices.append(choice)
        view = self.table.view
        if view.legal:
            self.page = lesson_words.in_play(view, choice)
        else:
            self.page = lesson_words.result(view, self._choices, self._best_net())
        return happened

    def go_on(self) -> None:
        """Clear a finished hand away, for the next one or for the farewell."""
        self.number += 1
        self.table.clear()
        if self.is_over:
            self.page = FAREWELL
            self._profile.settings.lesson_done = True
            self._profile.save_settings()
        else:
            self._before = self.table.view
            self.set_up()

    def set_up(self) -> None:
        """Put the chips and cards as they are before this hand, so that it can be played again."""
        discards, self.shoe = self._before.discards, Shoe.stacked(HANDS[self.number].cards)
        fresh, gone = snapshot(self.shoe), len(discards)
        restore(self.shoe, fresh._replace(cards=discards + fresh.cards, swept=gone, dealt=gone))
        self.table = Table(RULES, self.shoe, self._before.bankroll)

    def _best_net(self) -> Chips:
        table = Table(RULES, Shoe.stacked(HANDS[self.number].cards), PRACTICE_CHIPS)
        table.deal(self.bet)
        while table.legal_actions:
            table.act(tip_for(table.view).move)
        return table.bankroll - PRACTICE_CHIPS
