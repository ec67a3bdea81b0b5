import pytest

from game.core import Chips
from game.ui import places

DRAW = ("--scene", "poker", "--cards", "5c 5h 8h Jh 2h 5d Kc Ks")
LOSER = "2c 5h 8h Jd Ks 3d 4c 9s Qh 7d"


def watch(player, record):
    player.ctx.scenes.go(places.VideoReplay(record))
    return player.settle()


def test_video_poker_prices_a_worse_hold_and_pays(start):
    player = start(*DRAW).settle().press("V Space").click("Hold 1", "Hold 2")
    assert "hold the 5, 8, J, 2 of hearts. It returns 6.06" in player.reads()
    assert "Your hold returns 4.12" in player.reads()
    assert "Yours cost 1.94 chips" in player.press("Space").reads()
    assert player.ctx.profile.bankroll == Chips(1040)
    assert "cost" not in player.press("C").reads()


def test_in_review_the_coach_is_silent_until_the_draw(start):
    player = start(*DRAW).settle().press("V C C Space")
    assert "BEST" not in player.reads().upper()
    assert "It was better" in player.press("Space").reads()


def test_video_poker_resumes_blocks_other_stakes_and_is_in_the_history(start):
    hand = start("--scene", "poker", "--seed", 5).settle().press("V B B P Space").cards()
    player = start("--table", "classic")
    assert (player.scene.tab.name, player.cards()) == ("Video poker", hand)
    assert "8/5 pays, betting 2" in player.reads()
    final = player.press("2 4 Space").cards()
    (record,) = player.ctx.profile.history.rounds()
    assert player.ctx.profile.bankroll == Chips(1000) + record.net
    assert watch(player, record).cards() == final
    assert player.press("Space").cards() == final


def test_a_spoiled_record_is_not_replayed(start):
    player = start(*DRAW).settle().press("V Space Space")
    (record,) = player.ctx.profile.history.rounds()
    assert "is damaged" in watch(player, record._replace(cards="5c 5h")).reads()


def test_with_a_blackjack_round_open_video_poker_says_why_and_offers_the_way(start):
    player = start("--table", "classic", "--cards", "K 9 Q T").press("Space Esc 2 V")
    assert "You have chips on the Classic table" in player.reads()
    assert "deal" not in [button.id for button in player.scene.buttons()]
    assert player.click("To the table").at == "OwnSeat"
    assert "Deal" in player.press("S Esc 2 V").reads()


def test_video_poker_resumes_with_the_same_cards_held(start):
    player = start("--scene", "poker", "--seed", 1).settle().press("V Space 1 2")
    held = player.scene.tab.view.held
    player = start("--scene", "poker")
    assert (player.scene.tab.view.held, player.reads().count("Held")) == (held, 2)
    assert set(map(str, held)) < set(player.press("Space").cards())


def test_going_broke_is_said_and_the_bet_starts_small_after_the_rebuy(start):
    player = start("--cards", LOSER)
    player.ctx.profile.state.bankroll = Chips(5)
    assert "Out of chips" not in player.press("2 V Space").tap("Space").wait(0.2).reads()
    assert "Out of chips No win." in player.settle().reads()
    words = player.press("Space").reads()
    assert "Bet 1" in words
    assert "Out of chips" not in words
    assert player.ctx.profile.bankroll == Chips(1000)


@pytest.mark.parametrize("speed", [1.0, 0.0])
@pytest.mark.parametrize(
    ("by_mouse", "gap"), [(False, 0.1), (False, 0.4), (True, 0.2), (True, 0.7)]
)
def test_a_burst_neither_draws_nor_deals_again(start, speed, by_mouse, gap):
    player = start(*DRAW).settle().press("V")
    player.ctx.settings.speed = speed
    profile, main = player.ctx.profile, player.button("deal").box.center

    def burst():
        for _ in range(6):
            player.click_at(main) if by_mouse else player.tap("Space")
            player.app.step(gap)
        player.settle()
        return profile.wallet.staked_at is not None, len(profile.history)

    assert burst() == (True, 0)
    assert burst() == (False, 1)
    assert "No win" in player.reads() or "Pays" in player.reads()


def test_a_holds_key_acts_once_the_cards_are_face_up_and_no_sooner(start):
    player = start(*DRAW).settle().press("V").tap("Space").wait(0.2).tap("1").settle()
    assert "Held" not in player.reads()
    player.press("Space").tap("Space")
    while len([card for card in player.cards() if card]) < 5 or not player.scene.tab.cards.pieces:
        player.wait(1 / 60)
    assert player.scene.busy
    assert "2   Held" in player.tap("2").settle().reads()
