"""The licence of everything in the bundle that is not ours."""

import os
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from importlib.metadata import Distribution, distribution
from pathlib import Path

from packaging.requirements import Requirement
from unearth import PackageFinder

_IS_A_LICENCE = re.compile(r"(licen[cs]e|copying|notice|lgpl|ofl)[^/]*(?<!\.py)(?<!\.pyc)$", re.I)
_LINKED = """
Python carries OpenSSL, SQLite, zlib and a few smaller libraries, whose licences are at
https://docs.python.org/3/license.html.

pygame-ce carries SDL, with its image, mixer and font libraries and their codecs, whose licences are
in its folder here. They are separate files in the bundle, and so can be replaced.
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
    pygame = packages["pygame-ce"]
    source = folder.parent.with_name("pygame-source")
    texts[f"{pygame.name} {pygame.version}"] |= _codec_licences(pygame.version, source)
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


def _codec_licences(version: str, scratch: Path) -> dict[str, Path]:
    """The wheel has SDL and its codecs without their licences, which are in the source release."""
    ask = sys.executable, "-m", "pip", "config", "get", "global.index-url"
    index = (
        os.environ.get("PIP_INDEX_URL")
        or subprocess.run(ask, capture_output=True, text=True).stdout
    )
    finder = PackageFinder(index_urls=index.split(), no_binary=["pygame-ce"])
    release = finder.find_best_match(f"pygame-ce=={version}").best
    if not release:
        sys.exit(f"The source of pygame-ce {version}, which has SDL's licences, was not found.")
    texts = sorted((finder.download_and_unpack(release.link, scratch) / "docs/licenses").iterdir())
    return {path.name: path for path in texts}
