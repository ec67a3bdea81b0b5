"""Each charm, ink and trick with stacked cards. Without any, the usual hand wins 19 × 3 = 57."""

from fractions import Fraction

import pytest

from game.core.tower.content.charms import CHARMS
from game.core.tower.content.inks import INKS
from game.core.tower.content.tricks import TRICKS
from game.core.tower.engine import moves
from game.core.tower.state import Held
from tests.tower_helpers import after, dealing, names, stacked

BOARD, WIN, LOSS = "7h 7c Kd 4s", "Qs 9h / 9s 8d", "Qs 6h / Ts Td / Jc"
HIT, STING, TWENTY_ONE = "6s 3h / 9s 8d / Qs", "Qs 6h / Ts Td / 9c", "Qs Ah / 9s 8d"
STRAIGHT = {"board": "8h 7c Jd 4s", "cards": "Ts 9h / 9s 8d"}
BOARD_OF_21, SPLIT = "7h 7c 3d 4s", "8s 8h / 9s 8d / Qc Jc"
READERS = {
    "score": lambda run: run.play.score,
    "nerve": lambda run: run.nerve,
    "coins": lambda run: run.coins,
    "swaps": lambda run: run.play.swaps_left,
    "board": lambda run: names(run.play.board),
    "hand": lambda run: names(run.play.hands[0].cards),
    "showing": lambda run: names(run.play.showing),
    "top": lambda run: names(run.play.pile[: run.play.shown]),
    "legal": lambda run: " ".join(dict.fromkeys(m.split(":")[0] for m in moves.legal(run))),
    "deck": lambda run: len(run.cards),
    "pair": lambda run: run.levels[1],
    "spent": lambda run: run.tricks[0].is_spent,
    "inks": lambda run: {str(card): card.ink for card in run.cards if card.ink},
    "frozen": lambda run: run.play.is_frozen,
    "prices": lambda run: [offer.price for offer in run.shop.offers[3:4]],
}


def row(reads, expected, play="stand", cards=WIN, board=BOARD, grown=0, beside=(), **fields):
    def outcome(**holding):
        charms = [Held(id, grown) for id in holding.pop("charms", ())]
        run = stacked(board, dealing(cards), (*charms, *beside), **holding, **fields)
        return READERS[reads](after(run, f"deal {play}"))

    return outcome, expected


CHARM_ROWS = {
    "horseshoe": row("score", 27 * 3),
    "acorn": row("score", 25 * 3, grown=3),
    "bracelet": row("score", 23 * 3, beside=["gavel"]),
    "candle": row("score", 96, streak=2),
    "martini": row("nerve", 43, cards=LOSS),
    "parrot": row("score", 35 * 3, beside=["horseshoe"]),
    "cherries": row("score", 19 * 7),
    "twin-bells": row("score", 35 * 5, cards="Ks 9h / 9s 8d"),
    "trident": row("score", 18 * 16, cards="7d As / 9s 8d"),
    "crown": row("score", 29 * 3),
    "beehive": row("score", 34 * 3, grown=5),
    "ladder": row("score", int(19 * 14 * 1.2**4), **STRAIGHT),
    "rose": row("score", 31 * 3),
    "clover": row("score", 68),
    "peacock": row("score", 71, grown=2),
    "prism": row("score", 19 * 14, board="7h 2h Kh 4s"),
    "bridge": row("score", 19 * 14, board="Th 2c Jd 4s"),
    "sunglasses": row("score", 19 * 14, board="7h 2d Kd 4h"),
    "paintbrush": row("board", "7h 7c Qd 4s", "swap:1:3"),
    "sleeve": row("board", "7h 7c Kd 4s Qs", ""),
    "magnet": row("score", 19 * 5),
    "loaded-die": row("score", 57 * 3, board="7h 7c 3d 4s"),
    "glue-pot": row("board", "8h 7c 2c 3c", "stand deal", "Ts 9h / 9s 8d / 2c 3c", "8h 7c Jd 4s"),
    "wishbone": row("legal", "deal leave", cards=LOSS),
    "caterpillar": row("score", 19 * 9, "hit stand", HIT),
    "mouse": row("score", 18 * 8, cards="9d 9h / 9s 8d", board="2h 3c Kd 5s"),
    "starfish": row("score", 15 * 5, "hit hit hit stand", "2s 3h / Ts 9d / 2c 5d 3c"),
    "turtle": row("score", 13 * 9, cards="Qs 3h / Ts 6d / 9c"),
    "dachshund": row("score", 85, "hit stand", HIT),
    "bullseye": row("score", 126, cards=TWENTY_ONE),
    "champagne": row("nerve", 12, cards=TWENTY_ONE, nerve=10),
    "safety-net": row("score", 22 * 3, "hit stand", "As 5h / Ts Ad / 6d"),
    "juggler": row("score", 142, "swap:1:3 swap:1:3 stand", swaps_left=1),
    "sealed-letter": row("score", 27 * 3),
    "snowball": row("score", 23 * 3, grown=4),
    "boomerang": row("swaps", 1, "swap:1:3 swap:1:3 stand", swaps_left=1),
    "white-glove": row("swaps", 1, "steal:1"),
    "espresso": row("swaps", 2, "stand next", target=10, table=2),
    "battery": row("spent", False, "use:1 stand", tricks=["palm"], **STRAIGHT),
    "scorpion": row("score", 20 * 12, "steal:2 stand", STING),
    "fishhook": row("nerve", 12, "steal:2 stand", STING, nerve=10),
    "mousetrap": row("score", 210, "steal:2 stand", STING),
    "quill": row("pair", 2, "steal:2 stand", STING),
    "tip-jar": row("coins", 5, cards=LOSS),
    "diamond-ring": row("coins", 6, cards="Qd 9d / 9s 8d"),
    "golden-goose": row("coins", 4 + 3 + 3, target=57),
    "piggy-bank": row("score", 24 * 3, coins=10),
    "gold-bar": row("nerve", 48, cards=LOSS, coins=10),
    "umbrella": row("nerve", 47, cards=LOSS),
    "bandage": row("nerve", 12, target=57, nerve=10),
    "pocket-watch": row("nerve", 46, cards=LOSS, dealt=5),
    "hourglass": row("score", 142, nerve=25),
    "firecracker": row("score", 14, cards=LOSS),
    "shovel": row("deck", 51, "hit", LOSS),
    "gavel": row("score", 57, cards="Qs 9h / Ts 9d"),
    "pillow": row("score", 17 * 8, cards="Qs 7d / Ts 6d / 5c"),
    "monocle": row("showing", "9s 8d", ""),
    "spyglass": row("top", "Qs", "", HIT),
    "boxing-glove": row("score", 57 * 4, "double", HIT),
    "dice-cup": row("legal", "stand swap steal plant", "double", "2s 3h / 9s 8d / 6d"),
    "scissors": row("legal", "hit stand double split swap steal plant", ""),
    "razor": row("score", 55 * 3, rest="2 3 5 6 " * 8),
    "owl": row("score", 64, grown=2),
    "trophy": row("pair", 2, target=57),
    "alarm-clock": row("score", 114, dealt=2),
    "white-flag": row("score", 85, target=85),
    "wasp": row("swaps", 2, "steal:2 stand", STING),
    "jellyfish": row("score", 66, grown=2),
    "cactus": row("inks", {"6h": "thorn"}, "steal:2 stand", STING),
    "bandit-mask": row("score", 114, "steal:2 stand"),
    "crowbar": row("showing", "9h 8d", "steal:2"),
    "swag-bag": row("coins", 5, "steal:2"),
    "magpie": row("inks", {"9s": "silver"}, "steal:2 stand"),
    "cheese": row("nerve", 49, "steal:1 stand", LOSS),
    "trojan-horse": row("score", 80, "steal:1 stand", LOSS, target=1000),
    "banana": row("coins", 6, "steal:2 stand", STING),
    "watering-can": row("swaps", 1, "plant:2", LOSS),
    "seedling": row("score", 120, "plant:2 stand", "Qs 6h / 9s 8d / Jc"),
    "anvil": row("inks", {"Ts": "lead"}, cards=LOSS),
    "apple": row("score", 57, cards="Qs 9h / Ts Ad"),
    "abacus": row("coins", 6, cards=LOSS, board=BOARD_OF_21),
    "compass": row("pair", 2, board=BOARD_OF_21),
    "keystone": row("frozen", True, "", board=BOARD_OF_21, opponent="shark"),
    "tuning-fork": row("score", 57 * 5, board="7h 7c 3d 2s"),
    "thimble": row("hand", "6s 3h 3s", "hit stand", HIT),
    "anthill": row("nerve", 13, "hit hit stand", "2s 3h / 9s 8d / 5c Qd", nerve=10),
    "butterfly": row("score", 2 * 225, "split stand stand", SPLIT),
    "zipper": row("swaps", 3, "split", SPLIT),
    "parachute": row("nerve", 48, "split stand stand", "8s 8h / Ts 9d / Qc Jc"),
    "amoeba": row("deck", 53, "split", SPLIT),
    "see-saw": row("legal", "hit stand double swap steal plant", "hit", "2s 3h / 9s 8d / 6d"),
    "rocket": row("inks", {"Qs": "glass"}, "double", HIT),
    "helmet": row("nerve", 42, cards=LOSS, dealt=7),
    "airbag": row("nerve", 49, "hit", LOSS),
    "dynamite": row("score", 150, "hit", LOSS, target=1000),
    "phoenix": row("score", 19 * 5, grown=2),
    "kettle": row("score", 57 * 4, grown=2),
    "eraser": row("legal", "stand swap plant", "hit", LOSS),
    "postcard": row("hand", "Ts 2c", "stand deal", f"{LOSS} 2c"),
    "bat": row("coins", 4 + 3 + 4, "stand next", target=57, table=2),
    "contract": row("nerve", 25),
    "tightrope": row("score", 19 * 6, nerve=38),
    "smelling-salts": row("swaps", 2, "", nerve=20),
    "lifebuoy": row("nerve", 1, cards=LOSS, nerve=3),
    "rubber-stamp": row("hand", "Qs Qh"),
    "locket": row("score", 19 * 5),
    "frog": row("score", 19 * 14, board="Th 8c 7d 4s"),
    "snow-globe": row("board", "2c 3c 4c 5c", "", f"{WIN} / 2c 3c 4c 5c", "7h 2d Kd 4s"),
    "train": row("coins", 8, **STRAIGHT),
    "chameleon": row("hand", "Qh 9h"),
    "coupon": row("prices", [2], target=57),
    "safe": row("coins", 40 + 3 + 8, target=57, coins=40),
    "envelope": row("frozen", True, "", coins=15, opponent="shark"),
    "bookmark": row("hand", "Qs 2c", "stand deal", f"{WIN} / 3c 2c"),
    "ball-and-chain": row("legal", "hit stand double swap plant", ""),
    "rabbit": row("score", 85, "use:1 stand", tricks=["palm"]),
    "corkscrew": row("inks", {"Qs": "wine"}, "stand leave:1:4"),
    "octopus": row("score", 23 * 3, inks={"2c": "lead", "3c": "gold", "5c": "gold"}),
    "inkwell": row("score", 59 * 3, inks={"Qs": "silver"}),
    "moth": row("inks", {"2c": "gold"}, inks={"Qs": "silver", "2c": "gold"}),
}
INK_ROWS = {
    "silver": ("Qs", row("score", 39 * 3)),
    "wine": ("4s", row("score", 19 * 9)),
    "glass": ("Ts", row("nerve", 42, cards=LOSS)),
    "lead": ("8d", row("score", 16 * 3, cards="Qs 6h / 9s 8d")),
    "thorn": ("Td", row("score", 80, cards=LOSS, target=1000)),
    "gold": ("9h", row("coins", 6)),
    "jade": ("9h", row("nerve", 12, nerve=10)),
    "pearl": ("6h", row("nerve", 49, cards=LOSS)),
    "mercury": ("9h", row("swaps", 3, "")),
    "amber": ("9h", row("hand", "9h 2c", "stand deal", f"{WIN} / 3c 2c")),
    "venom": ("9s", row("score", 57 * 3)),
    "moss": ("9h", row("deck", 53)),
}
TRICK_ROWS = {
    "peek": row("top", "2c 3c", "use:1", f"{WIN} / 2c 3c"),
    "burn": row("hand", "Qs Jc", "hit use:1:2", LOSS),
    "stack": row("score", 19 * 3 * 2, "use:1:3 stand", "Qs 9h / 9s 6d / 2c"),
    "freeze": row("showing", "9s 8d", "use:1 stand", opponent="shark"),
    "sweep": row("board", "2c 3c 4c 5c", "use:1", f"{WIN} / 2c 3c 4c 5c"),
    "palm": row("swaps", 3, "use:1"),
    "dump": row("score", 9 * 3 * 2, "use:1:1 stand", "Qs 9h / 9s 6d"),
    "slip": row("showing", "9s 9h", "use:1:2"),
    "switch": row("board", "7h 7c Kd 9s", "use:1:4"),
    "nudge": row("hand", "Qs Th", "use:1:2"),
    "gild": row("coins", 6, "use:1:2 stand"),
    "pocket": row("hand", "9h 2c", "use:1:2 stand deal", f"{WIN} / 3c 2c"),
}


@pytest.mark.parametrize("id", CHARMS)
def test_a_charm_makes_its_difference(id):
    outcome, expected = CHARM_ROWS[id]
    assert outcome(charms=[id]) == expected != outcome()


@pytest.mark.parametrize("id", INKS)
def test_an_ink_makes_its_difference(id):
    card, (outcome, expected) = INK_ROWS[id]
    assert outcome(inks={card: id}) == expected != outcome()


@pytest.mark.parametrize("id", TRICKS)
def test_a_trick_does_what_it_says(id):
    outcome, expected = TRICK_ROWS[id]
    assert outcome(tricks=[id]) == expected


def test_an_ink_acts_only_where_it_says():
    elsewhere = {"7h": "silver", "Qs": "wine", "Kd": "glass", "9h": "lead", "4s": "thorn"}
    assert after(stacked(BOARD, dealing(WIN), inks=elsewhere), "deal stand").play.score == 57


@pytest.mark.parametrize(
    ("id", "play", "board", "fields"),
    [
        ("acorn", "stand", BOARD, {"target": 10}),
        ("snowball", "swap:1:3 swap:1:3 stand", BOARD, {"swaps_left": 1}),
        ("beehive", "stand", "7h 7c 7d 4s", {}),
        ("peacock", "stand", "7h 2h Kh 4h", {}),
        ("owl", "stand buy:4", BOARD, {"target": 10}),
        ("phoenix", "hit", BOARD, {}),
        ("kettle", "hit", BOARD, {}),
        ("tip-jar", "hit", BOARD, {}),
        ("swag-bag", "steal:1", BOARD, {}),
        ("moth", "stand", BOARD, {"inks": {"Qs": "gold"}}),
    ],
)
def test_a_charm_grows_once_and_its_echo_never(id, play, board, fields):
    run = stacked(board, dealing(f"{WIN} / Jc"), ("parrot", id), **fields)
    assert after(run, f"deal {play}").charms == (Held("parrot"), Held(id, 1))


def test_a_win_spends_what_the_kettle_has_built_up():
    run = stacked(BOARD, dealing(WIN), ("parrot", Held("kettle", 3)))
    assert after(run, "deal stand").charms == (Held("parrot"), Held("kettle"))


def test_a_card_that_a_charm_changes_is_changed_in_the_deck_and_not_in_the_result():
    run = after(stacked(BOARD, dealing(HIT), ["thimble"]), "deal hit stand")
    assert names(run.cards).count("3s") == 2 and "Qs" not in names(run.cards)
    assert (run.play.hands[0].totals, names(run.best_hand.cards)) == ((19, 17), "6s 3h Qs")


@pytest.mark.parametrize(
    ("outcome", "expected"),
    [
        (row("nerve", 0, "", deck="last-legs", beside=["contract"])[0], 5),
        (row("nerve", 0, "hit", LOSS, deck="wrecking-ball", nerve=1)[0], 0),
        (
            row(
                "nerve",
                0,
                "split stand stand",
                "8s 8h / Ts 9d / Qc Jc",
                beside=["lifebuoy"],
                nerve=2,
            )[0],
            1,
        ),
        (row("deck", 0, beside=["inkwell"], inks={"9h": "moss"})[0], 54),
        (
            row("pair", 0, "split stand stand", SPLIT, "2h 3c Kd 4s", beside=["trophy"], target=9)[
                0
            ],
            2,
        ),
        (row("pair", 0, beside=["trophy"], target=60)[0], 2),
        (row("swaps", 0, "", deck="marked", opponent="miser")[0], 1),
        (
            row(
                "frozen",
                0,
                "",
                board="2h 3d Kd 6s",
                beside=["snow-globe", "keystone"],
                opponent="shark",
            )[0],
            False,
        ),
        (
            row("board", 0, "", board="2h 3d Kd 6s", beside=["snow-globe"], rest="2 3 5 6")[0],
            "2h 3d Kd 6s",
        ),
    ],
)
def test_effects_that_meet(outcome, expected):
    assert outcome() == expected


def test_a_hand_starts_with_two_kept_cards_at_most():
    inks = dict.fromkeys(("6s", "3h", "Qs"), "amber")
    run = after(stacked(BOARD, dealing(HIT), inks=inks), "deal hit stand deal")
    assert (names(run.play.hands[0].cards), names(run.play.discards)) == ("6s 3h", "Qs 9s 8d")


def test_charms_act_from_the_left_and_the_score_is_rounded_once():
    def score(*charms):
        return after(stacked(BOARD, dealing(WIN), charms), "deal stand").play.score

    assert (score("cherries", "martini"), score("martini", "cherries")) == (19 * 14, 19 * 10)
    assert score(Held("owl", 40), Held("peacock", 40)) == int(57 * Fraction("1.1872") ** 40)


@pytest.mark.parametrize(
    ("id", "cards", "board", "points"),
    [
        ("abacus", WIN, BOARD_OF_21, 21),
        ("diamond-ring", "Qd 9d / 9s 8d", BOARD, 16),
    ],
)
def test_a_charm_that_pays_coins_scores_too(id, cards, board, points):
    plain, charmed = (
        after(stacked(board, dealing(cards), held), "deal stand").play.score for held in ([], [id])
    )
    assert charmed * 19 == plain * (19 + points)


@pytest.mark.parametrize(("nerve", "left"), [(1, 0), (2, 1), (3, 1), (5, 1), (12, 4)])
def test_a_lifebuoy_spares_only_the_last_nerve_of_a_split(nerve, left):
    run = stacked(BOARD, dealing("2s 3h / Ts Td / 4c 5c"), ["lifebuoy", "scissors"], nerve=nerve)
    assert after(run, "deal split stand stand").nerve == left


def test_the_moth_grows_by_an_ink_that_an_earlier_charm_has_just_given():
    run = stacked(BOARD, dealing("Qs 6h / 9s Td / Kc"), ["magpie", "moth"])
    run = after(run, "deal steal:2 stand")
    assert (run.charms[1].grown, {card.ink for card in run.cards}) == (1, {""})


def test_pairs_are_counted_as_the_poker_hand_counts_them():
    def score(*charms):
        return after(stacked("7h 2c Kd 4s", dealing(WIN), charms), "deal stand").play.score

    assert score("twin-bells") == score() < score("locket") < score("locket", "twin-bells")
