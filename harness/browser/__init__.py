"""A real Chromium, and ways to play in it."""
