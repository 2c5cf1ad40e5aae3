import os

import matplotlib
import pytest

from tools.browser import chromium, find_chromium
from tools.lab import jupyterlab

matplotlib.use("agg")

# anywidget logs this when a busy machine takes over two seconds to load a widget. `Lab.run` has
# already waited for every widget to be drawn, so it tells only of the machine's speed.
SLOW_START = "[anywidget] Failed to initialize model."


@pytest.fixture(scope="session")
def browser():
    if find_chromium() is None:
        stop = pytest.fail if os.environ.get("PRLEARN_REQUIRE_BROWSER") else pytest.skip
        stop("Chromium was not found: put it on PATH, or set PRLEARN_CHROMIUM to its path")
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def lab(browser):
    with jupyterlab(browser) as lab:
        yield lab


@pytest.fixture(scope="module")
def notebook(lab, request):
    """The test file's CELLS, run in JupyterLab. The console must stay free of errors."""
    with lab.run(request.module.CELLS) as notebook:
        yield notebook
        assert [error for error in notebook.errors if SLOW_START not in error] == []
