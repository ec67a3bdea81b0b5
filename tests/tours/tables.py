"""The menu, and the blackjack tables in their hardest states."""

import pygame

from game.core import Chips
from game.core.odds import advise
from game.ui.table.bar import KEYS

FOUR_HANDS = "8s 6d 8h Ts 8d 8c  2s 2h As Ah 3c  2d 2c Ad Ac 4c  2s 3s As Ah 3h  2h 2d Ad Ac Kd  Ad"
ELEVEN_CARDS = "As 9d Ah 7s Ad Ac 2s 2h 2d 2c 3s 3h 3d"


def menus(start):
    with start() as player:
        yield "menu", player.settle()
        yield "settings", player.press("O")
        yield "settings-access", player.press("A")
        yield "keys", player.press("K").click("Hit")
        yield "chooser", player.press("Esc Esc Esc 1")
        yield "custom-rules", player.press("E").click("Blackjack pays: 6 to 5")
        yield "custom-table", player.press("Space 4 Space")
        player.post(pygame.QUIT)
        yield "goodbye", player.wait(0.3)


def blackjack(start):
    with start(
        "--table", "casino", "--cards", "Qh Ks 6c 9d 4s  As Ad Jh 9c  9s Ah Td 7c 3d"
    ) as player:
        yield "table-betting", player.press("3 2 2 2 2")
        yield "table-decision", player.press("Space")
        yield "table-result", player.press("H S")
        yield "table-even-money", player.press("Space")
        yield "table-blackjack", player.press("N")
        yield "table-insured", player.press("Space Y")
    with start("--table", "open-house", "--cards", ELEVEN_CARDS) as player:
        yield "open-house-eleven-cards", player.press("Space" + " H" * 9)
        yield "open-house-result", player.press("S")


def cut_card(start):
    with start("--table", "classic") as player:
        player.press("T")
        while not player.scene.session.must_shuffle:
            player.press("Space S")
        yield "table-cut-card", player
        yield "table-cut-card-on-return", player.press("Esc 1 2")
        yield "table-shuffled", player.press("Space")


def extremes(start):
    with start("--cards", FOUR_HANDS) as player:
        player.ctx.profile.state.bankroll = Chips("1234567.50")
        player.press("1 3 Delete 4 4 4 4 4 Space P P P" + " H H H H S" * 3 + " H H H")
        yield "table-four-hands", player
        yield "table-four-hands-result", player.press("H")
    with start("--cards", "Ts 6s 9h As As As As As 2s 2s") as player:
        player.ctx.profile.state.bankroll = Chips("0.50")
        yield "table-broke", player.press("1 3")
    with start(
        "--table", "casino", "--cards", "Ts 2s 9h 2h 2d As As As As 2c Ah Ah 2d Ah"
    ) as player:
        yield "table-long-dealer", player.press("Space S")


def coaching(start):
    with start("--table", "casino", "--cards", "8s Td 8h 9c 2d Kc  7s Ts 8h 9d") as player:
        yield "coach-pair", player.press("T Delete 4 4 4 4 4 Space")
        yield "coach-mistake", player.press("H")
        yield "coach-rehearsal", player.press("S X Space")
    with start("--table", "casino", "--cards", "7s Ts 8h 9d") as player:
        yield "coach-not-the-chart", player.press("Space")


def lesson(start):
    """The longest words, and the hands that leave the least room for them."""
    with start() as player:
        yield "lesson-welcome", player.press("Enter")
        yield "lesson-first-hand", player.press("Space")
        yield "lesson-dealer-busts", player.press("H S Space S")
        yield "lesson-soft", player.press("Space H")
        yield "lesson-five-cards", player.press("H H")
        yield "lesson-soft-17", player.press("Space")
        yield "lesson-lucky", player.press("H S")
        yield "lesson-split", player.press("Space D Space P H")
        yield "lesson-split-result", player.press("H")
        yield "lesson-blackjack", player.press("Space R Space")
        yield "lesson-farewell", player.press("Space")


def arcade(start):
    with start("--scene", "arcade") as player:
        yield "arcade-start", player
        while player.scene.session.run.combo < 11 or not player.view.legal:
            play_arcade_move(player)
        yield "arcade-combo", player
        yield "arcade-mistake", play_arcade_move(player, well=False)
        while player.at == "Exam":
            play_arcade_move(player, well=player.scene.session.run.decisions % 3)
        yield "arcade-results", player


def play_arcade_move(player, well=True):
    view = player.view
    return player.press(KEYS[[*advise(view).ev][0 if well else -1]] if view.legal else "Space")


def drunk(start):
    """Not for the layout test: here things overlap on purpose."""
    with start("--drunk", "--table", "casino", "--cards", "Qh Ks 6c 9d") as player:
        yield "table-drunk", player.press("Space").wait(0.5)
