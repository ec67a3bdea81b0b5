"""What the card service can do wrong."""


class ApiError(Exception):
    """The service was down, slow or wrong. `retry_after` is how long it asked to be left alone."""

    def __init__(self, cause: str, retry_after: float = 0) -> None:
        super().__init__(cause)
        self.retry_after = retry_after
