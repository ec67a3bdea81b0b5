"""The `soft17` command: the window, or one of the commands that need none."""

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from game.cli.arguments import COMMANDS, Parser
from game.core import IllegalActionError, InputError, OutOfCardsError

BAD_INPUT = 2
INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if argv is None else argv)
    # Our matrices are small: more threads would only fight the frame loop for a core.
    for library in ("OPENBLAS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS", "MKL_NUM_THREADS"):
        os.environ.setdefault(library, "1")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        status = _run(arguments)
        sys.stdout.flush()
    except (InputError, IllegalActionError, OutOfCardsError) as error:
        print(f"soft17: {error}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        # Python flushes again at exit, and would complain a second time.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return 0
        print(f"soft17: {error.strerror or error}", file=sys.stderr)
        return 1
    return status


def _run(arguments: list[str]) -> int:
    name = arguments.pop(0) if arguments and arguments[0] in COMMANDS else "window"
    # Only the chosen command is imported, so none pays for another's start-up.
    command = import_module(f"game.cli.{name}")
    parser = Parser(name, command.__doc__ or "")
    command.add_arguments(parser)
    status: int | None = command.run(parser.parse_intermixed_args(arguments))
    return status or 0
