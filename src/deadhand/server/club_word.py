"""The club word: reading it as people type it, and remembering who has given it."""

import hmac
import unicodedata
from collections.abc import Collection
from contextlib import suppress

from sqlalchemy import Connection, delete, insert, select
from sqlalchemy.exc import IntegrityError

from deadhand.core.errors import InputError
from deadhand.core.message import say
from deadhand.rooms import tokens
from deadhand.rooms.errors import Refusal
from deadhand.server.rates import Rate
from deadhand.server.storage.database import Database
from deadhand.server.storage.schema import admissions

MAX_WORD = 100


class ClubWord:
    """Only `give` ever compares a guess, so that is the one place to limit. A new word shuts everyone out."""

    def __init__(self, word: str, database: Database, guesses: Rate) -> None:
        self._word, self._database, self._guesses = _essence(check_word(word)), database, guesses

    async def give(self, typed: str, player: str, address: str) -> None:
        """Past the limit even the right word is refused, or the answer would tell a guesser which it was."""
        self._guesses.check(address)
        if not hmac.compare_digest(_essence(typed).encode(), self._word.encode()):
            self._guesses.use(address)
            raise Refusal(403, say("operator.word.wrong"))
        with suppress(IntegrityError):  # Another tab was quicker.
            await self._database.run(_admit, player, self._proof(player))

    async def require(self, players: Collection[str]) -> None:
        """Refuse unless one of these has given the word."""
        query = select(admissions).where(admissions.c.player.in_(players))
        rows = await self._database.run(lambda connection: connection.execute(query).all()) if players else []
        if not any(row.word == self._proof(row.player) for row in rows):
            raise Refusal(403, say("operator.word.needed"))

    def _proof(self, player: str) -> str:
        return tokens.derive(player, self._word)


def check_word(word: str) -> str:
    if len(word) > MAX_WORD or not _essence(word):
        raise InputError(say("operator.error.bad-word", limit=MAX_WORD))
    return word


def _essence(text: str) -> str:
    """Without what a phone's keyboard adds or changes: case, width, spaces, punctuation, accents and the dots of ё."""
    plain = unicodedata.normalize("NFKD", text).upper()
    return "".join(char for char in plain if char.isalnum() or unicodedata.category(char) == "So")


def _admit(connection: Connection, player: str, proof: str) -> None:
    connection.execute(delete(admissions).where(admissions.c.player == player))
    connection.execute(insert(admissions).values(player=player, word=proof))
