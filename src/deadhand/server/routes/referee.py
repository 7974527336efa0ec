"""The referee for real cards. Each request carries the whole position."""

from collections.abc import Callable, Sequence
from functools import partial, wraps
from inspect import Parameter, signature
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request
from pydantic import StringConstraints

from deadhand.coach.referee import rules_aid, rulings

_Cards = Annotated[list[Annotated[str, StringConstraints(max_length=600)]], Query(max_length=70)]

router = APIRouter(prefix="/api/referee", tags=["referee"])
router.get("/aids/{game}", name="aid")(rules_aid)


def _in_turn(ruling: Callable[..., Any]) -> Callable[..., Any]:
    """A route that waits with the other slow work. The ruling's parameters are its query, lists too."""

    @wraps(ruling)
    async def endpoint(request: Request, **question: Any) -> Any:
        return await request.app.state.server.background.run(partial(ruling, **question))

    plain = signature(ruling)
    query = [p.replace(annotation=_Cards) if p.annotation == Sequence[str] else p for p in plain.parameters.values()]
    request = Parameter("request", Parameter.POSITIONAL_OR_KEYWORD, annotation=Request)
    vars(endpoint)["__signature__"] = plain.replace(parameters=[request, *query])
    return endpoint


for name, ruling in rulings().items():
    router.get(f"/{name}")(_in_turn(ruling))
