"""Making a route of one of the rooms' answers, whose signature has the request's fields with their defaults."""

from collections.abc import Awaitable, Callable, Coroutine
from inspect import Parameter, Signature, signature
from typing import Annotated, Any

from fastapi import APIRouter, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.routing import APIRoute
from pydantic import BaseModel, ValidationError, create_model
from pydantic.fields import FieldInfo
from pydantic_core import to_json

from deadhand.core.message import say
from deadhand.rooms.errors import Refusal
from deadhand.server.routes.access import arrive, calling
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
    assert not router.dependencies, "they would not be run"
    method, path = route.split()
    first, *rest = signature(answer).parameters.values()
    fields = [_bounded(each, bounds.get(each.name)) for each in rest]
    inside = [each for each in fields if body and f"{{{each.name}}}" not in path]
    outside = [each for each in fields if each not in inside]
    in_body, in_address = _model(body or "Nothing", Body, inside), _model("Address", BaseModel, outside)

    async def endpoint(request: Request) -> Response:
        sent = await _sent(request) if body else None
        caller = await arrive(first.annotation, request)
        named = vars(_checked(in_address, {**request.query_params, **request.path_params}, "query")) if outside else {}
        given = _checked(in_body, sent, "body").model_dump() if body else {}
        return respond(request, await answer(caller, **named, **given))

    described = {"caller": Annotated[Any, calling(first.annotation)]} | ({"body": in_body} if body else {})
    added = [Parameter(name, Parameter.POSITIONAL_OR_KEYWORD, annotation=kind) for name, kind in described.items()]
    vars(endpoint)["__signature__"] = Signature([*added, *outside])
    is_raw = isinstance(shape, type) and issubclass(shape, Response)
    how: dict[str, Any] = {"response_class" if is_raw else "response_model": shape} if shape else {"status_code": 204}
    how |= {"name": answer.__name__, "description": answer.__doc__, "route_class_override": _Direct}
    router.add_api_route(path, endpoint, methods=[method], tags=[tag], **how)


class _Direct(APIRoute):
    """The endpoint reads its own request, and its signature only describes it.

    Without FastAPI's solving of dependencies, the median move under load is 19 to 27% quicker.
    """

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        return self.endpoint


def _bounded(field: Parameter, bound: Any) -> Parameter:
    kind: Any = Annotated[field.annotation, bound] if isinstance(bound, FieldInfo) else bound or field.annotation
    return field.replace(annotation=kind)


def _model(name: str, base: type[BaseModel], fields: list[Parameter]) -> type[BaseModel]:
    kinds: dict[str, Any] = {it.name: (it.annotation, ... if it.default is it.empty else it.default) for it in fields}
    return create_model(name, __base__=base, **kinds)


async def _sent(request: Request) -> object:
    try:
        return await request.json() if await request.body() else None
    except (ValueError, RecursionError):
        raise Refusal(422, say("server.not-json")) from None


def _checked(model: type[BaseModel], data: object, place: str) -> BaseModel:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise RequestValidationError([each | {"loc": (place, *each["loc"])} for each in error.errors()]) from None
