"""How a game or a match has ended, and why. Every screen words this, and none works it out."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, Self

from deadhand.core.message import Message, say
from deadhand.core.state import outcome

Concession = Literal["resign", "timeout"]
Absence = Literal["resign", "timeout", "lent"]
"""Why a person did not play their seat to the end."""

RESULTS: Mapping[Absence, str] = {"resign": "resigned", "timeout": "timeout", "lent": "lent"}


class Outcome(NamedTuple):
    """`winners` are seats, whoever played them. `results` are those of the people: nobody wins through a stand-in."""

    cause: Literal["played"] | Concession
    seat: int | None
    """Who ended it by conceding."""
    winners: tuple[int, ...]
    scores: tuple[int, ...]
    results: tuple[str, ...]

    @classmethod
    def played(cls, winners: list[int], scores: list[int]) -> Self:
        win = "won" if len(winners) == 1 else "shared"
        results = tuple(win if seat in winners else "lost" for seat in range(len(scores)))
        return cls("played", None, tuple(winners), tuple(scores), results)

    @classmethod
    def conceded(cls, seat: int, cause: Concession, scores: list[int]) -> Self:
        """Of two players."""
        return cls.played([1 - seat], scores).without({seat: cause})._replace(cause=cause, seat=seat)

    def without(self, absent: Mapping[int, Absence]) -> Self:
        results = (RESULTS[absent[seat]] if seat in absent else result for seat, result in enumerate(self.results))
        return self._replace(results=tuple(results))

    @property
    def stand_ins(self) -> list[int]:
        """The winning seats in which a bot had replaced a person."""
        return [seat for seat in self.winners if self.results[seat] in RESULTS.values()]

    def words(self, *, of_match: bool = False) -> Message:
        bots = self.stand_ins
        people = tuple(seat for seat in self.winners if seat not in bots)
        parts = [] if self.seat is None else [say(f"game.{self.cause}", seat=self.seat)]
        if people and len(self.winners) > 1:
            parts.append(say("game.match-shared" if of_match else "game.shared", seats=people))
        elif people:
            parts.append(say("game.match-won", seat=people[0]) if of_match else outcome(people))
        parts += [
            say("game.stand-in-shares" if people or bots[1:] else "game.stand-in-won", number=n + 1) for n in bots
        ]
        return parts[0] if len(parts) == 1 else say("game.sentences", parts=tuple(parts))
