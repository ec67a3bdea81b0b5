"""Makes a private environment with the project installed, once. Needs only Python."""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def prepare(extras: str = "") -> Path:
    """Return the environment's Python, installing first if `pyproject.toml` has changed."""
    if sys.version_info < (3, 11):  # noqa: UP036 (this runs before any install checks it)
        sys.exit(f"Soft 17 needs Python 3.11 or later; this is {sys.version.split()[0]}.")
    folder = ROOT / (f".venv-{extras}" if extras else ".venv")
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    stamp = folder / "installed"
    recipe = (ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)
    wanted = hashlib.sha256(recipe).hexdigest()
    if python.exists() and stamp.exists() and stamp.read_text() == wanted:
        return python
    try:
        _install(python, stamp, extras)
        stamp.write_text(wanted)
    except OSError as error:
        sys.exit(
            f"Could not set up {folder}: {error.strerror}."
            " Copy the project to a folder that you can write to, and run it there."
        )
    except KeyboardInterrupt:
        sys.exit(130)
    return python


def _install(python: Path, stamp: Path, extras: str) -> None:
    folder = stamp.parent
    folder.mkdir(exist_ok=True)
    stamp.write_text("")  # fails now, with the real cause, if nothing can be written here
    print(f"Setting up {folder.name} (only this once)...", file=sys.stderr, flush=True)
    _step(
        [sys.executable, "-m", "venv", "--clear", str(folder)],
        "Could not make an environment. If ensurepip is missing, install python3-venv first.",
    )
    _step(
        [str(python), "-m", "pip", "install", "--quiet", "-e", f".[{extras}]" if extras else "."],
        "Could not install the dependencies. Check the network, then run this again.",
    )


def _step(command: list, advice: str) -> None:
    """What it says is shown only if it fails: on Ctrl+C that would be a traceback."""
    quiet_pip = {**os.environ, "PIP_DISABLE_PIP_VERSION_CHECK": "1", "PIP_NO_INPUT": "1"}
    done = subprocess.run(command, cwd=ROOT, env=quiet_pip, capture_output=True)
    if done.returncode:
        sys.exit((done.stdout + done.stderr).decode(errors="replace") + advice)


def hand_over(command: list) -> None:
    """Become the command where the system can, so that signals reach it."""
    words = [str(word) for word in command]
    if os.name != "nt":
        os.execv(words[0], words)
    try:
        sys.exit(subprocess.call(words))
    except KeyboardInterrupt:
        sys.exit(130)
