"""Plays the real window at full speed until it is killed, and reports each move that it has shown.

Usage: python -m tests.store.endless_player FOLDER SEED OTHERS
"""

import json
import sys
from random import Random

from game.core.cards import spell
from game.ui.table.bar import KEYS
from tests.player import Player


def every_seat(view):
    return [[spell(hand.cards) for hand in hands] for hands in (view.hands, *view.others)]


def main(folder, seed, others):
    random = Random(seed)
    player = Player("--data-dir", folder, "--seed", seed, "--size", "960x540")
    player.app.draw = lambda: None  # so that most of the time goes to playing and saving
    player.ctx.settings.speed = 0
    player.ctx.worker.finish()  # and none to the coach
    profile = player.ctx.profile
    settings = profile.settings
    while True:
        settings.spots, settings.side_pairs = random.choice([1, 1, 2]), random.choice([0, 5])
        settings.others = others
        player.tap("1").tap("3" if others else random.choice("111234"))
        for _ in range(random.randint(1, 25)):
            key = player.scene.session.key
            legal = player.table.legal_actions
            player.tap(KEYS[random.choice(legal)]) if legal else player.tap("4").tap("Space")
            player.app.step(1)  # a pause, or the same key again would be impatience
            on_table = spell(profile.state.seats[key].shoe.on_table)
            is_open = profile.is_open(key)
            shown = {
                "rounds": len(profile.history),
                "table": key,
                "open": is_open,
                "cards": on_table,
                "moves": len(player.table.actions),
                "seats": every_seat(player.table.view),
            }
            print(json.dumps(shown), flush=True)
        player.tap("Esc")


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]), int(sys.argv[3]))
