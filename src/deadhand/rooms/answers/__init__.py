"""The answer to each request of docs/http.md, one topic a module. Internal.

An answer is a coroutine function. It takes a caller from `rooms.callers`, of the class that its annotation names, and
the request's fields by name. It returns data that `json.dumps` can write, or raises an `InputError`. Its docstring is
what `/docs` shows.
"""

__all__: list[str] = []
