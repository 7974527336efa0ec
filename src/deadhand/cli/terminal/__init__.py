"""Drawing games in a terminal, and playing them there. It loads Rich, so commands import it only when they run."""

__all__: list[str] = []
