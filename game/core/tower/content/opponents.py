"""Every dealer and boss. An id names a portrait and is saved, so it never changes."""

import re
from fractions import Fraction
from typing import NamedTuple

from game.core.cards import Suit
from game.core.tower.effects import handling as h
from game.core.tower.effects.conditions import POKER_STEP, WEAK_HAND
from game.core.tower.effects.model import Effect, On, Trigger, text_of
from game.core.tower.effects.tally import AddLoss, Times
from game.core.tower.tower_rules import RuleChange

_SHE = {"he": "she", "He": "She", "his": "her", "His": "Her", "him": "her"}
_HE = re.compile(rf"\b(?:{'|'.join(_SHE)})\b")


class Cheat(NamedTuple):
    """He marks a card by his `taste` at the deal, and acts when you stand."""

    action: h.Handling
    taste: h.Taste | None = None

    @property
    def text(self) -> str:
        return text_of([On(Trigger.STOOD, self.action)])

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


class Lines(NamedTuple):
    greets: str
    threatens: str
    """With a place for the card that he has his eye on."""
    gloats: str
    concedes: str


class Opponent(NamedTuple):
    id: str
    lowest_floor: int
    rack_percent: int
    """A harsher cheat comes with a smaller rack."""
    stages: tuple[Tactic, ...]
    says: Lines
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
        """The Tower's words say "he", and one of its bosses is a woman."""
        return _HE.sub(lambda word: _SHE[word[0]], text) if self.id == "widow" else text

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
# Only bosses have these, and the bait that works on a dealer seldom works on them.
_MOURN = Cheat(h.Replace(h.MARKED, h.HIS_HOLE_CARD), h.most_matched)
_WIND = Cheat(h.Trade(h.YOUR_LAST_CARD, h.FACE_UP_ON_THE_PILE))
_EDIT = Cheat(h.Trade(h.YOUR_FIRST_CARD, h.MARKED), h.lowest)
_HOARD = Cheat(h.Replace(h.FACE_UP_ON_THE_PILE, h.HIS_UP_CARD))
_REFLECT = Cheat(h.Trade(h.HIS_UP_CARD, h.YOUR_LAST_CARD))


def _dealer(id: str, floor: int, rack: int, cheat: Cheat, *says: str) -> Opponent:
    return Opponent(id, floor, rack, (Tactic(cheat),), Lines(*says))


def _boss(
    id: str, floor: int, rack: int, rule: Effect, cheats: tuple[Cheat, Cheat], card: str, *says: str
) -> Opponent:
    stages = tuple(Tactic(cheat, (rule,)) for cheat in cheats)
    return Opponent(id, floor, rack, stages, Lines(*says), card)


_DEALERS = (
    _dealer(
        *("shark", 1, 100, _SNATCH),
        "Seventeen is a snack.",
        "I'll be having that {}.",
        "I smelled that hand from the lobby.",
        "Bit off more than I could chew.",
    ),
    _dealer(
        *("landlord", 1, 90, _EVICT),
        "It's not small. It's cosy.",
        "That {} is behind with the rent.",
        "And I'm keeping the deposit.",
        "Fine. I'll look at the boiler.",
    ),
    _dealer(
        *("stacker", 1, 100, _STACK),
        "I never leave a thing to chance.",
        "I've a feeling that I'll draw a {}.",
        "Just as I arranged it.",
        "Somebody has been at my deck.",
    ),
    _dealer(
        *("mover", 2, 100, _SHIFT),
        "Don't get fond of the furniture.",
        "That {} would look better over here.",
        "Mind the stairs on your way down.",
        "All right. That one can stay.",
    ),
    _dealer(
        *("magician", 2, 90, _VANISH),
        "Now you see it. No, you don't.",
        "Keep your eye on the {}.",
        "Was this your nerve? It was.",
        "How did you do that?",
    ),
    _dealer(
        *("taxman", 3, 80, _TAX),
        "Every exchange is a taxable event.",
        "Your refund will be one {}.",
        "You may appeal in writing.",
        "It seems that you are due a refund.",
    ),
    _dealer(
        *("bouncer", 3, 80, _BOUNCE),
        "One in, one out. House rules.",
        "The {} is next in the queue.",
        "Not in those cards, you're not.",
        "My mistake. You're on the list.",
    ),
    _dealer(
        *("pickpocket", 4, 85, _LIFT),
        "Lovely cards. Were they always so light?",
        "What a handsome {} you have.",
        "Finders keepers.",
        "I was only minding it for you.",
    ),
)
_BOSSES = (
    _boss(
        *("auditor", 1, 100, RuleChange("ties", -1), (_SNATCH, _STACK), "Ts silver"),
        "Equal is just a polite word for short.",
        "That {} is not on your return.",
        "The figures were never on your side.",
        "I shall have to check that twice.",
    ),
    _boss(
        *("widow", 1, 80, RuleChange("dead_suit", Suit.HEARTS + 1), (_EVICT, _MOURN), "Qs thorn"),
        "I have buried four hearts, dear. Bring more.",
        "That {} would suit my late husband.",
        "I look so well in black.",
        "Why, I almost felt something.",
    ),
    _boss(
        *("clockmaker", 2, 95, RuleChange("clock"), (_STACK, _WIND), "6c lead"),
        "Every hand costs more than the last.",
        "The {} is due in a moment.",
        "Right on time.",
        "You are running fast tonight.",
    ),
    _boss(
        *("critic", 2, 85, On(Trigger.SCORING, Times(Fraction(1, 2)), WEAK_HAND)),
        *((_EVICT, _EDIT), "Kd wine"),
        "Do show me something new.",
        "That {} will have to be cut.",
        "Derivative. One star.",
        "I hated every minute. Bravo.",
    ),
    _boss(
        *("miser", 2, 90, RuleChange("most_swaps", -2), (_VANISH, _HOARD), "Ad gold"),
        "Three swaps? Do you think they grow on trees?",
        "I'll keep that {}.",
        "And I'll keep that, too.",
        "Take it, then. Leave the envelope.",
    ),
    _boss(
        *("mirror", 6, 100, On(Trigger.STAKING, AddLoss(2), each=POKER_STEP)),
        *((_LIFT, _REFLECT), "Ah glass"),
        "I have been expecting myself.",
        "We both want that {}.",
        "You did that to yourself.",
        "Seven years of bad luck. Enjoy them.",
    ),
)
DEALERS = {each.id: each for each in _DEALERS}
BOSSES = {each.id: each for each in _BOSSES}
OPPONENTS = DEALERS | BOSSES
