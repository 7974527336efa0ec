"""Large files, compressed and cut up.

A plain file server neither compresses nor resumes a download. With pieces, an interruption costs one piece at most,
and since each is named after its hash, an update fetches only those that have changed.
"""

import base64
import gzip
import hashlib
from typing import NamedTuple

SIZE = 2**18


class Piece(NamedTuple):
    path: str
    integrity: str
    data: bytes


def cut(data: bytes) -> list[Piece]:
    packed = gzip.compress(data, mtime=0)
    return [_piece(packed[start : start + SIZE]) for start in range(0, len(packed), SIZE)]


def _piece(data: bytes) -> Piece:
    digest = hashlib.sha256(data).digest()
    return Piece(f"pieces/{digest.hex()[:20]}.bin", f"sha256-{base64.b64encode(digest).decode()}", data)
