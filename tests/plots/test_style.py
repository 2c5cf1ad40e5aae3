from pathlib import Path

import matplotlib.pyplot as plt
import pytest
from fontTools.ttLib import TTFont

import prlearn as pr
from prlearn.plots.style import CHINESE_FONT
from tools.editions import chapter_sources


def test_the_shipped_font_has_every_chinese_character_of_the_course():
    # The instructor's commands draw nothing, and read rosters in traditional characters too.
    modules = [
        file for file in Path(pr.__file__).parent.rglob("*.py") if file.parent.name != "teach"
    ]
    files = [*modules, *chapter_sources()]
    text = "".join(file.read_text(encoding="utf-8") for file in files)
    used = {letter for letter in text if "一" <= letter < "鿿"}
    assert "阈" in used
    assert used - set(map(chr, TTFont(CHINESE_FONT).getBestCmap())) == set()


def test_the_matrix_has_the_truth_in_rows_and_the_positive_class_first():
    pr.plots.confusion_matrix(pr.Confusion(tp=2, fp=1, fn=3, tn=5))
    counts = [text for text in plt.gca().texts if text.get_text().isdigit()]
    places = {text.get_text(): tuple(map(round, text.get_position())) for text in counts}
    assert places == {"2": (0, 0), "3": (1, 0), "1": (0, 1), "5": (1, 1)}
    assert plt.gca().yaxis_inverted()
    plt.close()


@pytest.mark.parametrize("threshold", [0.5, 0.456, 0.2])
def test_the_coloured_bars_add_up_to_the_four_cells(threshold):
    is_spam, scores = pr.datasets.inbox()
    pr.plots.score_distributions(is_spam, scores, threshold=threshold)
    flagged = scores >= threshold
    cells = [is_spam & flagged, is_spam & ~flagged, ~is_spam & flagged, ~is_spam & ~flagged]
    drawn = [abs(bars.get_data().values.sum()) for bars in plt.gca().patches]
    assert drawn == [cell.sum() for cell in cells]
    plt.close()
