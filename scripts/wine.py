"""Try the game as Windows would run it: the tests, the window and the bundle, under Wine.

It needs Debian's wine, wine64, xvfb and xdotool, and micromamba to fetch a Windows Python. What it
sets up takes 2 GB, and is kept for next time. The Windows bundle is left in dist/.

Examples:
  python3 scripts/wine.py
  python3 scripts/wine.py tests -- tests/store -x
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from _environment import ROOT
from _xvfb import virtual_screen
from check_bundle import Game, check_commands, check_play, unpacked

PARTS = ("tests", "window", "bundle")


class Windows:
    """A Wine prefix, a Python, and a copy of the project that has environments of its own."""

    def __init__(self, home: Path, screen: dict[str, str]) -> None:
        self.project, self._python = home / "project", home / "python"
        self._prefix = home / "prefix"
        self.without_python = os.environ | {
            "DISPLAY": screen["DISPLAY"],
            "SDL_AUDIODRIVER": "dummy",
            "WINEPREFIX": str(self._prefix),
            "WINEDEBUG": "-all",
            # Without the last two, NumPy aborts and Wine then hangs.
            "WINEDLLOVERRIDES": "mscoree=;mshtml=;winedbg.exe=d;ucrtbase=n,b",
        }
        self.without_python.pop("PYTHONPATH", None)
        libraries = f"Z:{self._python};Z:{self._python}/Library/bin".replace("/", "\\")
        self.env = self.without_python | {"WINEPATH": libraries}
        self.python = ["wine", self._python / "python.exe"]

    def set_up(self) -> None:
        self.project.mkdir(parents=True, exist_ok=True)
        if not self._python.exists():
            make = "micromamba create --yes --quiet --platform win-64 -c conda-forge python=3.11"
            subprocess.check_call([*make.split(), "--prefix", self._python])
        self.run("--version")  # makes the prefix
        # Wine's own C library lacks functions that NumPy calls, and that Windows has.
        shutil.copy(self._python / "ucrtbase.dll", self._prefix / "drive_c/windows/system32")
        for old in self.project.glob("*"):
            if not old.name.startswith(".venv"):
                shutil.rmtree(old) if old.is_dir() else old.unlink()
        listing = "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"
        for name in subprocess.check_output(listing, cwd=ROOT, text=True).split("\0"):
            if (ROOT / name).is_file():
                (self.project / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(ROOT / name, self.project / name)

    def run(self, *arguments: str) -> None:
        """Wine's Python cannot take a file for any of its streams, so all goes through pipes."""
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        command = [*self.python, *arguments]
        with subprocess.Popen(command, cwd=self.project, env=self.env, **pipes) as process:
            while said := process.stdout.read1():
                sys.stdout.buffer.write(said)
                sys.stdout.flush()
        if process.returncode:
            sys.exit(f"{arguments[0]} ended with status {process.returncode} under Wine.")

    def shut_down(self) -> None:
        subprocess.call(["wineserver", "--kill"], env=self.env)


def try_the_window(windows: Windows, scratch: Path) -> None:
    windows.run("scripts/play.py", "--version")
    # As the environment's own launcher does, but in one process, so that its window can be found.
    launcher = f"Z:{windows.project}/.venv/Scripts/python.exe".replace("/", "\\")
    python = [*windows.python, "-m", "game"]
    check_play(Game(python, python, scratch, windows.env | {"__PYVENV_LAUNCHER__": launcher}))


def try_the_bundle(windows: Windows, scratch: Path) -> None:
    windows.run("scripts/build_bundle.py")
    (archive,) = windows.project.glob("dist/*.zip")
    folder = unpacked(archive, scratch)
    exe, com = ["wine", folder / "soft17.exe"], ["wine", folder / "soft17.com"]
    game = Game(exe, com, scratch, windows.without_python)
    check_play(game)
    check_commands(game)
    if game.ask("history", exe) != game.ask("history"):
        sys.exit("soft17.exe does not print into a pipe what soft17.com does.")
    (ROOT / "dist").mkdir(exist_ok=True)
    print(shutil.copy(archive, ROOT / "dist"))


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("part", nargs="?", choices=PARTS, help="default: all three")
    parser.add_argument("pytest", nargs="*", help="arguments for the tests")
    parser.add_argument("--home", type=Path, default=ROOT / "build/wine", help="where to set up")
    args = parser.parse_args()
    for program in ("wine", "wineserver", "micromamba", "Xvfb", "xdotool"):
        if not shutil.which(program):
            sys.exit(f"{program} is not installed.")
    with virtual_screen() as screen:
        windows = Windows(args.home.resolve(), screen)
        windows.set_up()
        try:
            if args.part in (None, "tests"):
                windows.run("scripts/run_tests.py", *args.pytest)
            for part, attempt in (("window", try_the_window), ("bundle", try_the_bundle)):
                if args.part in (None, part):
                    with tempfile.TemporaryDirectory() as scratch:
                        attempt(windows, Path(scratch))
        finally:
            windows.shut_down()


if __name__ == "__main__":
    main()
