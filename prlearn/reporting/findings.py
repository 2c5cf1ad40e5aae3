"""What a table of predictions shows, as numbers."""

import math
from dataclasses import asdict, dataclass
from typing import Any

import numpy as np
import pandas as pd

from prlearn import display
from prlearn.language import tr
from prlearn.metrics import inputs
from prlearn.metrics.confusion import Confusion
from prlearn.metrics.multiclass import ConfusionMatrix
from prlearn.metrics.ranking import Choice, Sweep, sweep
from prlearn.reporting import cells
from prlearn.reporting.columns import Roles
from prlearn.reporting.intervals import intervals

MOST_CLASSES = 2000


@dataclass(frozen=True, kw_only=True)
class Goals:
    """What the user wants of a threshold."""

    threshold: float | None
    cost_fp: float | None
    cost_fn: float | None
    min_precision: float | None
    min_recall: float | None

    def __post_init__(self) -> None:
        if (self.cost_fp is None) != (self.cost_fn is None):
            raise ValueError(
                tr(
                    "Give --cost-fp and --cost-fn together.",
                    "--cost-fp 和 --cost-fn 必须同时给出。",
                )
            )
        if self.min_precision is not None and self.min_recall is not None:
            raise ValueError(
                tr(
                    "Give --min-precision or --min-recall, not both.",
                    "--min-precision 和 --min-recall 只能给出一个。",
                )
            )
        # Checked now, rather than after a long file has been read.
        if self.threshold is not None:
            inputs.check_threshold(self.threshold)
        for name, value in asdict(self).items():
            if value is not None and name != "threshold":
                (inputs.amount if name.startswith("cost") else inputs.share)(value, name)

    def choices(self, swept: Sweep) -> dict[str, Choice | None]:
        found: dict[str, Choice | None] = {"best_f1": swept.best_f() if swept.tp[-1] else None}
        if self.cost_fp is not None and self.cost_fn is not None:
            found["cheapest"] = swept.cheapest(cost_fp=self.cost_fp, cost_fn=self.cost_fn)
        if self.min_precision is not None:
            found["best_recall"] = swept.best_recall(min_precision=self.min_precision)
        if self.min_recall is not None:
            found["best_precision"] = swept.best_precision(min_recall=self.min_recall)
        return found

    def cost(self, confusion: Confusion) -> float | None:
        if self.cost_fp is None or self.cost_fn is None:
            return None
        return confusion.cost(cost_fp=self.cost_fp, cost_fn=self.cost_fn)


@dataclass(frozen=True)
class Model:
    """One column of scores."""

    sweep: Sweep
    confusion: Confusion
    intervals: dict[str, tuple[float, float]]
    choices: dict[str, Choice | None]


@dataclass(frozen=True, kw_only=True)
class Findings:
    rows: int
    roles: Roles
    goals: Goals
    threshold: float
    positive: str | None
    negatives: list[str]
    sheet: str | None
    models: dict[str, Model]
    matrix: ConfusionMatrix | None


def examine(table: pd.DataFrame, roles: Roles, positive: object, goals: Goals) -> Findings:
    if table.empty:
        raise ValueError(tr("The table has no rows under its header.", "表头下面没有任何数据行。"))
    if not roles.scores and any(value is not None for value in asdict(goals).values()):
        raise ValueError(
            tr(
                "A threshold, costs and targets need scores. Name their column with --score.",
                "阈值、代价和目标都需要分数，请用 --score 指定分数所在的列。",
            )
        )
    threshold = 0.5 if goals.threshold is None else float(goals.threshold)
    models, positive_name, negatives = {}, None, []
    labelled = [table[name] for name in (roles.truth, roles.pred) if name is not None]
    numbered, names = _labels(*labelled)
    matrix = None if roles.pred is None else _matrix(numbered, names)
    truth = numbered[0]
    if roles.scores or positive is not None:
        number = cells.positive_class(names, positive)
        positive_name = names[number] if number >= 0 else str(1 if positive is None else positive)
        negatives = [names[each] for each in np.flatnonzero(np.bincount(truth)) if each != number]
    for column in roles.scores:
        swept = sweep(truth == number, cells.scores(table[column]))
        at = swept.at(threshold)
        models[column] = Model(swept, at, intervals(swept, threshold), goals.choices(swept))
    if matrix and positive is not None and positive_name in names:
        order = sorted(range(len(names)), key=lambda each: each != number)
        counts = matrix.counts[np.ix_(order, order)]
        matrix = ConfusionMatrix(counts, labels=[names[each] for each in order])
    return Findings(
        rows=len(table),
        roles=roles,
        goals=goals,
        threshold=threshold,
        positive=positive_name,
        negatives=negatives,
        sheet=table.attrs.get("sheet"),
        models=models,
        matrix=matrix,
    )


def _labels(*columns: pd.Series) -> tuple[list[Any], list[str]]:
    for column in columns:
        if cells.looks_like_scores(column):
            raise ValueError(
                tr(
                    f"Column {column.name!r} holds scores, not labels. Pass it with --score.",
                    f"{column.name!r} 列里是分数而不是标记，请用 --score 传入。",
                )
            )
    numbered, names = cells.labels(*columns)
    if len(names) > MOST_CLASSES:
        raise ValueError(
            tr(
                f"There are {len(names):,} different labels, and the limit is {MOST_CLASSES:,}. "
                "Check --truth and --pred.",
                f"共有 {len(names):,} 种标记，超过了 {MOST_CLASSES:,} 的上限。请检查 --truth 和 "
                "--pred。",
            )
        )
    return numbered, names


def _matrix(numbered: list[Any], names: list[str]) -> ConfusionMatrix:
    matrix = ConfusionMatrix(ConfusionMatrix.from_labels(*numbered).counts, labels=names)
    really, said = matrix.counts.sum(axis=1) > 0, matrix.counts.sum(axis=0) > 0
    # Two labels of one kind may just be a model that is always wrong.
    mismatched = len(names) > 2 or len(set(map(cells.is_whole, names))) > 1
    if mismatched and not (really & said).any():
        first, second = (
            display.listing([repr(name) for name, used in zip(names, side, strict=True) if used])
            for side in (really, said)
        )
        raise ValueError(
            tr(
                f"The truth has {first}, but the predictions have {second}. Use the same labels.",
                f"真实标记是 {first}，预测却是 {second}。请使用同一套标记。",
            )
        )
    return matrix


def as_json(findings: Findings) -> dict[str, Any]:
    """Strict JSON: undefined is null."""

    def rates(source: object, *more: str) -> dict[str, Any]:
        return {name: getattr(source, name) for name in ("precision", "recall", "f1", *more)}

    def point(threshold: float, confusion: Confusion) -> dict[str, Any]:
        cost = findings.goals.cost(confusion)
        where = {"threshold": threshold, "flags_nothing": threshold == math.inf}
        priced = {} if cost is None else {"cost": cost}
        return where | asdict(confusion) | rates(confusion, "accuracy", "fpr") | priced

    result: dict[str, Any] = {"rows": findings.rows}
    for name, model in findings.models.items():
        summaries = ("average_precision", "roc_auc", "break_even")
        result |= {"positive": findings.positive, "prevalence": model.sweep.precision[-1]}
        result.setdefault("models", {})[name] = {
            **{summary: getattr(model.sweep, summary) for summary in summaries},
            **point(findings.threshold, model.confusion),
            "intervals": model.intervals,
            **{goal: c and point(c.threshold, c.confusion) for goal, c in model.choices.items()},
        }
    if matrix := findings.matrix:
        result |= {
            "labels": matrix.labels,
            "matrix": matrix.counts.tolist(),
            "accuracy": matrix.micro.recall,
            "per_class": {
                label: asdict(c) | rates(c) | {"support": c.tp + c.fn}
                for label, c in matrix.per_class.items()
            },
            "macro": rates(matrix.macro, "f1_of_means"),
            "micro": rates(matrix.micro),
            "weighted": rates(matrix.weighted),
        }
    return dict(_strict(result))


def _strict(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _strict(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_strict(item) for item in value]
    if isinstance(value, float):
        return float(value) if math.isfinite(value) else None
    return value
