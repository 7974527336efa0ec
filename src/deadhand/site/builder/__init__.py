"""Making the site's folder. `site.py` gives the steps, and docs/site.md the layout. Internal."""

__all__: list[str] = []
