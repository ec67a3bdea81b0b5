"""The video poker machines."""

from game.core import Chips
from game.ui import places


def video(start):
    with start("--scene", "poker", "--cards", "5c 5h 8h Jh 2h 5d Kc Ks") as player:
        yield "video-idle", player.settle().press("V")
        yield "video-holding", player.press("Space 1 2")
        yield "video-result", player.press("Space")
        player.ctx.scenes.go(places.VideoReplay(*player.ctx.profile.history.rounds()))
        yield "video-replay", player.settle()
    with start("--cards", "2c 5h 8h Jd Ks 3d 4c 9s Qh 7d") as player:
        player.ctx.profile.state.bankroll = Chips(5)
        yield "video-broke", player.press("2 V Space Space")
    with start("--table", "classic", "--cards", "Ks 9d Qh Tc") as player:
        yield "video-round-open", player.press("Space Esc 2 V")
