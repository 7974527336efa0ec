"""Where each answer of `deadhand.club` is found. Only a server has them."""

from functools import partial

from fastapi import APIRouter, Query
from pydantic import Field

from deadhand.club import answers
from deadhand.rooms.states import Data
from deadhand.server.routes import shapes
from deadhand.server.routes.declaring import add_route

_COUNT = Query(ge=0, le=10**9)
_WISH = {"game": Field(examples=["lawn", "troublez"]), "clock": shapes.Clock | None, "name": Field(examples=["Ann"])}

router = APIRouter(prefix="/api/club", responses=shapes.REFUSALS)
declare = partial(add_route, router, "club")
declare("POST /seek/calls", answers.keep_waiting, Data)
declare("PUT /seek", answers.begin_waiting, None, "Wish", **_WISH)
declare("DELETE /seek", answers.stop_waiting, Data)
declare("GET /seeks", answers.who_waits, Data)
declare("GET /me", answers.own_member, Data)
declare("PUT /me", answers.change_member, Data, "Membership", name=Field(examples=["Ann"]))
declare("DELETE /me", answers.erase_member, None)
declare("GET /leaders/{game}", answers.leaderboard, Data, start=_COUNT)
declare("GET /players/{member}/{game}", answers.player_page, Data)
declare("GET /players/{member}/{game}/games", answers.player_games, Data, before=_COUNT)
declare("GET /players/{member}/{game}/opponents", answers.player_opponents, Data, start=_COUNT)
declare("GET /results/{room}", answers.own_result, Data)
