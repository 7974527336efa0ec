"""What a lesson is, and playing one through so that a browser can show it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from deadhand.core.game import Game
from deadhand.core.message import Message, as_json, say
from deadhand.games import insights

LEARNER = 0


@dataclass(frozen=True)
class Step:
    """One thing for the learner to do: make `move`, or else open the closer look at the spot `look`."""

    says: str
    """The teacher's words are the message `lesson.<game>.<says>`."""
    move: str = ""
    look: str = ""
    replies: tuple[str, ...] = ()
    """What the other players do next."""
    shows: str = ""
    """The same words as pictures: cards, drawings such as `brain`, and signs such as `>`. A `✕` crosses out a card."""
    quiz: bool = False
    """The learner may find the move alone before it is pointed out."""

    @property
    def moves(self) -> tuple[str, ...]:
        return (self.move, *self.replies) if self.move else ()


@dataclass(frozen=True)
class Lesson:
    """Its title and its closing words are the messages `lesson.<game>.<id>.title` and `.done`."""

    id: str
    picture: str
    start: Game
    steps: tuple[Step, ...]
    opening: tuple[str, ...] = ()
    """What the other players do before the first step."""
    moral: str = ""
    """The closing words as pictures."""

    def words(self, key: str) -> Message:
        return say(f"lesson.{self.start.name}.{key}")

    @property
    def title(self) -> Message:
        return self.words(f"{self.id}.title")

    def script(self) -> dict[str, Any]:
        """The whole lesson as JSON data. A frame is what the learner sees after one move."""
        game = self.start.copy()
        data = {"title": self.title, "start": _frame(game, []), "opening": [*_play(game, self.opening)]}
        steps = [
            {
                "text": self.words(step.says),
                "shows": step.shows.split(),
                "move": step.move or None,
                "look": step.look or None,
                "quiz": step.quiz,
                "frames": [*_play(game, step.moves)],
            }
            for step in self.steps
        ]
        ending = {"text": self.words(f"{self.id}.done"), "shows": self.moral.split()}
        return dict(as_json(data | {"steps": steps, "ending": ending}))

    def before(self, step: int) -> Game:
        """The game as the learner finds it at a step, counted from 0."""
        game = self.start.copy()
        for move in (*self.opening, *(move for earlier in self.steps[:step] for move in earlier.moves)):
            game.play(move)
        return game


def _play(game: Game, moves: tuple[str, ...]) -> Iterator[dict[str, Any]]:
    for move in moves:
        game.play(move)
        yield _frame(game, game.events(LEARNER, since=len(game.history) - 1))


def _frame(game: Game, events: list[Message]) -> dict[str, Any]:
    view = game.view(LEARNER)
    return {"events": events, "view": view.to_dict(), "insights": insights(view)}
