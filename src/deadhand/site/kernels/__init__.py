"""The bots' kernels as WebAssembly: `build` makes them from Numba's output, and `runtime` calls them under Pyodide."""

__all__: list[str] = []
