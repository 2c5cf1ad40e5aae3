"""run.py, copied to a folder of its own. The environments are real; only pip's work is faked."""

import importlib.util
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

RUN_PY = Path(__file__).parents[1] / "run.py"


class Download:
    """The course as a student has it, with a record of what run.py asked pip and Python to do."""

    def __init__(self, folder):
        self.folder = folder
        self.installs = []
        self.pip_result = 0

    def load(self):
        spec = importlib.util.spec_from_file_location("run", self.folder / "run.py")
        module = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(module)
        module.hand_over = lambda *arguments: arguments
        return module

    def run(self, *arguments):
        module = self.load()
        module.check_pip = lambda: None
        return module.main(*arguments)

    def pip(self, command, cwd):
        self.installs.append(command[-1])
        (self.packages / "_editable_impl_prlearn.pth").write_text(str(cwd), encoding="utf-8")
        if isinstance(self.pip_result, BaseException):
            raise self.pip_result
        return self.pip_result

    @property
    def packages(self):
        return next((self.folder / ".venv").rglob("site-packages"))


@pytest.fixture
def download(tmp_path, monkeypatch):
    download = Download(tmp_path / "我的 课程")
    (download.folder / "prlearn").mkdir(parents=True)
    (download.folder / "prlearn/__init__.py").touch()
    (download.folder / "pyproject.toml").touch()
    shutil.copy(RUN_PY, download.folder)
    monkeypatch.setattr(subprocess, "call", download.pip)
    monkeypatch.chdir(tmp_path)
    return download


def test_a_command_goes_to_prlearn_in_the_students_directory(download, tmp_path):
    assert download.run("quiz", "--lang", "zh") == ("-P", "-m", "prlearn", "quiz", "--lang", "zh")
    assert Path.cwd() == tmp_path


@pytest.mark.parametrize(("cores", "workers"), [(None, "1"), (2, "2"), (64, "4")])
def test_tests_run_in_the_project_on_up_to_four_workers(download, monkeypatch, cores, workers):
    monkeypatch.setattr(os, "cpu_count", lambda: cores)
    assert " ".join(download.run("test", "-x")) == f"-m pytest -n {workers} --dist loadscope -x"
    assert Path.cwd() == download.folder


def test_each_thing_is_installed_once(download):
    for command in ["start", "start", "test", "start", "test"]:
        download.run(command)
    assert download.installs == [".", ".[test]"]


def test_a_changed_project_is_installed_into_the_same_environment(download):
    download.run("start")
    (download.packages / "students_own.py").touch()
    (download.folder / "pyproject.toml").write_text("# new", encoding="utf-8")
    download.run("start")
    assert download.installs == [".", "."]
    assert (download.packages / "students_own.py").exists()


@pytest.mark.parametrize("failure", [1, KeyboardInterrupt()])
def test_an_unfinished_install_is_tried_again(download, failure):
    download.run("start")
    download.pip_result = failure
    with pytest.raises(SystemExit, match="the same command"):
        download.run("test")
    download.pip_result = 0
    download.run("start")
    assert download.installs == [".", ".[test]", "."]


def test_a_moved_folder_gets_a_new_environment(download):
    download.run("start")
    (download.packages / "stale.py").touch()
    download.folder = download.folder.rename(download.folder.with_name("moved"))
    download.run("start")
    assert download.installs == [".", "."]
    assert not (download.packages / "stale.py").exists()


@pytest.mark.parametrize("lost", ["pyvenv.cfg", "python", "*prlearn.pth", "prlearn-install.json"])
def test_a_broken_environment_is_repaired(download, lost):
    download.run("start")
    pattern = "python.exe" if lost == "python" and os.name == "nt" else lost
    next((download.folder / ".venv").rglob(pattern)).unlink()
    download.run("start")
    assert download.installs == [".", "."]
    assert download.load().environment_runs("import prlearn")


def test_a_chinese_folder_works_where_the_locale_is_not_utf8(download, monkeypatch):
    download.run("start")
    assert next(download.packages.glob("*.pth")).read_bytes().isascii()
    monkeypatch.setenv("LC_ALL", "C")
    assert download.load().environment_runs("import prlearn")


def test_an_old_python_is_told_what_it_needs(download, monkeypatch):
    module = download.load()
    monkeypatch.setattr(module, "OLDEST_PYTHON", (4, 0))
    with pytest.raises(SystemExit, match=rf"needs Python 4\.0.* is 3\.{sys.version_info.minor}"):
        module.main("start")


@pytest.mark.parametrize(
    ("answer", "advice"), [(b"", "ensurepip"), (b"pip 22.0.2 from /usr", "--upgrade pip")]
)
def test_a_missing_or_old_pip_is_told_the_remedy(download, monkeypatch, answer, advice):
    reply = subprocess.CompletedProcess([], 0, stdout=answer)
    monkeypatch.setattr(subprocess, "run", lambda *_, **__: reply)
    with pytest.raises(SystemExit, match=advice):
        download.load().main("start")


def test_run_py_on_its_own_says_to_extract_the_zip(download):
    (download.folder / "pyproject.toml").unlink()
    with pytest.raises(SystemExit, match="Extract"):
        download.run("start")


def test_no_command_shows_the_usage_and_installs_nothing(download, capsys):
    assert download.run() == 0
    assert "run.py start" in capsys.readouterr().out
    assert not (download.folder / ".venv").exists()
