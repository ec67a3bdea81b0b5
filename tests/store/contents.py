"""All that a player has saved, but for the rounds, as plain data that outlives any format."""

import json
from dataclasses import asdict

from msgspec import to_builtins
from msgspec.structs import astuple

from game.core.cards import spell
from game.core.shoe import snapshot
from game.play.tower.record import TowerRecord


def contents(profile):
    progress, machine = profile.progress, profile.state.video.machine
    weak_spots = progress.weak_spots()
    views = {key: seat.table.view for key, seat in profile.state.seats.items() if seat.is_open}
    training = profile.training
    best = profile.course.best("tags")
    counts = {key: profile.state.seats[key].bet_count for key in views}
    everything = {
        "bankroll": profile.bankroll,
        "last_bet": profile.wallet.last_bet,
        "settings": asdict(profile.settings) | ramps_in_use(profile.settings),
        "custom_rules": asdict(profile.custom_rules),
        "tallies": {key: vars(tally) for key, tally in profile.tallies.items() if tally.rounds},
        "to_be_dealt": {
            key: spell(snapshot(seat.shoe).cards[snapshot(seat.shoe).dealt :])
            for key, seat in {**profile.state.seats, "video-poker": profile.state.video}.items()
            if seat.is_open or key in profile.rules
        },
        "open_rounds": {
            key: [view.dealer, [[hand.cards, hand.bet] for hand in view.hands], view.legal]
            for key, view in views.items()
        },
        "video_poker": [machine.pay_table, machine.bet],
        "video_poker_hand": machine.is_open and [machine.hand, machine.held],
        "accuracy": [progress.accuracy(), progress.accuracy_over_time(10)],
        "mistakes": [mistake[:6] for mistake in progress.costliest()],
        "rounds_of_mistakes": [mistake.round for mistake in progress.costliest()],
        "kept_tables": {name: asdict(rules) for name, rules in profile.kept_tables.items()},
        "edges": profile.state.edges,
        "paybacks": profile.database.get("paybacks", dict, {}),
        "others": {
            key: [[hand.cards for hand in seat] for seat in view.others]
            for key, view in views.items()
        },
        "side_bets": {
            key: [[bet.spot, bet.name, bet.stake, bet.net] for bet in view.side_bets]
            for key, view in views.items()
        },
        "weak_spots": [{cell: spot.mistakes for cell, spot in weak_spots.items()}, progress.owed()],
        "scores": progress.best_scores(10),
        "course": [best and best[:4], profile.course.weak("tags")],
        "counts_at_open_bets": {key: c and astuple(c)[:3] for key, c in counts.items()},
        "tower": tower_contents(profile),
        "trip": to_builtins(
            [training.plan, training.pricing, training.memories, [*training.days()]]
        ),
    }
    return json.loads(json.dumps(everything, default=str))


def tower_contents(profile):
    """Nothing that rebalancing could change, such as a charm that is gone or what is legal."""
    record, state = TowerRecord(profile), profile.tower
    found = {
        "earned": [sorted(state.decks), state.stake, sorted(state.charms), sorted(state.bosses)],
        "chased": [sorted(state.earned), state.deeds, sorted(state.challenges)],
        "hints": sorted(record.hints_seen),
        "results": [
            row._asdict()
            | {"best_cards": row.best_cards.split(), "best_board": row.best_board.split()}
            for row in record.results
        ],
    }
    if record.current:
        run, session = state.run.run, record.resume()
        play = run.play
        found["run"] = {
            "place": [run.seed, run.deck, run.stake, run.phase, run.floor, run.table],
            "held": [run.nerve, run.coins, run.levels, run.cards],
            "owned": [run.charms, run.tricks],
            "table": play,
            "picking": run.shop and [run.shop.change, run.shop.picks_left],
            "sitting": [session.daily, session.counts, session.unlocked],
        }
    return found


def ramps_in_use(settings):
    draft = settings.lab_ramps.get(settings.lab_system or settings.system, "")
    return {"ramp": str(settings.method(6).ramp), "lab_ramp": draft}
