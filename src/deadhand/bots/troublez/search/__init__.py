"""Looking ahead. `decision` spends an allowance on a `tree` of the moves that the `policy` keeps."""

__all__: list[str] = []
