"""The manual's commands print what it shows, where `...` stands for anything."""

import doctest
import re
import shlex

import pytest

from tests.helpers import DOCS

MANUAL = "".join(page.read_text("utf-8") for page in sorted(DOCS.glob("*.md")))
BLOCKS = re.findall(r"```console\n(.*?)```", MANUAL, re.DOTALL)
EXAMPLES = [text.split("\n", 1) for block in BLOCKS for text in block.split("$ soft17 ")[1:]]


@pytest.mark.parametrize(("command", "shown"), EXAMPLES, ids=[command for command, _ in EXAMPLES])
def test_an_example(soft17, command, shown):
    printed = soft17.text(*shlex.split(command))
    loosely = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
    assert doctest.OutputChecker().check_output(shown, printed, loosely), printed
