"""The stored notebooks are what their sources say, and the prose is what the code shows."""

import json
import re

import matplotlib.pyplot as plt
import nbformat
import pytest

from prlearn.language import LANGUAGES
from tools import editions

SOURCES = editions.chapter_sources() + editions.sheet_sources()
each_source = pytest.mark.parametrize("source", SOURCES, ids=lambda s: f"{s.parts[-3]}-{s.stem}")
each_target = pytest.mark.parametrize(
    ("source", "folder"), editions.targets(), ids=lambda part: getattr(part, "stem", part)
)
each_language = pytest.mark.parametrize("language", LANGUAGES)
NUMBER = re.compile(r"(?<![\d.])(\d+(?:\.\d+)?)(\\?%)?")
CHINESE = re.compile("[一-鿿]")


def stored(source, folder, language):
    return nbformat.read(editions.stored_path(source, folder, language), as_version=4)


def outputs(notebook):
    return [output for cell in notebook.cells for output in cell.get("outputs", [])]


def quoted_figures(text):
    """Each decimal and percentage in the prose, as (value, decimal places)."""
    not_figures = (
        r"^#+ .*|\]\(.*?\)|doi:\S+|CC BY 4\.0|(?:[Ss]ections?|§) ?\d+(?:\.\d+)+|[\d.]+ ?节"
    )
    return {
        (
            float(f"{digits}e-2" if percent else digits),
            len(digits.partition(".")[2]) + 2 * bool(percent),
        )
        for digits, percent in NUMBER.findall(re.sub(not_figures, "", text, flags=re.M))
        if percent or "." in digits
    }


@each_target
@each_language
def test_the_stored_notebook_matches_its_source(source, folder, language):
    def content(notebook):
        return [(cell.id, cell.cell_type, cell.source, cell.metadata) for cell in notebook.cells]

    assert content(stored(source, folder, language)) == content(
        editions.edition(source, folder, language)
    )


@each_source
def test_every_prose_cell_has_a_partner(source):
    marks = ""
    for cell in editions.source_cells(source):
        language = "".join(editions.tags(cell) & set(LANGUAGES))
        assert language or cell.cell_type == "code", cell.source
        marks += f"{language or 'both'}-{cell.cell_type} "
    assert re.fullmatch(r"(both-code |en-(\w+) zh-\2 )*", marks)


@each_target
@each_language
def test_stored_outputs_read_well_without_a_kernel(source, folder, language):
    notebook = stored(source, folder, language)
    assert "widget-view" not in json.dumps(notebook)
    assert not [output for output in outputs(notebook) if output.get("name") == "stderr"]
    for cell in notebook.cells:
        for output in cell.get("outputs", []):
            if "image/png" in output.get("data", {}):
                alt = output.metadata.get("image/png", {}).get("alt") or cell.metadata["alt"]
                assert bool(CHINESE.search(alt)) == (language == "zh"), cell.source


@each_target
@each_language
def test_links_lead_somewhere(source, folder, language):
    here = editions.stored_path(source, folder, language).parent
    text = "\n".join(cell.source for cell in stored(source, folder, language).cells)
    links = re.findall(r"\]\(([^):#]+\.ipynb)", text)
    assert [link for link in links if not (here / link).exists()] == []


@each_source
@each_language
def test_figures_in_the_prose_are_printed_or_pinned(source, language):
    cells = editions.cells_in(source, language)
    evidence = [cell.source for cell in cells if cell.cell_type == "code"]
    for output in outputs(stored(source, source.parts[-3], language)):
        data = output.get("data", {})
        evidence += [output.get("text", ""), *(data[kind] for kind in data if "text/" in kind)]
    values = {
        float(digits) / (100 if percent else 1)
        for digits, percent in NUMBER.findall(" ".join(evidence))
    }
    prose = "\n".join(cell.source for cell in cells if cell.cell_type == "markdown")
    unsupported = [
        figure
        for figure, places in quoted_figures(prose)
        if not any(abs(value - figure) <= 0.5001 * 10**-places for value in values)
    ]
    assert unsupported == []


@each_source
@pytest.mark.filterwarnings("ignore:FigureCanvasAgg is non-interactive")
def test_the_pinned_claims_hold(source):
    namespace = {"display": lambda *shown: None}
    with plt.rc_context():
        for cell in editions.cells_in(source, "en"):
            if cell.cell_type == "code":
                exec(compile(cell.source, cell.source, "exec"), namespace)
    plt.close("all")
