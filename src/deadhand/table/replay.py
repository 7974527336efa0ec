"""Turning a record back into a table, by playing it through under the rules."""

from typing import Any

from deadhand.core.dealer import DeckError
from deadhand.core.errors import InputError, RecordError
from deadhand.core.game import Game, forget_plans, set_witness
from deadhand.core.message import say
from deadhand.core.record import Action, Deal, Record
from deadhand.core.record_reader import at_line, read_record
from deadhand.core.usertext import excerpt
from deadhand.games import GAMES, ruleset_of, settle_options, start_game, stored_options
from deadhand.table.following import Asker, Follower, assume
from deadhand.table.position import game_named
from deadhand.table.table import Seat, Table


def load_record(text: str) -> Game:
    """The game in a record, ready to go on; of a match, its latest game. Raises `RecordError`, naming the line.

    In the game of a seat's record, the cards that the seat never saw are made up.
    """
    return load_table(text, assume).game


def load_table(text: str, ask: Asker | None = None) -> Table:
    """One who can `ask` about a missing move also knows not to show, grade or play a hand that is made up."""
    record = checked_record(text)
    seats = [Seat(record.names.get(seat), record.bots.get(seat)) for seat in range(record.players)]
    if record.seat is not None:
        if ask is None and ruleset_of(record.game).secret_hands:
            raise RecordError(say("analysis.error.seat-record"))
        return _seats_table(record, record.seat, seats, ask or assume)
    table: Table | None = None
    for deal in record.deals:
        try:
            game = _start(record, deal)
            if table is None:
                with at_line(record.lines.get("match", 1)):
                    table = Table(game, seats, record.games)
            else:
                with at_line(deal.lines["deal"]):
                    table.add_game(game)
            for action in deal.actions:
                with at_line(action.line, unless=DeckError):
                    _repeat(table, action)
        except DeckError as error:
            with at_line(deal.lines[f"deck {error.deck} {error.number}"]):
                raise
        forget_plans(game)
    assert table is not None
    return table


def checked_record(text: str) -> Record:
    """A record whose game and number of players exist."""
    record = read_record(text)
    with at_line(record.lines["game"]):
        record.game = record.game if record.game in GAMES else game_named(record.game)
    with at_line(record.lines["players"]):
        settle_options(record.game, record.players, {})
    return record


def follower_of(record: Record, seat: int) -> Follower:
    """One that stands at the start of a seat's record."""
    deal = record.deals[0]
    with at_line(deal.lines.get("hand", deal.lines["deal"])):
        follower = Follower(record.game, record.players, _seats_options(record), seat, deal.actions)
        follower.witness.hold(deal.hand)
    return follower


def followed_table(follower: Follower, seats: list[Seat]) -> Table:
    """The table of all that was followed. What its seat never saw is made up."""
    game, actions = follower.whole()
    set_witness(game, follower.witness.seat)
    table = Table(game, seats)
    for action in actions:
        with at_line(action.line):
            _repeat(table, action)
    forget_plans(game)
    return table


def _seats_options(record: Record) -> dict[str, Any]:
    """Those that a seat's record leaves out are standard, and whoever makes its first move starts."""
    deal = record.deals[0]
    _check_options(record, deal)
    first = next((action.seat for action in deal.actions if action.kind == "move"), 0)
    return settle_options(record.game, record.players, {"first": first} | deal.options)


def _seats_table(record: Record, seat: int, seats: list[Seat], ask: Asker) -> Table:
    follower = follower_of(record, seat)
    while follower.ahead:
        with at_line(follower.ahead[0].line):
            follower.step(ask)
    return followed_table(follower, seats)


def _check_options(record: Record, deal: Deal) -> None:
    for name, value in deal.options.items():
        with at_line(deal.lines[f"option {name}"]):
            settle_options(record.game, record.players, {name: value})


def _start(record: Record, deal: Deal) -> Game:
    _check_options(record, deal)
    stored = stored_options(record.game, deal.options)
    options = settle_options(record.game, record.players, stored)
    decks = ruleset_of(record.game).decks(options)
    for deck in deal.shuffles:
        with at_line(deal.lines[f"deck {deck} 1"]):
            if deck not in decks:
                raise InputError(say("record.unknown-deck", deck=excerpt(deck), known=list(decks)))
    with at_line(deal.lines["deal"]):
        missing = (f"option {name}" for name in options if name not in stored)
        for heading in ("seed", *missing, *(f"deck {deck} 1" for deck in decks)):
            if heading not in deal.lines:
                raise InputError(say("record.missing", heading=heading))
    assert deal.seed is not None
    with at_line(deal.lines["seed"], unless=DeckError):
        return start_game(record.game, record.players, options, deal.seed, deal.shuffles)


def _repeat(table: Table, action: Action) -> None:
    if action.kind == "undone":
        table.note_undone(action)
    elif action.kind != "move":
        table.resign(action.seat, action.kind)
    elif (to_act := table.game.to_act) is not None and to_act != action.seat:
        raise InputError(say("record.out-of-turn", number=action.seat + 1, due=to_act + 1))
    else:
        table.play(action.move)
