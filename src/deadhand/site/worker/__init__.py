"""What runs under Pyodide. It imports nothing of the browser's, so it is tested natively. Internal.

A tab has two workers on one store, as a server may have two processes. The `desk` answers every request and is never
busy for long. It hands searching to the `thinker`, which alone loads NumPy and the kernels.
"""

__all__: list[str] = []
