"""Following the moves of a seat's record, and asking about those that were left out."""

import re
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import islice

from deadhand.core.errors import InputError
from deadhand.core.game import Game, concede, deal_of
from deadhand.core.message import Message, say
from deadhand.core.options import Options
from deadhand.core.record import Action
from deadhand.core.study import Lapse, UnsaidError
from deadhand.games import start_game, study_of

_LATEST = 6
"""A move that is written late is looked for among this many lines."""
BETWEEN_MOVES = re.compile("[,;、]")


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
    """`made` are the actions so far, with those that were filled in, and `ahead` those that are not yet made."""

    def __init__(self, name: str, players: int, options: Options, seat: int, actions: Sequence[Action]) -> None:
        self.witness = study_of(name).witness(start_game(name, players, options, 0, None), seat)
        self.ahead = deque(actions)
        self.made: list[Action] = []

    def step(self, ask: Asker) -> None:
        """Make at most one move: the next that is written, or one that must have come before it."""
        witness, due = self.witness, self.witness.game.to_act
        if self.ahead[0].kind != "move":
            self._note(self.ahead[0])
            return
        action = self._first_of_line()
        if action.move == "done" and not (action.seat == due and "done" in witness.game.legal_moves()):
            self.ahead.popleft()  # There was nothing to decline.
            return
        if due is not None and not (action.seat == due and witness.is_of_step(action.move)):
            self.ahead.appendleft(self._written_late(due) or Action("move", due, self._missing(due, ask), action.line))
        try:
            witness.play(self.ahead[0].move)
        except UnsaidError:
            if not ((lapse := witness.lapse()) and (answer := ask(self._question(lapse, None), action.line))):
                raise
            witness.play(answer)
        self.made.append(self.ahead.popleft())

    def whole(self) -> tuple[Game, list[Action]]:
        """A deal that agrees with all that was seen, and the actions that replay on it."""
        self.witness.settle()
        game, moves = self.witness.game, iter(self.witness.moves)
        dealt = start_game(game.name, game.players, game.options, 0, deal_of(game).shuffles)
        return dealt, [each._replace(move=next(moves)) if each.kind == "move" else each for each in self.made]

    def _note(self, action: Action) -> None:
        game = self.witness.game
        if action.kind != "undone" and game.is_over:
            raise InputError(say("move.game-over"))
        if action.kind != "undone" and game.players == 2:
            concede(game, action)
        self.made.append(self.ahead.popleft())

    def _first_of_line(self) -> Action:
        """A line may hold several moves of one seat. A comma may also lie within a move, as in `G8, 1`."""
        action = self.ahead[0]
        first, *rest = (part.strip() for part in BETWEEN_MOVES.split(action.move, maxsplit=1))
        if first and any(rest) and action.seat == self.witness.game.to_act and not self._is_one(action.move, first):
            self.ahead[0] = action._replace(move=rest[0])
            self.ahead.appendleft(action._replace(move=first))
        return self.ahead[0]

    def _is_one(self, line: str, first: str) -> bool:
        """Whether a line is one move. If its first part would do alone, it is so only if that move needs two words."""
        witness = self.witness
        if not witness.refusal(line):
            return bool(witness.refusal(first)) or len(witness.check(line).split()) > 2
        return not self._is_readable(first) and self._is_readable(line)

    def _is_readable(self, move: str) -> bool:
        try:
            self.witness.is_of_step(move)
        except InputError:
            return False
        return True

    def _written_late(self, due: int) -> Action | None:
        """At a real table a claim and a draw come in either order. Take out the one that is due, if it follows."""
        lapse = self.witness.lapse()
        for place, action in enumerate(islice(self.ahead, _LATEST)):
            if action.seat != due or action.kind != "move" or not lapse or not lapse.routine:
                break
            if place and not self.witness.refusal(action.move):
                del self.ahead[place]
                return action
        return None

    def _missing(self, due: int, ask: Asker) -> str:
        action = self.ahead[0]
        if (lapse := self.witness.lapse()) is None:
            raise InputError(say("record.out-of-turn", number=action.seat + 1, due=due + 1))
        if len(lapse.choices) == 1:
            return lapse.choices[0]
        if move := ask(question := self._question(lapse, lapse.assumed), action.line):
            return move
        lines = [f"p{due + 1} {each}" for each in question.examples]
        raise InputError(say("analysis.unanswered", ask=lapse.ask, lines=lines))

    def _question(self, lapse: Lapse, assumed: str | None) -> Question:
        due = self.witness.game.to_act
        assert due is not None
        examples = [*dict.fromkeys(lapse.choices[:2] + lapse.choices[-1:])]
        return Question(due, lapse.ask, examples, assumed, self.witness.refusal)
