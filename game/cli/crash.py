"""The last resort: an error that nobody foresaw goes to a file, and the player gets one line."""

import platform
import tempfile
import traceback
from datetime import UTC, datetime
from pathlib import Path

from game import __version__
from game.store.files import data_folder

LOG_NAME = "soft17-errors.log"


def report(error: Exception, data_dir: str | None) -> str:
    """Add the details to the log, and return the line for the player."""
    heading = (
        f"{datetime.now(UTC):%Y-%m-%d %H:%M:%S} UTC, Soft 17 {__version__},"
        f" Python {platform.python_version()}, {platform.platform()}"
    )
    details = "".join([heading, "\n", *traceback.format_exception(error), "\n"])
    said = f"an unexpected error ({type(error).__name__}); your save is unharmed"
    try:
        return f"{said}, and the details are in {_write(details, data_folder(data_dir))}"
    except OSError:
        return f"{said}, but the details could not be written anywhere"


def _write(details: str, folder: Path) -> Path:
    text = details.encode(errors="backslashreplace")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with (folder / LOG_NAME).open("ab") as log:
            log.write(text)
        return folder / LOG_NAME
    except OSError:
        with tempfile.NamedTemporaryFile(prefix="soft17-", suffix=".log", delete=False) as spare:
            spare.write(text)
        return Path(spare.name)
