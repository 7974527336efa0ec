"""The referee for real cards. Each request carries the whole position."""

from collections.abc import Sequence
from inspect import signature
from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import StringConstraints

from deadhand.coach.referee import rules_aid, rulings

_Cards = Annotated[list[Annotated[str, StringConstraints(max_length=600)]], Query(max_length=70)]

router = APIRouter(prefix="/api/referee", tags=["referee"])
router.get("/aids/{game}", name="aid")(rules_aid)

for name, ruling in rulings().items():  # Its parameters are the query. FastAPI would look for a list in the body.
    plain = signature(ruling)
    query = [p.replace(annotation=_Cards) if p.annotation == Sequence[str] else p for p in plain.parameters.values()]
    vars(ruling)["__signature__"] = plain.replace(parameters=query)
    router.get(f"/{name}")(ruling)
