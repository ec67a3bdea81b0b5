import json
import time
from pathlib import Path
from random import Random

from game.core import Chips, RandomShuffler, Shoe
from game.core.blackjack import Action
from game.core.counting import Ramp
from game.core.notation import as_blackjack_cards
from game.play.blackjack.bankroll_session import BankrollSession
from game.play.profile import Profile
from game.store.database import Database
from game.supply.cards import CardSupply

DATA = Path(__file__).parent / "data"
ROOT = Path(__file__).parent.parent
DOCS = ROOT / "docs"
DEFAULT_RAMP = Ramp.parse("0=1,1=2,2=4,3=8,4=12")


def cases(name):
    return json.loads((DATA / f"{name}.json").read_text(encoding="utf-8"))


def seeded_shoe(decks=1, seed=1):
    return Shoe(decks, RandomShuffler(Random(seed)))


def eventually(condition, seconds=30):
    """Wait for another thread or process. The limit only turns a hang into a failure."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "the awaited thing never happened"
        time.sleep(0.003)
    return result


def open_profile(folder, seed=1):
    return Profile(Database(folder), CardSupply(seed=seed))


def stacked_profile(folder, cards):
    return Profile(Database(folder), CardSupply(seed=1, top_cards=as_blackjack_cards(cards)))


def make_move(profile, key, random):
    """Deal, or take any legal action. No coach judges it."""
    seat = BankrollSession(profile, key)
    seat.coach.judge = lambda *_: None
    if legal := seat.table.legal_actions:
        seat.act(Action.SPLIT if "split" in legal else random.choice(legal))
    elif seat.is_broke:
        seat.rebuy()
    elif seat.is_short:
        make_move(profile, "classic", random)
    else:
        bet = Chips(min(random.choice([5, 25, 125]), profile.bankroll.hundredths // 100))
        seat.bet = max(seat.least_bet, min(bet, Chips(seat.table.rules.max_bet)))
        seat.follow_rules()
        if seat.must_shuffle:
            seat.shuffle()
        seat.deal()


def play_rounds(profile, key, rounds, seed=1):
    random, goal = Random(seed), profile.wallet.visit.rounds + rounds
    while profile.wallet.visit.rounds < goal:
        make_move(profile, profile.way_to(key), random)
