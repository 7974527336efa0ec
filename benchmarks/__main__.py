"""Run the benchmarks: `python -m benchmarks [NAME…] [--smoke | --long]`."""

import argparse
import ast
import importlib
import time
from pathlib import Path

from benchmarks.size import Size


def catalogue() -> dict[str, str]:
    """The first line of the docstring of each module here that has a `run`. Nothing is imported for this."""
    found = {}
    for path in sorted(Path(__file__).parent.glob("*.py")):
        module = ast.parse(path.read_text(encoding="utf-8"))
        if any(isinstance(node, ast.FunctionDef) and node.name == "run" for node in module.body):
            found[path.stem] = (ast.get_docstring(module) or "").partition("\n")[0]
    return found


def main() -> None:
    known = catalogue()
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks",
        epilog="\n".join(f"  {name:15} {summary}" for name, summary in known.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("names", nargs="*", metavar="NAME", help="which to run; the default is all")
    sizes = parser.add_mutually_exclusive_group()
    for size in (Size.SMOKE, Size.LONG):
        sizes.add_argument(f"--{size.name.lower()}", dest="size", action="store_const", const=size, help=size.value)
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.names if name not in known]:
        parser.error(f"there is no benchmark {unknown[0]!r}; choose from {', '.join(known)}")
    for name in arguments.names or known:
        print(f"\n{name}: {known[name]}", flush=True)
        began = time.monotonic()
        importlib.import_module(f"benchmarks.{name}").run(arguments.size or Size.USUAL)
        print(f"({name} took {time.monotonic() - began:.0f} s)", flush=True)


if __name__ == "__main__":
    main()
