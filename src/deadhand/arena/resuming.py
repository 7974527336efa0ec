"""Whether a command goes on with the contest in a results file, perhaps with more bots."""

import math
from dataclasses import replace

from deadhand.arena.contest import Contest, Stage, identity
from deadhand.bots.seating import Entrant
from deadhand.core.errors import InputError
from deadhand.core.message import Message, say
from deadhand.core.usertext import excerpt


def require_same(stored: Contest, asked: Contest, path: str) -> None:
    """`asked` may be longer, may have more bots after the stored ones, and may find their files elsewhere."""
    differing = [key for key in ("game", "players", "options", "seed") if getattr(stored, key) != getattr(asked, key)]
    pairs = zip(stored.entrants, asked.entrants, strict=False)
    unlike = [(old, new) for old, new in pairs if not _is_same(old, new)]
    if unlike or len(asked.entrants) < len(stored.entrants):
        if not differing:
            raise InputError(_other_bots(stored, unlike, path))
        differing.append("entrants")
    if differing == ["options"]:
        raise InputError(say("arena.file.other-options", path=path, options=stored.options_unlike(asked.options)))
    if differing:
        raise InputError(say("arena.file.other-contest", path=path, fields=differing))


def unvouched(stored: Contest, asked: Contest) -> list[str]:
    """The bots whose weights the file is too old to name."""
    return sorted(
        {new.bot for old, new in zip(stored.entrants, asked.entrants, strict=False) if new.files and not old.files}
    )


def continued(stored: Contest, asked: Contest, played: int, path: str) -> Contest:
    """`asked`, with its games numbered after the `played` ones in the file."""
    stages = stored.stages
    if played and len(asked.entrants) > len(stored.entrants):
        begun = math.ceil(played / stored.players / len(stored.lineups))
        stages += (Stage(len(stored.entrants), max(begun, stages[-1].deals if stages else 0)),)
    if stages and math.ceil(asked.games / asked.players) < stages[-1].deals:
        raise InputError(say("arena.file.fewer-games", path=path, games=stages[-1].deals * asked.players))
    return replace(asked, stages=stages)


def _is_same(old: Entrant, new: Entrant) -> bool:
    return identity(old) == identity(new if old.files or new.arguments else replace(new, files={}))


def _other_bots(stored: Contest, unlike: list[tuple[Entrant, Entrant]], path: str) -> Message:
    for old, new in unlike:
        if old.files and new.files.keys() == old.files.keys() and _is_same(old, replace(new, files=old.files)):
            digests = [excerpt(digest, 13) for key, digest in old.files.items() if new.files[key] != digest]
            return say("arena.file.other-weights", path=path, bot=excerpt(old.title(), 200), digests=digests)
    return say("arena.file.other-bots", path=path, bots=stored.labels)
