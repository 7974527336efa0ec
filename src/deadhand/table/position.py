"""Reading a position: from its text to its data, and from that to a view."""

from deadhand.core.errors import InputError, RecordError
from deadhand.core.game import View
from deadhand.core.message import say
from deadhand.core.position import Data, Sheet
from deadhand.games import GAMES, ruleset_of, settle_options, study_of
from deadhand.text.languages import LANGUAGES
from deadhand.text.templates import template


def load_position(text: str) -> View:
    """The view that `view.to_text()` wrote, or that someone typed. Raises `RecordError`, naming the line, or the card
    or place that makes the position impossible."""
    try:
        return position_view(read_position(text))
    except InputError as error:
        raise RecordError(error.reason) from None


def read_position(text: str) -> Data:
    """The data of a position, possible or not."""
    sheet = Sheet(text)
    if (game := sheet.take("game", game_named)) is None:
        raise InputError(say("record.missing", heading="game"))
    study = study_of(game)
    sheet.open(study.words)

    def players(text: str) -> int:
        settle_options(game, count := sheet.number(text), {})
        return count

    sheet.players = sheet.take("players", players, ruleset_of(game).player_counts[0])
    options = sheet.options(lambda given: settle_options(game, sheet.players, given))
    step = sheet.take("step", sheet.one_of([*study.steps, "over"]))
    seat = sheet.take("seat", lambda text: [sheet.seat(text)])
    to_act = sheet.take("to act", sheet.seat, None if step == "over" else (seat or [0])[0] or 0)
    data = {
        "game": game,
        "players": sheet.players,
        "options": settle_options(game, sheet.players, options),
        "seat": seat[0] if seat else to_act,
        "to_act": to_act,
        "step": step or ("over" if to_act is None else study.steps[0]),
        "winners": sorted({*sheet.take("winners", sheet.seats, [])}),
    }
    data |= study.read(sheet, data)
    sheet.close()
    return data


def position_view(data: Data) -> View:
    """Refuses an impossible position."""
    if not (data["to_act"] is None) == (data["step"] == "over") == bool(data["winners"]):
        raise InputError(say("position.half-over"))
    return study_of(data["game"]).view_of(data).deal(0).view(data["seat"])  # The rules add the moves and scores.


def game_named(text: str) -> str:
    """A game by its code, or by its name in any language."""
    names = {
        (template(f"game.name.{game}", language) or game).lower(): game for game in GAMES for language in LANGUAGES
    }
    return ruleset_of(names.get(text.lower(), text.lower())).name
