"""Tries at lessons, puzzles and one's own mistakes. They need no room, and nothing is stored."""

from collections.abc import Sequence

from deadhand.coach.chances import LEVEL
from deadhand.coach.lessons.answers import check_move
from deadhand.coach.puzzles.answers import try_puzzle
from deadhand.coach.puzzles.mistakes import Mistake
from deadhand.rooms.callers import Caller
from deadhand.rooms.states import Data


async def check_lesson_move(caller: Caller, game: str, lesson: str, step: int, move: str) -> Data:
    """Why the rules would refuse a move at one step of a lesson; `refusal` is null if they allow it."""
    return check_move(game, lesson, step, move)


async def attempt_puzzle(
    caller: Caller, id: str, answers: Sequence[str] = (), answer: str | None = None, reveal: bool = False
) -> Data:
    """The puzzle after the answers. A new `answer` gets `feedback`, or a `refusal` if it is no legal move or choice."""
    return await caller.service.background.run(try_puzzle, id, answers, answer, reveal)


async def attempt_mistake(
    caller: Caller, position: str, played: str, answer: str | None = None, reveal: bool = False
) -> Data:
    """A slip from a review, as a puzzle. While `warming`, nothing is judged or revealed: ask again."""
    run = caller.service.background.run
    mistake = await run(Mistake, position, played)
    if not caller.service.bots.ready(mistake.view.game, LEVEL):
        return await run(mistake.attempt) | {"warming": True}
    return await run(mistake.attempt, answer, reveal) | {"warming": False}
