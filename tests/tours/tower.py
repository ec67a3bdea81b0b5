"""The Tower's table and shop, in their hardest states."""

from game.core.tower.cards import Gild
from game.core.tower.content.charms import CHARMS
from game.core.tower.state import Held
from game.play.tower.record import TowerRecord
from game.ui import places
from tests.tower_helpers import dealing, stacked

FIVE = ("cherries", "rose", Held("champagne", 4), "parrot", "bullseye")
HUGE = (Held("snowball", 4000), Held("acorn", 4000), "parrot", Held("owl", 900), "martini")


def sit_down(player, run):
    """At a run of our own making, as if it had been saved."""
    session = TowerRecord(player.ctx.profile).begin("house", 1)
    session._keep(run)
    session.opening = []
    player.ctx.scenes.go(places.TowerRun(session))
    return player.settle()


def tower_table(start):
    with start() as player:
        cards = dealing("7d 9h / 9s 8d / Qc", "Ts 6h / Td 7s / Kh", "As Kc / 5c 6c")
        sit_down(player, stacked("7h 7c Kd 4s", cards, target=120))
        yield "tower-first-table", player
        yield "tower-first-hand", player.press("Space")
        yield "tower-swap-chosen", player.press("2")
        yield "tower-swapped", player.press("3")
        yield "tower-tie", player.press("S")
    with start() as player:  # the longest list of what a hit could make
        sit_down(player, stacked("As 4h 7s 5s", dealing("3d Ts / Tc 8d"), boss="mover", floor=2))
        yield "tower-many-draws", player.press("Space")
    with start() as player:
        run = stacked(
            "7h 7c Kd 4h", dealing("7d 9h / 9s 8d / 5h"), FIVE, "auditor", target=2400, floor=3
        )
        gilded = run.play.board[0]._replace(gild=Gild.MULT)
        run = run._replace(
            cards=tuple(gilded if card.id == gilded.id else card for card in run.cards),
            play=run.play._replace(board=(gilded, *run.play.board[1:])),
        )
        yield "tower-boss", sit_down(player, run)
        player.press("Space").point_at("charm 2")
        yield "tower-charm", player
        yield "tower-cleared", player.press("H S")
        yield "tower-shop-full", player.press("Space C")
    with start() as player:
        run = stacked(
            "2c 9d Js 5h", dealing("Ts 6h / Td 7s / Kh"), target=450, hands_left=1, floor=2
        )
        yield "tower-failed", sit_down(player, run).press("Space H")
        yield "tower-shop", player.press("Space")


def tower_extremes(start):
    with start() as player:
        nine = dealing("As Ah / Ts 7d / Ad Ac 2s 2h 2d 2c 3s")
        run = stacked(
            "3h 3d 3c 4s 4h",
            nine,
            (*HUGE[:4], "sleeve"),
            floor=14,
            score=123_456_789_012,
            target=987_654_321_000,
            coins=1234,
        )
        yield "tower-nine-cards", sit_down(player, run).press("Space" + " H" * 7 + " 9")
        yield "tower-huge-score", player.press("Esc H S")
    with start() as player:
        splits = dealing("8s 8h / 6d Ts / 8d 8c 2s 3s 2h 3h 2d Kd 2c 3c Qs")
        run = stacked("Ah 5c 9d Jc", splits, ("white-glove", "espresso"), "pickpocket", floor=6)
        yield "tower-four-hands", sit_down(player, run).press("Space P P P H S H S H S H")
        yield "tower-four-results", player.press("S")


def tower_wares(start):
    """The longest sentences."""
    longest = sorted(CHARMS, key=lambda id: -len(CHARMS[id].text))[:3]
    with start() as player:
        run = stacked(
            "2c 9d Js 5h", dealing("Ts Kh / Td 7s"), longest, "critic", target=10, floor=4
        )
        sit_down(player, run).press("Space S")
        session = player.scene.session
        shop = session._run.shop
        charms = (offer._replace(id=id) for offer, id in zip(shop.offers, longest, strict=False))
        offers = (*charms, *shop.offers[3:5], shop.offers[5]._replace(id="gild-points"))
        session._keep(session._run._replace(shop=shop._replace(offers=offers)))
        yield "tower-long-words", player.press("Space C")
