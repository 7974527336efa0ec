"""Putting the same questions to the compiled bots natively and under Pyodide, in Node."""
