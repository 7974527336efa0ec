"""The studies of docs/studies.md: `python -m studies NAME`."""
