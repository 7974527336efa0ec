import pytest


@pytest.fixture
def saves(tmp_path, monkeypatch):
    """The folder of saved games, and the current folder, moved to where a test may write."""
    folder = tmp_path / "saves"
    monkeypatch.setattr("deadhand.cli.terminal.saves.folder", lambda: folder)
    monkeypatch.chdir(tmp_path)
    return folder
