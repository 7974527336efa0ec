"""Whose seats a key or a link holds. A key that has never been linked has no rows, and holds its own."""

import time
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, delete, func, insert, select

from deadhand.core.message import say
from deadhand.rooms import tokens
from deadhand.rooms.errors import Refusal
from deadhand.server.storage.schema import grants

MOST_PLAYERS = 32
_LINK = "l:"
_LOCK = int.from_bytes(b"dhgrants")

Grants = dict[str, tuple[str, ...]]


def read(connection: Connection, holder: str) -> tuple[str, ...]:
    return _where(connection, grants.c.holder == holder).get(holder, (holder,))


def changed(connection: Connection, since: float) -> Grants:
    return _where(connection, grants.c.since > since)


def others(connection: Connection, holder: str) -> Grants:
    """The other keys and the links that hold any of this key's seats."""
    sharing = select(grants.c.holder).where(grants.c.player.in_(read(connection, holder)), grants.c.holder != holder)
    return _where(connection, grants.c.holder.in_(sharing))


def link(connection: Connection, key: str) -> str:
    """It follows from the key and the time of its grants, so it is the same until they change."""
    _take_turn(connection)
    players = read(connection, holder := tokens.player_id(key))
    since = connection.scalar(select(grants.c.since).where(grants.c.holder == holder).limit(1))
    secret = tokens.derive(key, f"{since or _write(connection, holder, players):.4f}")
    _write(connection, _link_id(secret), players)
    return secret


def join(connection: Connection, holder: str, secret: str) -> Grants:
    _take_turn(connection)
    offered, own = _where(connection, grants.c.holder == _link_id(secret)), read(connection, holder)
    if not offered:
        raise Refusal(404, say("server.no-link"))
    players = tuple(dict.fromkeys((*offered[_link_id(secret)], *own)))
    if len(players) > MOST_PLAYERS:
        raise Refusal(409, say("server.too-many-links", limit=MOST_PLAYERS))
    if players != own:
        _write(connection, holder, players)
    return {holder: players}


def revoke(connection: Connection, holder: str) -> Grants:
    """Take this key's seats from all others. A key that is left with none starts as a new player."""
    _take_turn(connection)
    mine, sharing, left = read(connection, holder), others(connection, holder), {}
    for other, players in sharing.items():
        if other.startswith(_LINK):
            _write(connection, other, ())
        else:
            left[other] = tuple(it for it in players if it not in mine) or (tokens.player_id(tokens.new_token()),)
            _write(connection, other, left[other])
    if sharing:
        _write(connection, holder, mine)
    return left


def _link_id(secret: str) -> str:
    return _LINK + tokens.digest(secret)[:32]


def _take_turn(connection: Connection) -> None:
    """Else a link could be used between the reading and the writing of its revocation."""
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        connection.execute(select(func.pg_advisory_xact_lock(_LOCK)))


def _where(connection: Connection, condition: Any) -> Grants:
    found: Grants = defaultdict(tuple)
    for row in connection.execute(select(grants).where(condition).order_by(grants.c.place)):
        found[row.holder] += (row.player,)
    return dict(found)


def _write(connection: Connection, holder: str, players: Sequence[str]) -> float:
    now = time.time()
    connection.execute(delete(grants).where(grants.c.holder == holder))
    for place, player in enumerate(players):
        connection.execute(insert(grants).values(holder=holder, player=player, place=place, since=now))
    return now
