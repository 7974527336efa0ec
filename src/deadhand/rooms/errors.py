"""Refusals, and the one shape in which every error is answered."""

from typing import Any

from deadhand.coach.interface import NotFoundError
from deadhand.core.errors import InputError
from deadhand.core.message import Message


class Refusal(InputError):
    """A request that is answered with `status`."""

    def __init__(self, status: int, reason: Message, retry_after: int | None = None) -> None:
        super().__init__(reason)
        self.status = status
        self.retry_after = retry_after


class Unavailable(Refusal):
    """The store cannot be reached, or cannot take anything more."""


class Removed(Refusal):
    """The room has been taken out of the store by the operator."""


def as_refusal(error: InputError) -> Refusal:
    if isinstance(error, Refusal):
        return error
    return Refusal(404 if isinstance(error, NotFoundError) else 422, error.reason)


def error_data(reason: Message) -> dict[str, Any]:
    return {"detail": str(reason), "error": reason.to_dict()}
