"""The one interface to every game: a game gives views, and a view is dealt out into a game."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, ClassVar

from deadhand.core.copying import shallow_copy
from deadhand.core.dealer import Dealer
from deadhand.core.errors import IllegalMoveError, InputError, UnreadableMoveError
from deadhand.core.message import Message, as_json, say
from deadhand.core.options import Options, whole_number
from deadhand.core.record import Action, Deal, Record, write_record
from deadhand.core.state import Entry, State, outcome
from deadhand.core.usertext import excerpt

VIEW_VERSION = 1


class Game:
    """One game in progress. Make one with `new_game` or `load_record`.

    A game holds every secret. Hand bots and other players only its views and events.
    """

    def __init__(self, state: State, *, from_start: bool = True) -> None:
        self._state = state
        self._from_start = from_start
        self._moves: list[tuple[int, str]] = []
        self._log_marks = [0]  # How long the log was before each move; the opening events go with the first.
        self._legal: list[str] | None = None
        self._concession: Action | None = None
        self._witness: int | None = None  # The seat whose record it was loaded from. What that never saw is made up.

    @property
    def name(self) -> str:
        return self._state.name

    @property
    def players(self) -> int:
        return self._state.players

    @property
    def options(self) -> dict[str, Any]:
        """Every option, defaults included."""
        return deepcopy(dict(self._state.options))

    @property
    def to_act(self) -> int | None:
        """The seat that must move, counted from 0; None when the game is over."""
        return self._state.to_act

    @property
    def is_over(self) -> bool:
        return self._state.to_act is None

    @property
    def winners(self) -> list[int]:
        """The winning seats in ascending order; empty until the game is over."""
        return list(self._state.winners)

    @property
    def scores(self) -> list[int]:
        return self._state.scores()

    @property
    def history(self) -> list[tuple[int, str]]:
        """Each move so far with its seat. Like the record, it can show hidden cards."""
        return self._moves.copy()

    def legal_moves(self) -> list[str]:
        """Every legal move once. Empty only when the game is over."""
        if self._legal is None:
            self._legal = [] if self._state.to_act is None else self._state.legal_moves()
        return self._legal.copy()

    def play(self, move: str) -> None:
        """Make a move, spelled properly or as people type it. Raises `MoveError` and changes nothing if it cannot."""
        state = self._state
        seat = state.to_act
        if seat is None or move not in (self._legal or self.legal_moves()):
            return self.play(self.check(move))
        state.apply(move)
        self._moves.append((seat, move))
        self._log_marks.append(len(state.log))
        self._legal = None
        return None

    def check(self, move: str) -> str:
        """The proper spelling of a legal move, without making it. Raises `MoveError` as `play` would."""
        legal = self.legal_moves()
        if not legal:
            raise IllegalMoveError(say("move.game-over"))
        if not isinstance(move, str):
            raise UnreadableMoveError(self._refused(say("move.not-text", value=excerpt(move)), "", legal))
        try:
            spelled = self._state.read_move(move)
        except UnreadableMoveError as error:
            raise UnreadableMoveError(self._refused(error.reason, "", error.reason.args.get("moves", legal))) from None
        if spelled not in legal:
            raise IllegalMoveError(self._refused(self._state.refusal(spelled), spelled, legal))
        return spelled

    def view(self, seat: int | None) -> View:
        """All that `seat` may know, and nothing else. None gives a spectator's view."""
        seat = self._checked(seat)
        view: View = self._state.view(seat, self.legal_moves() if seat == self._state.to_act else ())
        return view

    def events(self, seat: int | None, since: int = 0) -> list[Message]:
        """What `seat` has seen happen, leaving out the first `since` moves."""
        seat = self._checked(seat)
        start = self._log_marks[min(max(since, 0), len(self._moves))]
        return _told(self._state.log[start:], seat)

    def copy(self) -> Game:
        """An independent game in the same state."""
        twin = shallow_copy(self)
        twin._state, twin._moves, twin._log_marks = self._state.copy(), self._moves.copy(), self._log_marks.copy()
        return twin

    def record(self, seat: int | None = None) -> str:
        """The game so far as text that `load_record` reads. It shows every hidden card, or only what `seat` saw."""
        seat, deal = self._witness if seat is None else self._checked(seat), deal_of(self)
        if seat is None:
            return write_record(Record(self.name, self.players, deals=[deal]))
        if seat not in known_seats(self):
            raise InputError(say("analysis.not-seen", seat=seat))
        hand = type(self._state)(self.players, self._state.options, Dealer(0, deal.shuffles)).hand_of(seat)
        actions = [*seen_moves(self, seat), *deal.actions[len(self._moves) :]]
        seen = Deal(options=deal.options, actions=actions, hand=hand or [])
        return write_record(Record(self.name, self.players, deals=[seen], seat=seat))

    def __repr__(self) -> str:
        stage = f"won by {self.winners}" if self.is_over else f"seat {self.to_act} to act"
        return f"<Game of {self.name}: {self.players} players, {len(self._moves)} moves, {stage}>"

    def _repr_html_(self) -> str | None:
        """A notebook shows the game as a spectator sees it."""
        return self.view(None)._repr_html_()

    def _refused(self, why: Message, move: str, legal: list[str]) -> Message:
        """A refusal with a few of the legal moves that are most like the one tried, or with all that it might mean."""
        words = move.split()

        def likeness(other: str) -> int:
            return sum(len(mine) for mine, theirs in zip(words, other.split(), strict=False) if mine == theirs)

        moves = sorted(legal, key=likeness, reverse=True)[: None if why.code == "move.which" else 3]
        return say("move.refused", why=why, moves=moves, typed=[*map(self._state.typed, moves)])

    def _checked(self, seat: int | None) -> int | None:
        number = whole_number(seat)
        if seat is not None and (number is None or not 0 <= number < self._state.players):
            raise InputError(say("setup.bad-seat", value=excerpt(seat), last=self._state.players - 1))
        return number


@dataclass(frozen=True, kw_only=True)
class View(ABC):
    """A snapshot, built field by field from what `seat` may know. A `seat` of None is a spectator."""

    game: ClassVar[str]

    seat: int | None
    players: int
    options: Options
    to_act: int | None
    legal_moves: tuple[str, ...]
    winners: tuple[int, ...]
    scores: tuple[int, ...]
    _rules: type[State] = field(repr=False, compare=False)

    @property
    def is_over(self) -> bool:
        return self.to_act is None

    @property
    def prompt(self) -> Message:
        """What this seat should do now, or what it waits for."""
        if self.to_act is None:
            return outcome(self.winners)
        return self._task() if self.seat == self.to_act else say("game.waiting", seat=self.to_act)

    def to_dict(self) -> dict[str, Any]:
        """The view as JSON data, in the shape that docs/formats.md describes."""
        data: dict[str, Any] = as_json(parts_of(self))
        return data

    def to_text(self) -> str:
        """The position as text that `load_position` reads, with all that the seat knows."""
        return self._rules.position_text(self.to_dict())

    def deal(self, seed: int | None = None) -> Game:
        """A full game that agrees with this view, with all that the seat cannot know dealt at random."""
        return Game(self._rules.dealt(self, seed), from_start=False)

    def _repr_html_(self) -> str | None:
        return self._rules.picture(self)

    @abstractmethod
    def _task(self) -> Message:
        """The prompt for the seat that is to act."""

    @abstractmethod
    def _details(self) -> dict[str, Any]:
        """The game's own part of `to_dict`."""


def parts_of(view: View) -> dict[str, Any]:
    """What `to_dict` copies. A serialiser that knows messages, tuples and mappings can spare itself the copy."""
    common = {
        "version": VIEW_VERSION,
        "game": view.game,
        "seat": view.seat,
        "players": view.players,
        "options": view.options,
        "to_act": view.to_act,
        "is_over": view.is_over,
        "legal_moves": view.legal_moves,
        "winners": view.winners,
        "scores": view.scores,
        "prompt": view.prompt,
    }
    return common | view._details()


def typed_move(view: View, move: str) -> Message:
    """A move as the reader would type it. A last number may be several, as in `take 1/2`."""
    return view._rules.typed(move)


# The table's access to a game. These are functions so that they stay out of Game's public methods.


def deal_of(game: Game) -> Deal:
    """The game as its part of a record."""
    if not game._from_start:
        raise InputError(say("record.no-start"))
    actions = [Action("move", seat, move) for seat, move in game._moves]
    if game._concession:
        actions.append(game._concession)
    dealer = game._state.dealer
    return Deal(dealer.seed, game.options, {deck: [*map(list, done)] for deck, done in dealer.done.items()}, actions)


def seen_moves(game: Game, seat: int) -> list[Action]:
    """The moves as that seat's record spells them."""
    moves = zip(game._moves, seen_events(game, seat), strict=True)
    return [Action("move", mover, game._state.as_seen(move, events)) for (mover, move), events in moves]


def seen_events(game: Game, seat: int) -> list[list[Message]]:
    """For each move, what that seat saw happen."""
    return [_told(game._state.log[start:end], seat) for start, end in pairwise(game._log_marks)]


def set_witness(game: Game, seat: int) -> None:
    """Note that all which `seat` has not seen of this game is made up."""
    game._witness = seat


def witness_of(game: Game) -> int | None:
    return game._witness


def known_seats(game: Game) -> list[int]:
    """The seats whose views are real: all, unless the game has secret hands and is known from one seat's record."""
    seats = range(game.players)
    return [seat for seat in seats if game._witness in (None, seat) or game._state.hand_of(seat) is None]


def state_to_rearrange(game: Game) -> State:
    """For one who will move hidden cards about."""
    game._legal = None
    return game._state


def _told(entries: Sequence[Entry], seat: int | None) -> list[Message]:
    return [
        Message(secret[1], args | secret[2]) if secret and seat == secret[0] else Message(code, args.copy())
        for code, args, secret in entries
    ]


def concede(game: Game, action: Action) -> None:
    """End a two-player game that `action.seat` has resigned, or lost on time."""
    game._state.tell(f"game.{action.kind}", seat=action.seat)
    game._state.finish([1 - action.seat])
    game._legal, game._concession = None, action


def forget_plans(game: Game) -> None:
    """Leave all further shuffles to the seed. One that was recorded for other moves may not fit the discards now."""
    game._state.dealer.planned = {}
