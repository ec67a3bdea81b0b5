"""The longest tests come in two sizes. `SOFT17_THOROUGH=1`, which CI sets, asks for the larger."""

import os


def sized(quick, thorough):
    return thorough if os.getenv("SOFT17_THOROUGH") else quick
