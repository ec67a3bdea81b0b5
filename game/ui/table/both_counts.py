"""The running count and then the true count, as rehearsal and the course's final shoe ask them."""

from collections.abc import Callable

from game.core.counting.systems import SYSTEMS
from game.play.own_seat import OwnSeat
from game.ui import figures
from game.ui.context import Context
from game.ui.table.count_question import CountQuestionScene


def after_any_questions(ctx: Context, sitting: OwnSeat, then: Callable[[], object]) -> None:
    """The running count, and then the true count, when they are due."""

    def ask_the_true_count() -> None:
        ctx.scenes.go(TrueCountScene(ctx, sitting, then))

    if (count := sitting.count_to_ask) is None:
        then()
    else:
        halves = any(tag % 1 for tag in SYSTEMS[ctx.settings.system].tags.values())
        ctx.scenes.go(
            CountQuestionScene(ctx, count, sitting.count_asked, halves, ask_the_true_count)
        )


class TrueCountScene(CountQuestionScene):
    name = "true count"

    def __init__(self, ctx: Context, sitting: OwnSeat, go_on: Callable[[], object]) -> None:
        self._sitting, self._counts = sitting, sitting.counts
        super().__init__(ctx, self._counts.true, lambda _: None, go_on=go_on)

    def mark(self, guess: float) -> bool:
        return self._sitting.answer_true_count(int(guess))

    def hint(self) -> str:
        return f"Divide {figures.count(self._counts.running)} by the decks left, and round down"

    def explain(self, said: str, is_right: bool) -> str:
        counts = self._counts
        working = f"{figures.count(counts.running)} with {counts.decks_left:.1f} decks left"
        if is_right and said != figures.count(counts.true):
            return f"is near enough: {working} is {figures.count(counts.true)}"
        return f"is the true count, from {working}" + f"; you said {said}" * (not is_right)
