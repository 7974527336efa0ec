"""Run the benchmarks: `python -m benchmarks [NAME…] [--long]`."""

import argparse
import ast
import importlib
from pathlib import Path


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
        epilog="\n".join(f"  {name:12} {summary}" for name, summary in known.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("names", nargs="*", metavar="NAME", help="which to run; the default is all")
    parser.add_argument("--long", action="store_true", help="the full-size runs that the docs quote")
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.names if name not in known]:
        parser.error(f"there is no benchmark {unknown[0]!r}; choose from {', '.join(known)}")
    for name in arguments.names or known:
        print(f"\n{name}: {known[name]}", flush=True)
        importlib.import_module(f"benchmarks.{name}").run(arguments.long)


if __name__ == "__main__":
    main()
