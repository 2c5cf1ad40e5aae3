"""The cost plane, where each ROC point is the line y = FNR·x + FPR·(1 - x)."""

from typing import NamedTuple

import numpy as np
from matplotlib.axes import Axes

from prlearn.language import tr
from prlearn.metrics.ranking import Floats, Sweep
from prlearn.plots import style

_MOST_LINES = 30


class CostLines(NamedTuple):
    """The steps of a sweep whose lines are drawn, and their lower envelope's corners and area."""

    steps: list[int]
    x: Floats
    y: Floats
    area: float


def cost_lines(swept: Sweep) -> CostLines:
    """Every step's line where there are few, and otherwise only those that form the envelope."""
    hull = _convex_hull(swept)
    fpr, tpr = swept.fpr[hull], swept.recall[hull]
    crossings = np.diff(fpr) / (np.diff(fpr) + np.diff(tpr))
    x = np.concatenate([[0], crossings, [1]])
    # Each line takes over at its own x, and the last, which flags everything, ends at 0.
    y = np.append((1 - tpr) * x[:-1] + fpr * (1 - x[:-1]), 0)
    steps = list(range(len(swept.tp))) if len(swept.tp) <= _MOST_LINES else hull
    return CostLines(steps, x, y, float(np.trapezoid(y, x)))


def draw_cost_plane(swept: Sweep, step: int, x: float, ax: Axes) -> None:
    """The lines, the envelope with its height at `x`, and the line of `step` picked out."""
    lines, colour = cost_lines(swept), style.SERIES[1]
    ends = np.array([swept.fpr, 1 - swept.recall])
    ax.plot([0, 1], ends[:, lines.steps], color=style.MUTED, lw=0.8, alpha=0.5)
    ax.plot([0, 1], ends[:, step], color=style.INK, label=tr("The marked point", "所选的点"))
    label = tr(f"Lower envelope, area {lines.area:.3f}", f"下界，面积 {lines.area:.3f}")
    ax.plot(lines.x, lines.y, color=colour, lw=2.5, label=label)
    ax.fill_between(lines.x, lines.y, color=colour, alpha=0.18, lw=0)
    ax.axvline(x, color=style.MUTED, lw=1, ls="--")
    ax.plot(x, np.interp(x, lines.x, lines.y), "o", mec=colour, mfc="white", mew=2)
    ax.set(xlim=(0, 1), ylim=(0, 1), title=tr("The cost plane", "代价平面"))
    ax.set_xlabel(tr("Probability cost x", "正例概率代价 x"))
    ax.set_ylabel(tr("Normalised cost", "归一化代价"))
    ax.legend(loc="upper center", frameon=True, edgecolor="none", framealpha=0.9)


def _convex_hull(swept: Sweep) -> list[int]:
    """The steps at the corners of the ROC curve's convex hull, from (0, 0) to (1, 1)."""
    tp, fp = swept.tp.tolist(), swept.fp.tolist()  # whole numbers, so that no turn is misjudged
    hull: list[int] = []
    for step in range(len(tp)):
        while len(hull) > 1:
            a, b = hull[-2:]
            if (tp[b] - tp[a]) * (fp[step] - fp[b]) > (tp[step] - tp[b]) * (fp[b] - fp[a]):
                break
            hull.pop()
        hull.append(step)
    return hull
