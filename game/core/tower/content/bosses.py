"""Every boss. Its id names its portrait and is saved, so it never changes."""

from typing import NamedTuple

from game.core.cards import Suit
from game.core.tower.content.effects import sentence_of
from game.core.tower.tower_rules import RuleChange


class Boss(NamedTuple):
    id: str
    rule: RuleChange
    target_percent: int
    """A harsher rule comes with a lower target."""
    lowest_floor: int
    greets: str
    gloats: str
    concedes: str

    @property
    def name(self) -> str:
        return f"The {self.id.title()}"

    @property
    def text(self) -> str:
        return sentence_of((self.rule,)).replace(" at each table", "")  # it has only one


_BOSSES = (
    Boss(
        *("auditor", RuleChange("ties", -1), 100, 1),
        "Equal is just a polite word for short.",
        "The figures were never on your side.",
        "I shall have to check that twice.",
    ),
    Boss(
        *("mover", RuleChange("board_moves", 1), 85, 1),
        "Don't get fond of the furniture.",
        "Mind the stairs on your way down.",
        "All right. That one can stay.",
    ),
    Boss(
        *("widow", RuleChange("dead_suit", Suit.HEARTS + 1), 85, 1),
        "I have buried four hearts, dear. Bring more.",
        "I look so well in black.",
        "Why, I almost felt something.",
    ),
    Boss(
        *("shark", RuleChange("dealer_stands_on", 1), 100, 1),
        "Seventeen is a snack.",
        "I smelled that hand from the lobby.",
        "Bit off more than I could chew.",
    ),
    Boss(
        *("miser", RuleChange("swaps", -3), 75, 2),
        "Five swaps? Do you think they grow on trees?",
        "I'll keep that. And that.",
        "Take it, then. Leave the envelope.",
    ),
    Boss(
        *("clockmaker", RuleChange("hands", -2), 85, 2),
        "Two hands are plenty for any clock.",
        "Right on time.",
        "You are running fast tonight.",
    ),
    Boss(
        *("magician", RuleChange("face_down", 1), 90, 1),
        "Now you see it. No, you don't.",
        "Was this your life? It was.",
        "How did you do that?",
    ),
    Boss(
        *("bouncer", RuleChange("least_to_score", 19), 85, 1),
        "Nineteen and over. No exceptions.",
        "Not in those cards, you're not.",
        "My mistake. You're on the list.",
    ),
    Boss(
        *("critic", RuleChange("repeat_percent", -50), 85, 2),
        "Do show me something new.",
        "Derivative. One star.",
        "I hated every minute. Bravo.",
    ),
    Boss(
        *("pickpocket", RuleChange("sleeping_charms", 1), 85, 3),
        "Lovely trinket. Was it always so light?",
        "Finders keepers.",
        "I was only minding it for you.",
    ),
    Boss(
        *("taxman", RuleChange("swap_price", 1), 90, 2),
        "Every exchange is a taxable event.",
        "You may appeal in writing.",
        "It seems that you are due a refund.",
    ),
    Boss(
        *("landlord", RuleChange("board", -1), 75, 2),
        "It's not small. It's cosy.",
        "And I'm keeping the deposit.",
        "Fine. I'll look at the boiler.",
    ),
)
BOSSES = {boss.id: boss for boss in _BOSSES}
