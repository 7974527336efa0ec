"""From LLVM's text to a shared library for Pyodide: llvmlite compiles it to WebAssembly, and Zig links it."""

import subprocess
import sys
import tempfile
from collections.abc import Collection
from pathlib import Path

from llvmlite import binding as llvm

from deadhand.core.errors import InputError
from deadhand.core.message import say

_TRIPLE = "wasm32-unknown-emscripten"
_NUMBAS_OWN = ("NRT_", "numba_", "Py", "_Py")
"""What Numba's run-time support is called. The browser has none of it, so a kernel there cannot allocate."""


def library(code: str, symbols: Collection[str]) -> bytes:
    """A library that exports these functions, and takes its memory and mathematics from Pyodide."""
    with tempfile.TemporaryDirectory() as folder:
        compiled, linked = Path(folder, "kernels.o"), Path(folder, "kernels.so")
        compiled.write_bytes(_compile(code, symbols))
        options = ["--shared", "--experimental-pic", "--unresolved-symbols=import-dynamic", "--strip-all"]
        run_module("ziglang", "wasm-ld", *options, str(compiled), "-o", str(linked))
        return linked.read_bytes()


def run_module(module: str, *args: str, env: dict[str, str] | None = None) -> None:
    """Run a tool that is a Python module. If it fails, the error has the end of what it said."""
    done = subprocess.run([sys.executable, "-P", "-m", module, *args], capture_output=True, env=env)
    if done.returncode:
        last_lines = done.stderr.decode(errors="replace").strip().splitlines()[-3:]
        raise InputError(say("kernels.failed", tool=module, cause="\n".join(last_lines) or str(done.returncode)))


def _compile(code: str, symbols: Collection[str]) -> bytes:
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    try:
        target = llvm.Target.from_triple(_TRIPLE)
    except RuntimeError as error:
        raise InputError(say("kernels.no-target")) from error
    machine = target.create_target_machine(features="+simd128", opt=3, reloc="pic", codemodel="default")
    module = llvm.parse_assembly(code)
    module.triple, module.data_layout = _TRIPLE, str(machine.target_data)
    for value in (*module.functions, *module.global_variables):
        if not value.is_declaration and value.name not in symbols:
            value.linkage = "internal"  # So that what no entry needs is dropped, such as the wrappers for CPython.
    tuning = llvm.create_pipeline_tuning_options(speed_level=3)
    tuning.loop_vectorization = tuning.slp_vectorization = True
    builder = llvm.create_pass_builder(machine, tuning)
    builder.getModulePassManager().run(module, builder)
    if missing := [function.name for function in module.functions if function.name.startswith(_NUMBAS_OWN)]:
        raise InputError(say("kernels.needs-numba", names=missing))
    return bytes(machine.emit_object(module))
