import pytest


@pytest.fixture(autouse=True)
def progress_file(tmp_path, monkeypatch):
    monkeypatch.setenv("PRLEARN_HOME", str(tmp_path / "进度"))
    return tmp_path / "进度" / "progress.sqlite3"
