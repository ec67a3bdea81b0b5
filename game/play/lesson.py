"""A guided first game, with practice chips."""

from game.core import Chips, Shoe
from game.core.blackjack import CASINO, Action, Table, TableView
from game.play.lesson_script import ADD_CHIP, DEAL, FINISH, HANDS, STEPS, Step
from game.play.profile import Profile
from game.play.sitting import Events, Sitting

NOT_YET = "Not yet: press the gold button"


class Lesson(Sitting):
    """Only the step's own move goes on. Any other changes nothing."""

    def __init__(self, profile: Profile) -> None:
        shoe = Shoe.stacked(" ".join(HANDS))
        super().__init__("First game", Table(CASINO, shoe, Chips(200)), shoe)
        self._profile = profile
        self.bet = Chips(5)
        self.steps_taken = 0
        self._guessed_wrong = False

    @property
    def step(self) -> Step:
        return STEPS[self.steps_taken]

    @property
    def words(self) -> str:
        return (self._guessed_wrong and self.step.hint) or self.step.text

    @property
    def is_asking(self) -> bool:
        """Whether the player is to find the move unaided."""
        return bool(self.step.hint) and not self._guessed_wrong

    @property
    def warning_on_leaving(self) -> tuple[str, str] | None:
        if not 2 < self.steps_taken < len(STEPS) - 1:
            return None
        lost = "It starts from the beginning next time, and takes about four minutes."
        return "Leave the lesson?", lost

    def why_not(self, view: TableView, action: Action) -> str:
        is_allowed = self.is_asking or action == self.step.press
        return super().why_not(view, action) if is_allowed else NOT_YET

    def add_chip(self) -> None:
        if self._takes(ADD_CHIP):
            self.bet += Chips(5)

    def deal(self, by_mouse: bool = False) -> Events:
        return super().deal() if self._takes(DEAL) else ()

    def act(self, action: Action, by_mouse: bool = False) -> Events:
        return super().act(action) if self._takes(action) else ()

    def _takes(self, move: str) -> bool:
        self._guessed_wrong = move != self.step.press
        self.steps_taken += not self._guessed_wrong
        if self.step.press == FINISH:
            self._profile.settings.lesson_done = True
            self._profile.save_settings()
        return not self._guessed_wrong
