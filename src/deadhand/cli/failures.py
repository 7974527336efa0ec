"""The one place where a failure becomes a sentence and an exit status."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from deadhand.cli.language import complain
from deadhand.core.errors import InputError
from deadhand.core.message import say
from deadhand.core.usertext import excerpt

FAILED = 1
INTERRUPTED = 130
BROKEN_PIPE = 141


@contextmanager
def reported() -> Iterator[None]:
    """Exit without a traceback on bad input, a failing file or socket, a closed pipe, or Ctrl-C."""
    try:
        yield
        sys.stdout.flush()
    except InputError as error:
        complain(error.reason)
        sys.exit(FAILED)
    except BrokenPipeError:  # The reader has seen enough, as `head` does. That needs no message.
        _drop_unwritable_output()
        sys.exit(BROKEN_PIPE)
    except OSError as error:
        _drop_unwritable_output()
        cause = error.strerror or excerpt(error, 200)
        complain(say("cli.failed", cause=f"{excerpt(error.filename, 200)}: {cause}" if error.filename else cause))
        sys.exit(FAILED)
    except KeyboardInterrupt:
        complain(say("cli.interrupted"))
        sys.exit(INTERRUPTED)


def _drop_unwritable_output() -> None:
    """Python flushes standard output as it exits, and would report the same failure again."""
    try:
        sys.stdout.flush()
    except OSError:
        with suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
