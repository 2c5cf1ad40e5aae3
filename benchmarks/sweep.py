"""Time and peak memory of `sweep` beside scikit-learn's `precision_recall_curve`.

Run as `python -m benchmarks.sweep`. It exits with an error if a target is missed.
"""

import platform
import statistics
import sys
import time
import tracemalloc
from collections.abc import Callable
from typing import Any

import numpy as np
import sklearn
from numpy.typing import NDArray
from sklearn.metrics import precision_recall_curve

import prlearn as pr

SAMPLES = 1_000_000
REPEATS = 15

Array = NDArray[Any]
Curve = Callable[[Array, Array], tuple[Array, ...]]


def sweep_curve(truth: Array, scores: Array) -> tuple[Array, ...]:
    result = pr.sweep(truth, scores)
    return result.precision, result.recall, result.thresholds


def check_same_curve(truth: Array, scores: Array) -> None:
    """scikit-learn lists the same points the other way round, and ends on a made-up one."""
    ours, theirs = sweep_curve(truth, scores), precision_recall_curve(truth, scores)
    for our_values, their_values in zip(ours, theirs, strict=True):
        np.testing.assert_allclose(our_values[:0:-1], their_values[: len(theirs[2])])


def milliseconds(curve: Curve, truth: Array, scores: Array) -> float:
    start = time.perf_counter()
    curve(truth, scores)
    return 1000 * (time.perf_counter() - start)


def peak_megabytes(curve: Curve, truth: Array, scores: Array) -> float:
    tracemalloc.start()
    curve(truth, scores)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 1e6


def compare(name: str, truth: Array, scores: Array, target: float) -> bool:
    """Print one row of the table, and say whether it meets the target."""
    check_same_curve(truth, scores)
    curves = (sweep_curve, precision_recall_curve)
    # Taking turns spreads any other load on the machine over both.
    rounds = [[milliseconds(curve, truth, scores) for curve in curves] for _ in range(REPEATS)]
    ours, theirs = map(statistics.median, zip(*rounds, strict=True))
    our_peak, their_peak = (peak_megabytes(curve, truth, scores) for curve in curves)
    print(
        f"| {name} | {ours:.1f} ms, {our_peak:.1f} MB | {theirs:.1f} ms, {their_peak:.1f} MB "
        f"| {theirs / ours:.1f}x | {target}x |"
    )
    return theirs / ours >= target and our_peak <= their_peak


def main() -> None:
    random = np.random.RandomState(0)
    truth = random.permutation(np.arange(SAMPLES) < SAMPLES // 10).astype(int)
    scores = 1 / (1 + np.exp(-random.normal(2 * truth - 1, 1)))
    print(
        f"{SAMPLES:,} shuffled scores, 10% positive; median of {REPEATS} runs; "
        f"Python {platform.python_version()}, numpy {np.__version__}, "
        f"scikit-learn {sklearn.__version__}, {platform.machine()}\n"
    )
    print("| Scores | sweep | precision_recall_curve | Speed-up | Target |\n|---|---|---|---|---|")
    met = [
        compare("Distinct", truth, scores, target=4),
        compare("Three decimals", truth, scores.round(3), target=8),
    ]
    if not all(met):
        sys.exit("A target was missed. Run it again on an idle machine before drawing conclusions.")


if __name__ == "__main__":
    main()
