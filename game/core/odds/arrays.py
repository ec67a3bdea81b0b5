"""Names for the kinds of array that the odds use."""

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
Bytes = NDArray[np.int8]
"""For large tables of small numbers that are kept."""
Narrow = NDArray[np.signedinteger]
"""The same, where the width is chosen to fit the numbers."""
Unseen = Ints | Floats
"""The cards left of each value. An average shoe holds fractions of cards."""
