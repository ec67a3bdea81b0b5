"""The `soft17` command: the window, or one of the commands that need none."""

import errno
import io
import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from importlib import import_module

from game.cli.arguments import COMMANDS, Parser
from game.core import IllegalActionError, InputError, OutOfCardsError

FAILED = 1
BAD_INPUT = 2
INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    _prepare_process()
    args = Namespace()
    try:
        status = _run(list(sys.argv[1:] if argv is None else argv), args)
        sys.stdout.flush()
    except (InputError, IllegalActionError, OutOfCardsError) as error:
        print(f"soft17: {error}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        _give_up_on_output()
        return 0
    except Exception as error:
        print(f"soft17: {_explain(error, getattr(args, 'data_dir', None))}", file=sys.stderr)
        return FAILED
    return status


def _prepare_process() -> None:
    # Our matrices are small: more threads would only fight the frame loop for a core.
    for library in ("OPENBLAS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS", "MKL_NUM_THREADS"):
        os.environ.setdefault(library, "1")
    if sys.stdout is None or sys.stderr is None:  # started with no terminal at all
        nowhere = io.TextIOWrapper(io.FileIO(os.devnull, "w"))
        sys.stdout, sys.stderr = sys.stdout or nowhere, sys.stderr or nowhere
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def _run(arguments: list[str], args: Namespace) -> int:
    name = arguments.pop(0) if arguments and arguments[0] in COMMANDS else "window"
    # Only the chosen command is imported, so none pays for another's start-up.
    command = import_module(f"game.cli.{name}")
    parser = Parser(name, command.__doc__ or "")
    command.add_arguments(parser)
    status: int | None = command.run(parser.parse_intermixed_args(arguments, args))
    return status or 0


def _explain(error: Exception, data_dir: str | None) -> str:
    if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EFBIG, errno.EIO):
        _give_up_on_output()
        return str(error.strerror)
    from game.cli import crash

    return crash.report(error, data_dir)


def _give_up_on_output() -> None:
    """Python flushes again at exit, and would complain a second time."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
