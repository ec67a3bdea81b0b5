import threading
from collections import Counter
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime
from types import SimpleNamespace

import pytest

from game.core import Chips, Shoe, Source, deck, parse_cards
from game.play.profile import Profile
from game.store.database import Database
from game.supply import prefetch
from game.supply.api.client import DeckClient
from game.supply.api.transport import ApiError
from game.supply.cards import CardSupply
from game.supply.prefetch import Prefetcher, RetryPolicy
from tests.fake_api import FAULTS
from tests.helpers import eventually, play_rounds

HASTY = RetryPolicy(request=0.4, first_backoff=0.01, longest_backoff=0.02)
CAUSES = {
    "refuse": "cannot connect",
    "hang": "no answer in time",
    "drip": "no answer in time",
    "drip-headers": "no answer in time",
    "404": "HTTP 404",
    "429": "HTTP 429",
    "500": "HTTP 500",
    "failure": "reports a failure",
    "short": "missing or repeated",
    "repeated": "missing or repeated",
    "unknown": "unknown card",
    "factory": "not shuffled",
    "huge": "too large",
    "not-json": "not JSON",
    "wrong-shape": "unknown card",
    "cut-off": "cannot connect",
}


@pytest.fixture
def prefetcher(api):
    worker = Prefetcher(api.url, RetryPolicy(first_backoff=0.01))
    yield worker
    worker.stop()


def test_one_deck_is_reused_and_drawn_whole(api):
    client = DeckClient(api.url + "/", 5)
    assert [client.fetch_shoe(6), client.fetch_shoe(6)] == api.served
    assert api.requests == [
        "/api/deck/new/shuffle/?deck_count=6",
        "/api/deck/deck00000000/draw/?count=312",
        "/api/deck/deck00000000/shuffle/",
        "/api/deck/deck00000000/draw/?count=312",
    ]


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_is_named_and_its_deck_given_up(api, fault):
    client = DeckClient(api.url, HASTY.request if "in time" in CAUSES[fault] else 30)
    client.fetch_shoe(1)
    api.fault = fault
    with pytest.raises(ApiError, match=CAUSES[fault]):
        client.fetch_shoe(1)
    api.fault = None
    assert client.fetch_shoe(1) == api.served[-1]
    assert api.requests[-2] == "/api/deck/new/shuffle/?deck_count=1"


@pytest.mark.parametrize("as_date", [False, True])
def test_retry_after_is_read_in_both_forms(api, as_date):
    api.fault = "429"
    api.retry_after = format_datetime(datetime.now(UTC) + timedelta(hours=1)) if as_date else "3600"
    with pytest.raises(ApiError) as caught:
        DeckClient(api.url, 5).fetch_shoe(1)
    assert caught.value.retry_after == pytest.approx(3600, abs=60)


def test_the_worker_honours_retry_after(api, prefetcher):
    api.fault, api.retry_after = "429", "600"
    CardSupply(prefetcher).start()
    eventually(lambda: prefetcher.trouble)
    threading.Event().wait(0.2)  # twenty of its own back-offs
    assert len(api.requests) == 1
    assert not prefetcher.on_its_way(1)


def test_the_worker_keeps_two_shoes_of_each_size_then_idles(api, prefetcher):
    supply = CardSupply(prefetcher)
    supply.start()
    supply.prepare(6)
    eventually(lambda: prefetcher.ready(1) == prefetcher.ready(6) == 2)
    threading.Event().wait(0.1)
    assert (len(api.requests), len(api.decks)) == (8, 2)
    assert supply.shuffle(deck() * 6, 6) == (api.served_shoes(6)[0], Source.API)
    eventually(lambda: len(api.served_shoes(6)) == 3)


def test_a_shuffle_in_mid_round_leaves_out_the_cards_on_the_table(api, prefetcher):
    supply = CardSupply(prefetcher)
    supply.start()
    eventually(lambda: prefetcher.ready(1))
    order, _ = supply.shuffle(deck()[3:], 1)
    assert order == [card for card in api.served[0] if card not in deck()[:3]]


def test_choosing_local_cards_makes_no_request(api, prefetcher):
    supply = CardSupply(prefetcher)
    supply.use_api(False)
    supply.start()
    assert supply.shuffle(deck(), 1).source is Source.LOCAL
    threading.Event().wait(0.1)
    assert api.requests == []
    supply.use_api(True)
    eventually(lambda: api.served)


def test_a_continuous_shuffler_takes_a_shoe_only_after_half_a_minute(
    api, prefetcher, tmp_path, monkeypatch
):
    clock = SimpleNamespace(now=0)
    monkeypatch.setattr(prefetch, "time", SimpleNamespace(monotonic=lambda: clock.now))

    def sources(rounds):
        profile.state.bankroll = Chips(10**6)  # or bad luck would send it to a cheaper table
        play_rounds(profile, "macau", rounds)
        eventually(lambda: prefetcher.ready(1) == prefetcher.ready(6) == 2)
        return [record.source for record in profile.history.rounds()][-rounds:]

    supply = CardSupply(prefetcher)
    profile = Profile(Database(tmp_path), supply)
    assert profile.rules["macau"].continuous
    play_rounds(profile, "macau", 1)  # with no shoe ready
    supply.start()
    assert sources(1) == ["local"]
    asked, clock.now = len(api.requests), 29
    assert (sources(10), len(api.requests)) == (["local"] * 10, asked)

    profile.database.close()
    profile, clock.now = Profile(Database(tmp_path), supply), 31  # a seat from the save, too
    assert sources(10) == ["api", *["local"] * 9]
    assert len(api.requests) == asked + 2  # one shuffle and one draw


def test_a_seed_repeats_and_no_seed_does_not():
    assert CardSupply(seed=4).shuffle(deck(), 1) == CardSupply(seed=4).shuffle(deck(), 1)
    assert CardSupply().shuffle(deck(), 1) != CardSupply().shuffle(deck(), 1)


def test_chosen_cards_top_a_whole_shoe_once():
    top = parse_cards("As As Kd")
    shoe = Shoe(2, CardSupply(top_cards=top).for_new_shoe())
    drawn = [shoe.draw() for _ in range(104)]
    assert (tuple(drawn[:3]), shoe.source) == (top, Source.STACKED)
    assert Counter(drawn) == Counter(deck() * 2)
    shoe.sweep()
    shoe.shuffle()
    assert shoe.source is Source.LOCAL
