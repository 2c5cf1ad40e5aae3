"""One function for each kind of question. A template ends by calling one of them.

Each takes `prompt`, two `hints`, and the worked `solution`, which it ends with the answer.
"""

import ast
import inspect
import json
import textwrap
from collections.abc import Callable, Sequence
from dataclasses import replace
from fractions import Fraction
from string import ascii_uppercase
from typing import Any, NotRequired, TypedDict, Unpack

from prlearn.language import tr
from prlearn.questions import functions
from prlearn.questions.content import Content, Kind, Slip, Unit, exact
from prlearn.questions.draw import Draw
from prlearn.questions.writing import decimal

Value = float | Fraction


class Wording(TypedDict):
    prompt: str
    hints: list[str]
    solution: str
    figure: NotRequired[dict[str, Any]]


def rate(answer: Value, slips: Sequence[Slip], **wording: Unpack[Wording]) -> Content:
    """A share between 0 and 1, or nan for undefined."""
    return _numeric("rate", answer, slips, wording)


def count(answer: Value, slips: Sequence[Slip], **wording: Unpack[Wording]) -> Content:
    """A whole number of things, marked exactly."""
    return _numeric("count", answer, slips, wording)


def cost(answer: Value, slips: Sequence[Slip], **wording: Unpack[Wording]) -> Content:
    """A total price, marked exactly."""
    wording["prompt"] += tr("\n\nGive the exact value.", "\n\n请给出精确值。")
    return _numeric("cost", answer, slips, wording)


def number(
    answer: Value, slips: Sequence[Slip], *, tolerance: Value, **wording: Unpack[Wording]
) -> Content:
    """Any other number, such as one read off a plot. The prompt gains the tolerance."""
    margin = decimal(tolerance)
    wording["prompt"] += tr(f"\n\nAnswer to within {margin}.", f"\n\n误差不超过 {margin} 即可。")
    return replace(_numeric("other", answer, slips, wording), tolerance=str(exact(tolerance)))


def threshold(
    best: Sequence[float],
    slips: Sequence[Slip],
    *,
    scores: Sequence[float],
    **wording: Unpack[Wording],
) -> Content:
    """A threshold. `best` lists each score that does best as one, or inf for "flag nothing"."""
    return replace(
        _numeric("threshold", best[0], slips, wording),
        scores=[str(exact(score)) for score in sorted(set(scores))],
        also_right=[str(exact(other)) for other in best[1:]],
    )


def choice(draw: Draw, right: str, wrong: Sequence[Slip], **wording: Unpack[Wording]) -> Content:
    """One right option. Each wrong one is a slip whose value is the option's text."""
    return _with_options("choice", draw, [right], wrong, wording)


def multi(
    draw: Draw, right: Sequence[str], wrong: Sequence[Slip], **wording: Unpack[Wording]
) -> Content:
    """Several right options, all of which must be chosen."""
    wording["prompt"] += tr("\n\nChoose all that apply.", "\n\n（多选题）")
    return _with_options("multi", draw, right, wrong, wording)


def true_or_false(slip: Slip, **wording: Unpack[Wording]) -> Content:
    """A claim. The slip's value is the wrong verdict on it."""
    wording["prompt"] = tr("True or false? ", "判断对错：") + wording["prompt"]
    shown = tr("false", "错") if slip.value else tr("true", "对")
    return answered("truefalse", not slip.value, shown, wording, slips=[slip])


def written(*, checklist: Sequence[str], **wording: Unpack[Wording]) -> Content:
    """A question that the student marks. `solution` is the model answer."""
    model = wording["solution"]
    points = "\n".join(f"- {point}" for point in checklist)
    wording["solution"] = tr(
        f"**Model answer.** {model}\n\n**A full answer:**\n\n{points}",
        f"**参考答案：** {model}\n\n**得分要点：**\n\n{points}",
    )
    return Content(kind="open", answer=model, **wording)


def code(
    function: Callable[..., Any],
    slips: Sequence[Slip],
    *,
    cases: Sequence[Sequence[Any]],
    **wording: Unpack[Wording],
) -> Content:
    """A function to write. `function` is the model, and each slip's value a function that errs.

    The model is shown to students and run alone, so it uses only built-ins and its own imports.
    """
    source = textwrap.dedent(inspect.getsource(function))
    definition = ast.parse(source).body[0]
    assert isinstance(definition, ast.FunctionDef)
    header = source.splitlines()[: definition.body[0].lineno - 1]
    stub = "\n".join([*header, "    ..."])
    names = inspect.signature(function).parameters
    smallest_first = sorted(json.loads(json.dumps(cases)), key=lambda case: len(str(case)))
    named = [dict(zip(names, case, strict=True)) for case in smallest_first]

    def values(each: Callable[..., Any]) -> list[Any]:
        return [result.get("value", "nan") for result in functions.run(each, named)]

    wording["prompt"] += f"\n\n```python\n{stub}\n```"
    wording["solution"] += f"\n\n```python\n{source}```"
    return Content(
        kind="code",
        answer=[result["value"] for result in functions.run(function, named)],
        slips=[replace(slip, value=values(slip.value)) for slip in slips],
        function=function.__name__,
        stub=stub,
        source=source,
        cases=named,
        **wording,
    )


def _numeric(unit: Unit, answer: Value, slips: Sequence[Slip], wording: Wording) -> Content:
    stored = [replace(slip, value=str(exact(slip.value))) for slip in slips]
    kind: Kind = "count" if unit == "count" else "number"
    return answered(kind, str(exact(answer)), decimal(answer), wording, slips=stored, unit=unit)


def _with_options(
    kind: Kind, draw: Draw, right: Sequence[str], wrong: Sequence[Slip], wording: Wording
) -> Content:
    texts = draw.shuffled([*right, *(slip.value for slip in wrong)])
    letters = dict(zip(texts, ascii_uppercase, strict=False))
    draw.require(len(letters) == len(texts))
    answer = "".join(sorted(letters[text] for text in right))
    also = answer if kind == "multi" else ""
    slips = [replace(slip, value="".join(sorted(letters[slip.value] + also))) for slip in wrong]
    options = {letter: text for text, letter in letters.items()}
    return answered(kind, answer, answer, wording, slips=slips, options=options)


def answered(kind: Kind, answer: Any, shown: str, wording: Wording, **parts: Any) -> Content:
    """The content, with `shown` as the last line of its solution."""
    wording["solution"] += tr(f"\n\nAnswer: **{shown}**", f"\n\n答案：**{shown}**")
    return Content(kind=kind, answer=answer, **wording, **parts)
