"""Print each table's effects of removal, for game/play/removal_effects.py.

It takes about half a minute, in an environment where the game is installed.
"""

from game.core.blackjack.rules import ALL_TABLES
from game.core.counting.indices import removal_steps
from game.core.steps import finish

if __name__ == "__main__":
    for key, rules in ALL_TABLES.items():
        if rules.stakes and not rules.continuous:
            effects = tuple(round(effect, 3) for effect in finish(removal_steps(rules)).values())
            print(f'    "{key}": {effects},', flush=True)
