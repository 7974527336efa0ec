"""The shapes of answers, for the OpenAPI description, and of the parts of request bodies."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, create_model

from deadhand.rooms.answers.finding import MOST_OWN
from deadhand.rooms.clocks import TimeControl
from deadhand.rooms.room import Offer, Status


class Body(BaseModel):
    """A misspelt field is an error, not a silent default."""

    model_config = ConfigDict(extra="forbid", strict=True)


class Clock(Body):
    seconds: int = Field(ge=5, le=30 * 86_400)
    increment: int = Field(0, ge=0, le=86_400)
    per_turn: bool = False


class Claim(Body):
    id: str
    token: str


Claims = Annotated[list[Claim], Field(max_length=MOST_OWN)]


class OldKeys(Body):
    rooms: Claims = []


class Link(Body):
    link: str = Field(max_length=200)


class QrText(Body):
    text: str = Field(min_length=1, max_length=300)


class Message(BaseModel):
    """Words in no language yet: the catalogue has a template for the code."""

    code: str
    args: dict[str, Any]


class Error(BaseModel):
    detail: str = Field(description="The reason, in English")
    error: Message


_REFUSED = {"model": Error, "description": "Refused, with the reason"}
REFUSALS: dict[int | str, Any] = {"4XX": _REFUSED, 503: _REFUSED}


class Key(BaseModel):
    seat: int | None
    token: str


class Opened(BaseModel):
    id: str
    code: str
    keys: list[Key]


class Seat(BaseModel):
    kind: str = Field(description="`human`, or a bot's name")
    name: str | None
    open: bool


class Clocks(BaseModel):
    left: list[float | None]
    running: int | None


class Outcome(BaseModel):
    cause: Literal["played", "resign", "timeout"]
    seat: int | None = Field(description="Who conceded")
    winners: list[int]
    scores: list[int]
    results: list[Literal["won", "shared", "lost", "resigned", "timeout", "lent"]]
    words: Message


class Awaiting(BaseModel):
    what: Literal["seats", "arrival", "move", "undo", "next", "rematch"]
    seats: list[int]
    optional: list[int]
    words: Message


class Change(BaseModel):
    game: int
    move: int
    words: Message


class Basics(BaseModel):
    id: str
    code: str
    game: str
    options: dict[str, Any]
    status: Status
    seats: list[Seat]
    host: int | None
    to_act: int | None
    listed: bool
    hints: bool
    games: int
    game_index: int
    sheet: list[list[int]]
    totals: list[int]
    winners: list[int]
    standing: list[Literal["present", "away", "lent", "resigned", "timeout", "left", "free", "bot"]]
    outcomes: list[Outcome]
    outcome: Outcome | None
    awaiting: Awaiting | None
    seen: list[Message]
    together: list[list[int]]
    log: list[Change]
    takeover: bool
    rated: bool
    event: str | None
    places: list[int]
    unseen: list[int]
    clocks: Clocks | None
    offer: Offer | None
    rematch: str | None
    clock: TimeControl | None
    created: float
    updated: float


class Summary(Basics):
    mine: list[int] = []
    removed: bool = False
    leaving: Literal["free", "resign-first", "concedes"] = "free"


class LiveRoom(Basics):
    can_undo: bool
    connected: list[int]
    spectators: int
    stand_ins: dict[str, str]


class State(BaseModel):
    version: int = Field(description="Grows with every move; send it back with the next")
    revision: int = Field(description="Grows with every stored change")
    seat: int | None
    mine: list[int]
    removed: bool
    view: dict[str, Any] | None = Field(description="What this seat may know; null until the game starts")
    insights: dict[str, Any] | None
    room: LiveRoom


Rooms = create_model("Rooms", rooms=(list[Summary], ...))
OwnRooms = create_model("OwnRooms", __base__=Rooms, gone=(list[str], ...))
PlayerRooms = create_model("PlayerRooms", __base__=Rooms, more=(bool, ...))
Player = create_model("Player", adopted=(list[str], ...), gone=(list[str], ...), linked=(bool, ...))
Imported = create_model("Imported", __base__=Opened, notice=(Message | None, ...))
Found = create_model("Found", id=(str, ...))
Checked = create_model("Checked", move=(str | None, ...), refusal=(Message | None, ...))
Events = create_model("Events", version=(int, ...), events=(list[Message], ...))


class QrImage(BaseModel):
    image: str


class Position(BaseModel):
    seat: int | None
    move: str | None
    events: list[Message]
    view: dict[str, Any]
    insights: dict[str, Any]


class Replay(BaseModel):
    room: Summary
    game_index: int
    total: int
    start: int
    positions: list[Position]
