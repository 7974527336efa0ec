"""A sitting at the terminal table: whose move it is, what they may see, and what they type."""

import time
from dataclasses import replace

from rich.text import Text

from deadhand.bots.base import Bot
from deadhand.cli.terminal.book import explain_card
from deadhand.cli.terminal.keyboard import Keyboard
from deadhand.cli.terminal.narration import BOARDS, seat_names, tell_events, tell_result, tell_standing, title_of
from deadhand.cli.terminal.prompts import show_prompt
from deadhand.cli.terminal.requests import read_request
from deadhand.cli.terminal.saves import Save
from deadhand.cli.terminal.screen import BAD, CAUTION, FAINT, Screen
from deadhand.cli.terminal.seats import BotMaker, WarmingBot
from deadhand.core.errors import InputError, MoveError
from deadhand.core.message import say
from deadhand.games import ruleset_of
from deadhand.table.table import STAND_IN, Table

_BOT_PACE = 0.25
"""The least seconds between a bot's moves, so that a person can follow them."""


class Session:
    """`viewer` is the seat whose secrets are on the screen; None while a shared keyboard changes hands."""

    def __init__(
        self, table: Table, bots: dict[int, Bot], maker: BotMaker, save: Save, screen: Screen, keyboard: Keyboard
    ) -> None:
        self.table, self.save, self.screen, self.keyboard = table, save, screen, keyboard
        self.board = BOARDS[table.game.name]
        self.viewer: int | None = None
        self.hints_agreed = False
        self._bots, self._maker = bots, maker
        self._explained: set[str] = set()
        self._standing_in: set[int] = set()
        self._cannot_save = False
        self._name_seats()

    @property
    def people(self) -> list[int]:
        return [seat for seat in range(self.table.game.players) if seat not in self._bots]

    @property
    def hides_hands(self) -> bool:
        return len(self.people) > 1 and ruleset_of(self.table.game.name).secret_hands

    def run(self) -> None:
        """Play to the end of the game or match. Raises `EOFError` when the players leave before that."""
        while True:
            self._open_game()
            while (seat := self.table.game.to_act) is not None:
                if seat in self._bots:
                    self._bot_moves(seat)
                else:
                    self._person_acts(seat)
            self._close_game()
            if self.table.is_over:
                return
            self.keyboard.pause("next-game")
            self.table.next_game()
            self.save.update()

    def resign(self, seat: int) -> None:
        game = self.table.game
        self.table.resign(seat)
        self.save.update()
        if game.is_over:
            tell_events(self.screen, game.events(None, len(game.history)))
        else:
            self.screen.note("stand-in", seat=seat)
            self._bots[seat] = self._maker.make(seat, STAND_IN)
            self._name_seats()

    def _name_seats(self) -> None:
        you = self.people[0] if len(self.people) == 1 else None
        self.screen.speaker = replace(self.screen.speaker, names=seat_names(self.screen, self.table), you=you)
        self.viewer = you

    def _open_game(self) -> None:
        game = self.table.game
        self._name_seats()
        self.screen.heading(title_of(self.screen, self.table, len(self.table.games)))
        if self.people and not game.is_over:
            self.screen.tell(self.board.aim(game.players))
            self.screen.note("welcome", FAINT)
        tell_events(self.screen, game.events(self.viewer, len(game.history) - 1))

    def _close_game(self) -> None:
        game = self.table.game
        self.screen.blank()
        self.board.draw(self.screen, game.view(None))
        self.screen.blank()
        tell_result(self.screen, game)
        tell_standing(self.screen, self.table)

    def _play(self, move: str) -> None:
        game = self.table.game
        before = len(game.history)
        self.table.play(move)
        self.save.update()
        tell_events(self.screen, game.events(self.viewer, before))

    # Bots

    def _bot_moves(self, seat: int) -> None:
        bot, started = self._bots[seat], time.monotonic()
        if isinstance(bot, WarmingBot):
            self._say_who_moves(seat, ready=bot.is_ready())
        move = bot.choose(self.table.game.view(seat))
        if self.keyboard.live and self.people:
            time.sleep(max(0.0, started + _BOT_PACE - time.monotonic()))
        try:
            self._play(move)
        except MoveError as error:
            raise InputError(say("terminal.bot-refused", seat=seat, why=error.reason)) from None

    def _say_who_moves(self, seat: int, *, ready: bool) -> None:
        if ready == (seat in self._standing_in):
            self._standing_in ^= {seat}
            self.screen.note("bot-ready" if ready else "bot-warming", CAUTION, seat=seat)

    # People

    def _person_acts(self, seat: int) -> None:
        """Show the position, and read lines until one changes it."""
        self._keep_safe()
        if self.is_covered(seat):
            self._cover(seat)
        else:
            self._show_position(seat)
        while True:
            try:
                if self._obey(seat, self.keyboard.ask()):
                    return
            except MoveError as error:
                if self.keyboard.live and self.is_covered(seat):  # A refusal names cards of the hand.
                    self.screen.note("uncover", "bold", seat=seat)
                else:
                    self._refuse(error)
            except InputError as error:
                self._refuse(error)

    def _obey(self, seat: int, line: str) -> bool:
        """Act on one line, and say whether the position has changed."""
        legal = self.table.game.legal_moves()
        if not line and self.is_covered(seat):
            self._uncover(seat)
        elif not line and self.keyboard.live and len(legal) == 1:
            self._play(legal[0])
            return True
        elif not line and self.keyboard.live:
            self._prompt(seat)
        elif line and not line.startswith("#"):
            if not self.is_covered(seat):
                self.keyboard.echo(line)
            if request := read_request(line):
                return request(self, seat)
            self._play(line)
            return True
        return False

    def _show_position(self, seat: int) -> None:
        view = self.table.game.view(seat)
        for card in self.board.cards_on_show(view):
            if card not in self._explained:
                self._explained.add(card)
                explain_card(self.screen, view.game, card)
        self.screen.blank()
        self.board.draw_for_move(self.screen, view)
        self._prompt(seat)

    def _prompt(self, seat: int) -> None:
        show_prompt(self.screen, self.table.game.view(seat), live=self.keyboard.live, named=len(self.people) > 1)

    def _refuse(self, error: InputError) -> None:
        self.screen.tell(error.reason, lead=Text("✗ ", BAD))

    def _keep_safe(self) -> None:
        """A person may think for hours, so the file is brought up to date first."""
        try:
            if self.keyboard.live:
                self.save.write()
        except InputError as error:
            if not self._cannot_save:
                self.screen.note("cannot-save", CAUTION, why=error.reason)
            self._cannot_save = True

    # A shared keyboard

    def is_covered(self, seat: int) -> bool:
        return self.hides_hands and self.viewer != seat

    def _cover(self, seat: int) -> None:
        if self.viewer is not None:
            self.viewer = None
            self.keyboard.forget()
            self.screen.wipe()
        self.screen.blank()
        self.screen.note("uncover", "bold", seat=seat)

    def _uncover(self, seat: int) -> None:
        """Show the seat what has happened since its last move, that move included, since it drew a card."""
        game, self.viewer = self.table.game, seat
        own = [count for count, (mover, _) in enumerate(game.history) if mover == seat]
        tell_events(self.screen, game.events(seat, own[-1] if own else 0))
        self._show_position(seat)
