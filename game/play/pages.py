"""Pages to print: where they go, and that none replaces a file of the player's own."""

import os
from itertools import chain, count
from pathlib import Path

from platformdirs import user_documents_path

from game.core import InputError

FIRST_LINE = '<!DOCTYPE html><html lang="en"><head><meta charset="utf-8">'
SIGNED = "<p><small>Computed by Soft 17 for "
"""How the last line of each begins."""
_LONGEST_PAGE = 100_000


def write_page(file: Path, page: str) -> None:
    try:
        if _is_anothers(file):
            raise InputError(
                f"will not replace {str(file)!r}, which is not a page that Soft 17 made"
            )
        file.write_text(page, encoding="utf-8", errors="replace")
    except OSError as error:
        raise InputError(f"cannot write {str(file)!r}: {error.strerror}") from None


def page_in_documents(name: str) -> Path:
    """Where the window puts its page: a sandboxed browser cannot read a hidden folder."""
    folder = user_documents_path() if user_documents_path().is_dir() else Path.home()
    endings = chain([""], (f" {number}" for number in count(2)))
    files = (folder / f"Soft 17 {name}{ending}.html" for ending in endings)
    return next(file for file in files if not _is_anothers(file))


def _is_anothers(file: Path) -> bool:
    if not os.path.isfile(file):  # noqa: PTH113 (Path's raises in a folder that is shut)
        return False
    try:
        with file.open(encoding="utf-8", errors="replace") as page:
            text = page.read(_LONGEST_PAGE)
    except OSError:
        return True
    return bool(text) and not (text.startswith(FIRST_LINE) and SIGNED in text)
