"""Card counting: systems, true counts, index plays, bet ramps and risk."""

from game.core.counting.plays import IndexPlay
from game.core.counting.ramp import Ramp
from game.core.counting.risk import n0, risk_of_ruin
from game.core.counting.systems import SYSTEMS, System, true_count

__all__ = ["SYSTEMS", "IndexPlay", "Ramp", "System", "n0", "risk_of_ruin", "true_count"]
