# What PyInstaller puts in the bundle. Its one argument is the icon.
import os
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files

from game import __version__
from game.ui.kit import theme

root = Path(SPECPATH).parents[1]
# Commands and scenes are imported by name, which PyInstaller cannot follow.
modules = [
    ".".join(path.relative_to(root).with_suffix("").parts)
    for path in (root / "game").rglob("*.py")
    if not path.name.startswith("__")
]
faces = [f"files/*-{face}.ttf" for face in (theme.REGULAR, theme.BOLD)]
found = Analysis(
    [str(Path(SPECPATH) / "entry.py")],
    pathex=[str(root)],
    hiddenimports=modules,
    datas=[
        (str(root / "assets"), "game/assets"),
        *collect_data_files("fontpkg_bungee"),
        *collect_data_files("fontpkg_barlow_semi_condensed", includes=faces),
    ],
    # Each is only an option of a dependency.
    excludes=["PIL", "pkg_resources", "readline", "setuptools", "tkinter"],
)
# The player's graphics driver needs the system's own, which may be newer than the builder's.
found.binaries = [b for b in found.binaries if not b[0].startswith(("libstdc++.", "libgcc_s."))]
code = PYZ(found.pure)


def program(name, console):
    icon = sys.argv[1] if os.name == "nt" else None
    return EXE(code, found.scripts, name=name, console=console, icon=icon, exclude_binaries=True)


programs = [program("soft17", console=sys.platform == "linux")]
if os.name == "nt":
    programs.append(program("soft17-console", console=True))
folder = COLLECT(*programs, found.binaries, found.datas, name="soft17")
# macOS quarantines a bare folder file by file, but an app as a whole.
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Soft 17.app",
        icon=sys.argv[1],
        bundle_identifier="soft17",
        version=__version__,
        info_plist={"NSHighResolutionCapable": True},
    )
