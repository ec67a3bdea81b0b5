"""Where the art and sounds are."""

from pathlib import Path


def asset(name: str) -> Path:
    """A wheel carries `assets` inside the package; a checkout has it beside the package."""
    package = Path(__file__).resolve().parents[2]
    inside = package / "assets" / name
    return inside if inside.exists() else package.parent / "assets" / name
