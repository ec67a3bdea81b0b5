"""Ways to get a Tower sitting to where a test wants it."""

from game.core.tower import moves
from game.core.tower.cards import total
from game.core.tower.rules import active_hand
from game.core.tower.state import Phase
from game.play.tower import TowerRecord
from game.store.state import put_tower
from game.store.tower_run import read_run, write_run


def any_move(view, random):
    """Sensible enough to reach shops, and keen on changes to the deck."""
    legal = moves.legal(view)
    if "stand" in legal and total(active_hand(view).cards).value > 17:
        return "stand"
    if view.phase is Phase.SHOP and (change := f"buy:{len(view.shop.offers)}") in legal:
        return change if random.random() < 0.5 else random.choice(legal)
    verb = random.choice(sorted({move.partition(":")[0] for move in legal}))
    return random.choice([move for move in legal if move.partition(":")[0] == verb])


def play_until(sitting, is_there, random):
    while not is_there(sitting.view):
        sitting.move(any_move(sitting.view, random))
    return sitting


def lose(sitting, random):
    return play_until(sitting, lambda view: view.phase is Phase.LOST, random)


def whole_run(profile):
    """With the order of its cards, which no view shows."""
    return read_run(profile.state.tower.run.run)


def rig(profile, play=(), **changes):
    """Changes the saved run, and resumes it."""
    run = whole_run(profile)
    run = run._replace(play=run.play._replace(**dict(play)), **changes)
    profile.state.tower.run = profile.state.tower.run._replace(run=write_run(run))
    profile.database.write([put_tower("run", profile.state.tower.run)])
    return TowerRecord(profile).resume()


def clear_boss(profile, floor, random, **changes):
    """Takes the run to that floor's last table, where any win will do."""
    easy = {"target": 1, "hands_left": 50}
    sitting = rig(profile, easy, floor=floor, table=3, tables_cleared=3 * floor - 1, **changes)
    return play_until(sitting, lambda view: view.phase is not Phase.TABLE, random)
