"""What can be wrong with a save itself, as against the disk that it is on."""


class NewerSaveError(Exception):
    pass


class DamagedSaveError(Exception):
    """Raised only by a check of what was read, so a bug of ours is never taken for damage."""
