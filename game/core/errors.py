"""What the core raises. Every message is one line, fit to show to a player."""

import reprlib


class InputError(ValueError):
    """Cards, chips or rules that make no sense."""


class IllegalActionError(ValueError):
    """A well-formed move that the table does not allow now. Nothing has changed."""


class OutOfCardsError(LookupError):
    """A stacked shoe has dealt its last card."""


def quote(text: str, limit: int = 60) -> str:
    """Quote input for a message: short, on one line, with unprintable characters escaped."""
    return repr(text if len(text) <= limit else text[: limit - 1] + "…")


def wrong_type(value: object, wanted: str) -> InputError:
    """For a public name's argument. The caller tests the type, so a right one costs no call."""
    return InputError(f"{reprlib.repr(value)} ({type(value).__name__}): give {wanted}")


def check_numbers(*values: object) -> None:
    for value in values:
        if not isinstance(value, int | float) or value != value:  # NaN is unequal to itself
            raise wrong_type(value, "a number")
