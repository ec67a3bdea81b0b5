"""Have the bots play the Tower, and print each figure of its balance beside its target.

Run it with the test environment's Python. It fails if a figure misses.

Examples:
  .venv-dev/bin/python scripts/balance.py --jobs 2
  .venv-dev/bin/python scripts/balance.py --seeds 50 expert steady
"""

import argparse
import sys
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from itertools import pairwise
from statistics import mean, median, stdev
from typing import NamedTuple

from game.core.poker import Category
from game.core.tower import bots
from game.core.tower.content.changes import StartPicking
from game.core.tower.content.charms import ANY_BUILD, BUILDS, CHARMS
from game.core.tower.content.climb import STAKES
from game.core.tower.content.decks import CHALLENGES, DECKS, FIRST_DECK
from game.core.tower.content.deeds import DEEDS
from game.core.tower.content.inks import INKS
from game.core.tower.content.ware import WareKind
from game.core.tower.content.wares import WARES
from game.core.tower.engine import moves
from game.core.tower.state import FLOORS, Phase, Run, View

BANS = ("swap", "steal", "plant", "double", "split", "leave", "tricks", "inks")
PARTS = ("simple", "steady", "expert", "newcomer", "stakes", "decks", "builds", "bans", "charms")


class Climb(NamedTuple):
    run: Run
    hands: list[tuple[int, int]]
    """The floor of each table that was cleared, and the hands that it took."""
    wins: list[tuple[int, Category]]
    seconds: float


def is_banned(ban: str, view: View, move: str) -> bool:
    name, _, place = move.partition(":")
    if name != "buy":
        return name == ban
    ware = WARES[view.shop.offers[int(place) - 1].ware]
    marks = any(isinstance(a, StartPicking) and a.change in INKS for a in ware.actions)
    return {"tricks": ware.kind is WareKind.TRICK, "inks": marks or ware.kind is WareKind.CARD}.get(
        ban, False
    )


def climb(
    seed: int,
    bot: str,
    stake: int = 1,
    deck: str = FIRST_DECK,
    ban: str = "",
    charm: str = "",
    aim: tuple[str, ...] = (),
    is_new: bool = False,
) -> Climb:
    started, charms, locked = (
        time.process_time(),
        (charm,) if charm else (),
        (*DEEDS,) if is_new else (),
    )
    before = moves.start(seed, deck, stake, charms=charms, locked=locked)[0]
    hands, wins = [], []
    for _, run in bots.steps(bot, before, partial(is_banned, ban) if ban else None, aim):
        if before.play.active is not None and run.play.active is None:
            wins += [(run.floor, hand.poker) for hand in run.play.hands if hand.score]
        if before.phase is Phase.TABLE and run.tables_cleared > before.tables_cleared:
            hands.append((run.floor, run.play.dealt))
        before = run
    return Climb(before, hands, wins, time.process_time() - started)


class Report:
    def __init__(self, pool: ProcessPoolExecutor, seeds: int) -> None:
        self.seeds, self.misses = seeds, 0

        def climbs(bot: str, seeds: int, **terms: object) -> list[Climb]:
            return list(pool.map(partial(climb, bot=bot, **terms), range(seeds), chunksize=5))

        self.climbs = cache(climbs)

    def line(self, name: str, figure: object, target: str = "", is_met: bool = True) -> None:
        self.misses += not is_met
        missed = "" if is_met else "  MISSED"
        print(f"{name:44} {figure!s:36} {target}{missed}".rstrip(), flush=True)

    def shares(self, name: str, groups: list[list[bool]], least: float, most: float) -> None:
        percents = [100 * mean(group) for group in groups if group]
        is_met = all(least <= percent <= most for percent in percents)
        self.line(name, " ".join(f"{p:.0f}%" for p in percents), f"{least} to {most}%", is_met)

    def wins(
        self, bot: str, least: int, most: float, seeds: int = 0, **terms: object
    ) -> list[Climb]:
        climbs = self.climbs(bot, seeds or self.seeds, **terms)
        name = " ".join([bot, "wins", *(f"{key} {value}" for key, value in terms.items())])
        self.shares(name, [[each.run.has_won for each in climbs]], least, most)
        return climbs

    def simple(self) -> None:
        self.wins("chart", 0, 1.9)

    def steady(self, **terms: object) -> None:
        climbs = self.wins("steady", 8, 25, **terms)
        ended = _ended_by_floor(climbs)
        self.shares("Its runs that floor 1 ends", ended[:1], 0, 4.9)
        self.shares("That each other floor ends", ended[1:], 8, 45)
        self._tables(climbs)

    def expert(self, **terms: object) -> None:
        climbs = self.wins("expert", 45, 65, **terms)
        self.shares("Its runs that each floor ends", _ended_by_floor(climbs), 0, 100)
        slowest = max(each.seconds for each in climbs)
        times = f"{mean(each.seconds for each in climbs):.1f} mean, {slowest:.1f} most"
        self.line("Processor seconds a run", times, "under 3", slowest < 3)
        self._tables(climbs)
        won = _winning_charms(climbs)
        for charm, _ in Counter(charm for held in won for charm in sorted(held)).most_common(4):
            self.shares(f"Wins with {charm}", [[charm in held for held in won]], 0, 30)

    def newcomer(self) -> None:
        """With only the charms that a new player has."""
        self.expert(is_new=True)
        self.steady(is_new=True)

    def _tables(self, climbs: list[Climb]) -> None:
        floors = range(1, FLOORS + 1)
        hands = [[n for each in climbs for f, n in each.hands if f == floor] for floor in floors]
        medians = [median(counts) for counts in hands if counts]
        is_met = all(4 <= each <= 6 for each in medians)
        self.line("Median hands, by floor", " ".join(f"{n:g}" for n in medians), "4 to 6", is_met)
        self.shares("Tables over in two", [[n <= 2 for n in counts] for counts in hands], 0, 10)
        self.shares("Tables that pass ten", [[n > 10 for n in counts] for counts in hands], 0, 5)
        pokers = [[p for each in climbs for f, p in each.wins if f == floor] for floor in floors]
        strong = [[poker >= Category.THREE_OF_A_KIND for poker in group] for group in pokers]
        self.shares("Wins with three of a kind or better", strong, 30, 100)

    def stakes(self) -> None:
        cleared = []
        for stake in range(1, len(STAKES) + 1):
            bounds = (5, 20) if stake == len(STAKES) else (0, 100)
            climbs = self.wins("expert", *bounds, **({"stake": stake} if stake > 1 else {}))
            cleared.append(mean(each.run.tables_cleared for each in climbs))
        figures = " ".join(f"{tables:.1f}" for tables in cleared)
        is_met = all(lower > higher for lower, higher in pairwise(cleared))
        self.line("Tables cleared, by stake", figures, "falling", is_met)

    def decks(self) -> None:
        seeds = max(1, self.seeds // 5)
        for deck in [*DECKS][1:]:
            self.wins("expert", 25, 75, seeds, deck=deck)
        for challenge in CHALLENGES:
            self.wins("expert", 1, 60, seeds, deck=challenge)

    def builds(self) -> None:
        """A build wins if three of the five charms at the end are its own."""
        seeds, won = max(1, self.seeds // 5), _winning_charms(self.climbs("expert", self.seeds))
        for build, charms in BUILDS.items():
            aim = tuple(charm.id for charm in charms)
            if build != ANY_BUILD:
                won += (wins := _winning_charms(self.climbs("expert", seeds, aim=aim)))
                true = sum(len(held.intersection(aim)) >= 3 for held in wins)
                self.line(
                    f"{build}: wins, and as that build",
                    f"{len(wins)}, {true} of {seeds}",
                    "1 or more",
                    true > 0,
                )
        self.line("Charms in those wins", f"{len(set().union(*won))} of {len(CHARMS)}")
        for id in CHARMS:
            if not any(id in held for held in won):
                won += _winning_charms(self.climbs("expert", seeds // 2, aim=(id,)))
        missing = sorted(CHARMS.keys() - set().union(*won))
        self.line(
            "In no win, even when aimed for", " ".join(missing) or "none", "none", not missing
        )

    def bans(self) -> None:
        free = self.climbs("expert", self.seeds)
        for ban in BANS:
            pairs = zip(free, self.climbs("expert", self.seeds, ban=ban), strict=True)
            lost = [one.run.tables_cleared - other.run.tables_cleared for one, other in pairs]
            errors = mean(lost) / max(stdev(lost) / len(lost) ** 0.5, 1e-9)
            figure = f"{mean(lost):.2f}, or {errors:.1f} standard errors"
            self.line(f"Tables lost without {ban}", figure, "2 or more", errors >= 2)

    def charms(self) -> None:
        seeds = max(1, self.seeds // 3)

        def percent_won(**terms: object) -> float:
            return 100 * mean(each.run.has_won for each in self.climbs("steady", seeds, **terms))

        added = Counter({charm: percent_won(charm=charm) - percent_won() for charm in CHARMS})
        for charm, points in added.most_common(5):
            self.line(
                f"Points that a free {charm} adds", f"{points:.0f}", "25 at most", points <= 25
            )


def _winning_charms(climbs: list[Climb]) -> list[set[str]]:
    return [{held.charm for held in each.run.charms} for each in climbs if each.run.has_won]


def _ended_by_floor(climbs: list[Climb]) -> list[list[bool]]:
    runs = [each.run for each in climbs]
    return [
        [run.floor == floor and not run.has_won for run in runs if run.floor >= floor]
        for floor in range(1, FLOORS + 1)
    ]


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)} (default: all)")
    parser.add_argument(
        "--seeds", type=int, default=300, help="runs for each figure (default: 300)"
    )
    parser.add_argument("--jobs", type=int, default=1, help="processes (default: 1)")
    options = parser.parse_args()
    if unknown := [part for part in options.parts if part not in PARTS]:
        parser.error(f"{unknown[0]!r} is no part; choose {', '.join(PARTS)}")
    if options.seeds < 2 or options.jobs < 1:
        parser.error("--seeds must be 2 or more, and --jobs 1 or more")
    with ProcessPoolExecutor(options.jobs) as pool:
        report = Report(pool, options.seeds)
        for part in options.parts or PARTS:
            getattr(report, part)()
    return int(report.misses > 0)


if __name__ == "__main__":
    sys.exit(main())
