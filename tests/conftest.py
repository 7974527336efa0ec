"""Settings for the whole suite."""

import os

from hypothesis import settings

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=200)
settings.load_profile("seeded")

# Tests expect English unless they ask for another language, whatever the developer's own locale.
os.environ["LANGUAGE"] = ""
os.environ["LC_ALL"] = "C.UTF-8"
