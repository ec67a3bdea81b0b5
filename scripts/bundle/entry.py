"""Where the bundled program starts."""

import ctypes
import io
import multiprocessing
import sys

from game.cli import main

_PARENT, _ERROR_ICON = -1, 0x10


def without_a_console() -> int:
    """`soft17.exe` has none, so that a double click opens only the game."""
    if ctypes.windll.kernel32.AttachConsole(_PARENT):
        sys.stdout = sys.stdout or open("CONOUT$", "w")  # noqa: PTH123, SIM115
        sys.stderr = open("CONOUT$", "w")  # noqa: PTH123, SIM115
        return main()
    sys.stderr = said = io.StringIO()
    if (status := main()) and said.getvalue():
        ctypes.windll.user32.MessageBoxW(None, said.getvalue(), "Soft 17", _ERROR_ICON)
    return status


if __name__ == "__main__":
    multiprocessing.freeze_support()
    sys.exit(without_a_console() if sys.platform == "win32" and not sys.stderr else main())
