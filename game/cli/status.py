"""How a command can end."""

FAILED = 1
BAD_INPUT = 2
INTERRUPTED = 130
TERMINATED = 143


class FailedError(Exception):
    """The work could not be finished, through no fault of the input or of ours."""
