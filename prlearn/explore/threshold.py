"""Drag a threshold across the scores."""

import math
from typing import Any

import traitlets
from matplotlib.figure import Figure
from numpy.typing import ArrayLike

from prlearn.explore.base import Explorer, sweep_data, sweep_or_inbox
from prlearn.language import tr
from prlearn.plots.matrices import confusion_matrix
from prlearn.plots.scores import draw_distributions


class Threshold(Explorer, module="threshold"):
    """The two classes' scores with a threshold to drag, linked to the matrix and the metrics."""

    threshold = traitlets.CFloat(0.5).tag(sync=True)

    def __init__(
        self,
        y_true: ArrayLike | None = None,
        scores: ArrayLike | None = None,
        *,
        positive: object = None,
        threshold: float | None = None,
    ) -> None:
        self._sweep = sweep_or_inbox(y_true, scores, positive)
        data = sweep_data(self._sweep)
        middle = sum(data["range"]) / 2
        super().__init__(_data=data, threshold=middle if threshold is None else threshold)

    @traitlets.validate("threshold")
    def _finite(self, proposal: Any) -> float:
        value: float = proposal["value"]
        if math.isnan(value):
            raise ValueError(tr("The threshold must be a number.", "阈值必须是一个数。"))
        if math.isinf(value):
            # JSON cannot carry infinity, and a step past the end flags the same samples.
            low, high = self._data["range"]
            return float(high + (high - low) / 100 if value > 0 else low)
        return value

    def _draw(self, figure: Figure) -> None:
        left, right = figure.subplots(1, 2, width_ratios=[2, 1])
        draw_distributions(self._sweep, self.threshold, left)
        confusion_matrix(self._sweep.at(self.threshold), ax=right)
