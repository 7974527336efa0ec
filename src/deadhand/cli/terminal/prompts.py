"""What helps a newcomer to find a move: examples, the list of moves, and the help."""

import re
from collections.abc import Sequence
from itertools import groupby

from rich.text import Text

from deadhand.cli.terminal.cards import spelled
from deadhand.cli.terminal.folding import fit
from deadhand.cli.terminal.parts import words_of
from deadhand.cli.terminal.screen import FAINT, Screen
from deadhand.core.game import View
from deadhand.core.message import say

_FEW = 6
_COMMANDS = ("moves", "hint", "odds", "board", "rules", "undo", "save", "resign", "quit")


def show_prompt(screen: Screen, view: View, *, live: bool, named: bool) -> None:
    """What to do, and what to type: every move if there are few, else one of each kind."""
    prompt = say("terminal.prompt-for", seat=view.seat, prompt=view.prompt) if named else view.prompt
    screen.tell(prompt, "bold")
    moves = view.legal_moves
    if live and len(moves) == 1:
        screen.note("enter-plays", FAINT, move=spelled(screen, view.game, moves[0]))
    elif len(moves) <= _FEW:
        _list(screen, view, "type", moves)
    else:
        kinds = groupby(moves, words_of(view.game).kind_of_move)
        _list(screen, view, "type-such-as", [next(group) for _, group in kinds])


def show_moves(screen: Screen, view: View) -> None:
    """Every legal move. Those that differ only in their last number share an entry."""
    groups = (group for _, group in groupby(view.legal_moves, lambda move: re.sub(" [0-9]+$", " ", move)))
    _list(screen, view, "type", ["/".join([first, *(move.split()[-1] for move in rest)]) for first, *rest in groups])


def show_help(screen: Screen, game: str) -> None:
    if keys := words_of(game).keys:
        screen.tell(keys)
    for command in _COMMANDS:
        name = fit(Text(f"  {screen.words(f'command.{command}')}", "bold"), 14)
        screen.tell(say(f"terminal.help.{command}"), lead=name)


def _list(screen: Screen, view: View, key: str, moves: Sequence[str]) -> None:
    screen.listing(screen.words(key), [spelled(screen, view.game, move) for move in moves], gap=" · ")
