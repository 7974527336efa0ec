"""Runs under Pyodide: imports all that the workers do, and turns just those modules into bytecode."""

import json
import py_compile
import sys
from importlib import import_module
from pathlib import Path

STAGE = Path("/stage")


def main() -> None:
    sys.dont_write_bytecode = True
    sys.path += [str(STAGE / "deadhand"), str(STAGE / "bots")]
    import encodings.cp437  # noqa: F401  For reading the archives.
    import pickle  # noqa: F401

    from deadhand.bots.registry import LEVELS, STEPS, bot_for
    from deadhand.coach.interface import coach_of, coached_games
    from deadhand.site.kernels.runtime import install
    from deadhand.site.worker import desk, start  # noqa: F401

    install()
    for route in json.loads(start.ROUTES.read_bytes()):
        import_module(route["answer"].partition(":")[0])
    for game in coached_games():
        coach_of(game)
        for level in (*LEVELS, *STEPS):
            bot_for(game, level)
    stdlib = next(path for path in sys.path if path.endswith(".zip"))
    for file in {str(getattr(module, "__file__", "")) for module in sys.modules.values()}:
        source = Path(file.replace(stdlib, str(STAGE / "stdlib")))
        if source.suffix == ".py" and source.is_relative_to(STAGE) and source.exists():
            shown, unchecked = source.relative_to(STAGE), py_compile.PycInvalidationMode.UNCHECKED_HASH
            py_compile.compile(str(source), f"{source}c", str(shown), doraise=True, invalidation_mode=unchecked)
            source.unlink()


if __name__ == "__main__":
    main()
