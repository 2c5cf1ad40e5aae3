"""Install the course into .venv beside this file, then run it.

    python3 run.py start [FOLDER] [--lang en|zh]    open the course / 打开课程
    python3 run.py test [PYTEST ARGUMENTS]          run the tests / 运行测试
    python3 run.py COMMAND ...                      any other prlearn command / 其他 prlearn 命令

On Windows, type py in place of python3. / 在 Windows 上请把 python3 换成 py。
"""

# Nothing is installed yet, so this file uses only the standard library and says everything in
# both languages. It keeps to Python 3.6's syntax, so that an old Python gets as far as the advice.

import hashlib
import io
import json
import os
import re
import signal
import subprocess
import sys
import venv
from pathlib import Path

OLDEST_PYTHON = (3, 11)
OLDEST_PIP = (22, 3)  # the first with --python
WINDOWS = os.name == "nt"

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = str(VENV / ("Scripts/python.exe" if WINDOWS else "bin/python"))
RECORD = VENV / "prlearn-install.json"


def check_python() -> None:
    if sys.version_info[:2] < OLDEST_PYTHON:
        needed = ".".join(map(str, OLDEST_PYTHON))
        found = ".".join(map(str, sys.version_info[:2]))
        sys.exit(
            f"The course needs Python {needed} or later, and this is {found}. "
            "Get a newer one from https://www.python.org/downloads/\n"
            f"本课程需要 Python {needed} 或更高版本，当前是 {found}。请从上面的网址下载新版本。"
        )


def check_pip() -> None:
    pip = subprocess.run([sys.executable, "-m", "pip", "--version"], capture_output=True)
    version = re.match(rb"pip (\d+)\.(\d+)", pip.stdout)
    if not version:
        sys.exit(
            "This Python has no pip. Add it with one of these commands, then try again.\n"
            "这个 Python 没有 pip。请用下面任一命令安装，然后重试。\n"
            f"    {sys.executable} -m ensurepip\n"
            "    sudo apt install python3-pip    (Debian, Ubuntu)"
        )
    if tuple(map(int, version.groups())) < OLDEST_PIP:
        needed = ".".join(map(str, OLDEST_PIP))
        sys.exit(
            f"The course needs pip {needed} or later. Upgrade it with this, then try again.\n"
            f"本课程需要 pip {needed} 或更高版本。请用下面的命令升级，然后重试。\n"
            f"    {sys.executable} -m pip install --upgrade pip"
        )


def environment_runs(code: str) -> bool:
    try:
        return subprocess.run([PYTHON, "-I", "-c", code], capture_output=True).returncode == 0
    except OSError:
        return False


def read_record() -> "dict[str, str]":
    try:
        return dict(json.loads(RECORD.read_text(encoding="utf-8")))
    except (OSError, ValueError):
        return {}


def write_record(**facts: str) -> None:
    RECORD.write_text(json.dumps({"folder": str(ROOT), **facts}), encoding="utf-8")


def make_link_relative() -> None:
    """Keep the folder's name out of the .pth file that links the environment to this folder.

    The file is written in UTF-8, but Python 3.11 reads it in the Windows code page, so under a
    name such as 课程 the environment cannot start. A relative path is all ASCII.
    """
    for packages in [*VENV.glob("lib/*/site-packages"), *VENV.glob("Lib/site-packages")]:
        for link in packages.glob("*prlearn.pth"):
            link.write_text(os.path.relpath(ROOT, packages) + "\n", encoding="ascii")


def install(requirement: str) -> None:
    print(
        "Installing into .venv. The first time takes a few minutes.\n"
        "正在安装到 .venv，第一次需要几分钟。",
        flush=True,
    )
    pip = [sys.executable, "-m", "pip", "--python", PYTHON, "--disable-pip-version-check"]
    try:
        # --no-user overrides a pip configuration that sends every install to the home folder.
        status = subprocess.call([*pip, "install", "--no-user", "pip", "-e", requirement], cwd=ROOT)
    finally:
        make_link_relative()
    if status:
        sys.exit(
            "The installation failed; pip's reason is above. Check the network and run the same "
            "command again. docs/students.md shows how to use a mirror.\n"
            "安装失败，原因见上方 pip 的输出。请检查网络后重新运行同一条命令。"
            "使用镜像源的方法见 docs/students.md。"
        )


def prepare(*, for_tests: bool) -> None:
    """Bring .venv up to date. When it already is, this needs no network."""
    record = read_record()
    project = hashlib.sha256((ROOT / "pyproject.toml").read_bytes()).hexdigest()
    requirement = ".[test]" if for_tests else "."
    # An environment's scripts hold absolute paths, so it does not survive a move.
    sound = record.get("folder", str(ROOT)) == str(ROOT) and environment_runs(
        f"import sys; assert sys.prefix != sys.base_prefix and sys.version_info >= {OLDEST_PYTHON}"
    )
    current = record.get("project") == project and record.get("holds") in (requirement, ".[test]")
    if sound and current and environment_runs("import prlearn"):
        return
    check_pip()
    if not sound:
        venv.create(VENV, clear=True, symlinks=not WINDOWS, with_pip=False)
    write_record()  # so that an install that is cut short is tried again
    install(requirement)
    write_record(project=project, holds=requirement)


def hand_over(*arguments: str) -> int:
    command = [PYTHON, *arguments]
    if not WINDOWS:
        os.execv(PYTHON, command)
    # Windows cannot replace a process. Wait, and leave Ctrl-C for the child to answer.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


def main(*arguments: str) -> int:
    check_python()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a Western code page has no Chinese
    if arguments in [(), ("-h",), ("--help",)]:
        print(__doc__)
        return 0
    if not (ROOT / "pyproject.toml").is_file():
        sys.exit(
            "run.py needs the rest of the course beside it. Extract the whole ZIP file first.\n"
            "run.py 需要和课程的其他文件放在一起。请先完整解压 ZIP 文件。"
        )
    testing = arguments[0] == "test"
    try:
        prepare(for_tests=testing)
    except KeyboardInterrupt:
        sys.exit(
            "\nStopped. Run the same command to carry on.\n已中断。重新运行同一条命令即可继续。"
        )
    except (OSError, ValueError) as error:
        sys.exit(
            f"Cannot set up .venv ({error}). Close the course if it is open, delete .venv, and "
            "check that you can write to this folder.\n"
            "无法建立 .venv。请关闭正在运行的课程，删除 .venv，并确认这个文件夹可以写入。"
        )
    if not testing:
        # -P stops a student's own random.py from standing in for the standard library's.
        return hand_over("-P", "-m", "prlearn", *arguments)
    os.chdir(ROOT)
    workers = str(min(os.cpu_count() or 1, 4))
    # loadscope keeps a notebook's cells on one worker, in order.
    return hand_over("-m", "pytest", "-n", workers, "--dist", "loadscope", *arguments[1:])


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
