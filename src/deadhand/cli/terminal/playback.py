"""Showing a record: all at once, at one move, or step by step."""

from contextlib import suppress
from dataclasses import replace
from itertools import islice

from deadhand.cli.terminal.cards import faces
from deadhand.cli.terminal.keyboard import Keyboard
from deadhand.cli.terminal.narration import seat_names, tell_events, tell_result, tell_standing, title_of
from deadhand.cli.terminal.parts import board_of
from deadhand.cli.terminal.screen import FAINT, Screen
from deadhand.cli.terminal.vocabulary import answer_in
from deadhand.core.errors import InputError
from deadhand.core.game import Game, known_seats
from deadhand.core.message import say
from deadhand.core.usertext import excerpt
from deadhand.table.table import Table, positions


class Playback:
    """This shows every card that the record does. Moves are counted from the start of the record."""

    def __init__(self, table: Table) -> None:
        self._table, self._screen = table, Screen()
        self._screen.speaker = replace(self._screen.speaker, names=seat_names(self._screen, table))
        self._movers = [[seat for seat, _ in game.history] for game in table.games]
        self._known = known_seats(table.game)
        self._length = sum(map(len, self._movers))

    def run(self, start: int | None, *, whole: bool) -> None:
        """Step if a person is watching, else print."""
        if start is not None and not 0 <= start <= self._length:
            raise InputError(say("terminal.replay.no-such-move", number=excerpt(start), last=self._length))
        keyboard = Keyboard(self._screen)
        if keyboard.live and self._screen.is_terminal and not whole:
            with suppress(EOFError):
                self._step(keyboard, start or 0)
        elif start is None:
            self._show_all()
        else:
            self._show_move(start)

    def _show_all(self) -> None:
        for index, game in enumerate(self._table.games):
            self._screen.heading(title_of(self._screen, self._table, index + 1))
            told = zip(*map(game.events, self._known), strict=True)  # Each event as every seat was told it.
            tell_events(self._screen, (max(versions, key=lambda event: len(event.args)) for versions in told))
            self._show_position(game, index)
        tell_standing(self._screen, self._table)

    def _step(self, keyboard: Keyboard, place: int) -> None:
        self._show_move(place)
        while True:
            self._screen.note("replay.keys", FAINT)
            answer = answer_in(line := keyboard.ask())
            if answer == "quit" or (answer == "next" and place == self._length):
                return
            jumps = {"next": place + 1, "back": max(place - 1, 0), "end": self._length}
            target = int(line) if line.isdecimal() and len(line) < 10 else jumps.get(answer or "")
            if target is not None:
                place = min(target, self._length)
                self._show_move(place)

    def _show_move(self, place: int) -> None:
        """The position after `place` moves, with what the last of them did."""
        index, count = 0, place
        while count > len(self._movers[index]):
            index, count = index + 1, count - len(self._movers[index])
        game, movers = self._table.games[index], self._movers[index]
        if count < len(movers):
            game = next(islice(positions(game), count, None))
        title = title_of(self._screen, self._table, index + 1)
        self._screen.heading(self._screen.words("replay.move", title=title, number=place, last=self._length))
        mover = movers[count - 1] if count else None
        tell_events(self._screen, game.events(mover if mover in self._known else None, count - 1))
        self._show_position(game, index)
        if place == self._length:
            tell_standing(self._screen, self._table)

    def _show_position(self, game: Game, index: int) -> None:
        screen, board = self._screen, board_of(game.name)
        screen.blank()
        board.draw(screen, game.view(None))
        if board.hand:
            for seat in self._known:
                hand = faces(screen, game.name, board.hand(game.view(seat)))
                screen.listing(screen.words("replay.hand", seat=seat), hand or ["—"])
        screen.blank()
        if game.is_over:
            tell_result(screen, game, self._table.outcome_of(index))
        else:
            screen.tell(game.view(None).prompt)
