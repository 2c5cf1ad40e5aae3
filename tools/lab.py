"""A real JupyterLab on loopback, driven through Chromium."""

import ast
import json
import os
import secrets
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import nbformat
from playwright.sync_api import Browser, Locator, Page

from tools.browser import collect_errors
from tools.editions import KERNEL

SETTINGS = {
    # Draw every cell, not just those in view.
    "notebook-extension/tracker": {"windowingMode": "none"},
    "apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
}
PANEL = "window.jupyterapp.shell.currentWidget"


@dataclass(frozen=True)
class OpenNotebook:
    page: Page
    errors: list[str]

    def explorer(self, index: int = 0) -> Locator:
        """The page's explorers, counted from the top."""
        return self.page.locator(".jp-OutputArea .pr").nth(index)

    def command(self, name: str, **arguments: Any) -> None:
        run = "async ([name, args]) => { await window.jupyterapp.commands.execute(name, args) }"
        self.page.evaluate(run, [name, arguments])

    def set_theme(self, *, dark: bool) -> None:
        theme = "JupyterLab Dark" if dark else "JupyterLab Light"
        self.command("apputils:change-theme", theme=theme)
        self.page.wait_for_selector(f'body[data-jp-theme-name="{theme}"]', state="attached")
        self.page.wait_for_selector("#jupyterlab-splash", state="detached")

    def python(self, expression: str = "None", *, after: str = "") -> Any:
        """Run the statements `after` in the kernel, then give the literal value of `expression`."""
        # Widget messages travel apart from code, so let those under way arrive first.
        self.page.wait_for_timeout(300)
        reply = self.page.evaluate(
            f"""async ([code, value]) => {{
                const kernel = {PANEL}.sessionContext.session.kernel;
                const request = {{code, user_expressions: {{value}}}};
                return (await kernel.requestExecute(request).done).content;
            }}""",
            [after, f"repr({expression})"],
        )
        assert reply["status"] == "ok", reply
        result = reply["user_expressions"]["value"]
        assert result["status"] == "ok", result
        return ast.literal_eval(ast.literal_eval(result["data"]["text/plain"]))


@dataclass(frozen=True)
class Lab:
    browser: Browser
    folder: Path
    url: str
    token: str

    @contextmanager
    def run(self, content: list[str] | Path, *, width: int = 1100) -> Iterator[OpenNotebook]:
        """Open a copy of a notebook, or a new one of these code cells, and run all of it."""
        name = secrets.token_hex(4)
        if isinstance(content, Path):
            notebook = nbformat.read(content, as_version=4)
        else:
            cells = [nbformat.v4.new_code_cell(code) for code in content]
            notebook = nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": KERNEL})
        nbformat.write(notebook, self.folder / f"{name}.ipynb")
        page = self.browser.new_page(viewport={"width": width, "height": 1000}, has_touch=True)
        page.set_default_timeout(120_000)
        page.goto(f"{self.url}lab/workspaces/{name}/tree/{name}.ipynb?token={self.token}")
        page.wait_for_function(
            "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status"
            " === 'idle'"
        )
        page.wait_for_selector("#jupyterlab-splash", state="detached")
        page.evaluate("window.jupyterapp.shell.collapseLeft()")
        opened = OpenNotebook(page, collect_errors(page))
        try:
            opened.command("notebook:run-all-cells")
            failures = page.locator('[data-mime-type="application/vnd.jupyter.error"]')
            assert not failures.count(), failures.all_inner_texts()
            page.wait_for_function(
                """[...document.querySelectorAll('[data-mime-type*="widget-view"]')]
                    .every(view => view.querySelector(".pr, .jupyter-widgets"))"""
            )
            page.set_default_timeout(30_000)
            yield opened
        finally:
            page.evaluate(f"{PANEL}.sessionContext.shutdown()")
            page.close()


@contextmanager
def jupyterlab(browser: Browser) -> Iterator[Lab]:
    """A server with its own folder and settings, stopped on the way out."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        home = Path(scratch)
        for plugin, values in SETTINGS.items():
            file = home / "config/lab/user-settings/@jupyterlab" / f"{plugin}.jupyterlab-settings"
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(json.dumps(values), encoding="utf-8")
        environment = os.environ | {
            "JUPYTER_CONFIG_DIR": str(home / "config"),
            "JUPYTER_DATA_DIR": str(home / "data"),
            "JUPYTER_RUNTIME_DIR": str(home / "runtime"),
            "PRLEARN_HOME": str(home / "progress"),
        }
        options = "--no-browser --allow-root --expose-app-in-browser --ip=127.0.0.1 --port=0"
        command = [sys.executable, "-m", "jupyterlab", *options.split()]
        command += ["--LabApp.extension_manager=readonly", "--log-level=CRITICAL"]
        server = subprocess.Popen(command, cwd=home, env=environment, stderr=subprocess.DEVNULL)
        try:
            details = _wait_for_details(home / "runtime", server)
            yield Lab(browser, home, details["url"], details["token"])
        finally:
            server.terminate()
            server.wait()


def _wait_for_details(runtime: Path, server: subprocess.Popen[bytes]) -> Any:
    deadline = time.monotonic() + 180
    while time.monotonic() < deadline and server.poll() is None:
        # The server writes its "open" page just after its details.
        if any(runtime.glob("jpserver-*-open.html")):
            return json.loads(next(runtime.glob("jpserver-*.json")).read_text(encoding="utf-8"))
        time.sleep(0.1)
    raise RuntimeError("JupyterLab did not start. Try `python -m jupyterlab` to see why.")
