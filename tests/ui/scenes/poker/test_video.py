import pytest

from game.core import Chips
from game.core.poker.games import GAMES
from game.play import odds_jobs
from game.ui import places
from game.ui.kit import theme

DRAW = ("--scene", "poker", "--cards", "5c 5h 8h Jh 2h 5d Kc Ks")
SHORT_PAY = "9/5", "8/6", "8/5", "7/5", "6/5"
LOSER = "2c 5h 8h Jd Ks 3d 4c 9s Qh 7d"


@pytest.fixture(autouse=True)
def _returns_made_up(monkeypatch):
    """The real sums are slow, and tested in the core. These differ for each game and bet."""

    def payback(key, bet):
        yield
        return 80 + [*GAMES].index(key.partition(":")[0]) + bet / 4

    monkeypatch.setattr(odds_jobs, "payback", payback)


def machine(start, cards, key="1"):
    return start("--scene", "poker", "--cards", cards).settle().press(f"V P {key}")


def texts(player):
    return [mark for mark in player.marks() if mark.kind == "text"]


def won(player):
    words = [mark.text for mark in texts(player)]
    return int(words[words.index("WIN") + 1].replace(",", ""))


def watch(player, record):
    player.ctx.scenes.go(places.VideoRoundReplay(record))
    return player.settle()


def test_video_poker_prices_a_worse_hold_and_pays(start):
    player = start(*DRAW).settle().press("V Space").click("Hold 1", "Hold 2")
    assert "Your hold returns 4.12 Best hold returns 6.06" in player.reads()
    assert "Yours cost 1.94 chips" in player.press("Space").reads()
    spoken_of = [mark.text for mark in player.marks() if mark.kind == "small card"]
    assert spoken_of == ["5c", "5h", "5h", "8h", "Jh", "2h"]
    assert player.ctx.profile.bankroll == Chips(1040)
    assert "cost" not in player.press("C").reads()


def test_in_review_the_coach_is_silent_until_the_draw(start):
    player = start(*DRAW).settle().press("V C C Space")
    assert "BEST" not in player.reads() and "Best hold" not in player.reads()
    assert "Better: " in player.press("Space").reads()


def test_video_poker_resumes_blocks_other_stakes_and_is_in_the_history(start):
    hand = start("--scene", "poker", "--seed", 5).settle().press("V B B P 2 Space").cards()
    player = start("--table", "classic")
    assert (player.scene.name, player.cards()) == ("Video poker", hand)
    assert "Bonus Poker" in player.settle().reads()
    assert "BET 2" in player.reads()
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
    assert player.click("To the table").at == "BankrollSession"
    assert "Deal" in player.press("S Esc 2 V").reads()


def test_video_poker_resumes_with_the_same_cards_held(start):
    player = start("--scene", "poker", "--seed", 1).settle().press("V Space 1 2")
    held = player.scene.view.held
    player = start("--scene", "poker")
    assert (player.scene.view.held, player.reads().count("HELD")) == (held, 2)
    assert set(map(str, held)) < set(player.press("Space").cards())


def test_going_broke_is_said_and_the_bet_starts_small_after_the_rebuy(start):
    player = start("--cards", LOSER)
    player.ctx.profile.state.bankroll = Chips(5)
    assert "Out of chips" not in player.press("2 V Space").tap("Space").wait(0.2).reads()
    assert "Out of chips WIN 0 Play chips cost nothing" in player.settle().reads()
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
    assert "HELD" not in player.reads()
    player.press("Space").tap("Space")
    player.wait(0.3)
    while len([card for card in player.cards() if card]) < 5:
        player.wait(1 / 60)
    assert player.scene.busy
    assert "HELD 2" in player.tap("2").settle().reads()


def test_each_game_is_offered_with_its_return_and_shows_its_whole_pay_table(start):
    player = start(*DRAW).settle().press("V")
    for number, game in enumerate(GAMES.values()):
        if game.key in SHORT_PAY:
            continue
        offer = player.press("P").reads().partition(game.name)[2]
        about, figure = offer.split(" RETURN ")[:2]
        assert figure.startswith(f"{81.25 + number}%")
        assert game.about in about or game.key == "nsud"
        words = player.click(game.key).reads()
        assert f"Bet 5 returns {81.25 + number}%" in words
        assert f"Bet 1 to 4 returns {80.25 + number}% gives up 1.00 chips" in words
        for line in game.lines:
            amounts = (f"{game.pays(bet)[line.name] * bet:,}" for bet in range(1, 6))
            assert " ".join([line.name, *amounts]) in words
    assert player.cards() == [""] * 5


def test_a_replay_shows_the_better_hold_though_the_coach_is_off(start):
    player = start(*DRAW).settle()
    player.ctx.settings.video_coach = "off"
    assert "Best hold" not in player.press("V Space 1 2 Space").reads()
    assert "Yours cost 1.94 chips" in watch(player, *player.ctx.profile.history.rounds()).reads()


def test_a_game_is_chosen_by_arrows_or_by_its_key_and_a_burst_does_not_then_deal(start):
    player = start(*DRAW).settle().press("V P Down Right Enter")
    assert "Double Double Bonus" in player.reads()
    assert "Double Double Bonus" in player.press("P Down Esc").reads()
    player.press("P P")
    for _ in range(4):
        player.tap("Space").wait(0.1)
    assert "Deuces Wild full pay" in player.settle().reads()
    assert player.ctx.profile.bankroll == Chips(1000)


def test_the_line_is_ringed_when_dealt_and_filled_when_won_with_its_cards_lit(start):
    player = machine(start, "Jc Jh 8h 4d 2s Js 9c 3d")

    def lines(colour):
        names = GAMES["9/6"].pays(5)
        table = [mark for mark in texts(player) if mark.style.face == theme.BOLD]
        return [mark.text for mark in table if mark.text in names and mark.style.colour == colour]

    player.press("Space")
    assert (lines(theme.CREAM), lines(theme.INK)) == (["Jacks or better"], [])
    player.press("1 2 Space")
    assert (lines(theme.CREAM), lines(theme.INK)) == ([], ["Three of a kind"])
    assert [slot.lit for slot in player.scene.slots().values()] == [True] * 3 + [False] * 2


def test_a_win_counts_up_and_a_press_only_finishes_the_count(start):
    player = machine(start, "Ah Kh Qh Jh Th").press("Space 1 2 3 4 5").tap("Space")
    player.app.step(1.5)
    early = won(player)
    player.app.step(0.5)
    assert 0 < early < won(player) < 4000
    assert f"CHIPS {995 + won(player):,} THIS VISIT 0" in player.reads()
    assert won(player.tap("Space").wait(0.1).tap("Space")) == 4000
    assert "CHIPS 4,995 THIS VISIT +3,995" in player.settle().reads()
    assert not player.app.scenes.update(1 / 60, 1, True), "at rest, nothing is drawn again"


@pytest.mark.parametrize(("key", "wilds"), [("5", 2), ("6", 2), ("1", 0)])
def test_deuces_are_marked_wild_only_where_they_are(start, key, wilds):
    assert machine(start, "2c 9h 2s Kd 4h", key).press("Space").reads().count("WILD") == wilds


def test_the_machine_has_its_own_page_of_rules(start):
    assert "A two stands for any card" in start(*DRAW).settle().press("V F1").reads()


def test_a_losing_pair_says_what_was_needed(start):
    words = machine(start, "9c 9h 2s Kd 4h").press("Space 1 2 3 4 5 Space").reads()
    assert "A pair of 9s pays nothing: it takes a pair of jacks or better" in words


def test_a_typed_pay_table_is_kept_played_and_in_the_history_after_a_restart(start):
    player = start("--scene", "poker", "--seed", 1).settle().press("V P T")
    assert "Full house 10 20 30 40 50" in player.click("3:more", "keep").reads()
    player.press("Space Space")
    player = start().settle()
    assert "Jacks or Better 10/6" in player.press("Y").reads()
    assert "Yours: 800, 50, 25, 10, 6" in player.press("Esc 2 V P").reads()


def test_the_strategy_card_prints_and_its_drill_stakes_nothing(start, browser):
    player = start(*DRAW).settle().press("V S")
    assert "Four to a royal" in player.reads() and "this card returns 99.54%" in player.reads()
    player.press("P")
    assert browser.get(timeout=5).endswith("poker.html")
    assert "0 of 1" in player.press("Space Space Space").reads()
    assert (player.ctx.profile.bankroll, len(player.ctx.profile.history)) == (Chips(1000), 0)


def test_a_look_at_another_game_keeps_the_pays_that_were_typed(start):
    player = start("--scene", "poker").settle().press("V P T")
    player.click("3:more", "family:more", "family:less", "keep")
    assert "Full house 10 20 30 40 50" in player.reads()


def test_an_impatient_press_does_not_answer_the_drill(start):
    player = start(*DRAW).settle().press("V S")
    for _ in range(8):
        player.tap("Space").wait(0.2)
    assert "0 of 0" in player.settle().reads()


def test_a_plate_names_the_key_that_holds_its_card(start):
    player = start(*DRAW).settle()
    player.ctx.settings.moved_keys = {"1": "J", "J": "1"}
    assert "Hold J Hold 2" in player.press("V Space").reads()
