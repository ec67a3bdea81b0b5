"""When a rehearsal asks for the count, and what it tells the player's training."""

from game.play.profile import Profile

_ROUNDS_BETWEEN_QUESTIONS = (3, 6)


class Rehearsal:
    """It does nothing while its setting is off."""

    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self._random = profile.supply.stream("questions")
        self._rounds_to_question = self._random.randint(*_ROUNDS_BETWEEN_QUESTIONS)

    @property
    def is_question_due(self) -> bool:
        return self._profile.settings.rehearsal and self._rounds_to_question <= 1

    def asked(self) -> None:
        self._rounds_to_question = self._random.randint(*_ROUNDS_BETWEEN_QUESTIONS) + 1

    def dealt(self) -> None:
        self._rounds_to_question -= self._profile.settings.rehearsal

    def answered(self, skill: str, is_right: bool, seconds: float) -> None:
        """Only a rehearsal has no help, so only that says whether the player is ready."""
        if (settings := self._profile.settings).rehearsal:
            self._profile.training.answered(skill, settings.counting_system, is_right, seconds)
