"""What is in force at a table. Effects fire in one order: inks, charms, the deck, the boss."""

from collections.abc import Iterator
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from game.core.tower.content.charms import CHARMS
from game.core.tower.content.climb import STAKES, house_rules
from game.core.tower.content.decks import STARTS
from game.core.tower.content.inks import INKS
from game.core.tower.content.opponents import OPPONENTS, Cheat
from game.core.tower.effects.actions import Grow
from game.core.tower.effects.model import Echo, Facts, Forbid, On, Trigger
from game.core.tower.state import Held, Phase, Run
from game.core.tower.tower_rules import RuleChange, TowerRules, changed_by


class Cause(Enum):
    INK = auto()
    CHARM = auto()
    DECK = auto()
    BOSS = auto()
    DOUBLE = auto()
    TIE = auto()
    LAST_CALL = auto()
    STING = auto()

    @property
    def words(self) -> str:
        return self.name.capitalize().replace("_", " ")


class Origin(NamedTuple):
    cause: Cause
    which: int = 0
    """A card's id, or a charm's slot."""


class _InForce(NamedTuple):
    rules: TowerRules
    effects: dict[Trigger, list[tuple[Origin, On, int]]]
    """Each with how far it has grown."""
    forbidden: frozenset[str]


def rules_of(run: Run) -> TowerRules:
    return _of(run).rules


def why_forbidden(run: Run, move: str) -> str:
    return Forbid(move).sentence if move in _of(run).forbidden else ""


def cheat_of(run: Run) -> Cheat | None:
    """None if he will not cheat in this hand."""
    play = run.play
    return None if play.is_frozen else OPPONENTS[play.opponent].stages[play.stage].cheat


def firing(trigger: Trigger, facts: Facts) -> Iterator[tuple[Origin, On, int]]:
    """Each effect that fires, and how many times."""
    play = facts.run.play
    for card in facts.hand.cards + play.board + play.showing:
        for ink in INKS[card.ink].effects if card.ink else ():
            if isinstance(ink, On) and ink.trigger is trigger:
                count = ink.count(facts._replace(card=card), 0) * facts.rules.ink_times
                yield from [(Origin(Cause.INK, card.id), ink, count)] if count else ()
    for origin, effect, grown in _of(facts.run).effects.get(trigger, ()):
        if count := effect.count(facts, grown):
            yield origin, effect, count


def _of(run: Run) -> _InForce:
    opponent = run.play.opponent if run.phase in (Phase.TABLE, Phase.LOST) else ""
    return _in_force(run.deck, run.stake, run.floor, opponent, run.play.stage, run.charms)


@lru_cache(maxsize=128)
def _in_force(
    deck: str, stake: int, floor: int, opponent: str, stage: int, charms: tuple[Held, ...]
) -> _InForce:
    his = OPPONENTS[opponent].stages[stage].rules if opponent else ()
    slots = range(changed_by(e for e in his if isinstance(e, RuleChange)).silenced, len(charms))
    own = [effect for slot in slots for effect in CHARMS[charms[slot].charm].effects]
    every = (*STARTS[deck].rules, *sum(STAKES[:stake], ()), *house_rules(floor), *own, *his)
    acting = [each for slot in slots for each in _acting_from(slot, charms)]
    for cause, effects in ((Cause.DECK, STARTS[deck].rules), (Cause.BOSS, his)):
        acting += [(Origin(cause), effect, 0) for effect in effects if isinstance(effect, On)]
    return _InForce(
        changed_by(effect for effect in every if isinstance(effect, RuleChange)),
        {trigger: [each for each in acting if each[1].trigger is trigger] for trigger in Trigger},
        frozenset(effect.move for effect in every if isinstance(effect, Forbid)),
    )


def _acting_from(slot: int, charms: tuple[Held, ...]) -> Iterator[tuple[Origin, On, int]]:
    """An echo acts as the next charm that is none, but does not make it grow."""
    for place, held in enumerate(charms[slot:], start=slot):
        effects = CHARMS[held.charm].effects
        if Echo() not in effects:
            for effect in effects:
                if isinstance(effect, On) and (
                    place == slot or not isinstance(effect.action, Grow)
                ):
                    yield Origin(Cause.CHARM, slot), effect, held.grown
            return
