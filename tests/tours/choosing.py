"""The tables of the world, the Custom editor and the options."""

from game.core import Chips
from game.core.blackjack.rules import WORLD
from game.store.table_names import MOST_KEPT


def choosing(start):
    with start() as player:
        profile = player.ctx.profile
        yield "chooser-world", player.press("1 5")
        yield "custom-start-from", player.press("E L")
        player.click("macau").press("2").click("Greatest bet: 50", "Least bet: 100")
        yield "custom-refusal", player
        yield "custom-keep", player.press("S").type("Friday night")
        yield "custom-kept", player.press("Enter")
        for number in range(1, MOST_KEPT):
            profile.keep_table(f"Weekend away, number {number}", WORLD["high-limit"])
        yield "custom-too-many", player.press("S").type("One more").press("Enter")
        yield "custom-full-shelf", player.press("Esc L")
        yield "rules-what-varies", player.press("F1")
        yield "rules-side-bets-page", player.click("Blackjack", "side-bets")


def options(start):
    with start("--table", "classic", "--cards", "Kd 8h 9c Qh 8d Ts") as player:
        yield "options", player.press("O")
        player.click("Your spots: Two", "21+3: 25", "Pairs: 5")
        yield "options-side-bets", player.press("O")
        yield "options-in-a-round", player.press("Space O X")
    with start("--table", "macau") as player:
        yield "options-count-at-a-shuffler", player.press("T")
        player.ctx.profile.state.bankroll = Chips("24.50")
        yield "options-too-few-chips", player.press("Esc 1 5 2")
