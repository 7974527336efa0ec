"""What a puzzle is, and the three sorts of question that it can put."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, TypeVar, cast

from deadhand.coach.search import Goal, Search
from deadhand.core.game import Game, View
from deadhand.core.message import Message, say

LEVELS = (1, 2, 3)
JUDGEMENT = 4
"""The level of every judgement puzzle, which lists them after those that the rules settle."""
ALL_LEVELS = (*LEVELS, JUDGEMENT)
AS_GOOD = 0.03
"""In a judgement puzzle, a move this close to the best one's chance is right too."""
LEAD = 0.10
"""Every other move is at least this far behind."""
SOLVER = 0
"""Every puzzle is drawn with its solver in this seat."""
SEARCH_LIMIT = 4000
"""No puzzle takes more moves than this to prove."""

V = TypeVar("V", bound=View)


@dataclass(frozen=True, kw_only=True)
class Puzzle:
    id: str = ""
    game: str
    kind: str
    level: int = 0
    position: Mapping[str, Any]
    """The arguments of the game's `position`."""
    about: Sequence[str] = ()
    """What a quiz asks about: a lane, or some cards."""
    answer: Sequence[str] = ()
    """The right choice, or one way to solve it, as the solver's moves."""
    chances: Mapping[str, float] = field(default_factory=dict)
    """For a judgement puzzle, every legal move's chance of winning, best first."""


class Kind(ABC, Generic[V]):
    """One kind of puzzle in one game."""

    name: ClassVar[str]

    @abstractmethod
    def worlds(self, puzzle: Puzzle) -> list[Game]:
        """The position, in each order of the hidden cards that could bear on the answer. The first is played."""

    @abstractmethod
    def suggest(self, view: V) -> Puzzle | None:
        """A position of self-play as a puzzle of this kind, without level or answer; None if it plainly is none."""

    @abstractmethod
    def grade(self, puzzle: Puzzle) -> int | None:
        """The level of a suggested puzzle whose answer is known; None if it is dull or has too many answers."""

    def task(self, puzzle: Puzzle) -> Message:
        return say(f"puzzle.task.{self.name}", about=tuple(puzzle.about))

    def deck(self, view: V) -> list[str]:
        """The cards that are left, if the solver needs to know them."""
        return []

    def without_answer(self, insights: dict[str, Any]) -> dict[str, Any]:
        """The game's insights, less any that would give the answer away."""
        return insights

    def view(self, puzzle: Puzzle) -> V:
        """The start, as the solver sees it."""
        return cast(V, self.worlds(puzzle)[0].view(SOLVER))


class Quiz(Kind[V]):
    """A question with a few choices, of which one is right."""

    @abstractmethod
    def choices(self, puzzle: Puzzle) -> dict[str, Message]:
        """Each choice with its label."""

    @abstractmethod
    def read_choice(self, text: str) -> str:
        """The choice that some typed text means, offered or not."""

    @abstractmethod
    def judge(self, puzzle: Puzzle, choice: str) -> tuple[bool, Message]:
        """Whether a choice is right, by the rules, and why."""


class Task(Kind[V]):
    """A goal to reach by making moves."""

    @abstractmethod
    def goal(self, puzzle: Puzzle) -> Goal:
        """What the solver must bring about."""

    def first_moves(self, puzzle: Puzzle) -> list[str]:
        """Every move that a solution can begin with."""
        return Search(self.goal(puzzle), SEARCH_LIMIT).sure_moves(self.worlds(puzzle))

    def verdict(self, solved: bool, view: V) -> Message:
        """What to say when a move has reached the goal, or lost it, and has led to `view`."""
        return say(f"puzzle.{'solved' if solved else 'missed'}.{self.name}")


class Judgement(Kind[V]):
    """One move to choose, which no rule settles. The puzzle holds what deep search found for each."""

    either_or: ClassVar[bool] = False
    """Whether the question has only two sorts of answer."""
    promising: ClassVar[float] = 0.08
    """The lead at a glance that makes a position worth a search."""

    @abstractmethod
    def search(self, view: V, seed: int, depth: int) -> Mapping[str, float]:
        """Every move's chance, from work that grows with `depth`."""

    def is_about(self, view: V, move: str) -> bool:
        """Whether a position in which this move is right belongs to the kind."""
        return True

    def grade(self, puzzle: Puzzle) -> int | None:
        return JUDGEMENT


def as_good(chances: Mapping[str, float]) -> set[str]:
    best = max(chances.values())
    return {move for move, chance in chances.items() if best - chance <= AS_GOOD}
