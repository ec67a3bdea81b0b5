"""Have the bots play the Tower, and print each figure of its balance beside its target.

Run it with the test environment's Python. It fails if a figure misses. All of it takes about
twenty minutes on one core.

Example:
  .venv-dev/bin/python scripts/balance.py --jobs 2
  .venv-dev/bin/python scripts/balance.py --seeds 50 expert
"""

import argparse
import sys
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import mean, median, stdev
from typing import NamedTuple

from game.core.tower import bots
from game.core.tower.content.charms import CHARMS
from game.core.tower.content.climb import DECKS, FIRST_DECK, STAKES
from game.core.tower.engine import moves, table
from game.core.tower.engine.turn import QuietEventLog
from game.core.tower.state import FLOORS, Held, Phase, Run, Ware

BUILDS = {
    "flushes": ("paintbrush", "prism", "sunglasses", "rose", "shovel", "clover", "peacock"),
    "sets on the board": ("trident", "beehive", "sleeve", "crown", "twin-bells", "magnet"),
    "long low hands": ("caterpillar", "mouse", "starfish", "turtle", "dachshund"),
    "exact 21s": ("loaded-die", "bullseye", "champagne"),
    "swaps": ("juggler", "snowball", "white-glove", "boomerang", "sealed-letter"),
    "money": ("piggy-bank", "gold-bar", "golden-goose", "tip-jar", "diamond-ring"),
}
"""A run has a build if it ends with two of these charms."""
PARTNERS = {
    "bridge": ("ladder",),
    "ladder": ("bridge",),
    "starfish": ("dachshund",),
    "monocle": ("turtle",),
    "peacock": ("sunglasses",),
}
"""What a charm is tried with, where that is not its build's first charm."""
PAIRS = (25, 50, 100, 200, 400, 800)
SURE = 3
"""Standard errors."""
SLIGHTEST = 0.03
OUT_OF_REACH = 10**12


class Try(NamedTuple):
    floor: int
    hands: int
    is_cleared: bool


class Climb(NamedTuple):
    run: Run
    tries: list[Try]
    seconds: float


def climb(bot: str, stake: int, deck: str, seed: int) -> Climb:
    started, tries, hands = time.process_time(), [], 0
    for move, run in bots.steps(bot, moves.start(seed, deck, stake)[0]):
        hands += move == "deal"
        if hands and run.phase is not Phase.TABLE:
            tries.append(Try(run.floor, hands, run.is_cleared))
            hands = 0
    return Climb(run, tries, time.process_time() - started)


def trial(charms: tuple[str, ...], is_thin: bool, seed: int) -> dict[str, int]:
    """The expert plays the first table, buys a study, and plays all the hands of another."""
    run = moves.start(seed)[0]
    cards = tuple(card for card in run.cards if card.rank != 7 or not is_thin)
    turn = QuietEventLog(run._replace(charms=tuple(map(Held, charms)), coins=15, cards=cards))
    table.open_table(turn, floor=1, table=1, attempt=1)
    run, _ = one_table(turn.run)
    study = [offer.ware for offer in run.shop.offers].index(Ware.STUDY)
    run = moves.play(moves.play(run, f"buy:{study + 1}")[0], "next")[0]
    run, wins = one_table(run._replace(play=run.play._replace(target=OUT_OF_REACH)))
    return {"score": run.play.score, "coins": run.coins, "hands won": wins}


def one_table(start: Run) -> tuple[Run, int]:
    wins = 0
    for _, run in bots.steps("expert", start):
        if run.play.active is None:
            wins += sum(hand.outcome in ("win", "blackjack") for hand in run.play.hands)
        if run.phase is not Phase.TABLE:
            break
    return run, wins


def effect_of(charm: str) -> tuple[bool, str]:
    """Whether it has a measurable effect, and in words. Pairs are added until one shows."""
    build = next(
        (charms for charms in BUILDS.values() if charm in charms), ("horseshoe", "cherries")
    )
    others = PARTNERS.get(charm) or (next(other for other in build if other != charm),)
    held = (charm, *others) if charm == "parrot" else (*others, charm)
    pairs: list[tuple[dict[str, int], dict[str, int]]] = []
    for size in PAIRS:
        is_thin = charm == "razor"
        pairs += [
            (trial(held, is_thin, n), trial(others, is_thin, n)) for n in range(len(pairs), size)
        ]
        found = []
        for name in pairs[0][0]:
            gains = [with_it[name] - without[name] for with_it, without in pairs]
            errors = mean(gains) / max(stdev(gains) / size**0.5, 0.01)
            share = mean(gains) / mean(without[name] for _, without in pairs)
            found.append(f"{share:+.0%} {name} beside {others[0]}, {size} pairs")
            if errors >= SURE and share >= SLIGHTEST:
                return True, found[-1]
    return False, found[0]


class Report:
    def __init__(self, pool: ProcessPoolExecutor, seeds: int) -> None:
        self.pool, self.seeds, self.misses = pool, seeds, 0

    def line(self, name: str, figure: object, target: str = "", is_met: bool = True) -> None:
        self.misses += not is_met
        print(
            f"{name:44} {figure!s:40} {target}{'' if is_met else '  MISSED'}".rstrip(), flush=True
        )

    def share(self, name: str, count: int, of: int, least: int, most: int) -> None:
        percent = 100 * count / max(1, of)
        figure = f"{percent:.0f}% ({count} of {of})"
        self.line(name, figure, f"{least} to {most}%", least <= percent <= most)

    def wins(
        self, bot: str, least: int, most: int, stake: int = 1, deck: str = FIRST_DECK
    ) -> list[Climb]:
        seeds = range(self.seeds if deck == FIRST_DECK else max(1, self.seeds // 5))
        climbs = list(self.pool.map(partial(climb, bot, stake, deck), seeds))
        won = sum(each.run.has_won for each in climbs)
        self.share(f"{bot} wins, stake {stake}, {deck} deck", won, len(climbs), least, most)
        return climbs

    def simple(self) -> None:
        self.wins("random", 0, 0)
        self.wins("chart", 0, 4)

    def expert(self) -> None:
        climbs = self.wins("expert", 40, 60)
        slowest = max(each.seconds for each in climbs)
        times = f"{mean(each.seconds for each in climbs):.1f} mean, {slowest:.1f} most"
        self.line("Processor seconds a run", times, "under 3", slowest < 3)
        clean = sum(all(t.is_cleared for t in each.tries if t.floor == 1) for each in climbs)
        self.share("Floor 1 cleared with every life", clean, len(climbs), 90, 100)
        tries = [t for each in climbs for t in each.tries]
        floors = sorted({t.floor for t in tries})
        hands = [median(t.hands for t in tries if t.floor == floor) for floor in floors]
        self.line("Median deals a table, by floor", " ".join(f"{n:g}" for n in hands))
        self.share(
            "Tables that end on the first deal", sum(t.hands == 1 for t in tries), len(tries), 0, 20
        )
        self._losses([each.run for each in climbs if not each.run.has_won])
        self._builds([{h.charm for h in each.run.charms} for each in climbs if each.run.has_won])

    def _losses(self, lost: list[Run]) -> None:
        floors = Counter(run.floor for run in lost)
        self.line("Runs lost, by floor", " ".join(str(floors[n + 1]) for n in range(FLOORS)))
        self.share("Lost on floors 1 and 2", floors[1] + floors[2], len(lost), 0, 10)
        for boss, count in Counter(run.play.boss for run in lost if run.play.boss).most_common(3):
            self.share(f"Lost to the {boss}", count, len(lost), 0, 20)

    def _builds(self, won: list[set[str]]) -> None:
        for charm, count in Counter(c for held in won for c in sorted(held)).most_common(5):
            self.share(f"Wins with {charm}", count, len(won), 0, 40)
        self.line("Charms in some win", f"{len(set().union(*won))} of {len(CHARMS)}")
        for name, charms in BUILDS.items():
            count = sum(len(held.intersection(charms)) >= 2 for held in won)
            self.line(f"Wins by {name}", count, "1 or more", count > 0)

    def stakes(self) -> None:
        self.wins("expert", 5, 20, stake=len(STAKES))

    def decks(self) -> None:
        for deck in DECKS:
            if deck != FIRST_DECK:
                self.wins("expert", 25, 75, deck=deck)

    def charms(self) -> None:
        for charm, (is_sure, words) in zip(CHARMS, self.pool.map(effect_of, CHARMS), strict=True):
            self.line(charm, words, f"{SLIGHTEST:.0%}, {SURE} standard errors", is_sure)


PARTS = ("simple", "expert", "stakes", "decks", "charms")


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
    if min(options.seeds, options.jobs) < 1:
        parser.error("--seeds and --jobs must be 1 or more")
    with ProcessPoolExecutor(options.jobs) as pool:
        report = Report(pool, options.seeds)
        for part in options.parts or PARTS:
            getattr(report, part)()
    return int(report.misses > 0)


if __name__ == "__main__":
    sys.exit(main())
