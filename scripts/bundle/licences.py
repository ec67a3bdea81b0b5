"""The licence of everything in the bundle that is not ours."""

import platform
import re
import shutil
import sys
import sysconfig
from importlib.metadata import Distribution, distribution
from pathlib import Path

from packaging.requirements import Requirement

_IS_A_LICENCE = re.compile(r"(licen[cs]e|copying|notice|lgpl|ofl)[^/]*(?<!\.py)(?<!\.pyc)$", re.I)
_LINKED = """
Python carries OpenSSL, SQLite, zlib and a few smaller libraries, whose licences are at
https://docs.python.org/3/license.html.

pygame-ce carries SDL, with its image, mixer and font libraries and their codecs. Their licences are
at https://github.com/pygame-community/pygame-ce/tree/main/docs/licenses, beside its source. They
are separate files in _internal, and so can be replaced.
"""


def write_licences(folder: Path) -> None:
    homes = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    pythons = [path for home in homes for path in home.glob("LICENSE*.txt")]
    texts = {f"Python {platform.python_version()}": {path.name: path for path in pythons}}
    packages = _needed_by("soft17") | {"pyinstaller": distribution("pyinstaller")}
    del packages["fontpkg"]  # the typefaces ask for it, but nothing imports it
    for package in packages.values():
        texts[f"{package.name} {package.version}"] = {
            "-".join(part for part in file.parts[1:] if part != "licenses"): file.locate()
            for file in package.files
            if _IS_A_LICENCE.search(file.as_posix())
        }
    for name, files in texts.items():
        if not files:
            sys.exit(f"No licence was found for {name}.")
        (folder / name).mkdir(parents=True)
        for file_name, path in files.items():
            shutil.copy(path, folder / name / file_name[-60:])  # Windows' paths are short
    listing = "".join(f"  {name}\n" for name in sorted(texts, key=str.lower))
    (folder / "README.txt").write_text(f"Soft 17 is built with:\n\n{listing}{_LINKED}")


def _needed_by(name: str) -> dict[str, Distribution]:
    found = {}
    for need in map(Requirement, distribution(name).requires or ()):
        if not need.marker or need.marker.evaluate({"extra": ""}):
            package = distribution(need.name)
            found |= {package.name: package} | _needed_by(need.name)
    return found
