import pytest


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    """The user's data folder and the current folder, moved to where a test may write."""
    monkeypatch.setattr("deadhand.cli.contests.running.user_data_path", lambda name: tmp_path / "data")
    monkeypatch.chdir(tmp_path)
    return tmp_path / "data"
