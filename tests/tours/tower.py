"""The Tower's table, doors and shop, in their hardest states."""

from game.core.tower.content.lessons import LESSONS
from game.core.tower.content.opponents import DEALERS
from game.core.tower.content.wares import WARES
from game.core.tower.engine import moves
from game.core.tower.state import Door, Held, Offer, Phase
from game.ui import places
from tests.effort import sized
from tests.play.climbing import seated_at
from tests.tower_helpers import at_lesson, dealing, stacked

FIVE = ("cherries", "rose", Held("peacock", 4), "parrot", "bullseye")
HUGE = (Held("snowball", 4000), Held("acorn", 4000), "parrot", Held("owl", 150), "martini")


def sit_down(player, run):
    player.ctx.scenes.go(places.TowerRun(seated_at(player.ctx.profile, run)))
    return player.settle()


def tower_lessons(start):
    with start("--scene", "tower") as player:
        yield "tower-first-table", player.settle().press("Space")
        yield "tower-lesson-1", player.press("Space")
        yield "tower-first-win", player.press("S")
        for number in range(1, len(LESSONS)):
            sit_down(player.press("Esc"), at_lesson(number))
            yield f"tower-lesson-{number + 1}", player.press("Space S" if number == 4 else "Space")
        yield "tower-holding", player.press("1")
        yield "tower-planted", player.press("L")
        yield "tower-sting", player.press("S")


def tower_table(start):
    with start() as player:
        hand, inks = dealing("Qc 8d / 6d Th / 3h 9c"), {"Qh": "wine", "Qc": "glass"}
        for dealer in sized(("shark", "mover", "taxman", "collector", "waiter", "medium"), DEALERS):
            run = stacked("Qh Qs 4c Kd", hand, FIVE[:3], dealer, tricks=("burn", "peek"), inks=inks)
            run = run._replace(floor=3, nerve=34, play=run.play._replace(target=2400, score=700))
            yield f"tower-{dealer}", sit_down(player, run).press("Space")
            player.press("Esc")
        run = stacked(
            "7h 7c Kd 4h", dealing("7d 9h / 9s 8d / Ks 5h"), FIVE, "mirror", tricks=["burn"]
        )
        run = run._replace(floor=6, play=run.play._replace(target=900, stage=1))
        yield "tower-boss", sit_down(player, run)
        player.press("Space").point_at("charm 2")
        yield "tower-charm", player
        player.point_at("hit")
        yield "tower-bust-waits", player.press("H")
    with start() as player:
        run = stacked(
            "7h 7c Kd As", dealing("7d Kh / 9s 5d / 6c Qd"), FIVE, "shark", target=300, coins=9
        )
        yield "tower-cleared", sit_down(player, run).press("Space 1 3 S")
    with start() as player:
        run = stacked("2c 9d Js 5h", dealing("Ts 6h / Td 7s / Kh"), target=450, nerve=2, floor=2)
        yield "tower-failed", sit_down(player, run).press("Space H")


def tower_extremes(start):
    with start() as player:
        nine = dealing("As Ah / Ts 7d / Ad Ac 2s 2h 2d 2c 3s")
        run = stacked("3h 3d 3c 4s 4h", nine, (*HUGE[:4], "sleeve"), floor=14, coins=1234)
        run = run._replace(
            play=run.play._replace(score=123_456_789_012, target=987_654_321_000_000)
        )
        yield "tower-nine-cards", sit_down(player, run).press("Space" + " H" * 7 + " 9")
        yield "tower-huge-score", player.press("Esc S")
    with start() as player:
        run = stacked(
            "Ah 5c 9d Jc", dealing("8s 8h / 6d Ts / 2s 3s 2h 3h 9s"), (), "taxman", floor=6
        )
        yield "tower-split", sit_down(player, run).press("Space P H H S")
        yield "tower-split-results", player.press("H S")
        run = stacked(
            "7h 7c Kd 4s 2c 9d",
            dealing("Qs 9h / 9s 8d"),
            [Held("kettle", 1400), "sleeve"],
            deck="drifter",
        )
        yield "tower-any-size", sit_down(player.press("Esc"), run).press("Space")
        yield "tower-any-size-won", player.press("S")


def tower_wares(start):
    """The longest sentences."""
    longest = sorted(WARES, key=lambda key: -len(WARES[key].text))
    kinds = ("charm", "charm", "charm", "card", "ink", "trick")
    offers = tuple(
        Offer([key for key in longest if key.startswith(kind)][place % 3 * (place < 3)], 5)
        for place, kind in enumerate(kinds)
    )
    with start() as player:
        hand = dealing("Ts Kh / Td 7s")
        run = stacked(
            "2c 9d Js 5h", hand, FIVE, tricks=("peek", "palm"), target=10, floor=4, nerve=21
        )
        sit_down(player, run).press("Space S")
        session = player.scene.session
        assert session.view.phase is Phase.SHOP
        session.keep(session._run._replace(shop=session._run.shop._replace(offers=offers)))
        yield "tower-shop", player.press("Space")
        yield "tower-offer", player.press("4")
        yield "tower-selling", player.press("C")
        yield "tower-doors", player.press("Space")
        yield "tower-bar", player.press("1")
        for room in ("curator", "smuggler", "bookie"):
            turn = moves.QuietEventLog(run._replace(tricks=()))
            moves.enter(turn, Door("shark", room), 4, 2)
            yield f"tower-{room}", sit_down(player.press("Esc"), turn.run)
