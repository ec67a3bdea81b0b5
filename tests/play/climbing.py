"""Ways to get a Tower session to where a test wants it."""

from msgspec import structs

from game.core.tower.cards import total
from game.core.tower.engine import moves
from game.core.tower.engine.rules import active_hand
from game.core.tower.state import Phase
from game.play.tower.record import TowerRecord
from game.store.database import Put


def any_move(view, random):
    """Sensible enough to reach shops, and keen on changes to the deck."""
    legal = moves.legal(view)
    if "stand" in legal and total(active_hand(view).cards).value > 17:
        return "stand"
    if view.phase is Phase.SHOP and (change := "buy:5") in legal:
        return change if random.random() < 0.5 else random.choice(legal)
    verb = random.choice(sorted({move.partition(":")[0] for move in legal}))
    return random.choice([move for move in legal if move.partition(":")[0] == verb])


def play_until(session, is_there, random):
    while not is_there(session.view):
        session.move(any_move(session.view, random))
    return session


def lose(session, random):
    return play_until(session, lambda view: view.phase is Phase.LOST, random)


def whole_run(profile):
    """With the order of its cards, which no view shows."""
    return profile.tower.run.run


def rig(profile, play=(), **changes):
    """Changes the saved run, and resumes it."""
    run = whole_run(profile)
    run = run._replace(play=run.play._replace(**dict(play)), **changes)
    profile.tower.run = structs.replace(profile.tower.run, run=run)
    profile.database.write([Put("tower.run", profile.tower.run)])
    return TowerRecord(profile).resume()


def clear_boss(profile, floor, random, **changes):
    """Takes the run to that floor's last table, where any win will do."""
    run = whole_run(profile)
    run = run._replace(
        floor=floor, table=3, tables_cleared=3 * floor - 1, has_lessons=False, **changes
    )
    easy = {"opponent": run.boss_of(floor), "target": 1, "stage": 1}
    session = rig(
        profile, easy, **{name: getattr(run, name) for name in run._fields if name != "play"}
    )
    while session.view.phase is Phase.TABLE:
        session = rig(profile, nerve=38)
        session.move(any_move(session.view, random))
    return session


def seated_at(profile, run):
    """A session at a run of our own making, as if it had been saved."""
    session = TowerRecord(profile).begin("house", 1, 1)
    session.keep(run)
    session.opening = []
    return session
