import os
import platform
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from _environment import ROOT

from bundle.icon import write_icons
from bundle.licences import write_licences
from game import __version__

MOST_BYTES = 60_000_000
SPEC = Path(__file__).with_name("soft17.spec")
READ_ME = """\
Soft 17 {version}: blackjack and poker, with the odds on the table.

Keep this folder together, anywhere you like, and open {program} to play.
In a terminal, "{command} --help" lists the commands that need no window.

Saves are kept outside this folder, so a newer one can simply replace it.
The software and typefaces that the game uses are listed in the licences folder.
"""


ALLOW_IT = """
The app is not signed, so macOS stops it the first time. Then open System Settings, go to
Privacy & Security, and choose Open Anyway.
"""
PROGRAMS = {
    "win32": ("soft17.exe", r".\soft17"),
    "darwin": ("Soft 17.app", "'Soft 17.app/Contents/MacOS/soft17'"),
}


def build(scratch: Path) -> Path:
    is_windows = os.name == "nt"
    write_icons(scratch)
    places = "--workpath", scratch / "work", "--distpath", scratch
    freeze = sys.executable, "-m", "PyInstaller", "--log-level", "WARN", *places, SPEC
    if subprocess.call([*freeze, "--", scratch / "soft17.ico"]):
        sys.exit("PyInstaller failed, as it says above.")
    folder = scratch / "soft17"
    if is_windows:
        # A shell prefers .com to .exe, and waits for it; a double click opens the .exe.
        (folder / "soft17-console.exe").rename(folder / "soft17.com")
    if sys.platform == "darwin":
        shutil.rmtree(folder)
        folder.mkdir()
        (scratch / "Soft 17.app").rename(folder / "Soft 17.app")
    shutil.copy(scratch / "soft17.png", folder)
    write_licences(folder / "licences")
    program, command = PROGRAMS.get(sys.platform, ("soft17", "./soft17"))
    words = READ_ME.format(version=__version__, program=program, command=command)
    (folder / "README.txt").write_text(words + (ALLOW_IT if sys.platform == "darwin" else ""))

    system = {"Darwin": "macos"}.get(platform.system(), platform.system())
    name = f"soft17-{__version__}-{system}-{platform.machine()}".lower()
    for older in ROOT.glob(f"dist/soft17-*-{system.lower()}-*"):
        older.unlink()
    kind = "zip" if is_windows else "gztar"
    return Path(shutil.make_archive(str(ROOT / "dist" / name), kind, scratch, "soft17"))


print("Building (this takes a minute or two)...", file=sys.stderr, flush=True)
with tempfile.TemporaryDirectory() as scratch:
    archive = build(Path(scratch))
size = archive.stat().st_size
print(f"{archive} ({size / 1e6:.1f} MB)")
if size > MOST_BYTES:
    sys.exit(f"That is over the limit of {MOST_BYTES / 1e6:.0f} MB.")
