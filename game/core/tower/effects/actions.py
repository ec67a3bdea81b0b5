"""Actions that change the run. They fire between decisions, or when something is used or bought."""

from dataclasses import dataclass
from typing import ClassVar

from game.core.poker import Category
from game.core.tower.cards import RunCard
from game.core.tower.effects.model import MOMENTS, WITH_A_HAND, Facts, Trigger
from game.core.tower.state import (
    CHARM_SLOTS,
    LARGEST_DECK,
    SMALLEST_DECK,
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


def damaged(run: Run, amount: int) -> Run:
    """A boss in his first stage keeps a quarter of his rack, so he always acts in the second."""
    play = run.play
    score = play.score + amount
    if run.table == TABLES_A_FLOOR and play.stage == 0:
        score = min(score, play.target * 3 // 4)
    return run._replace(play=play._replace(score=score))


@dataclass(frozen=True)
class Coins(RunAction):
    amount: int
    can_be_farmed = True

    def apply(self, facts: Facts, count: int) -> Run:
        return facts.run._replace(coins=facts.run.coins + self.amount * count)

    @property
    def words(self) -> str:
        return f"get {counted(self.amount, 'coin')}"

    def brief(self, count: int) -> str:
        return f"+{self.amount * count} coin{'' if self.amount * count == 1 else 's'}"


@dataclass(frozen=True)
class Nerve(RunAction):
    amount: int
    can_be_farmed = True

    def apply(self, facts: Facts, count: int) -> Run:
        nerve = min(facts.rules.nerve, facts.run.nerve + self.amount * count)
        return facts.run._replace(nerve=nerve)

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
    triggers = frozenset({Trigger.HE_HOLDS_IT})

    def apply(self, facts: Facts, count: int) -> Run:
        return damaged(facts.run, facts.run.play.target * self.percent * count // 100)

    @property
    def words(self) -> str:
        return f"he drops {self.percent}% of his full rack"

    def brief(self, count: int) -> str:
        return f"−{self.percent * count}% of the rack"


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
class LevelUp(RunAction):
    hand: Category | None = None
    """None is the one just played."""
    can_be_farmed = True
    triggers = WITH_A_HAND & MOMENTS | _ON_USE

    def apply(self, facts: Facts, count: int) -> Run:
        levels = list(facts.run.levels)
        levels[facts.contains[-1] if self.hand is None else self.hand] += count
        return facts.run._replace(levels=tuple(levels))

    @property
    def words(self) -> str:
        return (
            f"{'its poker hand' if self.hand is None else self.hand.label.lower()} goes up a level"
        )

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


@dataclass(frozen=True)
class Bury(RunAction):
    triggers = frozenset({Trigger.LOST, Trigger.BUSTED})

    def apply(self, facts: Facts, count: int) -> Run:
        """The card stays on the table until it is swept away."""
        run, last = facts.run, facts.hand.cards[-1]
        kept = tuple(card for card in run.cards if card.id != last.id)
        return run._replace(cards=kept) if len(kept) >= SMALLEST_DECK else run

    @property
    def words(self) -> str:
        return "your last card leaves the deck for good"

    def brief(self, count: int) -> str:
        return "Buried"


# What the shop's wares do


@dataclass(frozen=True)
class GainCharm(RunAction):
    charm: str
    triggers = _ON_USE

    def apply(self, facts: Facts, count: int) -> Run:
        return facts.run._replace(charms=(*facts.run.charms, Held(self.charm)))

    def why_not(self, facts: Facts) -> str:
        is_full = len(facts.run.charms) >= CHARM_SLOTS
        return f"You hold {CHARM_SLOTS} charms: sell one first" if is_full else ""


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
        cards = facts.run.cards
        new = self.card._replace(id=max(card.id for card in cards + facts.run.play.board) + 1)
        return facts.run._replace(cards=(*cards, new))

    def why_not(self, facts: Facts) -> str:
        is_full = len(facts.run.cards) >= LARGEST_DECK
        return f"A deck holds at most {LARGEST_DECK} cards" if is_full else ""
