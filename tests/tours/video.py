"""The video poker machines."""

from game.core import Chips
from game.ui import places


def video(start):
    cards = "5c 5h 8h Jh 2h 5d Kc Ks  3c 3h 3s 3d Ah  2c 9h 8s Kd 4h 5c 6d Js Qd"
    with start("--scene", "poker", "--cards", cards) as player:
        yield "video-holding", player.settle().press("V Space 1 2")
        player.press("Space")
        player.ctx.scenes.go(places.VideoReplay(*player.ctx.profile.history.rounds()))
        yield "video-replay", player.settle()
        yield "video-games", player.press("Esc P")
        yield "video-longest-table", player.press("9 Space 1 2 3 4 5 Space")
        yield "video-deuces", player.press("P 0 Space 1 Space")
    with start("--cards", "2c 5h 8h Jd Ks 3d 4c 9s Qh 7d") as player:
        player.ctx.profile.state.bankroll = Chips(5)
        yield "video-broke", player.press("2 V Space Space")
    with start("--table", "classic", "--cards", "Ks 9d Qh Tc") as player:
        yield "video-round-open", player.press("Space Esc 2 V")
