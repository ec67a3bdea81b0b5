"""Every dealer and boss. An id names a puppet in `assets/cast`, and is saved."""

import re
from fractions import Fraction
from typing import NamedTuple

from game.core.cards import Suit
from game.core.tower.effects import conditions as c
from game.core.tower.effects import handling as h
from game.core.tower.effects.actions import TakeFromRack
from game.core.tower.effects.model import Effect, Forbid, On, Trigger, When, text_of
from game.core.tower.effects.tally import AddLoss, Times
from game.core.tower.tower_rules import RuleChange

_WOMEN = (
    *("mover", "pickpocket", "barmaid", "collector", "medium", "governess"),
    *("widow", "clockmaker", "critic", "warden", "architect", "hypnotist"),
)
_SHE = {"he": "she", "He": "She", "his": "her", "His": "Her", "him": "her"}
_HE = re.compile(rf"\b(?:{'|'.join(_SHE)})\b")


class Cheat(NamedTuple):
    """He marks a card by his `taste` at the deal, and acts when you stand."""

    action: h.Handling
    taste: h.Taste | None = None
    when: When | None = None

    @property
    def text(self) -> str:
        return text_of([On(Trigger.STOOD, self.action, self.when)])

    @property
    def needs_the_top_card(self) -> bool:
        return h.FACE_UP_ON_THE_PILE in (self.action.first, self.action.second)


class Tactic(NamedTuple):
    """What he does for one stage of a table."""

    cheat: Cheat
    rules: tuple[Effect, ...] = ()

    @property
    def text(self) -> str:
        return f"{self.cheat.text} {text_of(self.rules)}".strip()


class Opponent(NamedTuple):
    id: str
    lowest_floor: int
    rack_percent: int
    """A harsher cheat comes with a smaller rack."""
    stages: tuple[Tactic, ...]
    own_card: str = ""
    """A boss's card and its ink, which he offers once he is beaten."""

    @property
    def name(self) -> str:
        return f"The {self.id.title()}"

    @property
    def text(self) -> str:
        first, *later = (stage.cheat.text for stage in self.stages)
        then = (text.replace("When you stand,", "At half his rack, instead,") for text in later)
        return self.fitted(" ".join(filter(None, (self.rule_text, first, *then))))

    def fitted(self, text: str) -> str:
        """The Tower's words say "he", and some of its dealers are women."""
        return _HE.sub(lambda word: _SHE[word[0]], text) if self.id in _WOMEN else text

    @property
    def rule_text(self) -> str:
        """A boss's, which holds in both his stages."""
        return text_of(self.stages[0].rules)


_SNATCH = Cheat(h.Trade(h.HIS_UP_CARD, h.MARKED), h.highest)
_EVICT = Cheat(h.Replace(h.MARKED, h.HIS_UP_CARD), h.most_matched)
_STACK = Cheat(h.Send(h.MARKED, h.ONTO_THE_PILE), h.lowest)
_SHIFT = Cheat(h.Trade(h.HIS_UP_CARD, h.FACE_UP_ON_THE_PILE))
_VANISH = Cheat(h.Replace(h.MARKED, h.HIS_HOLE_CARD), h.best_beside_his)
_TAX = Cheat(h.Trade(h.YOUR_LAST_CARD, h.MARKED), h.lowest)
_BOUNCE = Cheat(h.Replace(h.FACE_UP_ON_THE_PILE, h.YOUR_HIGHEST_CARD))
_LIFT = Cheat(h.Trade(h.HIS_UP_CARD, h.YOUR_FIRST_CARD))
_SERVE = Cheat(h.Send(h.MARKED, h.INTO_YOUR_HAND), h.lowest)
_TOP_UP = Cheat(h.Send(h.FACE_UP_ON_THE_PILE, h.INTO_YOUR_HAND), when=c.total_up_to(19))
_COLLECT = Cheat(h.Send(h.MARKED, h.INTO_HIS_HAND), h.lowest)
_REDO = Cheat(h.Trade(h.MARKED, h.FACE_UP_ON_THE_PILE), h.most_matched)
_TIDY = Cheat(h.Replace(h.MARKED, h.YOUR_LOWEST_CARD), h.highest)
_SUMMON = Cheat(h.Replace(h.FACE_UP_ON_THE_PILE, h.HIS_HOLE_CARD))
_TASTE = Cheat(h.Trade(h.YOUR_HIGHEST_CARD, h.MARKED), h.most_matched)
_TRIM = Cheat(h.Send(h.YOUR_LOWEST_CARD, h.ONTO_THE_PILE), when=c.cards_from(3))
_HUMBLE = Cheat(h.Trade(h.YOUR_LOWEST_CARD, h.MARKED), h.lowest, c.total_from(20))
_SEIZE = Cheat(h.Trade(h.HIS_UP_CARD, h.YOUR_HIGHEST_CARD), when=c.SWAPPED)
# Only bosses have these.
_MOURN = Cheat(h.Replace(h.MARKED, h.HIS_HOLE_CARD), h.most_matched)
_WIND = Cheat(h.Trade(h.YOUR_LAST_CARD, h.FACE_UP_ON_THE_PILE))
_EDIT = Cheat(h.Trade(h.YOUR_FIRST_CARD, h.MARKED), h.lowest)
_HOARD = Cheat(h.Replace(h.FACE_UP_ON_THE_PILE, h.HIS_UP_CARD))
_REFLECT = Cheat(h.Trade(h.HIS_UP_CARD, h.YOUR_LAST_CARD))


def _dealer(id: str, floor: int, rack: int, cheat: Cheat) -> Opponent:
    return Opponent(id, floor, rack, (Tactic(cheat),))


def _boss(id: str, floor: int, rack: int, card: str, rule: Effect, *cheats: Cheat) -> Opponent:
    return Opponent(id, floor, rack, tuple(Tactic(cheat, (rule,)) for cheat in cheats), card)


_DEALERS = (
    _dealer("shark", 1, 100, _SNATCH),
    _dealer("landlord", 1, 80, _EVICT),
    _dealer("stacker", 1, 100, _STACK),
    _dealer("mover", 2, 120, _SHIFT),
    _dealer("magician", 2, 95, _VANISH),
    _dealer("taxman", 3, 75, _TAX),
    _dealer("bouncer", 3, 65, _BOUNCE),
    _dealer("pickpocket", 4, 85, _LIFT),
    _dealer("collector", 1, 115, _COLLECT),
    _dealer("decorator", 1, 100, _REDO),
    _dealer("medium", 2, 120, _SUMMON),
    _dealer("waiter", 2, 85, _SERVE),
    _dealer("barber", 2, 85, _TRIM),
    _dealer("barmaid", 3, 110, _TOP_UP),
    _dealer("governess", 3, 75, _HUMBLE),
    _dealer("butler", 4, 85, _TIDY),
    _dealer("chef", 4, 75, _TASTE),
    _dealer("detective", 4, 80, _SEIZE),
)
_NO_HEARTS = RuleChange("dead_suit", Suit.HEARTS + 1)
_HARD_TO_PLEASE = On(Trigger.SCORING, Times(Fraction(1, 2)), c.WEAK_HAND)
_HITS_BACK = On(Trigger.STAKING, AddLoss(2), each=c.POKER_STEP)
_REFILLS = On(Trigger.LOST, TakeFromRack(-10))
_FORGETS = On(Trigger.DEALING, h.NewBoard())
_BOSSES = (
    _boss("auditor", 1, 90, "Ts silver", RuleChange("ties", -1), _SNATCH, _STACK),
    _boss("widow", 1, 70, "Qs thorn", _NO_HEARTS, _EVICT, _MOURN),
    _boss("clockmaker", 2, 85, "6c lead", RuleChange("clock"), _STACK, _WIND),
    _boss("critic", 2, 65, "Kd wine", _HARD_TO_PLEASE, _EVICT, _EDIT),
    _boss("miser", 2, 90, "Ad gold", RuleChange("most_swaps", -2), _VANISH, _HOARD),
    _boss("banker", 1, 95, "9d pearl", _REFILLS, _COLLECT, _SNATCH),
    _boss("warden", 1, 95, "Jc mercury", Forbid("steal"), _REDO, _SUMMON),
    _boss("architect", 2, 80, "Th moss", RuleChange("board", -1), _SHIFT, _SERVE),
    _boss("colonel", 3, 90, "5s venom", RuleChange("his_highest_safe"), _COLLECT, _TIDY),
    _boss("hypnotist", 3, 80, "As amber", _FORGETS, _SUMMON, _TASTE),
    _boss("mirror", 6, 100, "Ah glass", _HITS_BACK, _LIFT, _REFLECT),
    _boss("owner", 6, 100, "Ks jade", RuleChange("silenced"), _HOARD, _BOUNCE),
)
DEALERS = {each.id: each for each in _DEALERS}
BOSSES = {each.id: each for each in _BOSSES}
OPPONENTS = DEALERS | BOSSES
