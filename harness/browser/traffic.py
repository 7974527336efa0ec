"""Recording all that a page is told about its room, and auditing it against the finished game."""

import json
import re

from playwright.sync_api import Page

from deadhand.core.game import Game, deal_of
from deadhand.games import insights
from deadhand.table.table import positions

_CARD = re.compile(
    r"\b([GYOPBAR](?:10|[1-9])|DAVE|ZOMBOSS|SUN|TWIN|FOG|POOL|PLANTERN|SHOVEL|GLOVE|BARROW|BARRICADE|AXE|NET|SHOTGUN)\b"
)
_ROOM_ROUTES = re.compile(r"/api/(rooms|my-rooms|codes|qr)")


class Traffic:
    """Every socket frame and every answer about rooms that reaches `page` from now on."""

    def __init__(self, page: Page) -> None:
        self.texts: list[str] = []
        page.on("websocket", lambda socket: socket.on("framereceived", lambda text: self.texts.append(text)))
        page.on("requestfinished", self._note)

    def _note(self, request) -> None:
        if _ROOM_ROUTES.search(request.url) and request.response().status != 204:
            self.texts.append(request.response().text())


def leaks(texts: list[str], game: Game, seat: int | None) -> list[str]:
    """What these answers tell `seat` that it could not know at the time. `game` is over, and had no undo."""
    found = [f"the seed: {text[:80]}" for text in texts if str(deal_of(game).seed) in text]
    # Until it has sat down, a page is told what a spectator is.
    moments = {reader: _moments(game, reader) for reader in {seat, None}}
    answers = [json.loads(text) for text in texts]
    first = max(answer.get("version", 0) for answer in answers) - len(game.history)
    for answer in answers:
        known = set()
        if answer.get("view"):
            twin, known = moments[None if answer["seat"] is None else seat][answer["version"] - first]
            if (answer.pop("view"), answer.pop("insights")) != (twin.to_dict(), insights(twin)):
                found.append(f"version {answer['version']} depends on hidden cards")
        if strangers := set(_CARD.findall(json.dumps(_without_mix(answer)))) - known:
            found.append(f"{sorted(strangers)} in {json.dumps(answer)[:200]}")
    return found


def _moments(game: Game, seat: int | None) -> list:
    """For each position: the seat's view of a game whose hidden cards lie otherwise, and the cards it has met."""
    moments, known = [], set()
    for position in positions(game):
        view = position.view(seat)
        known = known | ({*view.hand, *view.face_up} if game.name == "lawn" else {view.flipped})
        known |= {word for _, move in position.history[-1:] if move.startswith("play") for word in move.split()}
        moments.append((view if view.is_over else view.deal(seed=99).view(seat), known))
    return moments


def _without_mix(data):
    """A room's options name every card of the deck, in no order."""
    if isinstance(data, dict):
        return {key: _without_mix(value) for key, value in data.items() if key != "options"}
    return [_without_mix(item) for item in data] if isinstance(data, list) else data
