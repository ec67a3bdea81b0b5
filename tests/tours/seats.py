"""The world's tables, and a full one."""

from game.core.blackjack.rules import WORLD
from game.ui import places

FULL = {"spots": 2, "others": 4, "side_21_3": 5, "side_pairs": 5}
# In the order of play: two others, both spots, two others and the dealer; twice.
A_FULL_DEAL = "5c Kd Jh 9c 4d Ac Th  8d 9h Qh 7s 6s 3h 7d  Qd"
ALL_SPLIT = (
    "8c 9s 8s 8h 7c 2d 6d  8d 9d 8s 8h 7d 3d Ts"
    "  8c Kd Qd Jd  Kh Qh"
    "  8s 8s 2c 2h 2s 3c 2d 3h Ac Kc 3s 4s  8h 8h 9c 9h Qs 5s"
)


def seated(player, key, **settings):
    player.ctx.profile.override_settings(**settings)
    player.ctx.scenes.go(places.TableAt(key))
    return player.settle()


def world(start):
    with start() as player:
        for key in WORLD:
            yield f"world-{key}", seated(player, key).press("Space")
            while legal := player.table.legal_actions:
                player.press("S" if "stand" in legal else "N")
            player.press("Esc")


def full_table(start):
    with start("--cards", A_FULL_DEAL) as player:
        yield "seats-betting", seated(player, "atlantic-city", **FULL)
        yield "seats-dealt", player.press("Space S")
        yield "seats-result", player.press("S")
    with start("--cards", ALL_SPLIT) as player:
        seated(player, "atlantic-city", **FULL).press("Space")
        while len(player.view.hands) < 6 or player.view.active < 5:
            legal, hand = player.view.legal, player.view.hand
            player.press("P" if "split" in legal else "H" if hand.total.value < 12 else "S")
        yield "seats-splits", player
        while player.view.legal:
            player.press("S")
        yield "seats-splits-result", player
