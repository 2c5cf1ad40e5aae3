"""Bootstrap intervals from a sweep's counts, in a time that does not grow with the rows.

Resampling rows is the same as resampling how many positives and negatives fall at each score.
Neighbouring scores are pooled into about 2,000 bins, cut most finely around the positives.
"""

import math

import numpy as np
from numpy.typing import NDArray

from prlearn.metrics.ranking import Sweep

RESAMPLES = 1000
METRICS = ("average_precision", "roc_auc", "break_even", "precision", "recall", "f1")
_CUTS = 700


def measure(swept: Sweep, threshold: float) -> list[float]:
    at = swept.at(threshold)
    return [
        swept.average_precision,
        swept.roc_auc,
        swept.break_even,
        at.precision,
        at.recall,
        at.f1,
    ]


def intervals(swept: Sweep, threshold: float) -> dict[str, tuple[float, float]]:
    """Each metric's 95% percentile interval, over the resamples in which it is defined."""
    binned = _binned(swept, threshold)
    counts = np.concatenate([np.diff(binned.tp), np.diff(binned.fp)])
    values = np.array([measure(_resampled(binned, draw), threshold) for draw in _draws(counts)])
    # Pooling moves the curve's summaries slightly, so move the resamples back by as much.
    values += np.subtract(measure(swept, threshold), measure(binned, threshold))
    return {name: _middle(column) for name, column in zip(METRICS, values.T, strict=True)}


def _draws(counts: NDArray[np.int64]) -> NDArray[np.int64]:
    """Multinomial resamples of the counts, a row for each.

    They are dealt one cell at a time, because numpy has frozen `binomial`'s stream but not
    `multinomial`'s, and a report must be the same on every machine.
    """
    random = np.random.RandomState(0)
    draws = np.zeros((RESAMPLES, len(counts)), dtype=np.int64)
    undealt, remaining = np.full(RESAMPLES, counts.sum(), dtype=np.int32), counts.sum()
    for cell in np.flatnonzero(counts):
        draws[:, cell] = random.binomial(undealt, counts[cell] / remaining)
        undealt -= draws[:, cell]
        remaining -= counts[cell]
    return draws


def _binned(swept: Sweep, threshold: float) -> Sweep:
    flagged = swept.tp + swept.fp
    at_positives = np.searchsorted(swept.tp, np.linspace(1, swept.tp[-1], _CUTS))
    evenly = np.searchsorted(flagged, np.linspace(0, flagged[-1], _CUTS))
    at_threshold = np.count_nonzero(swept.thresholds >= threshold) - 1
    cuts = np.concatenate([at_positives - 1, at_positives, evenly, [at_threshold]])
    steps = np.unique(cuts.clip(0, len(flagged) - 1))
    return Sweep(thresholds=swept.thresholds[steps], tp=swept.tp[steps], fp=swept.fp[steps])


def _resampled(binned: Sweep, draw: NDArray[np.int_]) -> Sweep:
    tp, fp = (np.append(0, half).cumsum() for half in np.split(draw, 2))
    occupied = np.append(True, np.diff(tp + fp) > 0)
    return Sweep(thresholds=binned.thresholds[occupied], tp=tp[occupied], fp=fp[occupied])


def _middle(values: NDArray[np.float64]) -> tuple[float, float]:
    if np.isnan(values).all():
        return math.nan, math.nan
    low, high = np.nanpercentile(values, [2.5, 97.5]).clip(0, 1).round(12)
    return float(low), float(high)
