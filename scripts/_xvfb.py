"""A screen that nobody sees, for scripts and tests that need a real window."""

import subprocess
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def virtual_screen() -> Iterator[dict[str, str]]:
    """Yields the environment variables that lead a program to it."""
    command = "Xvfb -displayfd 1 -screen 0 1920x1400x24 -noreset -nolisten tcp"
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}  # it lists the busy screens
    with subprocess.Popen(command.split(), text=True, **streams) as server:
        try:
            yield {
                "DISPLAY": f":{server.stdout.readline().strip()}",
                "SDL_VIDEODRIVER": "x11",
                "SDL_FRAMEBUFFER_ACCELERATION": "0",
            }
        finally:
            server.terminate()
