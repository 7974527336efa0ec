"""What the operator has done to a player's rooms or name, kept until the player has been told.

Each is a row of `removals`. One about the player has `RENAMED` or `ERASED` in place of a room's id.
"""

from collections.abc import Sequence

from sqlalchemy import Connection, delete, insert, select

from deadhand.core.message import Message, say
from deadhand.server.storage.schema import removals

RENAMED, ERASED = "renamed", "erased"


def leave(connection: Connection, player: str, notice: str) -> None:
    connection.execute(delete(removals).where(removals.c.player == player, removals.c.room_id.in_([RENAMED, ERASED])))
    connection.execute(insert(removals).values(room_id=notice, player=player, game=""))


def take(connection: Connection, player: Sequence[str], room_id: str | None) -> list[Message]:
    """All of them, or the one about a room. Nearly always there is none, and then nothing is written."""
    theirs = [removals.c.player.in_(player), *([removals.c.room_id == room_id] if room_id else [])]
    if not connection.execute(select(removals).where(*theirs).limit(1)).first():
        return []
    taken = connection.execute(delete(removals).where(*theirs).returning(removals.c.room_id, removals.c.game))
    return [
        say("operator.notice.room", game=game) if game else say(f"operator.notice.{subject}")
        for subject, game in sorted(taken)
    ]
