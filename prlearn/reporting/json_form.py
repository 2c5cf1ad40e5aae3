"""The findings as JSON. People's scripts read these keys: add to them, but never rename one."""

import math
from dataclasses import asdict
from typing import Any

from prlearn.metrics.confusion import Confusion
from prlearn.reporting.cautions import cautions
from prlearn.reporting.findings import Findings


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
    return dict(_strict(result), warnings=cautions(findings))


def _strict(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _strict(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_strict(item) for item in value]
    if isinstance(value, float):
        return float(value) if math.isfinite(value) else None
    return value
