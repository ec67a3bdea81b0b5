"""History, the player's decisions, settings and the rules."""

from game.core import Chips
from game.core.blackjack import Action
from game.play.blackjack.bankroll_session import BankrollSession
from game.play.video_poker import BankrollMachine
from game.store.records import Mistake
from game.ui.places import RoundReplay
from tests.helpers import play_rounds


def make_mistakes(profile, count):
    """Each costs a chip more than the last, and the first, in a drill, nothing."""
    for cost in range(count):
        place = "Exam" if cost else "Drill"
        mistake = Mistake(place, "Ts Kh", "Td", "surrender", "stand", Chips(cost))
        profile.progress.decided("pair 10 v 10", mistake, unaided=True)
        profile.progress.decided(None, None, unaided=True)


def history(start):
    with start("--scene", "history") as player:
        yield "history-empty", player
        yield "decisions-empty", player.press("D")
        yield "history-afresh", player.press("Esc").click("afresh")
        yield "history-afresh-done", player.press("Y")
        player.press("Esc Esc O A").click("Four-colour deck: On")
        for key in player.ctx.profile.rules:
            play_rounds(player.ctx.profile, key, 40)
        make_mistakes(player.ctx.profile, 25)
        yield "history-full", player.press("Esc Y")
        yield "decisions", player.press("D")
        player.press("Esc F1")
        seen = None
        while seen != (seen := player.scene.page):
            yield f"rules-{player.scene.page}", player
            player.press("Down")


def play_badly(profile, key, rounds):
    """Hit every hand until it ends, before the coach."""
    seat = BankrollSession(profile, key)
    for _ in range(rounds):
        if seat.must_shuffle:
            seat.shuffle()
        seat.deal()
        while legal := seat.table.legal_actions:
            seat.act(Action.HIT if Action.HIT in legal else legal[0])


def hold_blindly(profile, rounds):
    """The first few cards, whatever they are, at each game in turn."""
    machine = BankrollMachine(profile)
    for number in range(rounds):
        machine.deal()
        for card in machine.view.hand[: number % 6]:
            machine.toggle(card)
        machine.draw()
        machine.choose(("double-double-bonus", "deuces", "9/6", "9/6")[number % 4])


def watch_to_the_end(player):
    while player.view.net is None:
        player.settle()
    return player.settle()


def review(start):
    with start("--scene", "history") as player:
        profile = player.ctx.profile
        play_badly(profile, "casino", 25)
        yield "history-marked", player.settle().press("Esc Y")
        yield "decisions-linked", player.press("D")
        yield "replay-mistake", watch_to_the_end(player.click("mistake 0"))
        longest = max(profile.history.rounds(), key=lambda record: len(record.moves))
        player.ctx.scenes.swap(RoundReplay(longest))
        yield "replay-long", watch_to_the_end(player.settle()).click("earlier")
        profile.history.links_mistakes = lambda _: False
        yield "replay-by-the-chart", watch_to_the_end(player.click("again")).click("earlier")
        del profile.history.links_mistakes
        settings = profile.settings
        settings.spots, settings.others, settings.side_21_3, settings.side_pairs = 2, 4, 5, 5
        play_badly(profile, "atlantic-city", 11)
        yield "history-full-table", player.settle().press("Esc Esc")
        yield "replay-full-table", watch_to_the_end(player.click("row 0"))


def wrong_holds(start):
    with start("--scene", "history") as player:
        play_badly(player.ctx.profile, "casino", 2)
        hold_blindly(player.ctx.profile, 7)
        yield "history-holds", player.settle().press("Esc Y")
        yield "decisions-holds", player.press("D")
