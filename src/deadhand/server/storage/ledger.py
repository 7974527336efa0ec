"""The club's ledger in SQL. `club.ledger.Ledger` says what each method must do."""

import json
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import cache
from itertools import groupby
from typing import Any, Protocol

from sqlalchemy import Connection, Executable, Select, Table, bindparam, delete, func, select, tuple_
from sqlalchemy.dialects import postgresql, sqlite

from deadhand.club.ledger import Member, Placing, Rating, Score, Seek, Skill, Wish
from deadhand.core.names import outlines
from deadhand.rooms.room import Room
from deadhand.rooms.tokens import digest
from deadhand.server.storage.database import batches
from deadhand.server.storage.events import SqlEvents
from deadhand.server.storage.schema import backlogs, barred_names, members, placings, ratings, rooms, scores, seeks

_LOCK = int.from_bytes(b"dh--club")
_MEMBER = [members.c[name] for name in Member._fields]
_SKILLS = ("mu_before", "sigma_before", "mu", "sigma")
_ORDER = (ratings.c.is_established, ratings.c.mu, ratings.c.member)
_MET = scores.c.won + scores.c.drawn + scores.c.lost
_SKILL = (
    select(placings.c.mu, placings.c.sigma)
    .filter_by(member=bindparam("member"), game=bindparam("game"))
    .where(placings.c.number < bindparam("before"))
    .order_by(placings.c.number.desc())
    .limit(1)
)
_AFTER_ALL = 2**31 - 1


class RoomRows(Protocol):
    """What the ledger leaves to the rooms' store."""

    def open_room(self, connection: Connection, room: Room) -> None: ...
    def change_rooms_of(self, connection: Connection, holder: str, action: Callable[[Room], None]) -> None: ...
    def drop_room(self, connection: Connection, room_id: str) -> bool: ...


class SqlLedger:
    def __init__(self, connection: Connection, room_rows: RoomRows) -> None:
        self.connection, self._room_rows = connection, room_rows
        self.events = SqlEvents(connection)

    def take_turn(self) -> None:
        """Hold the club's one lock until the transaction ends. It comes before any other, so none can deadlock."""
        if self.connection.dialect.name == "sqlite":
            self.connection.exec_driver_sql("BEGIN IMMEDIATE")
        else:
            self.connection.execute(select(func.pg_advisory_xact_lock(_LOCK)))

    def _put(self, table: Table, rows: list[dict[str, Any]], *, adding: bool = False) -> None:
        if rows:
            self.connection.execute(_upsert(self.connection.dialect.name, table, adding), rows)

    # Members

    def members(self, ids: Collection[str]) -> dict[str, Member]:
        return {each.id: each for batch in batches(list(ids)) for each in self._members(members.c.id.in_(batch))}

    def member_of(self, player: Sequence[str]) -> Member | None:
        return min(self._members(members.c.player.in_(player)), key=lambda it: player.index(it.player), default=None)

    def count_members(self) -> int:
        return self.connection.scalar(select(func.count()).select_from(members)) or 0

    def listed_namesakes(self, name: str) -> list[Member]:
        return self._members(members.c.listed & _is_like(members, name))

    def is_barred(self, player: Sequence[str], name: str) -> bool:
        query = select(barred_names).where(barred_names.c.player.in_(player), _is_like(barred_names, name))
        return self.connection.execute(query).first() is not None

    def bar(self, player: str, name: str) -> None:
        self._put(barred_names, [{"player": player, **_outlines(name)}])

    def unbar(self, player: str, name: str) -> None:
        self.connection.execute(delete(barred_names).filter_by(player=player).where(_is_like(barred_names, name)))

    def put_member(self, member: Member) -> None:
        self._put(members, [member._asdict() | _outlines(member.name)])

    def drop_member(self, member: str) -> None:
        self.connection.execute(delete(members).where(members.c.id == member))

    def _members(self, condition: Any) -> list[Member]:
        return [Member(*row) for row in self.connection.execute(select(*_MEMBER).where(condition))]

    # Rooms

    def open_room(self, room: Room) -> None:
        self._room_rows.open_room(self.connection, room)

    def change_rooms_of(self, member: str, action: Callable[[Room], None]) -> None:
        self._room_rows.change_rooms_of(self.connection, member, action)

    def drop_room(self, room_id: str) -> bool:
        return self._room_rows.drop_room(self.connection, room_id)

    def rooms_among(self, ids: Collection[str]) -> set[str]:
        return set(self.connection.scalars(select(rooms.c.id).where(rooms.c.id.in_(ids))))

    # Rated games

    def next_number(self) -> int:
        return (self.connection.scalar(select(func.max(placings.c.number))) or 0) + 1

    def put_placings(self, given: Sequence[Placing], /) -> None:
        names = (*Placing._fields[:-2], *_SKILLS)
        self._put(placings, [dict(zip(names, (*it[:-2], *it.before, *it.after), strict=True)) for it in given])

    def drop_placings(self, number: int) -> None:
        self.connection.execute(delete(placings).where(placings.c.number == number))

    def placings_in(self, room_id: str) -> list[Placing]:
        return self._placings(select(placings).where(placings.c.room_id == room_id).order_by(placings.c.seat))

    def placings_of(self, member: str, game: str, limit: int, before: int | None = None) -> list[Placing]:
        query = select(placings).where(placings.c.member == member, placings.c.game == game)
        query = query if before is None else query.where(placings.c.number < before)
        return self._placings(query.order_by(placings.c.number.desc()).limit(limit))

    def games_numbered(self, numbers: Collection[int]) -> list[list[Placing]]:
        query = select(placings).where(placings.c.number.in_(numbers)).order_by(placings.c.number, placings.c.seat)
        return [list(seats) for _, seats in groupby(self._placings(query), lambda each: each.number)]

    def skill_of(self, member: str, game: str, before: int | None = None) -> Skill | None:
        row = self.connection.execute(_SKILL, {"member": member, "game": game, "before": before or _AFTER_ALL}).first()
        return Skill(*row) if row else None

    def backlogs(self) -> dict[str, int]:
        return {row.game: row.number for row in self.connection.execute(select(backlogs))}

    def put_backlog(self, game: str, number: int | None) -> None:
        if number is None:
            self.connection.execute(delete(backlogs).filter_by(game=game))
        else:
            self._put(backlogs, [{"game": game, "number": number}])

    def _placings(self, query: Select[Any]) -> list[Placing]:
        rows = self.connection.execute(query).all()
        return [Placing._make((*row[:-4], Skill._make(row[-4:-2]), Skill._make(row[-2:]))) for row in rows]

    # Running totals

    def ratings(self, members: Collection[str], game: str) -> dict[str, Rating]:
        query = select(ratings).where(ratings.c.game == game)
        found = (self.connection.execute(query.where(ratings.c.member.in_(some))) for some in batches(list(members)))
        return {row.member: Rating(*row) for rows in found for row in rows}

    def put_ratings(self, given: Sequence[Rating], /) -> None:
        self._put(ratings, [each._asdict() for each in given if each.played])
        for each in given:
            if not each.played:
                self.connection.execute(delete(ratings).filter_by(member=each.member, game=each.game))

    def leaders(self, game: str, start: int, limit: int) -> list[tuple[Member, Rating]]:
        query = _listed(select(*_MEMBER, ratings), game).order_by(*(column.desc() for column in _ORDER))
        return _with_members(self.connection.execute(query.offset(start).limit(limit)), Rating)

    def count_ahead(self, rating: Rating) -> int:
        is_ahead = tuple_(*_ORDER) > (rating.is_established, rating.mu, rating.member)
        return self.connection.scalar(_listed(select(func.count()), rating.game).where(is_ahead)) or 0

    def add_scores(self, game: str, given: Mapping[tuple[str, str], Score], /) -> None:
        rows = [{"member": one, "game": game, "opponent": other, **it._asdict()} for (one, other), it in given.items()]
        self._put(scores, rows, adding=True)

    def scores_of(self, member: str, game: str, start: int, limit: int) -> list[tuple[Member, Score]]:
        query = select(*_MEMBER, *(scores.c[name] for name in Score._fields))
        query = query.join_from(scores, members, scores.c.opponent == members.c.id)
        query = query.where(scores.c.member == member, scores.c.game == game, _MET > 0)
        query = query.order_by(_MET.desc(), scores.c.opponent).offset(start).limit(limit)
        return _with_members(self.connection.execute(query), Score)

    # Waiting

    def seeks(self) -> list[Seek]:
        rows = self.connection.execute(select(seeks).order_by(seeks.c.since, seeks.c.member))
        return [Seek(member, Wish(*json.loads(wish)), *rest) for member, wish, *rest in rows]

    def put_seeks(self, given: Sequence[Seek], /) -> None:
        self._put(seeks, [each._asdict() | {"wish": json.dumps(each.wish)} for each in given])

    def drop_seeks(self, members: Collection[str]) -> None:
        if members:
            self.connection.execute(delete(seeks).where(seeks.c.member.in_(members)))


@cache
def _upsert(dialect: str, table: Table, adding: bool) -> Executable:
    statement = (sqlite if dialect == "sqlite" else postgresql).insert(table)
    given = {column: statement.excluded[column.name] for column in table.c if not column.primary_key}
    values = {column: column + value if adding else value for column, value in given.items()}
    upsert: Executable = statement.on_conflict_do_update(index_elements=table.primary_key, set_=values)
    return upsert


def _outlines(name: str) -> dict[str, str]:
    plain, folded = (digest(each)[:32] for each in outlines(name))
    return {"outline": plain, "folded_outline": folded}


def _is_like(table: Table, name: str) -> Any:
    plain, folded = (table.c[column] == value for column, value in _outlines(name).items())
    return plain | folded


def _listed(query: Select[Any], game: str) -> Select[Any]:
    return query.join_from(ratings, members).where(ratings.c.game == game, members.c.listed)


def _with_members(rows: Iterable[Any], kind: Callable[..., Any]) -> list[tuple[Member, Any]]:
    return [(Member(*row[: len(_MEMBER)]), kind(*row[len(_MEMBER) :])) for row in rows]
