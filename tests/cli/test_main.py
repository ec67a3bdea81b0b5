import errno
import os
import shlex
import subprocess
import sys

import pytest

from game import __version__
from game.cli import main
from game.cli.arguments import COMMANDS
from tests.effort import sized
from tests.helpers import ROOT

ALL_BUT_AN_ACE = "2 3 4 5 7 8 9 J Q K " * 4 + "T T 6 6 6 A A A"


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help_whose_first_example_runs(
    soft17, capsys, command, monkeypatch, tmp_path
):
    monkeypatch.chdir(tmp_path)  # an example may write a file
    with pytest.raises(SystemExit, match="0"):
        main([command, "--help"])
    example = capsys.readouterr().out.partition("Example")[2].splitlines()[1]
    assert f"soft17 {command}" in example
    fewer = sized(["--rounds", 10_000], []) if command == "spread" else []
    status, printed, _ = soft17.run(*shlex.split(example)[1:], *fewer)
    assert (status, bool(printed)) == (0, True)


def test_version(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert __version__ in capsys.readouterr().out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--size", "big"], "'big'"),
        (["--size", "100x100"], "960x540"),
        (["--table", "vegas"], "'vegas'"),
        (["--cards", "Zz"], "'Zz'"),
        (["--cards", "As As", "--table", "classic"], "holds only 1"),
        (["--api-url", "ftp://127.0.0.1"], "http"),
        (["pokre"], "'pokre' is no command"),
    ],
)
def test_bad_window_options(soft17, arguments, cause):
    assert cause in soft17.error(*arguments)


@pytest.mark.parametrize(
    ("start", "cause"),
    [
        ("http://me:made-up@", "never sends"),
        ("ftp://me:made-up@", "not an"),
        ("me:made-up@", "not an"),
    ],
)
def test_a_login_in_the_api_url_is_left_out_and_not_repeated(
    soft17, api, monkeypatch, start, cause
):
    monkeypatch.setattr("game.ui.app.App.run", lambda app: None)
    status, _, said = soft17.run("--api-url", f"{start}127.0.0.1:{api.port}")
    assert (cause in said, "made-up" in said, status) == (True, False, 2 * (cause == "not an"))


def test_commands_load_neither_pygame_nor_requests():
    code = (
        "import sys; from game.cli import main; main(['poker'])\n"
        "main(['replay', '--cards', 'A 2 K 3'])\n"
        "sys.exit(bool({'pygame', 'requests'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT).returncode == 0


def test_a_closed_pipe_ends_a_command_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "game", "poker"]
    done = subprocess.run(command, cwd=ROOT, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert done.stderr == b""


@pytest.mark.skipif(sys.platform != "linux", reason="needs a device that is always full")
@pytest.mark.parametrize(
    ("line", "status", "said"),
    [("history >/dev/full", 1, "soft17: No space left on device\n"), ("poker >&-", 0, "")],
)
def test_output_that_cannot_be_written(line, status, said):
    command = f"{shlex.quote(sys.executable)} -u -m game {line}"
    done = subprocess.run(command, shell=True, cwd=ROOT, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (status, said)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["poker", "--board", "As Ks Qs Js Ts 9s"], "6 cards, but a board"),
        (["history", "--last", "9" * 20], "from 0 to 1,000,000,000,000,000"),
        (["odds", "T 6", "--dealer", "T", "--decks", 1, "--seen", ALL_BUT_AN_ACE], "sure to have"),
        (["odds", "T 6", "--dealer", "T", "--decks", 1, "--seen", f"A {ALL_BUT_AN_ACE}"], "hole"),
    ],
)
def test_errors_name_the_true_cause(soft17, arguments, cause):
    assert cause in soft17.error(*arguments)


@pytest.mark.parametrize(
    ("platform", "path", "status"), [("win32", None, 0), ("win32", "a?b", 1), ("linux", None, 1)]
)
def test_windows_calls_a_closed_pipe_an_invalid_argument(platform, path, status):
    code = (
        "import sys; from game.cli import crash, main; from game.cli.poker import hands\n"
        f"def closed(*_): raise OSError({errno.EINVAL}, 'Invalid argument', {path!r})\n"
        "hands.print_columns, crash.report = closed, lambda *_: 'a crash'\n"
        f"sys.platform = {platform!r}; sys.exit(main(['poker']))"
    )
    done = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (status, "soft17: a crash\n" if status else "")
