"""Actions that change the run. They fire between decisions, or when something is used or bought."""

from dataclasses import dataclass
from typing import ClassVar

from game.core.poker import Category
from game.core.tower.cards import RunCard
from game.core.tower.effects.model import MOMENTS, RESULTS, Facts, Trigger
from game.core.tower.state import (
    LARGEST_DECK,
    TABLES_A_FLOOR,
    TRICK_SLOTS,
    Held,
    HeldTrick,
    Run,
)
from game.core.tower.tower_rules import counted

_ON_USE = frozenset({Trigger.USED})


@dataclass(frozen=True)
class RunAction:
    triggers: ClassVar[frozenset[Trigger]] = MOMENTS
    can_be_farmed: ClassVar[bool] = False
    """Whether what it gives outlasts the table."""

    def apply(self, facts: Facts, count: int) -> Run:
        raise NotImplementedError

    def why_not(self, facts: Facts) -> str:
        """Why a player may not choose it now; empty if they may."""
        return ""

    @property
    def words(self) -> str:
        return ""

    def brief(self, count: int) -> str:
        return ""


def holds_on(run: Run) -> bool:
    """A boss in his first stage keeps a quarter of his rack, so he always acts in the second."""
    return run.table == TABLES_A_FLOOR and run.play.stage == 0


def damaged(run: Run, amount: int) -> Run:
    play = run.play
    score = max(0, play.score + amount)
    if holds_on(run):
        score = min(score, play.target * 3 // 4)
    return run._replace(play=play._replace(score=score))


def why_too_dear(run: Run, price: int) -> str:
    return f"You need {counted(price - run.coins, 'coin')} more" if price > run.coins else ""


@dataclass(frozen=True)
class Coins(RunAction):
    amount: int
    can_be_farmed = True

    def apply(self, facts: Facts, count: int) -> Run:
        return facts.run._replace(coins=max(0, facts.run.coins + self.amount * count))

    def why_not(self, facts: Facts) -> str:
        return why_too_dear(facts.run, -self.amount)

    @property
    def words(self) -> str:
        return f"{'get' if self.amount > 0 else 'pay'} {counted(abs(self.amount), 'coin')}"

    def brief(self, count: int) -> str:
        return f"{self.amount * count:+} coin{'' if abs(self.amount * count) == 1 else 's'}"


@dataclass(frozen=True)
class Nerve(RunAction):
    """It never takes the last, and never brings back a player who has lost that."""

    amount: int
    can_be_farmed = True

    def apply(self, facts: Facts, count: int) -> Run:
        nerve = min(facts.rules.nerve, facts.run.nerve + self.amount * count)
        return facts.run._replace(nerve=max(1, nerve)) if facts.run.nerve else facts.run

    def why_not(self, facts: Facts) -> str:
        if self.amount > 0 and facts.run.nerve >= facts.rules.nerve:
            return "Your nerve is full"
        return "You have not the nerve" if facts.run.nerve + self.amount <= 0 else ""

    @property
    def words(self) -> str:
        return f"{'get back' if self.amount > 0 else 'give up'} {abs(self.amount)} nerve"

    def brief(self, count: int) -> str:
        return f"{self.amount * count:+} nerve"


@dataclass(frozen=True)
class Swaps(RunAction):
    amount: int

    def apply(self, facts: Facts, count: int) -> Run:
        play = facts.run.play
        swaps = min(facts.rules.most_swaps, play.swaps_left + self.amount * count)
        return facts.run._replace(play=play._replace(swaps_left=swaps))

    def why_not(self, facts: Facts) -> str:
        return "Your swaps are full" if facts.run.play.swaps_left >= facts.rules.most_swaps else ""

    @property
    def words(self) -> str:
        return f"get {counted(self.amount, 'swap')}"

    def brief(self, count: int) -> str:
        return f"+{self.amount * count} swap{'' if self.amount * count == 1 else 's'}"


@dataclass(frozen=True)
class TakeFromRack(RunAction):
    percent: int
    """Below 0, he gets it back."""
    triggers = RESULTS

    def apply(self, facts: Facts, count: int) -> Run:
        run = facts.run
        amount = run.play.target * self.percent * count // 100
        return run if amount < 0 and run.is_cleared else damaged(run, amount)

    @property
    def words(self) -> str:
        verb = "drops" if self.percent > 0 else "gets back"
        return f"he {verb} {abs(self.percent)}% of his full rack"

    def brief(self, count: int) -> str:
        return f"{-self.percent * count:+}% of the rack"


@dataclass(frozen=True)
class WinAnyway(RunAction):
    percent: int
    triggers = frozenset({Trigger.LOST, Trigger.BUSTED})

    def apply(self, facts: Facts, count: int) -> Run:
        return damaged(facts.run, facts.win * self.percent * count // 100)

    @property
    def words(self) -> str:
        return f"take {self.percent}% of the win anyway"

    def brief(self, count: int) -> str:
        return f"{self.percent * count}% of the win"


@dataclass(frozen=True)
class Grow(RunAction):
    """It has no words: the effect that counts the growth tells of it."""

    can_be_farmed = True

    def apply(self, facts: Facts, count: int) -> Run:
        charms = list(facts.run.charms)
        charms[facts.which] = charms[facts.which]._replace(grown=charms[facts.which].grown + count)
        return facts.run._replace(charms=tuple(charms))

    def brief(self, count: int) -> str:
        return "Grows"


@dataclass(frozen=True)
class Shrink(Grow):
    """Back to nothing."""

    can_be_farmed = False

    def apply(self, facts: Facts, count: int) -> Run:
        return super().apply(facts, -facts.run.charms[facts.which].grown)

    def brief(self, count: int) -> str:
        return "Spent"


@dataclass(frozen=True)
class LevelUp(RunAction):
    hand: Category | None = None
    """None is the one just played."""
    can_be_farmed = True
    triggers = RESULTS | _ON_USE | {Trigger.CLEARED}

    def apply(self, facts: Facts, count: int) -> Run:
        levels = list(facts.run.levels)
        levels[facts.run.play.hands[0].poker if self.hand is None else self.hand] += count
        return facts.run._replace(levels=tuple(levels))

    @property
    def words(self) -> str:
        hand = "the hand just played" if self.hand is None else self.hand.label.lower()
        return f"{hand} goes up a level"

    def brief(self, count: int) -> str:
        return "Level up"


@dataclass(frozen=True)
class Recharge(RunAction):
    def apply(self, facts: Facts, count: int) -> Run:
        return facts.run._replace(tricks=tuple(HeldTrick(held.trick) for held in facts.run.tricks))

    @property
    def words(self) -> str:
        return "your tricks recharge"

    def brief(self, count: int) -> str:
        return "Recharged"


# What the shop's wares do


@dataclass(frozen=True)
class GainCharm(RunAction):
    charm: str
    triggers = _ON_USE

    def apply(self, facts: Facts, count: int) -> Run:
        return facts.run._replace(charms=(*facts.run.charms, Held(self.charm)))

    def why_not(self, facts: Facts) -> str:
        held = len(facts.run.charms)
        return f"You hold {held} charms: sell one first" if held >= facts.rules.charm_slots else ""


@dataclass(frozen=True)
class GainTrick(RunAction):
    """With no slot free, the oldest gives way."""

    trick: str
    triggers = _ON_USE

    def apply(self, facts: Facts, count: int) -> Run:
        return facts.run._replace(tricks=(*facts.run.tricks, HeldTrick(self.trick))[-TRICK_SLOTS:])


@dataclass(frozen=True)
class GainCard(RunAction):
    card: RunCard
    triggers = _ON_USE

    def apply(self, facts: Facts, count: int) -> Run:
        run = facts.run
        return run._replace(cards=(*run.cards, self.card._replace(id=run.unused_id)))

    def why_not(self, facts: Facts) -> str:
        is_full = len(facts.run.cards) >= LARGEST_DECK
        return f"A deck holds at most {LARGEST_DECK} cards" if is_full else ""
