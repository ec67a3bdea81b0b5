"""The `soft17` command: the window, or one of the commands that need none."""

import errno
import io
import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from importlib import import_module

from game.cli import crash
from game.cli.arguments import COMMANDS, Parser, quoting_advice
from game.cli.output import BAD_INPUT, FAILED, INTERRUPTED, FailedError, give_up_on, warn
from game.core import IllegalActionError, InputError, OutOfCardsError

_MODULES = {
    **{name: f"blackjack.{name}" for name in ("replay", "odds", "edge", "chart", "indices")},
    **{name: f"blackjack.{name}" for name in ("simulate", "spread")},
    **{name: f"poker.{name}" for name in ("equity", "hold", "payback", "strategy")},
    "side-bets": "blackjack.side_bets",
    "poker": "poker.hands",
}
"""Where a command is, unless its module has its name."""


def main(argv: Sequence[str] | None = None) -> int:
    _prepare_process()
    args = Namespace()
    try:
        status = _run(list(sys.argv[1:] if argv is None else argv), args)
        sys.stdout.flush()
    except (InputError, IllegalActionError, OutOfCardsError) as error:
        warn(f"{error}{quoting_advice(args)}")
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception as error:
        if _is_closed_pipe(error):
            give_up_on(sys.stdout)
            return 0
        warn(_explain(error, getattr(args, "data_dir", None)))
        return FAILED
    return status


def _prepare_process() -> None:
    # Our matrices are small: more threads would only fight the frame loop for a core.
    for library in ("OPENBLAS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS", "MKL_NUM_THREADS"):
        os.environ.setdefault(library, "1")
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    if sys.stdout is None or sys.stderr is None:  # started with no terminal at all
        nowhere = io.TextIOWrapper(io.FileIO(os.devnull, "w"))
        sys.stdout, sys.stderr = sys.stdout or nowhere, sys.stderr or nowhere
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def _run(arguments: list[str], args: Namespace) -> int:
    name = arguments.pop(0) if arguments and arguments[0] in COMMANDS else "window"
    # Only the chosen command is imported, so none pays for another's start-up.
    command = import_module(f"game.cli.{_MODULES.get(name, name)}")
    parser = Parser(name, command.__doc__ or "")
    command.add_arguments(parser)
    status: int | None = command.run(parser.read(arguments, args))
    return status or 0


def _explain(error: Exception, data_dir: str | None) -> str:
    if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EFBIG, errno.EIO):
        give_up_on(sys.stdout)
        return str(error.strerror)
    if isinstance(error, FailedError):
        return str(error)

    return crash.report(error, data_dir)


def _is_closed_pipe(error: Exception) -> bool:
    if sys.platform == "win32" and isinstance(error, OSError) and error.errno == errno.EINVAL:
        # Windows has no better word for it. It says the same of a bad path, but names that.
        return error.filename is None and not sys.stdout.isatty()
    return isinstance(error, BrokenPipeError)
