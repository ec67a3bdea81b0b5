import re
from importlib import import_module

from tests.helpers import DOCS


def test_every_name_that_the_manual_promises_imports():
    rows = re.findall(r"(?m)^\| `(game[\w.]+)` \| (.*)", (DOCS / "library.md").read_text("utf-8"))
    names = [(module, name) for module, listed in rows for name in re.findall(r"`(\w+)`", listed)]
    assert len(names) > 50
    assert [each for each in names if not hasattr(import_module(each[0]), each[1])] == []
