"""What a build should score at a table, from sample hands.

It scores a charm on all the samples at once and remembers that, since a shop asks about many
builds that differ by one charm.
"""

from functools import lru_cache
from typing import NamedTuple

from game.core.poker import Category
from game.core.tower.bots.guesses import ends_by_total, ends_of, mix_of
from game.core.tower.bots.samples import AIMS, DEALS, samples
from game.core.tower.cards import Cards, total
from game.core.tower.content.changes import GILDING
from game.core.tower.content.climb import rules_for
from game.core.tower.content.effects import Facts, Grows, Moment, Pays, Scores
from game.core.tower.engine.scoring import best_paying, working
from game.core.tower.ranking import contained
from game.core.tower.state import Kind, Play, Run
from game.core.tower.tower_rules import USUAL, TowerRules

STAGES = 8
"""Of a table, from its first hand to its last."""
_TIMES_A_TABLE = {
    Moment.WIN: 3.0,
    Moment.LOSS: 2.0,
    Moment.BUST: 0.8,
    Moment.SWAP: 3.5,
    Moment.CLEARED_TABLE: 1.0,
    Moment.STUDY: 0.8,
}


class Strength(NamedTuple):
    score: float
    """Over all of a table's hands."""
    coins: float
    """That its charms bring in at a table."""
    aim: str


def strength(run: Run, tables_on: float = 0, aims: tuple[str, ...] = AIMS) -> Strength:
    """At an ordinary table, once its charms have grown for so many tables more."""
    laws = rules_for(run.deck, run.stake, "", run.charms)
    stages = [Run(*run[:7], play, charms=run.charms) for play in _stages(laws.swaps)]
    salt = f"{run.bosses[0]} {(run.floor + 1) // 2}"
    ranking = USUAL._replace(flush=laws.flush, straight=laws.straight, two_suits=laws.two_suits)
    benches = (_bench(run.cards, laws.board, aim, salt, ranking) for aim in aims)
    return max(bench.strength(run, stages, laws, tables_on) for bench in benches)


@lru_cache(maxsize=16)
def _stages(swaps: int) -> list[Play]:
    return [
        Play(
            *(0, "", STAGES - 1 - n, swaps - (made := swaps * (n + 1) // (STAGES + 1)), ()),
            swaps_made=made,
            streak=(0, 1, 0, 2, 0, 1, 3, 0)[n],
            won_with=(Category.PAIR,) if n > 2 else (),
        )
        for n in range(STAGES)
    ]


class _Bench:
    """The samples for one deck and aim."""

    def __init__(self, cards: Cards, board: int, aim: str, salt: str, ranking: TowerRules) -> None:
        self.aim, self.mix, self.samples = aim, mix_of(cards), samples(cards, board, aim, salt)
        self.known = [
            (hand, board, total(hand.cards), contained(hand.cards + board, ranking))
            for hand, board, _ in self.samples
        ]
        gilds = [[GILDING[c.gild] for c in s.hand.cards + s.board if c.gild] for s in self.samples]
        self.gilding = [
            [sum(g.amount for g in gains if g.kind is kind) if gains else 0 for gains in gilds]
            for kind in (Kind.POINTS, Kind.MULT)
        ]
        self._firsts: dict[tuple[int, ...], tuple[list[float], list[float], Category]] = {}
        self._columns: dict[object, list[float]] = {}
        self._shares: dict[TowerRules, list[float]] = {}
        self._rates: dict[object, float] = {}

    def strength(self, run: Run, stages: list[Run], laws: TowerRules, tables_on: float) -> Strength:
        effects = [(effect, grown) for _, effect, grown in working(run.charms, 0)]
        paid = dict.fromkeys(Kind, 0.0)
        for effect, _ in effects:
            if isinstance(effect, Pays):
                paid[effect.gives.kind] += self._rate(effect, stages, laws)
        points, mult, usual = self._first(run.levels)
        if more := round(paid[Kind.LEVELS] * tables_on * 0.7):
            points, mult, _ = self._first(
                tuple(n + more * (h == usual) for h, n in enumerate(run.levels))
            )
        probes = self._facts(stages, STAGES)
        for effect, grown in effects:
            if isinstance(effect, Scores):
                kind, column = effect.gives.kind, self._column(effect, stages, probes)
            elif isinstance(effect, Grows):
                kind, steps = effect.by.kind, grown + tables_on * self._rate(effect, stages, laws)
                column = [(100 if kind is Kind.TIMES else 0) + effect.by.amount * steps] * len(
                    points
                )
            else:
                continue
            if kind is Kind.POINTS:
                points = [a + b for a, b in zip(points, column, strict=True)]
            elif kind is Kind.MULT:
                mult = [a + b for a, b in zip(mult, column, strict=True)]
            else:
                mult = [a * b / 100 for a, b in zip(mult, column, strict=True)]
        scores = [a * b * c for a, b, c in zip(points, mult, self._share(laws), strict=True)]
        a_hand = _with_swaps(scores, (laws.swaps + paid[Kind.SWAPS]) / laws.hands) / 100
        coins = paid[Kind.COINS] + (laws.hands - USUAL.hands) * 0.7
        return Strength(1 + a_hand * laws.hands * _unsampled(laws), coins, self.aim)

    def _facts(self, stages: list[Run], count: int | None = None) -> list[Facts]:
        return [Facts(stages[n % STAGES], *known) for n, known in enumerate(self.known[:count])]

    def _first(self, levels: tuple[int, ...]) -> tuple[list[float], list[float], Category]:
        """Points and mult before any charm, and the commonest poker hand."""
        if levels not in self._firsts:
            pays = [best_paying(hands, levels, 20) for _, _, _, hands in self.known]
            rows = [*zip(self.known, pays, *self.gilding, strict=True)]
            made = [hand for hand, _ in pays]
            self._firsts[levels] = (
                [known[2].value + pay[0] + gilt for known, (_, pay), gilt, _ in rows],
                [100 * pay[1] + gilt for _, (_, pay), _, gilt in rows],
                max(Category, key=made.count),
            )
        return self._firsts[levels]

    def _column(self, effect: Scores, stages: list[Run], probes: list[Facts]) -> list[float]:
        """The probes tell whether anything that it counts in the run has changed."""
        key = effect, *[effect.each.count(facts) for facts in probes]
        if key not in self._columns:
            nothing = 100 if effect.gives.kind is Kind.TIMES else 0
            gains = [effect.gain(facts, 0) for facts in self._facts(stages)]
            self._columns[key] = [gain.amount if gain else nothing for gain in gains]
        return self._columns[key]

    def _rate(self, effect: Grows | Pays, stages: list[Run], laws: TowerRules) -> float:
        """How much it pays, or how often it grows, at a table."""
        if effect not in self._rates:
            facts, shares = self._facts(stages), self._share(laws)
            if isinstance(effect, Pays):
                amounts = [gain.amount if (gain := effect.gain(f)) else 0 for f in facts]
            else:
                amounts = [effect.when.holds(f) for f in facts]
            usually = sum(a * b for a, b in zip(amounts, shares, strict=True)) / (sum(shares) or 1)
            self._rates[effect] = usually * _TIMES_A_TABLE[effect.after]
        return self._rates[effect] * (
            laws.swaps / USUAL.swaps if effect.after is Moment.SWAP else 1
        )

    def _share(self, laws: TowerRules) -> list[float]:
        """Of its tally that each sample scores, on average."""
        if laws not in self._shares:
            against = {up: ends_by_total(self.mix, (up,), laws) for up in range(1, 11)}
            self._shares[laws] = [
                ends_of(against[up], known[2].value, len(hand.cards), laws).share(laws)
                for (hand, _, up), known in zip(self.samples, self.known, strict=True)
            ]
        return self._shares[laws]


_bench = lru_cache(maxsize=32)(_Bench)


def _with_swaps(scores: list[float], swaps_a_hand: float) -> float:
    """The mean score. Some of what the better swap gains is hindsight, and is not counted."""
    plain, mended, longer = (scores[n : n + DEALS] for n in range(0, len(scores), DEALS))
    best = (sum(map(max, plain, mended, longer)) + max(sum(mended), sum(longer))) / 2
    helped = 1.6 * swaps_a_hand / (swaps_a_hand + 0.6)
    return (sum(plain) + helped * max(0, best - sum(plain))) / DEALS


def _unsampled(laws: TowerRules) -> float:
    """Rough worths for the rules that change how a hand is played, which the samples do not."""
    return (
        (1 + 0.08 * (USUAL.face_down - laws.face_down))
        * (1 + 0.2 * (laws.double_percent / USUAL.double_percent - 1))
        * (1 + 0.2 * laws.free_splits)
        * (1 + (0.1 if laws.cards_that_win else 0))
        * (1 + 0.3 * (laws.loss_percent + laws.bust_percent) / 100)
    )
