"""One model's P-R curves on many test sets."""

from collections.abc import Sequence

import numpy as np
from matplotlib.figure import Figure

from prlearn.language import tr
from prlearn.metrics.ranking import Sweep
from prlearn.plots import style
from prlearn.plots.curves import outline


def draw_redraws(
    sweeps: Sequence[Sweep], true_curve: Sequence[float], true_area: float, figure: Figure
) -> None:
    """The curves around the true one, above a strip of their average precisions."""
    figure.set_size_inches(6.4, 5.2)
    curves, strip = figure.subplots(2, height_ratios=[5, 1])
    colour = style.SERIES[0]
    for swept in sweeps:
        curves.plot(*outline(swept), color=colour, lw=1, alpha=0.3)
    recall = (np.arange(len(true_curve)) + 0.5) / len(true_curve)
    curves.plot(recall, true_curve, "--", color=style.INK, label=tr("True curve", "真实曲线"))
    curves.set(xlim=(0, 1), ylim=(0, 1.03))
    curves.set(xlabel=tr("Recall", "查全率"), ylabel=tr("Precision", "查准率"))
    curves.legend(loc="upper right")
    count, positives = len(sweeps), sweeps[0].tp[-1]
    curves.set_title(
        tr(
            f"One model, {count} test sets with {positives:,} positives each",
            f"同一个模型，{count} 个测试集，各含 {positives:,} 个正例",
        )
    )

    areas = [swept.average_precision for swept in sweeps]
    low, high = min(areas), max(areas)
    strip.axvspan(low, high, color=colour, alpha=0.12, lw=0)
    strip.plot(areas, np.arange(count) % 5, "o", color=colour, ms=5, alpha=0.7)
    strip.axvline(true_area, color=style.INK, ls="--")
    strip.set(xlim=(0, 1), ylim=(-1, 5), yticks=[])
    strip.spines["left"].set_visible(False)
    strip.set_xlabel(
        tr(
            f"Average precision: from {low:.2f} to {high:.2f}; the true value is {true_area:.2f}",
            f"平均查准率：从 {low:.2f} 到 {high:.2f}，真实值为 {true_area:.2f}",
        )
    )
