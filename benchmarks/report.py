"""Time and peak memory of `prlearn report --json` beside a pandas and scikit-learn script.

Run as `python -m benchmarks.report` on Linux or macOS. It fails if a target is missed.
"""

import argparse
import json
import math
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any, NamedTuple

MOST_RATIO, MOST_MEGABYTES = 3, 1000  # at a million rows

SCRIPT = """
import json, sys
import pandas as pd
from sklearn.metrics import average_precision_score, precision_recall_curve, roc_auc_score
table = pd.read_csv(sys.argv[1])
columns = table["y_true"], table["score"]
precision_recall_curve(*columns)
print(json.dumps([average_precision_score(*columns), roc_auc_score(*columns)]))
"""


class Run(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float
    output: Any


def write_table(path: Path, rows: int) -> None:
    """Row by row, because a child process inherits its parent's peak memory."""
    draw = random.Random(0)
    with path.open("w", encoding="utf-8") as file:
        file.write("y_true,score\n")
        for _ in range(rows):
            truth = int(draw.random() < 0.1)
            file.write(f"{truth},{1 / (1 + math.exp(-draw.gauss(2 * truth - 1, 1)))}\n")


def run(*arguments: str) -> Run:
    start = time.perf_counter()
    with subprocess.Popen([sys.executable, *arguments], stdout=subprocess.PIPE) as child:
        assert child.stdout is not None
        output = child.stdout.read()
        _, status, usage = os.wait4(child.pid, 0)
    seconds = time.perf_counter() - start
    if status:
        sys.exit("A run failed: see the error above.")
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return Run(seconds, usage.ru_utime + usage.ru_stime, peak / 1e6, json.loads(output))


def summary(runs: tuple[Run, ...]) -> Run:
    seconds, cpu_seconds, megabytes, outputs = zip(*runs, strict=True)
    return Run(
        statistics.median(seconds), statistics.median(cpu_seconds), max(megabytes), outputs[0]
    )


def compare(path: Path, rows: int, repeats: int) -> bool:
    """Print one row of the table, and say whether it is within the targets."""
    write_table(path, rows)
    commands = ["-m", "prlearn", "report", str(path), "--json"], ["-c", SCRIPT, str(path)]
    rounds = [[run(*command) for command in commands] for _ in range(repeats)]
    ours, theirs = map(summary, zip(*rounds, strict=True))
    model = ours.output["models"]["score"]
    if math.dist([model["average_precision"], model["roc_auc"]], theirs.output) > 1e-9:
        sys.exit("The report disagrees with scikit-learn.")
    cells = [
        f"{each.seconds:.2f} s ({each.cpu_seconds:.2f} s CPU), {each.megabytes:.0f} MB"
        for each in (ours, theirs)
    ]
    ratio = ours.seconds / theirs.seconds
    print(f"| {rows:,} | {cells[0]} | {cells[1]} | {ratio:.2f}x |", flush=True)
    return ratio <= MOST_RATIO and ours.megabytes < MOST_MEGABYTES


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--large", action="store_true", help="also measure 5 million rows")
    parser.add_argument("--repeats", type=int, default=3)
    options = parser.parse_args()
    sizes = [100_000, 1_000_000] + [5_000_000] * options.large
    print(f"Distinct scores, 10% positive; whole processes, median of {options.repeats} runs\n")
    print("| Rows | prlearn report | pandas and scikit-learn | Ratio |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        met = {rows: compare(Path(folder) / "scores.csv", rows, options.repeats) for rows in sizes}
    if not met[1_000_000]:
        sys.exit(f"A million rows took over {MOST_RATIO}x the time, or {MOST_MEGABYTES} MB.")


if __name__ == "__main__":
    main()
