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
    print(f"Setting up {folder.name} (only this once)...", file=sys.stderr, flush=True)
    _step(
        [sys.executable, "-m", "venv", "--clear", str(folder)],
        "Could not make an environment. On Debian or Ubuntu, install python3-venv first.",
    )
    _step(
        [str(python), "-m", "pip", "install", "--quiet", "-e", f".[{extras}]" if extras else "."],
        "Could not install the dependencies. Check the network, then run this again.",
    )
    stamp.write_text(wanted)
    return python


def _step(command: list, advice: str) -> None:
    quiet_pip = {**os.environ, "PIP_DISABLE_PIP_VERSION_CHECK": "1"}
    try:
        failed = subprocess.call(command, cwd=ROOT, env=quiet_pip, stdout=sys.stderr)
    except KeyboardInterrupt:
        sys.exit(130)
    if failed:
        sys.exit(advice)


def hand_over(command: list) -> None:
    """Become the command where the system can, so that signals reach it."""
    words = [str(word) for word in command]
    if os.name != "nt":
        os.execv(words[0], words)
    try:
        sys.exit(subprocess.call(words))
    except KeyboardInterrupt:
        sys.exit(130)
