"""Servers, databases and players for the tests and the benchmarks. All of it stays on loopback."""
