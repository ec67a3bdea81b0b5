import json

import pytest

from game.cli import main


class Soft17:
    """Runs the command line in this process."""

    def __init__(self, capsys):
        self._capsys = capsys

    def run(self, *arguments):
        status = main([str(argument) for argument in arguments])
        return status, *self._capsys.readouterr()

    def text(self, *arguments):
        status, out, err = self.run(*arguments)
        assert (status, err) == (0, "")
        return out

    def json(self, *arguments):
        return json.loads(self.text(*arguments, "--json"))

    def error(self, *arguments):
        status, out, err = self.run(*arguments)
        assert (status, out, len(err.splitlines())) == (2, "", 1)
        return err


@pytest.fixture
def soft17(capsys):
    return Soft17(capsys)
