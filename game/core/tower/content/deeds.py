"""Half the charms start locked, each behind a deed that points to its build."""

from collections.abc import Callable
from typing import NamedTuple

from game.core.poker import Category
from game.core.tower.effects import conditions as c
from game.core.tower.effects.model import Facts, Trigger, When
from game.core.tower.state import Run

WON, LOST, STUNG, BUSTED = Trigger.WON, Trigger.LOST, Trigger.STUNG, Trigger.BUSTED
CLEARED = Trigger.CLEARED
_VERBS = {WON: "Win", LOST: "Lose", STUNG: "Sting", BUSTED: "Bust", CLEARED: "Clear a table"}


class Deed(NamedTuple):
    trigger: Trigger
    when: When | None = None
    times: int = 1
    at_one_table: bool = False
    """Or else in one run."""

    def is_done_by(self, trigger: Trigger, facts: Facts) -> bool:
        return trigger is self.trigger and (not self.when or self.when.holds(facts))

    @property
    def text(self) -> str:
        """
        >>> Deed(STUNG, times=2, at_one_table=True).text
        'Sting twice at one table'
        """
        words = [_VERBS[self.trigger], *([self.when.words] if self.when else [])]
        if self.times > 1:
            times = "twice" if self.times == 2 else f"{self.times} times"
            words[-1] += "," if self.when else ""
            words += [times, "at one table" if self.at_one_table else "in one run"]
        return " ".join(words)


def _at_a_table(trigger: Trigger, when: When | None, times: int) -> Deed:
    return Deed(trigger, when, times, at_one_table=True)


def _of_the_run(words: str, holds: Callable[[Run], bool]) -> Deed:
    return Deed(CLEARED, When(words, lambda facts: holds(facts.run), False))


def _inks(count: int) -> Deed:
    words = f"with {count} inked cards in your deck"
    return _of_the_run(words, lambda run: sum(bool(card.ink) for card in run.cards) >= count)


_INKED_HAND = When("with an inked card in your hand", lambda f: any(c.ink for c in f.hand.cards))
_INKED_BOARD = When("with an inked card on the board", lambda f: any(c.ink for c in f.hand.board))
_BY_ONE = When("by one point", lambda facts: facts.hand.totals[1] == facts.total + 1 <= 21)
_TO_21 = When("to his 21", lambda facts: facts.hand.totals[1] == 21 > facts.total)
_RICH = When("for 20,000 or more", lambda facts: facts.hand.score >= 20_000)
_TRICKED = When("with two tricks spent", lambda f: sum(t.is_spent for t in f.run.tricks) == 2)
_FOUR, _FULL = c.holding(Category.FOUR_OF_A_KIND), c.holding(Category.FULL_HOUSE)
_STRAIGHT, _FLUSH = c.holding(Category.STRAIGHT), c.holding(Category.FLUSH)

DEEDS = {
    "parrot": Deed(WON, _RICH),
    "razor": _of_the_run("with a deck of 44 cards or fewer", lambda run: len(run.cards) <= 44),
    "owl": _of_the_run("with a poker hand at level 5", lambda run: max(run.levels) >= 5),
    "trophy": _of_the_run("on floor 7", lambda run: run.floor >= 7),
    "pocket-watch": _of_the_run("that took 12 hands", lambda run: run.play.dealt >= 12),
    "alarm-clock": _of_the_run(
        "in one hand, above floor 2", lambda r: r.play.dealt == 1 and r.floor > 2
    ),
    "white-flag": _of_the_run(
        "at stake 2 or above, on floor 4", lambda r: r.stake > 1 and r.floor > 3
    ),
    "cactus": _at_a_table(STUNG, None, 2),
    "jellyfish": Deed(STUNG, None, 25),
    "quill": Deed(STUNG, c.BIG_HAND, 10),
    "magpie": Deed(WON, c.STOLEN_CARD, 15),
    "white-glove": _at_a_table(WON, c.STOLEN_CARD, 4),
    "trojan-horse": _at_a_table(WON, c.HE_TOOK_THE_BAIT, 5),
    "anvil": _at_a_table(WON, c.HE_BUSTS, 6),
    "apple": Deed(LOST, _TO_21, 8),
    "compass": Deed(WON, c.BOARD_OF_21, 6),
    "keystone": _at_a_table(WON, c.BOARD_OF_21, 3),
    "tuning-fork": Deed(WON, c.LIKE_THE_BOARD, 5),
    "thimble": Deed(WON, c.total_up_to(13), 9),
    "dachshund": _at_a_table(WON, c.cards_from(4), 3),
    "starfish": Deed(WON, c.cards_from(5)),
    "anthill": Deed(WON, c.cards_from(4), 12),
    "zipper": Deed(WON, c.SPLIT, 10),
    "parachute": _at_a_table(LOST, c.SPLIT, 2),
    "amoeba": _at_a_table(WON, c.SPLIT, 4),
    "see-saw": Deed(WON, c.DOUBLED, 15),
    "dice-cup": Deed(STUNG, c.DOUBLED, 6),
    "rocket": _at_a_table(WON, c.DOUBLED, 3),
    "helmet": Deed(LOST, c.DOUBLED, 4),
    "airbag": Deed(BUSTED, None, 12),
    "dynamite": Deed(BUSTED, c.total_from(27), 4),
    "phoenix": _at_a_table(BUSTED, None, 4),
    "eraser": Deed(BUSTED, c.total_of(22), 4),
    "postcard": Deed(LOST, _BY_ONE, 8),
    "bat": Deed(CLEARED, c.nerve_up_to(10)),
    "contract": Deed(CLEARED, c.nerve_up_to(20), 8),
    "smelling-salts": Deed(WON, c.nerve_up_to(10), 6),
    "lifebuoy": Deed(WON, c.nerve_up_to(2)),
    "rubber-stamp": Deed(WON, _FOUR, 4),
    "locket": Deed(WON, c.holding(Category.FIVE_OF_A_KIND)),
    "glue-pot": _at_a_table(WON, _FULL, 3),
    "frog": Deed(WON, _STRAIGHT, 8),
    "train": _at_a_table(WON, _STRAIGHT, 2),
    "snow-globe": _at_a_table(WON, c.NO_POKER, 4),
    "chameleon": Deed(WON, _FLUSH, 10),
    "sunglasses": Deed(WON, c.holding(Category.STRAIGHT_FLUSH)),
    "peacock": _at_a_table(WON, _FLUSH, 2),
    "safe": Deed(CLEARED, c.coins_from(30)),
    "gold-bar": Deed(CLEARED, c.coins_from(15), 6),
    "envelope": Deed(CLEARED, c.coins_from(50)),
    "bookmark": _at_a_table(WON, c.total_of(21), 5),
    "safety-net": Deed(WON, c.total_of(21), 25),
    "boomerang": Deed(WON, c.SWAPPED_TWICE, 16),
    "snowball": _at_a_table(WON, c.SWAPPED, 7),
    "ball-and-chain": _at_a_table(WON, c.NOT_SWAPPED, 5),
    "rabbit": Deed(WON, _TRICKED, 20),
    "battery": _at_a_table(WON, c.BIG_HAND, 4),
    "corkscrew": Deed(WON, _INKED_BOARD, 45),
    "inkwell": _inks(28),
    "moth": Deed(WON, _INKED_HAND, 45),
}
