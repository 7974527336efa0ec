"""What `deadhand arena`, `deadhand tournament` and `deadhand results` share. Internal."""

__all__: list[str] = []
