"""The coach's answer for any hand that the player names, at any table."""

from typing import NamedTuple

from game.core import InputError
from game.core.blackjack import Rules
from game.core.blackjack.drill import decisions_on
from game.core.blackjack.position import Position, position_of
from game.core.notation import as_shoe_cards
from game.core.odds.blackjack.advice import Advice
from game.core.steps import Steps
from game.play import odds_jobs
from game.play.worker import LatestResult, Worker

HAND, DEALER, SEEN = range(3)
LONGEST_TEXT = 2000
"""In characters. Every card of the largest shoe fits, with its suit."""


class Fault(NamedTuple):
    part: int
    error: InputError


class Asking:
    """Nothing is staked, judged or saved."""

    def __init__(self, worker: Worker, rules: Rules) -> None:
        self.rules = rules
        self.position: Position | None = None
        """None until a hand and the dealer's card are both given, and make sense."""
        self._fault: Fault | None = None
        self._question = LatestResult(worker, _answer)

    def ask(self, hand: str, dealer: str, seen: str = "") -> None:
        """The cards are in any notation, with or without suits."""
        self.position = self._fault = None
        self.leave()
        texts, part = (hand, dealer, seen), HAND
        try:
            for part, text in enumerate(texts):
                if len(text) >= LONGEST_TEXT:
                    raise InputError(f"that is too long; keep under {LONGEST_TEXT:,} characters")
                mine, *others = as_shoe_cards(*texts[: part + 1], decks=self.rules.decks)
            if mine and (theirs := others[0]):
                part = HAND if len(theirs) == self.dealer_shows else DEALER
                position_of(hand, dealer, self.rules)
                part = SEEN
                self.position = position_of(hand, dealer, self.rules, seen)
        except InputError as error:
            self._fault = Fault(part, error)

    @property
    def dealer_shows(self) -> int:
        return 2 if self.rules.open_dealer else 1

    @property
    def fault(self) -> Fault | None:
        """Seen cards that rule the hand out may be found only while its odds are worked out."""
        answer = self.position and self._question.about(self.position)
        return Fault(SEEN, answer) if isinstance(answer, InputError) else self._fault

    @property
    def advice(self) -> list[Advice]:
        """On each decision that the hand faces, in the table's order. Empty until it is ready."""
        answer = self.position and self._question.about(self.position)
        return answer if isinstance(answer, list) else []

    def leave(self) -> None:
        self._question.forget()


def _answer(position: Position) -> "Steps[list[Advice] | InputError]":
    answers = []
    try:
        for decision in decisions_on(position):
            answers.append((yield from odds_jobs.advice(decision)))
    except InputError as error:
        return error
    return answers
