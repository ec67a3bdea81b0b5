"""The way up: the bosses, the doors, and the rack behind each."""

from game.core.tower.content.climb import ENDLESS_RISE, RACKS
from game.core.tower.content.lessons import LESSON_RACK_PERCENT, lesson_of
from game.core.tower.content.opponents import BOSSES, DEALERS, OPPONENTS
from game.core.tower.content.prizes import PRIZES, prize_behind
from game.core.tower.engine.sources import rules_of
from game.core.tower.engine.turn import luck
from game.core.tower.state import FLOORS, TABLES_A_FLOOR, Door, Run


def draw_bosses(seed: int, first: tuple[str, ...] = ()) -> tuple[str, ...]:
    chosen = [*first]
    for floor in range(len(first) + 1, FLOORS + 1):
        floors = [FLOORS] if floor == FLOORS else range(floor + 1)  # the top has its own
        free = [
            id for id, boss in BOSSES.items() if boss.lowest_floor in floors and id not in chosen
        ]
        chosen.append(min(free, key=lambda id: luck(seed, "boss", floor, id)))
    return tuple(chosen)


def next_table(run: Run) -> tuple[int, int]:
    """The floor and table to come, as seen from a shop or a door."""
    if (run.shop and run.shop.room) or not run.is_cleared:  # the latter only in an older save
        return run.floor, run.table
    return (run.floor + 1, 1) if run.table == TABLES_A_FLOOR else (run.floor, run.table + 1)


def doors_to(run: Run, floor: int, table: int) -> tuple[Door, ...]:
    """An easy one and a hard one, or only one where there is no choice."""
    if table == TABLES_A_FLOOR:
        return (Door(run.boss_of(floor)),)
    if lesson := lesson_of(run):
        return (Door(lesson.opponent),)

    def in_line(ids: list[str]) -> list[str]:
        return sorted(ids, key=lambda id: luck(run.seed, "door", floor, table, id))

    dealers = in_line([id for id, each in DEALERS.items() if each.lowest_floor <= floor])
    if (floor, table) == (1, 1):
        return (Door(dealers[0]),)
    easy, hard = (
        in_line([id for id, prize in PRIZES.items() if (prize.rack_percent > 100) == is_hard])
        for is_hard in (False, True)
    )
    # Each floor above the first has a bar, just before its second table.
    first = "bar" if table == 2 and floor > 1 else next(id for id in easy if id != "bar")
    return Door(dealers[0], first), Door(dealers[1], hard[0])


def rack_behind(run: Run, door: Door, floor: int, table: int) -> int:
    rack: int = RACKS[min(floor, FLOORS) - 1][table - 1] * ENDLESS_RISE ** max(0, floor - FLOORS)
    for percent in (
        rules_of(run).rack_percent,
        OPPONENTS[door.dealer].rack_percent,
        prize_behind(door).rack_percent,
        LESSON_RACK_PERCENT if lesson_of(run) else 100,
    ):
        rack = rack * percent // 100
    return round(rack, min(-1, 2 - len(str(rack))))
