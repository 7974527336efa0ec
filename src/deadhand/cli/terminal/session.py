"""One run of the terminal table: who plays, and what the screen may show them."""

from dataclasses import replace
from functools import partial

from deadhand.bots.base import Bot
from deadhand.cli.terminal.book import explain_card
from deadhand.cli.terminal.keyboard import Keyboard
from deadhand.cli.terminal.narration import seat_names, tell_events, tell_result, tell_standing, title_of
from deadhand.cli.terminal.parts import board_of, words_of
from deadhand.cli.terminal.prompts import show_prompt
from deadhand.cli.terminal.saves import Save
from deadhand.cli.terminal.screen import CAUTION, FAINT, Screen
from deadhand.cli.terminal.seats import Kinds, WarmingBot, table_bot
from deadhand.core.errors import InputError
from deadhand.games import ruleset_of
from deadhand.table.table import Table


class Session:
    """`viewer` is the seat whose secrets are on the screen; None while a shared keyboard changes hands."""

    def __init__(self, table: Table, kinds: Kinds, save: Save, think: float | None, budget: int | None) -> None:
        self.table, self.save, self.screen = table, save, Screen()
        self.keyboard = Keyboard(self.screen)
        self.board = board_of(table.game.name)
        self.viewer: int | None = None
        self._bot = partial(table_bot, table, think=think, budget=budget, is_live=self.keyboard.live and None in kinds)
        self._bots = {seat: self._bot(seat, kind) for seat, kind in enumerate(kinds) if kind}
        self._explained: set[str] = set()
        self._standing_in: set[int] = set()
        self._cannot_save = self.hints_agreed = False
        self._name_seats()

    @property
    def people(self) -> list[int]:
        return [seat for seat in range(self.table.game.players) if seat not in self._bots]

    @property
    def hides_hands(self) -> bool:
        return len(self.people) > 1 and ruleset_of(self.table.game.name).secret_hands

    def resign(self, seat: int) -> None:
        game = self.table.game
        self.table.resign(seat)
        self.save.update()
        if game.is_over:
            tell_events(self.screen, game.events(None, len(game.history)))
        else:
            self.screen.note("stand-in", seat=seat)
            self._bots[seat] = self._bot(seat, self.table.stand_in)
            self._name_seats()

    def _name_seats(self) -> None:
        you = self.people[0] if len(self.people) == 1 else None
        self.screen.speaker = replace(self.screen.speaker, names=seat_names(self.screen, self.table), you=you)
        self.viewer = you

    def open_game(self) -> None:
        game = self.table.game
        self._name_seats()
        self.screen.heading(title_of(self.screen, self.table, len(self.table.games)))
        if self.people and not game.is_over:
            if aim := words_of(game.name).aim:
                self.screen.tell(aim(game.view(None)))
            self.screen.note("welcome", FAINT)
        tell_events(self.screen, game.events(self.viewer, len(game.history) - 1))

    def close_game(self) -> None:
        game = self.table.game
        self.screen.blank()
        self.board.draw(self.screen, game.view(None))
        self.screen.blank()
        tell_result(self.screen, game, self.table.outcome_of(len(self.table.games) - 1))
        tell_standing(self.screen, self.table)

    def play(self, move: str) -> None:
        self.table.play(move)
        self.save.update()
        tell_events(self.screen, self.table.game.events(self.viewer, len(self.table.game.history) - 1))

    def bot_in(self, seat: int) -> Bot:
        """The players are told when a stand-in starts and stops moving for it."""
        bot = self._bots[seat]
        if isinstance(bot, WarmingBot) and (ready := bot.is_ready()) == (seat in self._standing_in):
            self._standing_in ^= {seat}
            self.screen.note("bot-ready" if ready else "bot-warming", CAUTION, seat=seat)
        return bot

    def turn_to(self, seat: int) -> None:
        """Show a person the position, or ask for the keyboard to be passed to them."""
        self._keep_safe()
        if not self.is_covered(seat):
            return self._show_position(seat)
        if self.viewer is not None:
            self.viewer = None
            self.keyboard.forget()
            self.screen.wipe()
        self.screen.blank()
        return self.screen.note("uncover", "bold", seat=seat)

    def _show_position(self, seat: int) -> None:
        view = self.table.game.view(seat)
        for card in self.board.cards_on_show(view):
            if card not in self._explained:
                self._explained.add(card)
                explain_card(self.screen, view, card)
        self.screen.blank()
        self.board.draw_for_move(self.screen, view)
        self.prompt(seat)

    def prompt(self, seat: int) -> None:
        show_prompt(self.screen, self.table.game.view(seat), live=self.keyboard.live, named=len(self.people) > 1)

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

    def uncover(self, seat: int) -> None:
        """Show the seat what has happened since its last move, that move included, since it drew a card."""
        game, self.viewer = self.table.game, seat
        own = [count for count, (mover, _) in enumerate(game.history) if mover == seat]
        tell_events(self.screen, game.events(seat, own[-1] if own else 0))
        self._show_position(seat)
