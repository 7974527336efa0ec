"""A table: who sits where, and the game or the match of games that they play."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from deadhand.core.copying import shallow_copy
from deadhand.core.dealer import derive_seed, fresh_seed
from deadhand.core.errors import InputError
from deadhand.core.game import Game, concede, deal_of
from deadhand.core.message import say
from deadhand.core.options import Options
from deadhand.core.record import Action, Record, write_record
from deadhand.core.state import leaders
from deadhand.core.usertext import clean_name, excerpt
from deadhand.games import new_game, ruleset_of
from deadhand.table.outcomes import Absence, Concession, Outcome
from deadhand.table.rewinding import Checkpoints, rewound
from deadhand.table.rewinding import positions as positions

MAX_GAMES = 99


@dataclass(frozen=True)
class Seat:
    """A person, unless `bot` names a bot. A record's `bot` is a label that anyone may have typed: check it first."""

    name: str | None = None
    bot: str | None = None


class Table:
    """Moves, undoes and resignations go through the table, so that its record has them all."""

    def __init__(self, game: Game, seats: Sequence[Seat] | None = None, length: int = 1) -> None:
        """`length` is the number of games in the match."""
        if not 1 <= length <= MAX_GAMES:
            raise InputError(say("setup.bad-match", value=excerpt(length), limit=MAX_GAMES))
        self.length = length
        self.seats = [replace(seat, name=clean_name(seat.name or "") or None) for seat in seats or ()]
        self.seats += [Seat()] * (game.players - len(self.seats))
        self.games: list[Game] = []
        self._actions: list[list[Action]] = []
        self._moves: list[tuple[int, bool]] = []  # Each move's place among this game's actions; was it a decision?
        self._checkpoints: Checkpoints = ()
        self._concessions: tuple[tuple[int, int, Concession], ...] = ()  # The game, the seat and the cause.
        self.add_game(game)

    @classmethod
    def start(
        cls, name: str, seats: Sequence[Seat], options: Options | None = None, seed: int | None = None, length: int = 1
    ) -> "Table":
        return cls(new_game(name, len(seats), seed, options), seats, length)

    @property
    def game(self) -> Game:
        """The game in progress, or the last one played."""
        return self.games[-1]

    @property
    def stand_in(self) -> str:
        """The bot that takes the seat of one who resigns among three or more."""
        return ruleset_of(self.game.name).stand_in

    def copy(self) -> "Table":
        """An independent table. Finished games never change, so it shares them."""
        twin = shallow_copy(self)
        twin.seats, twin._moves = self.seats.copy(), self._moves.copy()
        twin.games = [*self.games[:-1], self.game.copy()]
        twin._actions = [*self._actions[:-1], self._actions[-1].copy()]
        return twin

    def play(self, move: str) -> str:
        """Make a move for the seat to act, and return its proper spelling."""
        seat, legal = self.game.to_act, self.game.legal_moves()
        spelled = move if move in legal else self.game.check(move)
        assert seat is not None
        self.game.play(spelled)
        self._moves.append((len(self._actions[-1]), len(legal) > 1))
        self._actions[-1].append(Action("move", seat, spelled))
        return spelled

    def resign(self, seat: int, cause: Concession = "resign") -> None:
        """Lose this game if it has two players. With more, a bot takes the seat."""
        if self.game.is_over:
            raise InputError(say("move.game-over"))
        self._actions[-1].append(Action(cause, seat))
        self._concessions += ((len(self.games) - 1, seat, cause),)
        if self.game.players == 2:
            concede(self.game, Action(cause, seat))
        else:
            self.seats[seat] = replace(self.seats[seat], bot=self.seats[seat].bot or self.stand_in)

    # Undo

    def undo_point(self, seat: int, *, between_people: bool) -> int | None:
        """How many moves would stand if `seat` took back its last decision; None if it cannot.

        Forced moves are no decisions. Between people, nothing can be taken back past a draw or a flip.
        """
        game = self.game
        if game.is_over and (between_people or self._actions[-1][-1].kind in ("resign", "timeout")):
            return None
        revealing = ruleset_of(game.name).revealing if between_people else ()
        history = game.history
        for count in reversed(range(len(history))):
            mover, move = history[count]
            if move.startswith(revealing):
                break
            if mover == seat and self._moves[count][1]:
                return count
        return None

    def undo(self, seat: int, *, between_people: bool) -> None:
        """Go back to the last decision of `seat`, with the decks in the same order."""
        point = self.undo_point(seat, between_people=between_people)
        if point is None:
            raise InputError(say("game.no-take-back" if between_people else "game.no-undo"))
        self.rewind(point)

    def rewind(self, count: int) -> None:
        """Keep only the first `count` moves of this game. The record lists the others as undone."""
        self.games[-1], self._checkpoints = rewound(self.game, count, self._checkpoints)
        actions = self._actions[-1]
        for place, _ in self._moves[count:]:
            actions[place] = actions[place]._replace(kind="undone")
        del self._moves[count:]

    def note_undone(self, action: Action) -> None:
        """Keep a record's undone move for the next record."""
        self._actions[-1].append(action)

    # Matches

    @property
    def is_over(self) -> bool:
        return self.game.is_over and (len(self.games) == self.length or self._match_concession is not None)

    @property
    def _match_concession(self) -> tuple[int, Concession] | None:
        if self._concessions and self.game.players == 2 and ruleset_of(self.game.name).conceding_ends_match:
            return self._concessions[0][1:]
        return None

    @property
    def sheet(self) -> list[list[int]]:
        """The scores of each finished game."""
        return [game.scores for game in self.games if game.is_over]

    @property
    def totals(self) -> list[int]:
        sheet = self.sheet
        return [sum(scores[seat] for scores in sheet) for seat in range(self.game.players)]

    @property
    def winners(self) -> list[int]:
        """Who has won the match, or the single game; empty until it is over."""
        return list(outcome.winners) if (outcome := self.outcome) else []

    @property
    def outcome(self) -> Outcome | None:
        """That of the match, or of the single game; None until it is over."""
        if not self.is_over:
            return None
        if self.length == 1:
            return self.outcome_of(0)
        if concession := self._match_concession:
            return Outcome.conceded(*concession, self.totals)
        return Outcome.played(leaders(self.totals), self.totals).without(self.replaced(len(self.games)))

    def outcome_of(self, index: int) -> Outcome:
        """That of a finished game, counted from 0."""
        game = self.games[index]
        for at, seat, cause in self._concessions:
            if at == index and game.players == 2:
                return Outcome.conceded(seat, cause, game.scores)
        return Outcome.played(game.winners, game.scores).without(self.replaced(index))

    def replaced(self, index: int) -> dict[int, Absence]:
        """The seats that had been conceded to a bot by the end of a game."""
        return {seat: cause for at, seat, cause in self._concessions if at <= index and self.game.players > 2}

    def next_game(self, *, fresh: bool = False) -> None:
        """Deal the match's next game. Its seed follows from the last game's, unless a `fresh` one is asked for.

        The winner starts; after a shared win the start moves on one seat.
        """
        last = self.game
        if self.is_over:
            raise InputError(say("game.match-over"))
        first = last.winners[0] if len(last.winners) == 1 else (last.options["first"] + 1) % last.players
        seed = fresh_seed() if fresh else derive_seed(deal_of(last).seed, "next game")
        self.add_game(new_game(last.name, last.players, seed, last.options | {"first": first}))

    def add_game(self, game: Game) -> None:
        """Unlike `next_game`, this goes on with a conceded match, as records and rooms of the first release may."""
        if self.games and (len(self.games) == self.length or not self.game.is_over):
            raise InputError(say("game.match-over" if self.is_over else "game.unfinished"))
        self.games.append(game)
        self._actions.append(deal_of(game).actions)
        choices = [len(past.legal_moves()) > 1 for past in positions(game)][:-1] if game.history else []
        self._moves, self._checkpoints = list(enumerate(choices)), ()
        for kind, seat, *_ in self._actions[-1][-1:]:
            if kind == "resign" or kind == "timeout":
                self._concessions += ((len(self.games) - 1, seat, kind),)

    def record(self) -> str:
        """All that has happened at this table, as text. It shows every hidden card and seed."""
        names = {place: seat.name for place, seat in enumerate(self.seats) if seat.name}
        bots = {place: seat.bot for place, seat in enumerate(self.seats) if seat.bot}
        deals = [replace(deal_of(game), actions=done) for game, done in zip(self.games, self._actions, strict=True)]
        return write_record(Record(self.game.name, self.game.players, self.length, names, bots, deals))
