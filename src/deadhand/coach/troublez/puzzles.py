"""The puzzles of Troublez: spot the bust, place safely, form a horde, and win an ending by force."""

import random
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import permutations
from typing import Any, cast

from deadhand.coach.puzzles.puzzle import SOLVER, Kind, Puzzle, Quiz, Task
from deadhand.coach.search import Goal, Win, after
from deadhand.coach.troublez.odds import bust_count
from deadhand.core.game import Game
from deadhand.core.message import Message, say
from deadhand.games import stored_options
from deadhand.games.rulebook import house_rules
from deadhand.games.troublez.cards import ORDER, ZOMBIES
from deadhand.games.troublez.notation import read_cards
from deadhand.games.troublez.positions import position
from deadhand.games.troublez.rows import ROWS, Row, misfit, placements
from deadhand.games.troublez.view import TroublezView

_COUNTABLE = range(5, 23)
"""The sizes of a deck that a person can go through card by card."""
_SHORT_DECK = 12
_ENDING = 2
"""The most cards that the deck holds in an ending."""


class TroublezKind(Kind[TroublezView]):
    shows_deck = False

    def worlds(self, puzzle: Puzzle) -> list[Game]:
        return [_set_up(puzzle.position)]

    def task(self, puzzle: Puzzle) -> Message:
        """A puzzle that was made under house rules says so."""
        view, task = self.view(puzzle), super().task(puzzle)
        rules = house_rules(view.game, view.players, view.options)
        return say("puzzle.under-house-rules", task=task, rules=rules) if rules else task

    def deck(self, view: TroublezView) -> list[str]:
        return list(Counter(view.deck).elements()) if self.shows_deck else []

    def _drawn(self, view: TroublezView, *about: str, **more: Any) -> Puzzle:
        return Puzzle(game="troublez", kind=self.name, position={**_drawing(view), **more}, about=about)


class SpotBust(TroublezKind, Quiz[TroublezView]):
    name = "bust"

    def choices(self, puzzle: Puzzle) -> dict[str, Message]:
        return {card: say("puzzle.zombie", card=card) for card in puzzle.about}

    def read_choice(self, text: str) -> str:
        return " ".join(read_cards(text))

    def judge(self, puzzle: Puzzle, choice: str) -> tuple[bool, Message]:
        view = self.view(puzzle)
        if moves := placements(view.rows, choice, view.options):
            numbers = tuple(int(move.split()[1]) for move in moves)
            return False, say("referee.fit.fits", card=choice, rows=numbers, n=len(numbers))
        reasons = tuple(misfit(view.rows, index, choice, view.options) for index in range(ROWS))
        return True, say("game.sentences", parts=reasons)

    def suggest(self, view: TroublezView) -> Puzzle | None:
        """A card that busts, among three that fit."""
        if view.step != "flip" or not view.passes_left or not all(row.cards for row in view.rows):
            return None
        cards = [card for card in ZOMBIES if card in view.deck]
        random.Random(repr(view.rows)).shuffle(cards)
        fitting = [card for card in cards if placements(view.rows, card, view.options)]
        busting = [card for card in cards if card not in fitting]
        if len(fitting) < 3 or not busting:
            return None
        return self._drawn(view, *sorted([busting[-1], *fitting[:3]], key=ORDER.__getitem__))

    def grade(self, puzzle: Puzzle) -> int | None:
        """At level 1 numbers alone decide. Then colours come in, and then a Barricade."""
        view = self.view(puzzle)
        colour_decides = bool(placements(view.rows, puzzle.answer[0], {**view.options, "colours": "free"}))
        if any(row.covered is not None for row in view.rows):
            return 3 if colour_decides else None
        return 1 + colour_decides


class PlaceSafely(TroublezKind, Task[TroublezView]):
    name = "safest"
    shows_deck = True

    def worlds(self, puzzle: Puzzle) -> list[Game]:
        """The top card of the drawing's deck is the one to place."""
        (game,) = super().worlds(puzzle)
        game.play("flip")
        return [game]

    def goal(self, puzzle: Puzzle) -> Goal:
        return _FewestBusts(SOLVER, min(self._risks(puzzle)))

    def verdict(self, solved: bool, view: TroublezView) -> Message:
        bad, size = bust_count(view)
        return say(f"puzzle.{'solved' if solved else 'missed'}.safest", bad=bad, of=size)

    def suggest(self, view: TroublezView) -> Puzzle | None:
        if view.step != "place" or len(view.legal_moves) < 2 or sum(view.deck.values()) not in _COUNTABLE:
            return None
        return self._drawn(view, deck=view.flipped) if all(row.cards for row in view.rows) else None

    def grade(self, puzzle: Puzzle) -> int | None:
        """One place must be the safest. A third choice and a long deck each add a level."""
        risks = sorted(self._risks(puzzle))
        if risks[0] == risks[1]:
            return None
        return 1 + (len(risks) > 2) + (bust_count(self.view(puzzle))[1] > _SHORT_DECK)

    def _risks(self, puzzle: Puzzle) -> list[int]:
        worlds = self.worlds(puzzle)
        return [_busts(next(after(worlds, move, SOLVER))[0]) for move in worlds[0].legal_moves()]


class FormHorde(TroublezKind, Task[TroublezView]):
    name = "horde"

    def goal(self, puzzle: Puzzle) -> Goal:
        return _Horde(SOLVER)

    def suggest(self, view: TroublezView) -> Puzzle | None:
        ready = any(move.startswith("horde") for move in view.legal_moves)
        return self._drawn(view) if view.step == "flip" and all(row.cards for row in view.rows) and not ready else None

    def grade(self, puzzle: Puzzle) -> int | None:
        """One row must do it. Each action card to carry out on the way adds a level."""
        return min(len(puzzle.answer) - 1, 3) if len(self.first_moves(puzzle)) == 1 else None


class WinEnding(TroublezKind, Task[TroublezView]):
    name = "ending"
    shows_deck = True

    def worlds(self, puzzle: Puzzle) -> list[Game]:
        deck = puzzle.position["deck"].split()[:_ENDING]
        orders = dict.fromkeys(" ".join(order) for order in permutations(deck))
        return [_set_up({**puzzle.position, "deck": order, "last": True}) for order in orders]

    def goal(self, puzzle: Puzzle) -> Goal:
        return Win(SOLVER)

    def suggest(self, view: TroublezView) -> Puzzle | None:
        deck = self.deck(view)
        if view.step != "flip" or len(deck) > _ENDING or len(view.legal_moves) < 3:
            return None
        return self._drawn(view, deck=" ".join(deck), passes_left=view.passes_left)

    def grade(self, puzzle: Puzzle) -> int | None:
        """The first move must be the only one. Cards still to flip and a long line each add a level."""
        if len(self.first_moves(puzzle)) != 1 or puzzle.answer[0].startswith("horde"):
            return None
        return 1 + bool(puzzle.position["deck"]) + (len(puzzle.answer) >= 4)


@dataclass
class _FewestBusts(Goal):
    fewest: int

    def outcome(self, game: Game, move: str) -> bool | None:
        return _busts(game) == self.fewest


class _Horde(Goal):
    def outcome(self, game: Game, move: str) -> bool | None:
        if move.startswith("horde"):
            return True
        return None if game.to_act == self.seat and move not in ("flip", "done") else False


def _set_up(drawing: Mapping[str, Any]) -> Game:
    return position(**{**drawing, "options": stored_options("troublez", drawing.get("options", {}))})


def _busts(game: Game) -> int:
    return bust_count(cast(TroublezView, game.view(SOLVER)))[0]


def _drawing(view: TroublezView) -> Mapping[str, Any]:
    """The view as arguments of `position`, with its seat as the solver. It holds every option, as a record does."""
    assert view.seat is not None
    seats = [(view.seat + offset) % view.players for offset in range(view.players)]
    return {
        "rows": [_drawn_row(row) for row in view.rows],
        "stocks": [" ".join(card for pile in view.stocks[seat] for card in pile) for seat in seats],
        "hordes": [view.hordes[seat] for seat in seats],
        "discards": " ".join(Counter(view.discards).elements()),
        "options": dict(view.options),
    }


def _drawn_row(row: Row) -> str:
    if row.covered is None:
        return " ".join(row.cards)
    cards = (f"[{card}]" if place == row.covered else card for place, card in enumerate(row.cards))
    return " ".join(card for card in cards if card != "BARRICADE")


KINDS = (SpotBust(), PlaceSafely(), FormHorde(), WinEnding())
