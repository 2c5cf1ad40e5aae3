import matplotlib.pyplot as plt
import pytest
from matplotlib.figure import Figure

import prlearn as pr


def test_each_panel_names_the_cells_for_its_own_positive_class():
    pr.plots.one_vs_rest(pr.ConfusionMatrix([[63, 7, 0], [5, 14, 1], [4, 4, 2]]))
    lynx = plt.gcf().axes[2]
    plt.close()
    cells = " ".join(text.get_text() for text in lynx.texts[::2])
    assert cells == "TN TN FP TN TN FP FN FN TP"
    assert lynx.get_xlabel() == "TP 2  FP 1  FN 8  TN 89"


def test_bars_run_from_the_largest_class_and_lines_mark_the_averages():
    ax = Figure().subplots()
    pr.plots.class_scores(pr.ConfusionMatrix([[10, 0], [45, 45]]), metric="recall", ax=ax)
    assert [bar.get_width() for bar in ax.patches] == [0.5, 1]
    assert [line.get_xdata()[0] for line in ax.lines] == pytest.approx([0.75, 0.55, 0.55])
