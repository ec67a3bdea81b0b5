"""A saved Tower run, when it is damaged or is from another version."""

import json
import shutil
from contextlib import closing, suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.core.tower import moves
from game.core.tower.bosses import BOSSES
from game.core.tower.bots import steps
from game.core.tower.state import Cause, Held, Offer, Phase, Ware, seen
from game.play.tower import TowerRecord
from game.store.codecs import codec_for
from game.store.errors import DamagedSaveError
from game.store.files import SAVE_NAME
from game.store.settings import Settings
from game.store.tower_run import read_run, write_run
from tests.helpers import DATA, open_profile
from tests.play.climbing import any_move, clear_boss
from tests.store.spoiling import first_page_of, tamper, zero_page


def as_saved(run):
    return json.loads(json.dumps(write_run(run)))


@pytest.fixture(scope="module")
def runs():
    """Each state of a rich player's run, and of one by the chart."""
    random, found = Random(2), [moves.start(2)[0]._replace(coins=500, lives=8)]
    while found[-1].phase is not Phase.LOST:
        found.append(moves.play(found[-1], any_move(seen(found[-1]), random))[0])
    return found[:-1] + [run for _, run in steps("chart", moves.start(3)[0])][:-1]


def test_every_state_comes_back_as_it_was(runs):
    assert any(run.charms for run in runs)
    for run in runs:
        assert repr(read_run(as_saved(run))) == repr(run)


def test_every_setting_can_be_saved():
    assert all(codec_for(f"setting.{name}") for name in vars(Settings()))


def test_a_card_that_is_lost_copied_or_changed_is_damage():
    run = moves.start(1)[0]
    first, *rest = run.play.pile
    for pile in (rest, [first, first, *rest], [first._replace(suit=first.suit ^ 1), *rest]):
        with pytest.raises(DamagedSaveError):
            read_run(as_saved(run._replace(play=run.play._replace(pile=tuple(pile)))))


ODD = st.sampled_from([None, True, -1, 0, 1, 2, 99, 1.0, 10**30, "", "As#0", "shop", "won", [], {}])


def with_one_part_changed(value, data):
    if value and isinstance(value, dict | list) and data.draw(st.integers(0, 9)):
        key = data.draw(
            st.sampled_from([*(value if isinstance(value, dict) else range(len(value)))])
        )
        value[key] = with_one_part_changed(value[key], data)
        return value
    return data.draw(ODD)


@settings(max_examples=300, deadline=None)
@given(data=st.data())
def test_a_changed_run_is_damage_or_plays_on(runs, data):
    saved = as_saved(runs[data.draw(st.integers(0, len(runs) - 1))])
    with suppress(DamagedSaveError):
        run = read_run(with_one_part_changed(saved, data))
        for move in {move.partition(":")[0]: move for move in moves.legal(run)}.values():
            after = moves.play(run, move)[0]
            assert moves.legal(after) or after.phase is Phase.LOST


def test_a_hand_that_has_stood_cannot_be_the_one_in_play(runs):
    over = next(run for run in runs if run.play.hands and run.play.active is None and not run.shop)
    with pytest.raises(DamagedSaveError):
        read_run(as_saved(over._replace(play=over.play._replace(active=0))))


def test_a_charm_boss_or_offer_that_is_gone_is_dropped():
    run = moves.start(1)[0]._replace(charms=(Held("horseshoe"), Held("bracelet")))
    run = next(after for _, after in steps("chart", run) if after.shop and after.is_cleared)
    offers = (Offer(Ware.CHARM, "gone", 4), *run.shop.offers)
    later = run._replace(
        charms=(Held("gone", 3), run.charms[1]),
        bosses=("gone", *run.bosses[1:]),
        play=run.play._replace(boss="gone"),
        shop=run.shop._replace(offers=offers, change="gone", picks_left=2),
    )
    read = read_run(as_saved(later))
    assert (read.charms, read.shop, read.play.boss) == (run.charms[1:], run.shop, "")
    assert set(read.bosses) <= BOSSES.keys()
    tallied = read.play.hands[0].tally.steps
    assert [step.which for step in tallied if step.cause is Cause.CHARM] == [0]


def climb(folder):
    """Leaves some results, the first a win, and the daily run in hand. Returns the results."""
    with closing(open_profile(folder)) as profile:
        record = TowerRecord(profile)
        record.begin("house", 1)
        clear_boss(profile, 6, Random(1))
        for _ in range(150):  # enough for several pages
            record.begin("house", 1)
        record.begin_daily().move("deal")
        return record.best(1000)


@pytest.mark.parametrize("spoiled", ["'{'", "json_remove(value, '$.run.play.pile[0]')"])
def test_a_spoiled_run_costs_only_that_run(tmp_path, spoiled):
    results = climb(tmp_path)
    tamper(tmp_path, f"UPDATE state SET value = {spoiled} WHERE key = 'tower.run'")
    with closing(open_profile(tmp_path)) as profile:
        record = TowerRecord(profile)
        assert (record.current, profile.tower_summary().current_floor) == (None, None)
        assert (record.top_stake, record.runs_played) == (2, len(results) + 1)
        assert record.daily
        (notice,) = profile.database.notices
        assert "Lost: your run in the Tower." in notice
    with closing(open_profile(tmp_path)) as profile:
        assert (TowerRecord(profile).current, profile.database.notices) == (None, [])


def test_a_spoiled_result_is_skipped_and_locks_nothing(tmp_path):
    results = climb(tmp_path)
    tamper(tmp_path, "UPDATE tower_runs SET best_score = '1e9' WHERE won")
    with closing(open_profile(tmp_path)) as profile:
        record = TowerRecord(profile)
        assert (record.best(1000), record.top_stake) == (results[1:], 2)
        assert "Lost: 1 Tower run." in profile.database.notices[0]


@pytest.mark.parametrize("began_as", [None, "format-1-split"])
@pytest.mark.parametrize("lost", ["the first page", "scores"])
def test_salvage_keeps_the_tower(tmp_path, began_as, lost):
    if began_as:
        shutil.copy(DATA / "saves" / f"{began_as}.sqlite3", tmp_path / SAVE_NAME)
    results = climb(tmp_path)
    zero_page(tmp_path, first_page_of(tmp_path, lost) if lost == "scores" else 0)
    with closing(open_profile(tmp_path)) as profile:
        record = TowerRecord(profile)
        assert (profile.database.salvaged, record.best(1000)) == (True, results)
        assert record.resume().counts
        assert "Tower" not in profile.database.notices[0]


def test_a_format_1_save_that_loses_its_first_page_has_lost_no_tower(tmp_path):
    shutil.copy(DATA / "saves" / "format-1-split.sqlite3", tmp_path / SAVE_NAME)
    zero_page(tmp_path, 0)
    with closing(open_profile(tmp_path)) as profile:
        assert "Nothing seems to be lost" in profile.database.notices[0]
