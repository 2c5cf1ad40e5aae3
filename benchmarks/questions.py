"""How long a check takes, and how soon the terminal quiz shows its first question."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
import timeit
from functools import partial

import prlearn as pr

HEAVY = {"matplotlib", "sklearn"}


def checks() -> None:
    times = []
    for name in pr.question_ids():
        question = pr.question(name, seed=0)
        for answer in [question.answer, *question.mistakes.values()]:
            typed = str(answer) if isinstance(answer, float | int) else answer
            times.append(
                1000 * statistics.median(timeit.repeat(partial(question.check, typed), number=1))
            )
    median = statistics.median(times)
    print(f"{len(times)} checks: median {median:.2f} ms, slowest {max(times):.2f} ms")


def start_up(label: str, *arguments: str) -> None:
    with tempfile.TemporaryDirectory() as home:
        environment = os.environ | {"PRLEARN_HOME": home}
        run = partial(
            subprocess.run,
            input="q\n",
            encoding="utf-8",
            capture_output=True,
            check=True,
            env=environment,
        )
        times = []
        for _ in range(7):
            start = time.perf_counter()
            run([sys.executable, *arguments])
            times.append(time.perf_counter() - start)
        imports = run([sys.executable, "-X", "importtime", *arguments]).stderr.split()
    loaded = ", ".join(sorted(HEAVY & {name.split(".")[0] for name in imports})) or "neither"
    print(f"{label}: {statistics.median(times):.2f} s; of matplotlib and sklearn it loads {loaded}")


if __name__ == "__main__":
    checks()
    start_up("prlearn quiz", "-m", "prlearn", "quiz")
    start_up("Importing the two", "-c", "import matplotlib.pyplot, sklearn.metrics")
