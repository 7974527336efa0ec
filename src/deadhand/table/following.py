"""Following the moves of a seat's record, and asking about those that were left out."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import islice

from deadhand.core.errors import InputError
from deadhand.core.game import Game, deal_of
from deadhand.core.message import Message, say
from deadhand.core.options import Options
from deadhand.core.record import Action
from deadhand.games import start_game, study_of

_LATEST = 6
"""A move that is written late is looked for among this many lines."""


@dataclass(frozen=True)
class Question:
    """A move of `seat` is missing. `assumed` is what silence means, if anything."""

    seat: int
    ask: Message
    examples: list[str]
    assumed: str | None
    refusal: Callable[[str], Message | None]


Asker = Callable[[Question, int], str | None]
"""Given a question and the line that raised it: the missing move, or None."""


def assume(question: Question, _line: int) -> str | None:
    return question.assumed


class Follower:
    """`ahead` are the actions that are not yet made."""

    def __init__(self, name: str, players: int, options: Options, seat: int, actions: Sequence[Action]) -> None:
        self.witness = study_of(name).witness(start_game(name, players, options, 0, None), seat)
        self.ahead = deque(actions)
        self._made: list[Action] = []

    def step(self, ask: Asker) -> None:
        """Make one move: the next that is written, or one that must have come before it."""
        witness, due, action = self.witness, self.witness.game.to_act, self.ahead[0]
        if action.kind != "move":
            self._made.append(self.ahead.popleft())
            return
        if due is not None and not (action.seat == due and witness.is_of_step(action.move)):
            self.ahead.appendleft(self._written_late(due) or Action("move", due, self._missing(due, ask), action.line))
        witness.play(self.ahead[0].move)
        self._made.append(self.ahead.popleft())

    def whole(self) -> tuple[Game, list[Action]]:
        """A deal that agrees with all that was seen, and the actions that replay on it."""
        self.witness.settle()
        game, moves = self.witness.game, iter(self.witness.moves)
        dealt = start_game(game.name, game.players, game.options, 0, deal_of(game).shuffles)
        return dealt, [each._replace(move=next(moves)) if each.kind == "move" else each for each in self._made]

    def _written_late(self, due: int) -> Action | None:
        """At a real table a claim and a draw come in either order. Take out the one that is due, if it follows."""
        lapse = self.witness.lapse()
        for place, action in enumerate(islice(self.ahead, _LATEST)):
            if action.seat != due or action.kind != "move" or not lapse or not lapse.routine:
                break
            if place and self.witness.is_of_step(action.move) and not self.witness.refusal(action.move):
                del self.ahead[place]
                return action
        return None

    def _missing(self, due: int, ask: Asker) -> str:
        action = self.ahead[0]
        if (lapse := self.witness.lapse()) is None:
            raise InputError(say("record.out-of-turn", number=action.seat + 1, due=due + 1))
        if lapse.routine and len(lapse.choices) == 1:
            return lapse.choices[0]
        examples = [*dict.fromkeys(lapse.choices[:2] + lapse.choices[-1:])]
        if move := ask(Question(due, lapse.ask, examples, lapse.assumed, self.witness.refusal), action.line):
            return move
        raise InputError(say("analysis.unanswered", ask=lapse.ask, lines=[f"p{due + 1} {each}" for each in examples]))
