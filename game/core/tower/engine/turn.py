"""One move in the making: the run as it changes, and the events that tell of it."""

from typing import Any

from game.core.tower.content.charms import CHARMS
from game.core.tower.content.climb import rules_of
from game.core.tower.content.effects import Grows, Moment, Pays
from game.core.tower.engine.scoring import facts_of, working
from game.core.tower.state import Event, EventKind, Gain, Hand, Kind, Play, Run, seen


class EventLog:
    def __init__(self, run: Run) -> None:
        self.run = run
        self.events: list[Event] = []

    @property
    def play(self) -> Play:
        return self.run.play

    def say(self, what: EventKind, which: int = 0, gain: Gain | None = None) -> None:
        self.events.append(Event(what, seen(self.run), which, gain))

    def change(self, **fields: Any) -> None:
        self.run = self.run._replace(**fields)

    def change_play(self, **fields: Any) -> None:
        self.change(play=self.play._replace(**fields))

    def change_hand(self, place: int, **fields: Any) -> None:
        hands = list(self.play.hands)
        hands[place] = hands[place]._replace(**fields)
        self.change_play(hands=tuple(hands))

    def level_up(self, hand: int) -> None:
        self.change(levels=tuple(n + (place == hand) for place, n in enumerate(self.run.levels)))

    def happened(self, moment: Moment, hand: Hand | None = None) -> None:
        """The charms answer, from left to right."""
        hand, laws = hand or Hand(), rules_of(self.run)
        facts = facts_of(self.run, hand, hand.board, laws)
        for slot, effect, _ in working(self.run.charms, laws.sleeping_charms):
            if not isinstance(effect, Grows | Pays) or effect.after is not moment:
                continue
            if isinstance(effect, Pays):
                if gain := effect.gain(facts):
                    self._take(gain, hand)
                    self.say(EventKind.TRIGGERED, slot, gain)
            elif effect.when.holds(facts):
                self._grow(slot, effect)

    def _grow(self, slot: int, effect: Grows) -> None:
        charms = list(self.run.charms)
        if effect in CHARMS[charms[slot].charm].effects:  # an echo has no growth of its own
            charms[slot] = charms[slot]._replace(grown=charms[slot].grown + 1)
            self.change(charms=tuple(charms))
            self.say(EventKind.GREW, slot)

    def _take(self, gain: Gain, hand: Hand) -> None:
        if gain.kind is Kind.COINS:
            self.change(coins=self.run.coins + gain.amount)
        elif gain.kind is Kind.SWAPS:
            self.change_play(swaps_left=self.play.swaps_left + gain.amount)
        elif hand.tally:
            self.level_up(hand.tally.poker)


class QuietEventLog(EventLog):
    def say(self, what: EventKind, which: int = 0, gain: Gain | None = None) -> None:
        """Nobody is watching."""
