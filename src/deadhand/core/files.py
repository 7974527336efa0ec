"""Reading and writing users' files: bounded reads, atomic writes, and errors that name the cause."""

import os
import secrets
import shutil
from pathlib import Path

from deadhand.core.errors import InputError
from deadhand.core.message import say
from deadhand.core.usertext import decode, excerpt


def read_text(path: Path, limit: int) -> str:
    """The text of a file, of which no more than `limit` bytes are ever read."""
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise _failure("input.cannot-read", path, error) from error
    if len(data) > limit:
        raise InputError(say("input.file-too-large", path=excerpt(path, 200), limit=limit))
    return decode(data)


def write_atomically(path: Path, content: str | bytes) -> None:
    """Replace a file so that a crash or a full disk leaves either the old content or the new."""
    target = Path(os.path.realpath(path))
    draft = target.parent / f".deadhand-{secrets.token_hex(6)}.tmp"
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        file = draft.open("xb")
        try:
            with file:
                if target.is_file():
                    shutil.copymode(target, draft)
                file.write(content.encode() if isinstance(content, str) else content)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise _failure("input.cannot-write", path, error) from error


def _failure(code: str, path: Path, error: OSError) -> InputError:
    return InputError(say(code, path=excerpt(path, 200), cause=error.strerror or str(error)))
