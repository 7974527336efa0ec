"""Names that now live in `core.game` and `core.state`."""

from deadhand.core.game import View, parts_of
from deadhand.core.state import outcome

__all__ = ["View", "outcome", "parts_of"]
