"""Settings for every test, the notebooks' included."""

import os

import hypothesis
import pytest

from prlearn import language

os.environ["PRLEARN_LANG"] = "en"
# Tests run side by side, and threads within each would only fight for the cores.
os.environ["OMP_NUM_THREADS"] = os.environ["OPENBLAS_NUM_THREADS"] = "1"
hypothesis.settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis.settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _forget_the_language(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(language, "_chosen", None)
