"""One bilingual source into one language's notebook. docs/contributing.md gives the format."""

import ast
import re
from pathlib import Path

import jupytext
from nbformat import NotebookNode, v4

from prlearn.language import LANGUAGES, tr, using

ROOT = Path(__file__).parent.parent
KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}


def chapter_sources() -> list[Path]:
    return sorted((ROOT / "notebooks" / "source").glob("*.md"))


def stored_path(source: Path, language: str) -> Path:
    return source.parent.parent / language / f"{source.stem}.ipynb"


def source_cells(source: Path) -> list[NotebookNode]:
    return list(jupytext.reads(source.read_text(encoding="utf-8"), fmt="md").cells)


def tags(cell: NotebookNode) -> set[str]:
    return set(cell.metadata.get("tags", []))


def cells_in(source: Path, language: str) -> list[NotebookNode]:
    """The source's cells that belong to one language, pin cells included."""
    side = LANGUAGES.index(language)
    cells = [cell for cell in source_cells(source) if LANGUAGES[1 - side] not in tags(cell)]
    for cell in cells:
        if cell.cell_type == "code":
            cell.source = _one_language(cell.source, side)
        if "alt" in cell.metadata:
            cell.metadata.alt = cell.metadata.alt.split(" || ")[side]
    return cells


def edition(source: Path, language: str) -> NotebookNode:
    """The unexecuted notebook that a student gets."""
    cells = [cell for cell in cells_in(source, language) if "pin" not in tags(cell)]
    with using(language):
        if links := _links(source, language):
            cells.append(v4.new_markdown_cell("---\n\n" + " · ".join(links)))
    for number, cell in enumerate(cells):
        cell.id = f"cell-{number}"
        cell.metadata = {"alt": cell.metadata.alt} if "alt" in cell.metadata else {}
    metadata = {"kernelspec": KERNEL, "language_info": {"name": "python"}}
    return NotebookNode(v4.new_notebook(cells=cells, metadata=metadata))


def title(source: Path, language: str) -> str:
    return str(cells_in(source, language)[0].source.splitlines()[0].removeprefix("# "))


def _links(source: Path, language: str) -> list[str]:
    contents, *chapters = chapter_sources()
    if source not in chapters:
        return []
    links = [f"[{tr('Contents', '目录')}]({contents.stem}.ipynb)"]
    for following in chapters[chapters.index(source) + 1 :][:1]:
        label = tr("Next: ", "下一章：") + title(following, language)
        links.append(f"[{label}]({following.stem}.ipynb)")
    return links


def _one_language(code: str, side: int) -> str:
    """Keep one side of each `tr(english, chinese)` and `# english || chinese`."""
    code = re.sub(r"# (.*) \|\| (.*)", rf"# \{side + 1}", code)
    # ast counts columns in UTF-8 bytes.
    data = code.encode()
    starts = [0, *(newline.end() for newline in re.finditer(b"\n", data))]

    def span(node: ast.expr) -> slice:
        assert node.end_lineno and node.end_col_offset is not None
        end = starts[node.end_lineno - 1] + node.end_col_offset
        return slice(starts[node.lineno - 1] + node.col_offset, end)

    pairs = [
        node
        for node in ast.walk(ast.parse(code))
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id == "tr"
    ]
    for pair in sorted(pairs, key=lambda pair: span(pair).start, reverse=True):
        whole = span(pair)
        data = data[: whole.start] + data[span(pair.args[side])] + data[whole.stop :]
    return data.decode()
