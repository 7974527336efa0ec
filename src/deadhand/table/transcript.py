"""A game with real cards while it is being entered: lines that may not all follow yet, and what can mend them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Self

from deadhand.core.errors import InputError
from deadhand.core.game import Game, seen_moves
from deadhand.core.lexicon import MAX_MOVE
from deadhand.core.message import Message, say
from deadhand.core.names import check_name
from deadhand.core.record import SEAT_RECORD_VERSION, Action, Deal, Record, action_line, write_record
from deadhand.core.record_reader import at_line, read_action
from deadhand.core.usertext import excerpt, printable, tidy
from deadhand.games import settle_options
from deadhand.table.following import BETWEEN_MOVES, Follower, Question
from deadhand.table.replay import checked_record, followed_table, follower_of
from deadhand.table.table import Seat

MAX_LINES = 2_000
MAX_ENTRY_LINE = 10 + MAX_MOVE


@dataclass(frozen=True)
class Entry:
    """A seat's record as data. `names` has "" for a player without one, and `moves` are the record's lines."""

    game: str
    names: Sequence[str]
    seat: int
    options: Mapping[str, Any]
    hand: Sequence[str]
    moves: Sequence[str]

    @classmethod
    def read(cls, text: str) -> Self:
        """Raises `RecordError` for a fault above the moves, or in a line's form. The rest can be mended later."""
        if "deadhand" not in tidy(text).lower():
            raise InputError(say("entry.error.no-header", header=f"Deadhand seat record {SEAT_RECORD_VERSION}"))
        record = checked_record(text)
        if record.seat is None:
            raise InputError(say("entry.error.whole-record", page=say("web.nav.games")))
        game, actions = follower_of(record, record.seat).witness.game, record.deals[0].actions
        for action in actions:
            if len(action.move) > MAX_MOVE:
                with at_line(action.line):
                    raise InputError(say("move.too-long", limit=MAX_MOVE))
        names = [record.names.get(seat, "") for seat in range(record.players)]
        hand = getattr(game.view(record.seat), "hand", ())
        return cls(record.game, names, record.seat, game.options, [*hand], [*map(action_line, actions)])


class Snag(NamedTuple):
    """Why the next line does not follow."""

    why: Message
    is_gap: bool
    """A move is missing before it. Otherwise the line itself is wrong, or one of the earlier lines in `mends`."""
    mends: dict[int, str]


class Transcript:
    """An entry, followed up to its first snag. At its end, the usual moves are added if it is to be `filled`."""

    def __init__(self, entry: Entry, *, filled: bool = True) -> None:
        players, names = len(entry.names), list[str]()
        options = settle_options(entry.game, players, entry.options)
        if not 0 <= entry.seat < players:
            raise InputError(say("setup.bad-seat", value=excerpt(entry.seat), last=players - 1))
        _check_length(sum(len(BETWEEN_MOVES.split(line)) for line in entry.moves))
        for name in entry.names:
            names.append(check_name(name, names))
        actions = [read_action(printable(line), players) for line in entry.moves]
        self._follower = Follower(entry.game, players, options, entry.seat, [a for a in actions if a.kind != "undone"])
        self.witness = self._follower.witness
        self.witness.hold(entry.hand)
        self.spared: list[bool] = []
        """For each line that was followed, whether it is one that nobody need enter."""
        self.snag = self._follow(filled)
        seen = iter(seen_moves(self.witness.game, entry.seat))
        self.made = [next(seen) if each.kind == "move" else each for each in self._follower.made]
        self.ahead = [*self._follower.ahead]
        self.entry = replace(entry, names=names, options=options, moves=[*map(action_line, self.made + self.ahead)])
        """The entry with all that was followed in its proper spelling and order."""

    def up_to(self, count: int) -> "Transcript":
        """The same with only its first lines."""
        return Transcript(replace(self.entry, moves=self.entry.moves[:count]), filled=False)

    def record(self) -> str:
        entry = self.entry
        deal = Deal(options=dict(entry.options), actions=self.made + self.ahead, hand=[*entry.hand])
        names = {seat: name for seat, name in enumerate(entry.names) if name}
        return write_record(Record(entry.game, len(entry.names), names=names, deals=[deal], seat=entry.seat))

    def game(self) -> Game:
        """The game to replay or review, finished or not."""
        if self.snag:
            raise InputError(say("entry.error.snag", number=len(self.made) + 1, why=self.snag.why))
        return followed_table(self._follower, [Seat() for _ in self.entry.names]).game

    def _follow(self, filled: bool) -> Snag | None:
        follower, witness, asked = self._follower, self.witness, list[Question]()
        while follower.ahead or (filled and self._usual() and len(follower.made) < MAX_LINES):
            usual, due = self._usual(), witness.game.to_act
            if usual and due is not None and not follower.ahead:
                follower.ahead.append(Action("move", due, usual))
            try:
                follower.step(lambda question, _line: asked.append(question))
            except InputError as error:
                if error.reason.code == "analysis.unanswered":
                    return Snag(asked[-1].ask, True, {})
                if error.reason.code == "record.out-of-turn":
                    return Snag(say("entry.missed-turn"), True, {})
                return Snag(asked[-1].ask if asked else error.reason, False, witness.mends(follower.ahead[0].move))
            _check_length(len(follower.made) + len(follower.ahead))  # With the steps that were filled in.
            if len(follower.made) > len(self.spared):
                self.spared.append(follower.made[-1].move == usual)
        return None

    def _usual(self) -> str | None:
        return None if self.witness.game.is_over else self.witness.usual()


def _check_length(moves: int) -> None:
    if moves > MAX_LINES:
        raise InputError(say("entry.error.too-long", limit=MAX_LINES))
