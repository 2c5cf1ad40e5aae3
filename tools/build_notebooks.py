"""Write and execute both editions: `python -m tools.build_notebooks [NAME ...]`.

Each NAME picks the sources whose path holds it, such as `04` or `notebooks/source/04`.
With none, all are built.
"""

import os
import sys
import tempfile
from pathlib import Path

import nbformat
from nbclient import NotebookClient

from prlearn.language import LANGUAGES
from tools.editions import ROOT, edition, stored_path, targets

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


def execute(notebook: nbformat.NotebookNode) -> None:
    """Run the notebook, and keep only what is the same on every run."""
    metadata = dict(notebook.metadata)
    client = NotebookClient(notebook, timeout=120, record_timing=False, coalesce_streams=True)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        # The author's own progress must not be read or written.
        client.execute(cwd=scratch, env=os.environ | {"PRLEARN_HOME": scratch})
    notebook.metadata = metadata
    for cell in notebook.cells:
        for output in cell.get("outputs", []):
            # A view stored without its state shows "model not found" and hides the picture.
            output.get("data", {}).pop(WIDGET_VIEW, None)


def write(notebook: nbformat.NotebookNode, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(nbformat.writes(notebook) + "\n", encoding="utf-8", newline="\n")
    print(path.relative_to(ROOT))


def main(names: list[str]) -> None:
    for source, folder in targets():
        if names and not any(name in source.relative_to(ROOT).as_posix() for name in names):
            continue
        for language in LANGUAGES:
            notebook = edition(source, folder, language)
            execute(notebook)
            write(notebook, stored_path(source, folder, language))


if __name__ == "__main__":
    main(sys.argv[1:])
