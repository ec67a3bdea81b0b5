"""The 169 Hold'em starting hands, the best first.

They are ranked by equity against three random hands, in 200,000 sampled deals each, by
scripts/rank_hands.py. Hands within about 0.3 points of each other could as well change places.
"""

_ORDER = """
AA KK QQ JJ TT AKs 99 AQs AKo AJs KQs 88 ATs KJs AQo KTs QJs AJo KQo QTs A9s 77 ATo JTs KJo A8s
K9s QJo KTo A7s A5s Q9s 66 QTo J9s A6s T9s A9o A4s K8s JTo A3s K7s A8o Q8s K9o A2s J8s K6s T8s
55 A7o 98s Q9o K5s A5o J9o T9o Q7s A6o K4s A4o J7s K8o T7s K3s Q6s 87s 97s A3o 44 K2s K7o Q5s
Q8o A2o J8o T8o Q4s J6s K6o 76s T6s 86s 98o Q3s 96s J5s K5o Q2s J4s 33 Q7o 65s K4o J7o 75s T7o
T5s J3s 85s Q6o 87o 95s 97o K3o J2s T4s 54s Q5o K2o T3s 64s 22 74s T2s 84s 76o J6o Q4o 94s T6o
53s 86o 96o J5o 93s Q3o 63s 43s 92s 73s Q2o J4o 65o 83s 75o 52s 82s T5o J3o 85o 95o 42s 62s T4o
54o J2o 72s 64o 32s T3o 74o T2o 84o 94o 53o 93o 43o 63o 92o 73o 83o 52o 82o 42o 62o 72o 32o
"""
BEST_FIRST = tuple(_ORDER.split())
