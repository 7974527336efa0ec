"""Running the command line inside the test's own process."""

import io
import os
import sys
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple
from unittest import mock

from deadhand.cli import main


class Result(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def prose(self):
        """Both streams on one line, so that a test does not depend on where the text was folded."""
        return " ".join(f"{self.out} {self.err}".split())


def run(*arguments, stdin="", encoding="utf-8", **environment):
    """The result of `deadhand ARGUMENTS` in an English locale and 80 columns, with `stdin` (text or bytes) piped in."""
    typed = io.TextIOWrapper(io.BytesIO(stdin if isinstance(stdin, bytes) else stdin.encode()), "utf-8")
    out, err = (io.TextIOWrapper(io.BytesIO(), encoding, write_through=True) for _ in range(2))
    with (
        mock.patch.dict(os.environ, {"LANGUAGE": "en", "COLUMNS": "80", **environment}),
        mock.patch.object(sys, "stdin", typed),
        redirect_stdout(out),
        redirect_stderr(err),
    ):
        try:
            main([str(argument) for argument in arguments])
            status = 0
        except SystemExit as stop:
            status = stop.code or 0
    return Result(status, out.buffer.getvalue().decode(encoding), err.buffer.getvalue().decode(encoding))
