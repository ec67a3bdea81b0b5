"""Made-up games for the lab, whose right answers can be worked out on paper."""

from game.core.counting.outlook import BET, CountResults, Sums

SHARES = {-2: 25, -1: 20, 0: 27, 1: 12, 2: 7, 3: 4, 4: 3, 5: 2}


def tally(edge_at_0, slope=0.5, rounds=10_000_000, shares=SHARES):
    """Each round wins or loses one bet. Edges are in percent."""
    counts = {count: rounds * share // 100 for count, share in shares.items()}
    return CountResults(
        {
            count: Sums(n, round(n * BET * (edge_at_0 + slope * count) / 100), n * BET**2)
            for count, n in counts.items()
        }
    )


def made_up_batch(game, seed):
    yield
    if game.rules.continuous:
        return tally(-0.3, shares={0: 100})
    return tally(-2.2 if game.rules.pays == "6:5" else -0.3)
