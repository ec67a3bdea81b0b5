"""How the lobby, the results and the collection speak of a run."""

from game.core.tower.content.climb import floor_name
from game.core.tower.state import FLOORS
from game.store.records import RunResult

DOT = "  ·  "


def reach(result: RunResult) -> str:
    if not result.won:
        return f"Floor {result.floor}, {floor_name(result.floor)}"
    return "Won" + (f", and on to floor {result.floor}" if result.floor > FLOORS else "")
