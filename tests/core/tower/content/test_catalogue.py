"""The Tower's content as a whole: its variety, its sentences and its pictures."""

import re
from collections import Counter

import pytest

from game.core.tower.content.charms import CHARMS
from game.core.tower.content.climb import STAKES
from game.core.tower.content.decks import CHALLENGES, DECKS, STARTS
from game.core.tower.content.inks import INKS
from game.core.tower.content.opponents import BOSSES, DEALERS
from game.core.tower.content.prizes import PRIZES
from game.core.tower.content.tricks import TRICKS
from game.core.tower.effects import conditions
from game.core.tower.effects.actions import Coins, Grow
from game.core.tower.effects.model import On, Trigger
from game.core.tower.effects.tally import AddLoss, AddPoints, Times
from game.core.tower.tower_rules import RuleChange
from tests.helpers import ROOT


def test_at_most_a_third_of_the_charms_only_add_or_multiply():
    def is_arithmetic(effect):
        return isinstance(effect, On) and (
            effect.trigger is Trigger.SCORING or isinstance(effect.action, Grow)
        )

    plain = sum(all(map(is_arithmetic, charm.effects)) for charm in CHARMS.values())
    assert len(CHARMS) == 120 and 3 * plain <= len(CHARMS)


@pytest.mark.parametrize("shelf", [CHARMS, INKS, TRICKS, DEALERS, BOSSES, STARTS])
def test_no_two_differ_only_by_a_number_or_a_suit(shelf):
    ideas = Counter(
        re.sub(r"[\d.]+|\b(heart|club|spade|diamond|s?he|his|her)s?\b", "", each.text.lower())
        for each in shelf.values()
    )
    assert [idea for idea, times in ideas.items() if times > 1] == []


@pytest.mark.parametrize(
    "make",
    [
        lambda: On(Trigger.SCORING, Coins(1)),
        lambda: On(Trigger.WON, Times(2)),
        lambda: On(Trigger.STAKING, AddPoints(2)),
        lambda: On(Trigger.SCORING, AddLoss(2)),
        lambda: On(Trigger.CLEARED, Coins(1), conditions.total_of(21)),
        lambda: RuleChange("lives"),
    ],
)
def test_an_effect_that_makes_no_sense_cannot_be_made(make):
    with pytest.raises(ValueError, match=r"no (sense|hand|rule)"):
        make()


def test_sentences_come_from_the_same_data():
    assert CHARMS["martini"].text == "Wins are ×2. Losses cost 3 more."
    assert CHARMS["champagne"].text == "After a win on 21, get back 2 nerve."
    assert CHARMS["bat"].text == "At each table, give up 1 nerve and get 4 coins."
    assert CHARMS["anvil"].text.endswith("lead ink. Lead: it counts double toward his total.")
    assert CHARMS["acorn"].growth(3) == "+6 points"


def test_everything_has_its_picture_and_no_picture_is_spare():
    shelves = {
        "charms": CHARMS,
        "inks": INKS,
        "tricks": TRICKS,
        "doors": PRIZES,
        "decks": DECKS,
        "challenges": CHALLENGES,
        "stakes": map(str, range(1, len(STAKES) + 1)),
    }
    for folder, shelf in shelves.items():
        assert {file.stem for file in (ROOT / "assets/art" / folder).iterdir()} == set(shelf)
