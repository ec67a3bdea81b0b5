"""What play earns: charms by their deeds, and decks, challenges and stakes by climbing."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from game.core.tower.content.charms import CHARMS
from game.core.tower.content.climb import STAKES, stake_after
from game.core.tower.content.decks import CHALLENGES, DECKS, STARTS, decks_unlocked_by
from game.core.tower.content.deeds import DEEDS
from game.core.tower.content.ware import WareKind
from game.core.tower.content.wares import WARES
from game.core.tower.effects.model import Facts, Trigger, triggers_of
from game.core.tower.engine.scoring import facts_of
from game.core.tower.engine.sources import rules_of
from game.core.tower.engine.turn import Event, EventKind
from game.core.tower.state import FLOORS, TABLES_A_FLOOR, Run
from game.store.tower import TowerState


class Goal(NamedTuple):
    text: str
    charm: str = ""
    """Empty for a deck, a stake or a challenge."""


def locked_charms(state: TowerState) -> tuple[str, ...]:
    return tuple(id for id in DEEDS if id not in state.earned)


def why_locked(state: TowerState, deck: str) -> str:
    """For a deck or a challenge."""
    tables = STARTS[deck].unlocked_by
    if tables <= max((DECKS[id].unlocked_by for id in state.decks & DECKS.keys()), default=0):
        return ""
    floor = tables // TABLES_A_FLOOR
    return "Win a run" if floor == FLOORS else f"Beat the boss of floor {floor}"


def deeds_after(
    deeds: dict[str, int], events: Iterable[Event], locked: Iterable[str]
) -> dict[str, int]:
    """How far each has got in a run."""
    counts, waiting = dict(deeds), {id: DEEDS[id] for id in locked}
    for event in events:
        if event.what is EventKind.TABLE_OPENED:
            counts = {
                id: n for id, n in counts.items() if id in waiting and not waiting[id].at_one_table
            }
        for trigger, facts in _moments(event):
            counts |= {
                id: counts.get(id, 0) + 1
                for id, deed in waiting.items()
                if deed.is_done_by(trigger, facts)
            }
    return counts


def with_what_is_earned(state: TowerState, run: Run, deeds: dict[str, int]) -> TowerState:
    wares = (WARES[offer.ware] for offer in (run.shop.offers if run.shop else ()))
    offered = {ware.id for ware in wares if ware.kind is WareKind.CHARM}
    earned = {id for id, count in deeds.items() if id in DEEDS and count >= DEEDS[id].times}
    state = replace(
        state,
        charms=state.charms | offered | earned | {held.charm for held in run.charms},
        bosses=state.bosses | {run.play.opponent},
        earned=state.earned | earned,
        deeds=state.deeds | {id: max(n, state.deeds.get(id, 0)) for id, n in deeds.items()},
    )
    if run.deck in CHALLENGES:
        return replace(state, challenges=state.challenges | {run.deck}) if run.has_won else state
    return replace(
        state,
        decks=state.decks | decks_unlocked_by(run.tables_cleared),
        stake=max(state.stake, stake_after(run.stake)) if run.has_won else state.stake,
    )


def news(before: TowerState, after: TowerState) -> list[str]:
    """All that has been unlocked but charms, in a player's words."""
    opened = [id for id in STARTS if why_locked(before, id) and not why_locked(after, id)]
    return [
        *(f"The {DECKS[id].name} deck" for id in opened if id in DECKS),
        *(["The challenges"] if CHALLENGES.keys() & opened else []),
        *([f"Stake {after.stake}"] if after.stake > before.stake else []),
    ]


def nearest_goal(state: TowerState) -> Goal | None:
    """A deed that is half done, or else the next deck, stake, challenge or deed."""
    shares = {id: state.deeds.get(id, 0) / DEEDS[id].times for id in locked_charms(state)}
    charm = max(shares, key=lambda id: shares[id], default="")
    others = [
        *(
            f"{why} to unlock the {DECKS[id].name} deck"
            for id in DECKS
            if (why := why_locked(state, id))
        ),
        *(f"Win at stake {n} to unlock stake {n + 1}" for n in range(state.stake, len(STAKES))),
        *(
            f"Win the {each.name} challenge"
            for id, each in CHALLENGES.items()
            if id not in state.challenges
        ),
    ]
    if charm and (shares[charm] >= 0.5 or not others):
        return Goal(f"{CHARMS[charm].name}: {deed_in_words(state, charm)}", charm)
    return Goal(others[0]) if others else None


def deed_in_words(state: TowerState, charm: str) -> str:
    best = state.deeds.get(charm)
    return f"{DEEDS[charm].text}." + (f" Your best is {best}." if best else "")


def _moments(event: Event) -> Iterator[tuple[Trigger, Facts]]:
    if event.what is EventKind.CLEARED:
        yield Trigger.CLEARED, Facts(event.view, rules_of(event.view))
    elif event.what is EventKind.SETTLED:
        facts = facts_of(event.view, event.which)
        yield from ((trigger, facts) for trigger in triggers_of(facts.hand))
