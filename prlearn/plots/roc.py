"""The ROC curves that rankings trace."""

from collections.abc import Mapping

import numpy as np
from matplotlib.axes import Axes

from prlearn.language import tr
from prlearn.metrics.ranking import Floats, Sweep
from prlearn.plots import style
from prlearn.plots.curves import COLUMNS, MOST_DOTS, plain_legend, require_named_sweeps


def roc_curves(curves: Mapping[str, Sweep], *, ax: Axes | None = None) -> None:
    """One ROC curve for each named sweep, with its AUC, over the diagonal of random scores."""
    require_named_sweeps(curves)
    ax = style.new_axes(ax, (5.0, 4.2))
    ax.plot([0, 1], [0, 1], color=style.MUTED, lw=1, ls=":")
    lines = [
        ax.plot(
            *_vertices(swept),
            color=style.SERIES[index % len(style.SERIES)],
            ls=style.DASHES[index % len(style.DASHES)],
            lw=1.8,
            marker="o" if len(swept.thresholds) <= MOST_DOTS else "",
            ms=4,
            label=_label(name, swept),
        )[0]
        for index, (name, swept) in enumerate(curves.items())
    ]
    ax.set(xlim=(-0.02, 1.02), xlabel=tr("False positive rate (FPR)", "假正例率（FPR）"))
    ax.set(ylim=(-0.02, 1.03), ylabel=tr("True positive rate (TPR)", "真正例率（TPR）"))
    ax.grid(alpha=0.2)
    plain_legend(ax, lines, "lower right")


def _vertices(swept: Sweep) -> tuple[Floats, Floats]:
    """The `(fpr, tpr)` points that can be told apart on a screen: none if a class is missing."""
    if swept.tp[-1] == 0 or swept.fp[-1] == 0:
        return np.empty(0), np.empty(0)
    x, y = swept.fpr, swept.recall
    # The curve never turns back, so a stretch under a pixel long needs only its two ends.
    crossings = np.diff(((x + y) * COLUMNS).astype(int)) > 0
    ends = np.append(True, crossings) | np.append(crossings, True)
    return x[ends], y[ends]


def _label(name: str, swept: Sweep) -> str:
    if swept.tp[-1] == 0:
        return tr(f"{name} (undefined: no positives)", f"{name}（没有正例，无定义）")
    if swept.fp[-1] == 0:
        return tr(f"{name} (undefined: no negatives)", f"{name}（没有反例，无定义）")
    return f"{name} · AUC {swept.roc_auc:.3f}"
