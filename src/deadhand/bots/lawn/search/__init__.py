"""Looking ahead. `decision` spends an allowance on `rollouts` of the `policy`, and `endgame` solves the end."""

__all__: list[str] = []
