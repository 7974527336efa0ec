"""The puzzles of Lawn: can this be claimed, which card opens a proof, and win this turn with a special."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from deadhand.bots.base import Bot
from deadhand.coach.chances import sure_wins
from deadhand.coach.lawn.dispute import Dispute
from deadhand.coach.lawn.odds import WinThisTurn
from deadhand.coach.lawn.questions import cards_that_may_matter
from deadhand.coach.puzzles.puzzle import SOLVER, Kind, Puzzle, Quiz, Task
from deadhand.coach.search import Goal
from deadhand.coach.short_answers import read_yes_or_no
from deadhand.core.game import Game
from deadhand.core.message import Message, say
from deadhand.games.lawn.cards import ALL_TROOPS, BIT, CHARACTERS, SCENES, SPECIALS, TROOPS, WILDS, mask_of
from deadhand.games.lawn.lane import Lane
from deadhand.games.lawn.positions import position
from deadhand.games.lawn.view import LawnView

RIVAL = 1 - SOLVER
_FEW_OUTS = 3
_SPECIALS = 0.15
"""How often the bot is made to draw a special, while it holds enough troops."""
_FEWEST_TROOPS = 5
_BY_LANE = ("lanes", "eaten", "finished_first")


class LawnKind(Kind[LawnView]):
    def worlds(self, puzzle: Puzzle) -> list[Game]:
        """Nothing hidden bears on a proof, so one world is enough."""
        by_lane = {name: {int(n): value for n, value in puzzle.position.get(name, {}).items()} for name in _BY_LANE}
        return [position(**{**puzzle.position, **by_lane})]

    def _drawn(self, view: LawnView, *about: str) -> Puzzle | None:
        # A drawing knows who has used a character only while it lies where it was played.
        for seat, used in enumerate(view.character_used):
            if used != any(card in CHARACTERS for lane in view.lanes for card in lane.sides[seat].cards):
                return None
        return Puzzle(game="lawn", kind=self.name, position=_drawing(view), about=about)


class CanClaim(LawnKind, Quiz[LawnView]):
    name = "claim"

    def choices(self, puzzle: Puzzle) -> dict[str, Message]:
        return {"yes": say("puzzle.yes"), "no": say("puzzle.no")}

    def without_answer(self, insights: dict[str, Any]) -> dict[str, Any]:
        lanes = [[side | {"proof": None, "can_become": []} for side in lane] for lane in insights["lanes"]]
        return insights | {"lanes": lanes}

    def read_choice(self, text: str) -> str:
        return {True: "yes", False: "no", None: text}[read_yes_or_no(text)]

    def judge(self, puzzle: Puzzle, choice: str) -> tuple[bool, Message]:
        view = self.view(puzzle)
        verdict = view.lanes[int(puzzle.about[0]) - 1].verdict(SOLVER, view.unseen)
        return verdict.claim == (choice == "yes"), verdict.reason

    def suggest(self, view: LawnView) -> Puzzle | None:
        """A lane whose verdict turns on the rest of the table."""
        assert view.seat is not None
        for number, lane in enumerate(view.lanes, 1):
            if lane.owner is None and lane.is_complete(view.seat) and not lane.is_complete(1 - view.seat):
                on_its_own = ALL_TROOPS & ~mask_of(card for side in lane.sides for card in side.cards)
                if not lane.verdict(view.seat, on_its_own).claim and _outs(view, lane, view.seat) <= _FEW_OUTS:
                    return self._drawn(view, str(number))
        return None

    def grade(self, puzzle: Puzzle) -> int | None:
        lane = self.view(puzzle).lanes[int(puzzle.about[0]) - 1]
        return min(_intricacy(lane), 3)


class OpenProof(LawnKind, Task[LawnView]):
    name = "proof"

    def goal(self, puzzle: Puzzle) -> Goal:
        return _Claim(SOLVER)

    def suggest(self, view: LawnView) -> Puzzle | None:
        return self._drawn(view) if view.step == "play" else None

    def grade(self, puzzle: Puzzle) -> int | None:
        """One troop must do it. At level 1 it completes its own side; above that it takes a hope from the rival."""
        moves = self.first_moves(puzzle)
        view = self.view(puzzle)
        if _one_idea(moves) not in BIT:
            return None
        lane = view.lanes[int(puzzle.answer[-1].split()[1]) - 1]
        if lane.is_complete(RIVAL) or len(view.legal_moves) < 3 * len(moves):
            return None
        return min(_intricacy(lane) + 1, 3) if lane.is_complete(SOLVER) else 1


class WinWithSpecial(LawnKind, Task[LawnView]):
    name = "special"

    def goal(self, puzzle: Puzzle) -> Goal:
        return WinThisTurn(SOLVER)

    def suggest(self, view: LawnView) -> Puzzle | None:
        holds_special = any(move.split()[1] in SPECIALS for move in view.legal_moves if move.startswith("play"))
        return self._drawn(view) if holds_special and sure_wins(view) else None

    def grade(self, puzzle: Puzzle) -> int | None:
        """Wilds are the easiest to see; tools that move a card, and wins of several lanes, the hardest."""
        card = _one_idea(self.first_moves(puzzle))
        if card not in SPECIALS or card == "PLANTERN":  # That one only spares a pass, with the win already there.
            return None
        if card in WILDS:
            return 1
        return 2 if card in (*SCENES, "SHOVEL") and len(puzzle.answer) == 2 else 3


class _Claim(WinThisTurn):
    def outcome(self, game: Game, move: str) -> bool | None:
        if move.startswith("claim"):
            return True
        return None if game.to_act == self.seat else False


def self_play(bot: Bot, view: LawnView, number: int) -> str:
    """Left alone, the bot draws few specials and spends them before they could win. Mostly it must keep them."""
    troops = tuple(card for card in view.hand if card in BIT)
    if "draw special" in view.legal_moves and len(troops) >= _FEWEST_TROOPS and bot.rng.random() < _SPECIALS:
        return "draw special"
    if number % 4 and view.step == "play":
        plain = tuple(move for move in view.legal_moves if move == "pass" or move.split()[1] in BIT)
        view = replace(view, hand=troops, legal_moves=plain)
    return bot.choose(view)


def _one_idea(moves: list[str]) -> str | None:
    """The card that all of `moves` play, if they differ in nothing but lanes."""
    ideas = {tuple(word for word in move.split() if word.isupper()) for move in moves}
    return next(iter(ideas.pop()), None) if len(ideas) == 1 else None


def _outs(view: LawnView, lane: Lane, seat: int) -> int:
    """How many unseen troops are part of some filling that beats `seat`."""
    sides = tuple(side.cards for side in lane.sides)
    return len(cards_that_may_matter(Dispute(sides, lane.fog, lane.need == 4, frozenset(view.face_up)), seat))


def _intricacy(lane: Lane) -> int:
    """One for each card that the rival lacks, and one more if a special lies in the lane."""
    special = any(card not in BIT for side in lane.sides for card in side.cards + side.scenes)
    return lane.need - len(lane.sides[RIVAL].cards) + special


def _drawing(view: LawnView) -> Mapping[str, Any]:
    """The view as arguments of `position`, with its seat as the solver and any cards as the rival's."""
    assert view.seat is not None
    seats = [view.seat, 1 - view.seat]
    lanes = {str(number): lane for number, lane in enumerate(view.lanes, 1)}
    placed = {*view.face_up, *view.hand}
    troops, specials = ([card for card in deck if card not in placed] for deck in (TROOPS, SPECIALS))
    backs = view.hands[seats[RIVAL]]
    return {
        "lanes": {
            number: " | ".join(" ".join(lane.sides[seat].cards + lane.sides[seat].scenes) for seat in seats).strip()
            for number, lane in lanes.items()
        },
        "hands": [" ".join(view.hand), " ".join(troops[: backs.troops] + specials[: backs.specials])],
        "eaten": {number: seats.index(lane.owner) for number, lane in lanes.items() if lane.owner is not None},
        "finished_first": {number: RIVAL for number, lane in lanes.items() if _was_first(lane, seats[RIVAL])},
        "discards": " ".join(view.discards),
        "specials_played": [view.specials_played[seat] for seat in seats],
    }


def _was_first(lane: Lane, seat: int) -> bool:
    other = 1 - seat
    return lane.is_complete(seat) and (
        not lane.is_complete(other) or lane.completed_at(seat) < lane.completed_at(other)
    )


KINDS = (CanClaim(), OpenProof(), WinWithSpecial())
