"""An owner's deck file, read for the set-up form by the reader that the terminal uses."""

from base64 import b64decode

from deadhand.core.decoding import decode
from deadhand.core.errors import InputError
from deadhand.core.message import as_json, say
from deadhand.core.ruleset import MAX_DECK_FILE
from deadhand.games import ruleset_of
from deadhand.rooms.callers import Caller
from deadhand.rooms.states import Data


async def read_deck(
    caller: Caller,
    game: str,
    text: str | None = None,
    file: str | None = None,
    language: str = "en",
    encoding: str | None = None,
) -> Data:
    """The mix in some `text`, or in a `file` given in base64, with a summary and a notice of a guessed encoding."""
    return await caller.service.background.run(_read, game, text or "", file, language, encoding)


def _read(game: str, text: str, file: str | None, language: str, encoding: str | None) -> Data:
    ruleset, notice = ruleset_of(game), None
    if not ruleset.read_deck:
        raise InputError(say("deck.none"))
    if max(len(text), len(file or "") * 3 // 4) > MAX_DECK_FILE:
        raise InputError(say("deck.too-large", limit=MAX_DECK_FILE))
    if file is not None:
        decoded = decode(bytes_in(file), language, encoding)
        text, notice = decoded.text, decoded.notice
    try:
        deck = ruleset.read_deck(text)
    except InputError as error:
        raise InputError(say("game.sentences", parts=(error.reason, notice)) if notice else error.reason) from None
    return {"deck": deck, "summary": ruleset.describe_deck(deck).to_dict(), "notice": as_json(notice)}


def bytes_in(file: str) -> bytes:
    """A file that was sent in base64."""
    try:
        return b64decode(file, validate=True)
    except ValueError:
        raise InputError(say("input.not-text")) from None
