"""All that a player has saved, but for the rounds, as plain data that outlives any format."""

import json
from dataclasses import asdict

from game.core.cards import spell
from game.core.shoe import snapshot


def contents(profile):
    progress, machine = profile.progress, profile.state.video.machine
    views = {key: seat.table.view for key, seat in profile.state.seats.items() if seat.is_open}
    everything = {
        "bankroll": profile.bankroll,
        "last_bet": profile.wallet.last_bet,
        "settings": asdict(profile.settings),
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
        "mistakes": progress.costliest(1000),
        "weak_spots": [progress.mistakes_by_cell(), progress.owed()],
        "scores": progress.best_scores(10),
    }
    return json.loads(json.dumps(everything, default=str))
