"""Reading and writing users' files: bounded reads, atomic writes, and errors that name the cause."""

import os
import secrets
import shutil
from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass, field
from pathlib import Path

from deadhand.core.decoding import Decoded, decode
from deadhand.core.errors import InputError
from deadhand.core.message import Message, say
from deadhand.core.usertext import excerpt


@dataclass(frozen=True)
class Reading:
    """How one run of a command reads its user's files, and which of them it must leave as they are."""

    language: str = "en"
    encoding: str | None = None
    tell: Callable[[Message], None] = lambda _message: None
    kept: set[str] = field(default_factory=set)

    def decode(self, data: bytes, name: object) -> Decoded:
        try:
            decoded = decode(data, self.language, self.encoding)
        except InputError as error:
            raise InputError(say("game.sentences", parts=(error.reason, say("input.offer-encoding")))) from None
        self.announce(decoded, name)
        return decoded

    def announce(self, decoded: Decoded, name: object) -> None:
        if decoded.is_guess:
            self.tell(say("input.guessed-file", path=excerpt(name, 200), encoding=decoded.encoding))


READING: ContextVar[Reading] = ContextVar("reading")


def reading() -> Reading:
    return READING.get(Reading())


def read_text(path: Path, limit: int) -> str:
    """The text of a file, of which no more than `limit` bytes are ever read."""
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise _failure("input.cannot-read", path, error) from error
    if len(data) > limit:
        raise InputError(say("input.file-too-large", path=excerpt(path, 200), limit=limit))
    decoded = reading().decode(data, path)
    if decoded.is_guess or not (decoded.is_unicode or data.isascii()):
        reading().kept.add(os.path.realpath(path))
    return decoded.text


def is_kept(path: Path) -> bool:
    """Whether a file was read in an encoding that may be wrong. Saving over it would make the damage last."""
    return os.path.realpath(path) in reading().kept


def write_atomically(path: Path, content: str | bytes) -> None:
    """Replace a file so that a crash or a full disk leaves either the old content or the new."""
    if is_kept(path):
        raise InputError(say("input.kept-as-it-is", path=excerpt(path, 200)))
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
