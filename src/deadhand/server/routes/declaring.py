"""Making a route of one of the rooms' answers, whose signature has the request's fields with their defaults."""

from collections.abc import Awaitable, Callable
from inspect import Parameter, Signature, signature
from typing import Annotated, Any

from fastapi import APIRouter, Request, Response
from pydantic import create_model
from pydantic.fields import FieldInfo
from pydantic_core import to_json

from deadhand.server.routes.access import calling
from deadhand.server.routes.shapes import Body


def _json(request: Request, data: Any) -> Response:
    return Response(status_code=204) if data is None else Response(to_json(data), media_type="application/json")


def add_route(
    router: APIRouter,
    tag: str,
    route: str,
    answer: Callable[..., Awaitable[Any]],
    shape: Any,
    body: str | None = None,
    respond: Callable[[Request, Any], Response] = _json,
    **bounds: Any,
) -> None:
    """`shape` is the answer's model or its class of response. Fields that are not in the path are in the query, or in
    a body if that is given a name. `bounds` has a `Field` or `Query` for a field, or a narrower type."""
    method, path = route.split()
    first, *rest = signature(answer).parameters.values()
    fields = [_bounded(each, bounds.get(each.name)) for each in rest]
    given = {"request": Request, "caller": Annotated[Any, calling(first.annotation)]}
    if body:
        inside: dict[str, Any] = {
            each.name: (each.annotation, ... if each.default is each.empty else each.default)
            for each in fields
            if f"{{{each.name}}}" not in path
        }
        given["body"] = create_model(body, __base__=Body, **inside)
        fields = [each for each in fields if each.name not in inside]

    async def endpoint(request: Request, caller: Any, body: Body | None = None, **named: Any) -> Response:
        return respond(request, await answer(caller, **named, **body.model_dump() if body else {}))

    added = [Parameter(name, Parameter.POSITIONAL_OR_KEYWORD, annotation=kind) for name, kind in given.items()]
    vars(endpoint)["__signature__"] = Signature([*added, *fields])
    is_raw = isinstance(shape, type) and issubclass(shape, Response)
    how: dict[str, Any] = {"response_class" if is_raw else "response_model": shape} if shape else {"status_code": 204}
    router.add_api_route(
        path, endpoint, methods=[method], tags=[tag], name=answer.__name__, description=answer.__doc__, **how
    )


def _bounded(field: Parameter, bound: Any) -> Parameter:
    kind: Any = Annotated[field.annotation, bound] if isinstance(bound, FieldInfo) else bound or field.annotation
    return field.replace(annotation=kind)
